package blocks

import (
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

// A matrix is a list of columns of residues.
type matrix []poly.Word

func newMatrix(columns, rows int) matrix {
	words, m := make([]uint64, rows*columns), make(matrix, columns)
	for j := range m {
		m[j] = words[j*rows : (j+1)*rows]
	}
	return m
}

func identity(size int) matrix {
	m := newMatrix(size, size)
	for i := range m {
		m[i][i] = 1
	}
	return m
}

// times returns a*b, for a square a.
func (a matrix) times(b matrix, modulus uint64) matrix {
	product := newMatrix(len(b), len(a))
	for j, column := range b {
		for k, factor := range column {
			product[j].AddMultiple(a[k], factor, modulus)
		}
	}
	return product
}

// minus returns a - b.
func (a matrix) minus(b matrix, modulus uint64) matrix {
	difference := newMatrix(len(a), len(a[0]))
	for j, column := range a {
		for i, word := range column {
			difference[j][i] = modular.Sub(word, b[j][i], modulus)
		}
	}
	return difference
}
