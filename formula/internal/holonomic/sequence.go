package holonomic

import (
	"iter"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
)

// A Sequence f is given by its first terms, and after them by Lf(n) = Added(n). It ends before the
// first term whose coefficient in that equation is 0.
type Sequence struct {
	Operator Operator
	Added    poly.Poly
	First    int64      // the index of Start[0]
	Start    []*big.Rat // at least as many terms as the operator's order
}

// From returns the least n at which the recurrence is used. There it gives the term after Start.
func (s Sequence) From() int64 { return s.First + int64(len(s.Start)-s.Operator.Order()) }

// Terms yields each index with its term, one step at a time. The caller must not change the terms.
func (s Sequence) Terms() iter.Seq2[int64, *big.Rat] {
	return func(yield func(int64, *big.Rat) bool) {
		for i, term := range s.Start {
			if !yield(s.First+int64(i), term) {
				return
			}
		}
		order := s.Operator.Order()
		window := slices.Clone(s.Start[len(s.Start)-order:])
		for n := s.From(); ; n++ {
			lead := s.Operator.Lead().At(big.NewInt(n))
			if lead.Sign() == 0 {
				return
			}
			term := new(big.Rat).SetInt(s.Added.At(big.NewInt(n)))
			term.Sub(term, s.Operator.Apply(n, window)).Quo(term, new(big.Rat).SetInt(lead))
			if !yield(n+int64(order), term) {
				return
			}
			window = append(window, term)[1:]
		}
	}
}
