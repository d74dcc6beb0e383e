package blocks

import (
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

// A matrix has rows of residues.
type matrix []poly.Word

func newMatrix(rows, columns int) matrix {
	words, m := make([]uint64, rows*columns), make(matrix, rows)
	for i := range m {
		m[i] = words[i*columns : (i+1)*columns]
	}
	return m
}

// identity needs a modulus above 1.
func identity(size int) matrix {
	m := newMatrix(size, size)
	for i := range m {
		m[i][i] = 1
	}
	return m
}

func columnMatrix(words []uint64, modulus uint64) matrix {
	m := newMatrix(len(words), 1)
	for i, word := range words {
		m[i][0] = word % modulus
	}
	return m
}

// times returns a*b.
func (a matrix) times(b matrix, modulus uint64) matrix {
	product := newMatrix(len(a), len(b[0]))
	for i, row := range a {
		for k, factor := range row {
			product[i].AddMultiple(b[k], factor, modulus)
		}
	}
	return product
}

// minus returns a - b.
func (a matrix) minus(b matrix, modulus uint64) matrix {
	difference := newMatrix(len(a), len(a[0]))
	for i, row := range a {
		for j, word := range row {
			difference[i][j] = modular.Sub(word, b[i][j], modulus)
		}
	}
	return difference
}
