// Package recognise finds the linear recurrences in a formula. [Sequence] turns each term into a recipe that
// package far can compute at any index, and [Derive] gives the recurrences, for all large n, to a proof.
//
// Three walks over the tree call each other.
//
//   - A scope gives a tree whose variables are numbers its recipe. What it does not know, it leaves to the plain evaluator.
//   - An analysis gives a tree whose variables move with an index j as a polynomial in the symbols of a holonomic system.
//     It serves summands, the rules of recurrences, and proofs.
//   - An expansion gives a generating function as a polynomial in functions of x, which has a differential equation.
//
// As in the plain evaluator, no step returns an error: one that fails ends the enclosing run of the meter.
package recognise

import (
	"context"
	"errors"
	"maps"
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// The limits of what is recognised.
const (
	mostDegree = 1000    // of a polynomial factor
	mostRatio  = 64      // the degree of one function's ratio, or of a denominator
	mostTerms  = 4096    // of a product of two sums, once it is multiplied out
	mostStride = 120     // cases by the remainder of the index
	mostListed = 200_000 // terms of sums and products without a known shape, in one recipe
	nearby     = 64      // how far apart two indices of one sequence may be, and still share symbols
)

// nodeWork is about the work of reading one node.
const nodeWork = 2000

// errShape says that a tree has no shape that is known here.
var errShape = errors.New("no linear recurrence with polynomial coefficients is known for this")

// A scope is what a tree stands in. It is passed by value, so a change lasts only for the walk below it.
type scope struct {
	*formula
	*search   // nil unless it serves [Derive]
	ctx       context.Context
	meter     *exact.Meter
	tree      *expr.Node // the one that an analysis or expansion has under way
	variables map[string]*big.Rat
	budget    *int // how many more terms of sums and products may be listed one by one
	depth     int  // how many rules are waiting for a term
	shapeOnly bool // whether the first values of recurrences and sums are not needed
}

func newScope(ctx context.Context, f *formula, work int64, budget int) scope {
	return scope{formula: f, ctx: ctx, meter: evaluate.NewMeter(ctx, work), budget: &budget}
}

// check fails with an error other than nil. For a proof, it gives the error its place in the text.
func (s scope) check(err error) {
	if err == nil {
		return
	}
	if s.search != nil && s.tree != nil && !errors.As(err, new(*expr.Error)) {
		err = &expr.Error{Text: s.Line.Text, At: s.tree.At, Cause: err}
	}
	s.meter.Fail(err)
}

func (s scope) require(condition bool) {
	if !condition {
		s.check(errShape)
	}
}

// try returns the failure of compute. It fails itself if the work is used up, or the context has ended,
// since neither may pass for a shape that is not known.
func (s scope) try(compute func()) error {
	err := s.meter.Run(compute)
	if s.meter.Spend(0); s.ctx.Err() != nil {
		s.meter.Fail(s.ctx.Err())
	}
	return err
}

// with returns a copy of a map, which may be nil, with one more entry.
func with[V any](m map[string]V, name string, value V) map[string]V {
	result := make(map[string]V, len(m)+1)
	maps.Copy(result, m)
	result[name] = value
	return result
}

// at returns the scope in which a variable is an integer.
func (s scope) at(name string, value *big.Int) scope {
	s.variables = with(s.variables, name, new(big.Rat).SetInt(value))
	return s
}

// plain returns the value of a tree by the plain evaluator.
func (s scope) plain(tree *expr.Node) far.Number {
	s.require(!s.mentions(tree, isTerm))
	work := min(evaluate.MaxWork/100, s.meter.Left()+1)
	e := evaluate.New(s.Line, evaluate.NewMeter(s.ctx, work))
	for name, value := range s.variables {
		tree = tree.Substitute(name, func(*expr.Node) *expr.Node { return fractionTree(value) })
	}
	x, failure := e.Evaluate(tree)
	if failure != nil && errors.Is(failure, exact.ErrWork) {
		e.Allow(0)
	}
	if s.meter.Spend(work - e.Left()); failure != nil {
		s.check(failure.Cause)
	}
	s.require(x.IsRational())
	return far.Constant(x.Rat())
}

// plainTerms returns some terms of the sequence by the plain evaluator.
func (s scope) plainTerms(from *big.Int, count, work int64) (values []*big.Rat) {
	if count == 0 {
		return nil
	}
	for value, err := range s.Rationals(s.ctx, from, min(work, s.meter.Left())) {
		if errors.Is(err, exact.ErrWork) {
			s.meter.Spend(work)
		}
		s.check(err)
		if values = append(values, value); int64(len(values)) == count {
			break
		}
	}
	return values
}

func each[T any](trees []*expr.Node, read func(*expr.Node) T) []T {
	results := make([]T, len(trees))
	for i, tree := range trees {
		results[i] = read(tree)
	}
	return results
}

func plus(x *big.Int, y int64) *big.Int { return new(big.Int).Add(x, big.NewInt(y)) }

func minus(x, y *big.Int) *big.Int { return new(big.Int).Sub(x, y) }

func isWithin(x *big.Int, least, most int64) bool {
	return x.IsInt64() && least <= x.Int64() && x.Int64() <= most
}

// earlier returns the lesser of two ends, of which nil stands for none.
func earlier(x, y *big.Int) *big.Int {
	if x == nil || y != nil && y.Cmp(x) < 0 {
		return y
	}
	return x
}
