package holonomic

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/openchess.git/formula/internal/lift"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

// mostKernelProducts bounds the work of one kernel, in products of two words.
const mostKernelProducts = 1e9

// Kernel returns a vector that the rows, of which there is at least one, map to zero, and whose
// entry at the column is not zero. It returns nil if there is none. Of the other columns, the
// vector uses only those that are independent of the ones before them.
//
// It solves the system at many points modulo a prime, interpolates, and lifts the coefficients
// with further primes. A vector is confirmed exactly; nil is wrong about once in 2^50.
func Kernel(ctx context.Context, rows [][]poly.Poly, column int) ([]poly.Poly, error) {
	k := kernel{random: rand.New(rand.NewPCG(1, 2)), prime: lift.PrimeAfter(1<<62 + 1<<40 + 1), points: 4}
	for i := range rows[0] {
		if i != column {
			k.columns = append(k.columns, i)
		}
	}
	k.rows, k.columns = rows, append(k.columns, column)
	if !k.keepPivots() {
		return nil, k.settle(ctx)
	}
	var known *lift.Residues
	for primes, length := 1, 0; ; primes++ {
		image, err := k.image(ctx)
		if err != nil {
			return nil, err
		}
		if len(image) != length {
			known, length = lift.NewResidues(len(image)), len(image)
		}
		known.Add(k.prime, image)
		k.work += float64(8 * primes * len(image))
		if coefficients, ok := known.Integers(); ok {
			vector := make([]poly.Poly, len(rows[0]))
			for i, c := range k.columns {
				vector[c] = poly.New(slices.Clip(coefficients[i*k.points : (i+1)*k.points])...)
			}
			if mapsToZero(rows, vector) {
				return vector, nil
			}
		}
		k.prime = lift.PrimeAfter(k.prime)
	}
}

func mapsToZero(rows [][]poly.Poly, vector []poly.Poly) bool {
	return !slices.ContainsFunc(rows, func(row []poly.Poly) bool {
		var sum poly.Poly
		for i, entry := range row {
			sum = sum.Add(entry.Mul(vector[i]))
		}
		return len(sum) > 0
	})
}

// A kernel is a search under way.
type kernel struct {
	rows    [][]poly.Poly
	columns []int // those in use, with the chosen one last
	random  *rand.Rand
	prime   uint64
	points  int // at which the system is solved
	work    float64
	spent   float64 // the part of it that the context's budget has been charged for
}

func (k *kernel) settle(ctx context.Context) error {
	const perProduct = 10 // units of work
	due := k.work - k.spent
	k.spent = k.work
	return Spend(ctx, int64(perProduct*due))
}

// reduced returns the columns in use, modulo the prime.
func (k *kernel) reduced() [][]poly.Word {
	words := make([][]poly.Word, len(k.rows))
	for i, row := range k.rows {
		for _, column := range k.columns {
			words[i] = append(words[i], row[column].Mod(k.prime))
			k.work += float64(len(row[column]) * (10 + row[column].Bits()/64))
		}
	}
	return words
}

// A pivot is a place in a matrix.
type pivot struct{ row, column int }

// eliminate returns the matrix at x in reduced echelon form, but with its rows in their places.
func (k *kernel) eliminate(words [][]poly.Word, x uint64) (matrix [][]uint64, pivots []pivot) {
	p := k.prime
	matrix = make([][]uint64, len(words))
	for i, row := range words {
		for _, entry := range row {
			matrix[i] = append(matrix[i], entry.At(x, p))
			k.work += float64(len(entry))
		}
	}
	isTaken := make([]bool, len(matrix))
	for column := range k.columns {
		i := 0
		for i < len(matrix) && (isTaken[i] || matrix[i][column] == 0) {
			i++
		}
		if i == len(matrix) {
			continue
		}
		isTaken[i], pivots = true, append(pivots, pivot{i, column})
		lead := poly.Word(matrix[i][column:]).Scale(modular.Inverse(matrix[i][column], p), p)
		for _, row := range matrix {
			poly.Word(row[column:]).AddMultiple(lead, modular.Sub(0, row[column], p), p)
		}
		copy(matrix[i][column:], lead)
		k.work += float64(100 + len(matrix)*len(lead))
	}
	return matrix, pivots
}

