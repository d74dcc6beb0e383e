package recognise

import (
	"context"
	"maps"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// Sequence returns a function that makes the definition's recipes for a modulus, or for 0, if the
// definition is a closed form, a linear recurrence or a rational generating function. What that
// function returns is for one goroutine.
func Sequence(ctx context.Context, d *evaluate.Definition) (func(modulus uint64) far.Sequence, bool) {
	if d.Series != nil {
		above, below, ok := d.Fraction(ctx)
		if !ok || d.Exponential || len(d.Values) > 0 || len(poly.New(below...)) == 0 {
			return nil, false
		}
		coefficients := far.Coefficients(poly.New(above...), poly.New(below...))
		return func(uint64) far.Sequence { return coefficients }, true
	}
	rule := d.Rules[0]
	if len(d.Rules) > 1 || rule.Step != 1 || rule.When != nil || difference(rule.Left, rule.Right).Has(expr.Apply, expr.Series) {
		return nil, false
	}
	if rule.Left.Kind != expr.Term || rule.Right.Has(expr.Term) {
		return func(uint64) far.Sequence { return newRecurrence(d) }, isLinear(ctx, rule)
	}
	return func(modulus uint64) far.Sequence {
		if modulus == 0 { // the plain evaluator lists exact terms more quickly
			return closedForm{d, mostListed / 1000}
		}
		return closedForm{d, mostListed}
	}, true
}

func newScope(ctx context.Context, budget int) scope { return scope{ctx: ctx, budget: &budget} }

// given returns the starting value at n, or nil.
func given(d *evaluate.Definition, n *big.Int) far.Number {
	if value := d.Values[n.Int64()]; n.IsInt64() && value != nil {
		return far.Integer(value)
	}
	return nil
}

// nextGiven returns the first of the rising indices that is at least n, or nil.
func nextGiven(indices []int64, n *big.Int) *big.Int {
	if i, _ := slices.BinarySearch(indices, n.Int64()); n.IsInt64() && i < len(indices) {
		return big.NewInt(indices[i])
	}
	return nil
}

// inRange reports whether the rule speaks of the term at n.
func inRange(rule evaluate.Rule, n *big.Int) bool {
	return rule.From == math.MinInt64 || n.Cmp(big.NewInt(rule.From+rule.Shift)) >= 0
}

// A closedForm is the sequence of a rule that needs no earlier terms.
type closedForm struct {
	*evaluate.Definition
	budget int
}

func (c closedForm) At(ctx context.Context, n *big.Int) (far.Number, error) {
	rule := c.Rules[0]
	if value := given(c.Definition, n); value != nil {
		return value, nil
	}
	if !inRange(rule, n) {
		return nil, limit.Errorf("the formula does not give the term at n = %v", n)
	}
	return newScope(ctx, c.budget).with(rule.Index, plus(n, -rule.Shift)).value(rule.Right)
}

// Linear reads the closed form as a recurrence that does not look back.
func (c closedForm) Linear(ctx context.Context, n *big.Int) (far.Linear, bool) {
	if !inRange(c.Rules[0], n) {
		return far.Linear{}, false
	}
	s, err := solve(newScope(ctx, c.budget), c.Rules[0], n, nil)
	s.end = earlier(s.end, nextGiven(slices.Sorted(maps.Keys(c.Values)), n))
	return s.linear(err)
}
