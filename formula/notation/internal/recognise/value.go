// Package recognise finds the structure in a formula, and turns each term into a recipe that
// package far can compute at any index.
//
// It works at one index at a time. With n fixed, every limit is a number, and a summand is a
// polynomial in the symbols of a holonomic system, however it depends on n. What it does not know,
// it leaves to the plain evaluator. [Derive] gives the same symbols, for all large n, to a proof.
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
	"example.com/openchess.git/internal/limit"
)

// errShape says that a tree has no shape that is known here.
var errShape = errors.New("no linear recurrence with polynomial coefficients is known for this")

// nodeWork is about the work of reading one node.
const nodeWork = 2000

// A scope gives trees their values. Its methods belong inside the Run of its meter.
type scope struct {
	*formula
	*search   // nil unless it serves [Derive]
	ctx       context.Context
	meter     *exact.Meter
	variables map[string]*big.Rat
	budget    *int // how many more terms of sums and products may be listed one by one
	depth     int  // how many rules are waiting for a term
	shapeOnly bool // whether the first values of recurrences and sums are not needed
}

func newScope(ctx context.Context, f *formula, work int64, budget int) scope {
	return scope{formula: f, ctx: ctx, meter: exact.NewMeter(ctx, work, evaluate.MaxDigits), budget: &budget}
}

// check ends the run if its work is used up, or its context has ended. Neither may pass for a
// shape that is not known.
func (s scope) check() {
	if s.meter.Spend(0); s.ctx.Err() != nil {
		s.meter.Fail(s.ctx.Err())
	}
}

func (s scope) with(name string, value *big.Int) scope {
	return s.withFraction(name, new(big.Rat).SetInt(value))
}

func (s scope) withFraction(name string, value *big.Rat) scope {
	variables := map[string]*big.Rat{}
	maps.Copy(variables, s.variables)
	variables[name] = value
	s.variables = variables
	return s
}

func integer(x int64) far.Number { return far.Integer(big.NewInt(x)) }

// value returns a recipe for a tree.
func (s scope) value(tree *expr.Node) (far.Number, error) {
	s.meter.Spend(nodeWork)
	x, err := s.recipe(tree)
	if errors.Is(err, errShape) {
		return s.plain(tree)
	}
	return x, err
}

// plain returns the value of a tree by the plain evaluator.
func (s scope) plain(tree *expr.Node) (far.Number, error) {
	if s.mentions(tree, isTerm) {
		return nil, errShape
	}
	const mostWork = evaluate.MaxWork / 100
	work := min(mostWork, s.meter.Left()+1)
	e := evaluate.New(s.Line, exact.NewMeter(s.ctx, work, evaluate.MaxDigits))
	for name, value := range s.variables {
		tree = tree.Substitute(name, func(use *expr.Node) *expr.Node {
			return expr.New(expr.Divide, use.At, signed(value.Num()), signed(value.Denom()))
		})
	}
	var x exact.Number
	failure := e.Run("", evaluate.Value{}, func() { x = e.Number(tree) })
	if failure != nil && errors.Is(failure, exact.ErrWork) {
		e.Allow(0)
	}
	s.meter.Spend(work - e.Left())
	if s.check(); failure != nil {
		return nil, failure.Cause
	} else if !x.IsRational() {
		return nil, errShape
	}
	return far.Constant(new(big.Rat).SetFrac(x.Num(), x.Denom())), nil
}

func signed(x *big.Int) *expr.Node {
	if x.Sign() < 0 {
		return expr.New(expr.Negate, 0, signed(new(big.Int).Neg(x)))
	}
	return &expr.Node{Kind: expr.Number, Value: x}
}

// written returns a number, if it is small enough to be written down at once.
func (s scope) written(x far.Number) (*big.Rat, bool) {
	value, ok := far.Small(x)
	if ok {
		words := int64(value.Num().BitLen()+value.Denom().BitLen()) / 64
		s.meter.Spend(4 * words * words)
	}
	return value, ok
}

func (s scope) recipe(tree *expr.Node) (far.Number, error) {
	switch tree.Kind {
	case expr.Number:
		return far.Integer(tree.Value), nil
	case expr.Variable:
		if value := s.variables[tree.Name]; value != nil {
			return far.Constant(value), nil
		}
	case expr.Add, expr.Negate, expr.Multiply, expr.Divide:
		return s.arithmetic(tree)
	case expr.Power:
		base, err := s.value(tree.Args[0])
		if err != nil {
			return nil, err
		}
		exponent, err := s.integer(tree.Args[1])
		if err != nil || exponent.Sign() < 0 && isZero(base) {
			return nil, errShape
		}
		return far.Power(base, exponent), nil
	case expr.Call:
		return s.call(tree)
	case expr.Term, expr.Apply:
		return s.apply(tree)
	case expr.If:
		condition, err := s.small(tree.Args[0])
		if err != nil {
			return nil, err
		}
		return s.value(branch(tree, condition))
	case expr.Sum, expr.Product:
		return s.loop(tree)
	default:
	}
	return nil, errShape
}

func branch(choice *expr.Node, condition *big.Rat) *expr.Node {
	if condition.Sign() != 0 {
		return choice.Args[1]
	}
	return choice.Args[2]
}

func isZero(x far.Number) bool {
	value, ok := far.Small(x)
	return ok && value.Sign() == 0
}

func (s scope) arithmetic(tree *expr.Node) (far.Number, error) {
	parts := make([]far.Number, len(tree.Args))
	for i, arg := range tree.Args {
		var err error
		if parts[i], err = s.value(arg); errors.Is(err, limit.Err) {
			return nil, err
		} else if err != nil {
			return nil, errShape // a part may be irrational, or not needed, while the whole is a fraction
		}
	}
	switch {
	case tree.Kind == expr.Add:
		return far.Sum(parts...), nil
	case tree.Kind == expr.Negate:
		return far.Product(integer(-1), parts[0]), nil
	case tree.Kind == expr.Multiply:
		return far.Product(parts...), nil
	case isZero(parts[1]):
		return nil, errShape
	}
	return far.Quotient(parts[0], parts[1]), nil
}

// small returns the value of a tree, if it is small enough to be written down at once.
func (s scope) small(tree *expr.Node) (*big.Rat, error) {
	x, err := s.value(tree)
	if err != nil {
		return nil, err
	}
	if value, ok := s.written(x); ok {
		return value, nil
	}
	return nil, errShape
}

// integer is small for a tree that must be an integer.
func (s scope) integer(tree *expr.Node) (*big.Int, error) {
	value, err := s.small(tree)
	if err == nil && !value.IsInt() {
		err = errShape
	}
	if err != nil {
		return nil, err
	}
	return value.Num(), nil
}

func plus(x *big.Int, y int64) *big.Int { return new(big.Int).Add(x, big.NewInt(y)) }

func minus(x, y *big.Int) *big.Int { return new(big.Int).Sub(x, y) }

// earlier returns the lesser of two ends, of which nil stands for none.
func earlier(x, y *big.Int) *big.Int {
	if x == nil || y != nil && y.Cmp(x) < 0 {
		return y
	}
	return x
}