// keepPivots cuts the system down to the columns that the solution uses, and as many rows that
// determine it. It reports whether there is a solution.
func (k *kernel) keepPivots() bool {
	last := len(k.columns) - 1
	matrix, pivots := k.eliminate(k.reduced(), k.random.Uint64N(k.prime))
	var columns []int
	for _, p := range pivots {
		if p.column == last {
			return false
		} else if matrix[p.row][last] != 0 {
			columns = append(columns, k.columns[p.column])
		}
	}
	k.columns = append(columns, k.columns[last])
	_, pivots = k.eliminate(k.reduced(), k.random.Uint64N(k.prime))
	var rows [][]poly.Poly
	for _, p := range pivots {
		rows = append(rows, k.rows[p.row])
	}
	k.rows = rows
	return true
}

// image returns the solution modulo the prime, with a monic last entry: so many coefficients for
// each entry as there are points. It raises that number until it is enough.
func (k *kernel) image(ctx context.Context) ([]uint64, error) {
	p, words, first := k.prime, k.reduced(), k.random.Uint64N(k.prime/2)
	last := len(k.columns) - 1
	values := make([][]uint64, last+1) // of each entry at first, first+1, ..., if the last is -1
	for {
		for x := first + uint64(len(values[last])); len(values[last]) < k.points; x++ {
			matrix, pivots := k.eliminate(words, x)
			if err := k.settle(ctx); err != nil {
				return nil, err
			} else if len(pivots) != last || k.work > mostKernelProducts {
				return nil, errSize
			}
			for _, at := range pivots {
				values[at.column] = append(values[at.column], matrix[at.row][last])
			}
			values[last] = append(values[last], p-1)
		}
		k.work += float64(2 * (last + 4) * k.points * k.points)

		// A random combination of the entries has their common denominator.
		mixed := make(poly.Word, k.points)
		for _, entry := range values {
			mixed.AddMultiple(entry, k.random.Uint64N(p), p)
		}
		if below, ok := denominator(first, mixed, p); ok {
			weights := make([]uint64, k.points)
			for i := range weights {
				weights[i] = modular.Sub(0, below.At(first+uint64(i), p), p)
			}
			var image []uint64
			for _, entry := range values {
				for i, weight := range weights {
					entry[i] = modular.Mul(entry[i], weight, p)
				}
				image = append(image, poly.Interpolate(first, entry, p)...)
			}
			return image, nil
		}
		k.points += k.points / 2
	}
}

// denominator returns the monic denominator of the ratio of polynomials that has the values at
// first, first+1, ..., if some of them are to spare. Euclid's algorithm then has a long quotient.
func denominator(first uint64, values []uint64, p uint64) (poly.Word, bool) {
	const spare = 3
	// r0 = d0 * f and r1 = d1 * f at the points, throughout.
	r0, r1 := poly.Word{1}, poly.Interpolate(first, values, p).Trim()
	for i := range uint64(len(values)) {
		r0 = r0.TimesLinear(p-first-i, 0, p)
	}
	d0, d1 := make(poly.Word, len(r0)), make(poly.Word, len(r0))
	d1[0] = 1
	for len(r1) > 0 {
		if len(r0)-len(r1) > spare {
			d1 = d1.Trim()
			return d1.Scale(modular.Inverse(d1[len(d1)-1], p), p), true
		}
		for inverse := modular.Inverse(r1[len(r1)-1], p); len(r0) >= len(r1); r0 = r0.Trim() {
			shift, factor := len(r0)-len(r1), p-modular.Mul(r0[len(r0)-1], inverse, p)
			r0[shift:].AddMultiple(r1, factor, p)
			d0[shift:].AddMultiple(d1.Trim(), factor, p)
		}
		r0, r1, d0, d1 = r1, r0, d1, d0
	}
	return nil, false
}
