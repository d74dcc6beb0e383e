package states

import (
	"math/big"

	"example.com/openchess.git/internal/modular"
)

// A ring is the arithmetic of a walk, on numbers of type T.
type ring[T any] interface {
	Of(*big.Int) T
	Integer(*T) *big.Int

	// Combine sets each sum to its row's total of weight times count. A row's
	// states rise, and the count of a state past the end of counts is 0.
	Combine(sums []T, rows [][]link, counts, weights []T)

	// Cost is about how much work one link takes with such counts.
	Cost(counts []T) float64

	Hint() string // to a user for whom the work is too much
}

// residues is the ring modulo a number.
type residues uint64

func (m residues) Of(x *big.Int) uint64 {
	return new(big.Int).Mod(x, new(big.Int).SetUint64(uint64(m))).Uint64()
}

func (residues) Integer(x *uint64) *big.Int { return new(big.Int).SetUint64(*x) }

func (residues) Cost([]uint64) float64 { return 1 }
func (residues) Hint() string          { return "" }

func (m residues) Combine(sums []uint64, rows [][]link, counts, weights []uint64) {
	for i, row := range rows {
		var sum uint64
		for _, from := range row {
			if uint(from.state) >= uint(len(counts)) {
				break
			}
			part := counts[from.state]
			if from.weight != one {
				part = modular.Mul(part, weights[from.weight], uint64(m))
			}
			sum = modular.Add(sum, part, uint64(m))
		}
		sums[i] = sum
	}
}

// integers is the ring of exact counts.
type integers struct{}

func (integers) Of(x *big.Int) big.Int { return *new(big.Int).Set(x) }

func (integers) Integer(x *big.Int) *big.Int { return new(big.Int).Set(x) }
func (integers) Hint() string                { return "; a residue is less work" }

func (integers) Cost(counts []big.Int) float64 {
	longest := 0
	for i := range counts {
		longest = max(longest, counts[i].BitLen())
	}
	return 5 + float64(longest)/256
}

func (integers) Combine(sums []big.Int, rows [][]link, counts, weights []big.Int) {
	var product big.Int
	for i, row := range rows {
		sum := sums[i].SetInt64(0)
		for _, from := range row {
			if int(from.state) >= len(counts) {
				break
			}
			part := &counts[from.state]
			if from.weight != one {
				part = product.Mul(part, &weights[from.weight])
			}
			sum.Add(sum, part)
		}
	}
}
