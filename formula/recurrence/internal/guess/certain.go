package guess

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/recurrence/internal/relation"
)

// Let a sequence satisfy a recurrence of order S with constant coefficients, and let another
// recurrence, of order r <= S, hold on its first 2S terms. What the second leaves over is a
// sequence that satisfies the first, and begins with 2S - r >= S zeros. So it is zero throughout,
// and the second recurrence holds for every n. This is so modulo any number as well.

// Shortest returns the shortest recurrence with constant coefficients of a sequence that is known to
// have one, of an order that is at most half the number of terms. The report has only that recurrence.
func Shortest(ctx context.Context, first int, terms []*big.Int, modulus uint64) (Report, error) {
	f, err := newSequence(first, terms, modulus).shortest(ctx)
	if err != nil {
		return Report{}, err
	}
	return f.recurrence(), nil
}

// Certain is [Shortest] with a full report.
func Certain(ctx context.Context, first int, terms []*big.Int, modulus uint64) (Report, error) {
	f, err := newSequence(first, terms, modulus).shortest(ctx)
	if err != nil {
		return Report{}, err
	}
	f.extend()
	consequences, err := f.consequences(ctx)
	r := f.recurrence()
	r.Formula, r.WellSupported, r.Next, r.Evidence = f.formula(), true, f.next, append([]string{f.shape() + "."}, consequences...)
	return r, err
}

func (s sequence) shortest(ctx context.Context) (*fit, error) {
	constants, err := relation.Shortest(ctx, s.terms, s.characteristic())
	if err != nil {
		return nil, err
	}
	// A recurrence that does not use the earliest terms of its window still needs them as starting values.
	f := &fit{sequence: s, start: len(constants) - 1}
	for _, constant := range constants[slices.IndexFunc(constants, isNonzero):f.start] {
		f.operator = append(f.operator, poly.New(s.balance(constant)))
	}
	f.operator = append(f.operator, poly.Of(1))
	errTooLong := fmt.Errorf("no recurrence of order %d or less with integer coefficients gives %s", len(s.terms)/2, s.extent())
	if 2*f.start > len(s.terms) || constants[f.start].Cmp(number(1)) != 0 {
		return nil, errTooLong
	}
	if !s.isExact() {
		return f, nil
	}
	trials, err := s.try(ctx, f.equation) // the coefficients were read from residues
	if err == nil && slices.Contains(trials[f.start:], failed) {
		return nil, errTooLong
	}
	return f, err
}

func isNonzero(x *big.Int) bool { return x.Sign() != 0 }
