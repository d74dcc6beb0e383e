package evaluate

import (
	"errors"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// errNoLeap means that a term needs a long chain of others, so that it is better to compute them all in order.
var errNoLeap = limit.Errorf("it computes every earlier term, and reaches only 10^7 steps")

// mayLeap reports whether a far term may need only a few earlier ones. It does not if the rules look back by
// fixed distances only, if a rule for all n always does so too, or if a sum runs over the terms in order.
func (d *Definition) mayLeap() bool {
	if _, isFixed := d.order(); isFixed || d.Series != nil {
		return false
	}
	return !slices.ContainsFunc(d.Rules, func(r Rule) bool {
		isForAll := len(d.Rules) == 1 && r.When == nil && !r.Right.Has(expr.If)
		return slices.ContainsFunc(TermsOf(r.Left, r.Right), func(term *expr.Node) bool {
			if step, shift, ok := expr.Linear(term.Args[0], r.Index); ok {
				return isForAll && step == r.Step && shift != r.Shift
			}
			var variables []string
			for _, v := range term.FreeVariables() {
				variables = append(variables, v.Name)
			}
			_, _, isAffine := expr.Affine(term.Args[0], variables...)
			return isAffine && (r.Left.Has(expr.Sum, expr.Product) || r.Right.Has(expr.Sum, expr.Product))
		})
	})
}

// leap returns a term, and computes only those that it needs. Where they are nested too deep, it first computes the
// innermost and then tries again, so that the stack stays small however long the index is.
func (s *stepper) leap(index *big.Int) (value exact.Number, err error) {
	const stepsPerBit = 16 // a longer chain does not come of dividing the index
	for pending := []*big.Int{index}; len(pending) > 0; {
		value, err = s.recall(pending[len(pending)-1])
		innermost, isDeep := errors.AsType[tooDeep](err)
		switch {
		case err == nil:
			pending = pending[:len(pending)-1]
		case !isDeep:
			return value, err
		case len(pending)*deepest > stepsPerBit*index.BitLen():
			return value, errNoLeap
		default:
			pending = append(pending, innermost.index)
		}
	}
	return value, nil
}

// deepest is how many terms may be under way at once, and tooDeep the failure at the next.
const deepest = 1000

type tooDeep struct{ index *big.Int }

func (tooDeep) Error() string { return errNoLeap.Error() }

// recall returns a term of a leap, and computes it only once.
func (s *stepper) recall(index *big.Int) (value exact.Number, err error) {
	key := index.Text(32)
	if known, ok := s.leaps[key]; ok {
		return known, nil
	} else if s.depth == deepest {
		return value, tooDeep{index}
	}
	if !index.IsInt64() { // the keys may take more memory than the terms
		if failure := s.e.Try(func() { s.e.Keep(exact.FromInt(index)) }); failure != nil {
			return value, s.explain(index, failure)
		}
	}
	outer, wasUnknown := s.index, s.isUnknown
	s.depth++
	if value, err = s.compute(index); err == nil {
		s.leaps[key] = value
	}
	s.depth--
	s.index, s.isUnknown = outer, wasUnknown
	return value, err
}
