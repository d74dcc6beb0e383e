package method

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/internal/limit"
)

// Agreeing returns a method that gives only the terms that the methods of another reading do not dispute.
// Where that reading has no integer, it disputes nothing.
func (m *Method) Agreeing(rivals []*Method, dispute error) *Method {
	return m.guarded(func(ctx context.Context, n *big.Int, modulus uint64, read reader) (*big.Int, error) {
		term, err := read(m, modulus)
		if err != nil {
			return nil, err
		}
		for _, rival := range slices.Backward(rivals) {
			if rival.Refuse(n, modulus) != nil {
				continue
			}
			other, err := read(rival, modulus)
			if err == nil && other.Cmp(term) == 0 || err != nil && !errors.Is(err, limit.Err) && ctx.Err() == nil {
				return term, nil
			}
			break
		}
		return nil, cmp.Or(ctx.Err(), dispute)
	})
}

// Differ reports whether two readings differ at n or, if that term is costly, at some of their early terms.
func Differ(ctx context.Context, ours, theirs *evaluate.Definition, n *big.Int) bool {
	const work, firstEarly, lastEarly = slightWork / 4, 4, 12
	differAt := func(n *big.Int) (differs, isKnown bool) {
		term, err := first(ours.Terms(ctx, n, evaluate.Plan{Work: work}))
		if err != nil {
			return false, false
		}
		other, err := first(theirs.Terms(ctx, n, evaluate.Plan{Work: 2 * work}))
		return err != nil || other.Cmp(term) != 0, true
	}
	differs, isKnown := differAt(n)
	for early := ours.First + firstEarly; !isKnown && !differs && early <= ours.First+lastEarly; early++ {
		differs, _ = differAt(big.NewInt(early))
	}
	return differs
}
