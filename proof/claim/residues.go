package claim

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"example.com/openchess.git/internal/runs"
)

// trialModuli returns moduli at which modular code tends to go wrong: 1, a prime smaller than most indices, a number
// with small factors, the common prime 10^9+7, and two so large that sums and products overflow.
func trialModuli() []uint64 { return []uint64{1, 7, 360, 1_000_000_007, 1 << 63, math.MaxUint64} }

// A trial asks one method for its terms in the other ways that users can: as residues, and in runs of consecutive
// terms. It compares them with the exact terms that the method computed one at a time.
type trial struct {
	sequence Sequence
	exact    column
}

// needsTrial is false for the counters of this package. They reduce exact terms, and make a run
// just as they make single terms, so a trial would only repeat their work.
func needsTrial(counter Counter) bool {
	switch counter.(type) {
	case exactCounter, incrementalCounter:
		return false
	default:
		return true
	}
}

// run does the trial, and returns the moduli at which it compared at least one residue.
func (t trial) run(ctx context.Context) (moduli []uint64, err error) {
	for _, modulus := range append([]uint64{0}, trialModuli()...) {
		var reached []int
		for _, n := range t.exact.indices() {
			if t.exact.Counter.Refuse(big.NewInt(int64(n)), modulus) == nil {
				reached = append(reached, n)
			}
		}
		if len(reached) > 0 && modulus != 0 {
			moduli = append(moduli, modulus)
		}
		for _, span := range runs.Of(reached...) {
			if err := t.compareSpan(ctx, span[0], span[1], modulus); err != nil {
				return moduli, err
			}
		}
	}
	return moduli, nil
}

// compareSpan asks for each residue on its own, then for a run from the first index, and one
// from the middle.
func (t trial) compareSpan(ctx context.Context, first, last int, modulus uint64) error {
	for n := first; n <= last && modulus != 0; n++ {
		if err := t.compareRun(ctx, n, n, modulus); err != nil {
			return err
		}
	}
	if err := t.compareRun(ctx, first, last, modulus); err != nil {
		return err
	}
	return t.compareRun(ctx, first+(last-first)/2, last, modulus)
}

func (t trial) compareRun(ctx context.Context, first, last int, modulus uint64) error {
	n := first
	for term, err := range t.sequence.Terms(ctx, t.exact.Name, big.NewInt(int64(first)), big.NewInt(int64(last)), modulus) {
		if err != nil {
			return err
		}
		want, input, source := t.exact.values[n], fmt.Sprintf("n = %d", n), "computed afresh it is"
		if modulus != 0 {
			want = new(big.Int).Mod(want, new(big.Int).SetUint64(modulus))
			input, source = fmt.Sprintf("%s, modulo %d", input, modulus), "its exact term leaves the residue"
		}
		if n > first {
			input += fmt.Sprintf(", in a run from n = %d", first)
		}
		if term.Cmp(want) != 0 {
			return at(input, Refutef("%s gives %v, but %s %v", t.exact.Name, term, source, want))
		}
		n++
	}
	return nil
}
