// Package evaluate computes what a formula says, literally and in exact arithmetic.
// It is the oracle for every quicker method.
package evaluate

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// The limits of the plain evaluator. A unit of work is about a nanosecond.
const (
	MaxWork   = 20_000_000_000 // for one term
	MaxDigits = 10_000_000
)

// ErrNoTerm is what [Evaluator.Term] fails with at a term that is not given.
var ErrNoTerm = errors.New("it needs a term that is not given")

// A Value is a number or a power series.
type Value = builtin.Value

func number(x exact.Number) Value    { return Value{Number: x} }
func ofSeries(s series.Series) Value { return Value{Series: &s} }

// An Evaluator computes the values of the trees of one line.
// Its methods fail as those of [exact.Meter] do, and so belong inside [Evaluator.Run].
type Evaluator struct {
	builtin.Machine

	// Term gives the sequence's own terms, and Series its generating function.
	Term   func(index exact.Number) Value
	Series func() series.Series

	// Library, if set, gives the terms of other entries, and OnCited, if set, hears of each that is used.
	Library Library
	OnCited func(CitedTerm)

	// OnCutShort, if set, hears of each sum that was taken to end before the top of a binomial turns negative.
	OnCutShort func(sum *expr.Node)

	line      *expr.Line
	variables []binding               // the innermost last
	depth     int                     // of calls of the line's own functions
	calls     map[string]exact.Number // of those functions, by name and arguments
	dirichlet map[*expr.Node][]exact.Number
}

type binding struct {
	name  string
	value Value
}

// New returns an evaluator for the trees of a line.
func New(line *expr.Line, meter *exact.Meter) *Evaluator {
	return &Evaluator{
		Machine: builtin.Machine{Meter: meter, Precision: 4}, line: line,
		calls: map[string]exact.Number{}, dirichlet: map[*expr.Node][]exact.Number{},
	}
}

// Run calls compute with a variable bound to a value. If an operation fails, it returns the cause and its place.
func (e *Evaluator) Run(variable string, value Value, compute func()) *expr.Error {
	if err := e.attempt(func() { e.with(variable, value, compute) }); err != nil {
		return &expr.Error{Text: e.line.Text, At: e.At, Cause: err}
	}
	return nil
}

// attempt calls compute, and leaves the evaluator as it was even if that fails.
func (e *Evaluator) attempt(compute func()) error {
	variables, depth, precision, x := e.variables, e.depth, e.Precision, e.X
	err := e.Meter.Run(compute)
	e.variables, e.depth, e.Precision, e.X = variables, depth, precision, x
	return err
}

func (e *Evaluator) with(variable string, value Value, compute func()) {
	e.variables = append(e.variables, binding{variable, value})
	compute()
	e.variables = e.variables[:len(e.variables)-1]
}

func (e *Evaluator) bind(variables map[string]*big.Rat) {
	for name, value := range variables {
		e.variables = append(e.variables, binding{name, number(exact.FromRat(value))})
	}
}

// Rational returns the value of a tree that has no terms, at the given values of its variables.
func Rational(ctx context.Context, tree *expr.Node, variables map[string]*big.Rat) (*big.Rat, error) {
	const work = MaxWork / 100
	e := New(&expr.Line{}, exact.NewMeter(ctx, work, MaxDigits))
	e.bind(variables)
	var x exact.Number
	if err := e.attempt(func() { x = e.Number(tree) }); err != nil {
		return nil, err
	}
	if !x.IsRational() {
		return nil, errors.New("it is no fraction")
	}
	return new(big.Rat).SetFrac(x.Num(), x.Denom()), nil
}

// Number returns the value of a tree that must not be a series.
func (e *Evaluator) Number(tree *expr.Node) exact.Number {
	v := e.Value(tree)
	if v.Series != nil {
		e.At = tree.At
		e.Failf(exact.ErrUndecided, "a number is needed here, and this is a series")
	}
	return v.Number
}

// Holds reports whether a condition is true. Nil always is.
func (e *Evaluator) Holds(condition *expr.Node) bool {
	return condition == nil || !e.Equal(e.Number(condition), exact.Number{})
}

// Value returns the value of a tree.
func (e *Evaluator) Value(tree *expr.Node) Value {
	e.Spend(25)
	switch tree.Kind {
	case expr.Number:
		return number(exact.FromInt(tree.Value))
	case expr.Variable:
		return e.lookUp(tree)
	case expr.Term, expr.Series:
		return e.own(tree)
	case expr.Cited:
		return number(e.cited(tree))
	case expr.Add:
		var sum total
		for _, part := range tree.Args {
			e.include(&sum, e.Value(part))
		}
		return e.result(&sum)
	case expr.Negate:
		return e.Negated(e.Value(tree.Args[0]))
	case expr.Multiply:
		return e.product(tree)
	case expr.Divide:
		top, bottom := e.Value(tree.Args[0]), e.Value(tree.Args[1])
		e.At = tree.At
		return e.Over(top, bottom)
	case expr.Power:
		return e.power(tree)
	case expr.Call:
		return e.call(tree)
	case expr.Apply:
		return e.apply(tree)
	case expr.If:
		if e.Holds(tree.Args[0]) {
			return e.Value(tree.Args[1])
		}
		return e.Value(tree.Args[2])
	case expr.Coefficient:
		return e.coefficient(tree)
	case expr.Dirichlet:
		return number(e.dirichletCoefficient(tree))
	case expr.Solution:
		return ofSeries(e.fixedPoint(series.Series{}, e.Precision, func(s series.Series) (next series.Series) {
			e.with(tree.Name, ofSeries(s), func() { next = e.Value(tree.Args[0]).AsSeries() })
			return next
		}))
	default:
		return e.loop(tree)
	}
}

func (e *Evaluator) lookUp(variable *expr.Node) Value {
	for _, b := range slices.Backward(e.variables) {
		if b.name == variable.Name {
			return b.value
		}
	}
	e.At = variable.At
	e.Failf(exact.ErrUndefined, "%s has no value here", variable.Name)
	return Value{}
}

// own returns a term of the sequence itself, or its generating function.
func (e *Evaluator) own(tree *expr.Node) Value {
	argument := e.Value(tree.Args[0])
	e.At = tree.At
	switch {
	case tree.Kind == expr.Series && e.Series != nil:
		return ofSeries(e.Ring().Compose(e.Series(), argument.AsSeries()))
	case tree.Kind == expr.Series || e.Term == nil:
		e.Failf(exact.ErrUndefined, "the sequence cannot be used here")
	case argument.Series != nil:
		e.Failf(exact.ErrUndecided, "an index must be a number")
	}
	e.Integer(argument.Number, "an index")
	return e.Term(argument.Number)
}
