// Package evaluate computes what a formula says, literally and in exact arithmetic. It is the oracle for every
// quicker method. An [Evaluator] gives the value of a tree, and a [Definition] the terms that a whole line determines.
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
	MaxSteps  = 10_000_000 // of a recurrence
	MaxPowers = 20_000     // of a series
)

// NewMeter returns a meter that allows so much work, and numbers of [MaxDigits].
func NewMeter(ctx context.Context, work int64) *exact.Meter {
	return exact.NewMeter(ctx, work, MaxDigits)
}

// ErrNoTerm matches the failure at a term that is not at hand, be it the sequence's own or that of another entry.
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

	line       *expr.Line
	variables  []binding               // the innermost last
	depth      int                     // of calls of the line's own functions
	calls      map[string]exact.Number // of those functions, by name and arguments
	dirichlet  map[*expr.Node][]exact.Number
	onCutShort func(sum *expr.Node) // or nil; see [Definition.CutShort]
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

// Try is [Evaluator.Run] without a variable.
func (e *Evaluator) Try(compute func()) *expr.Error { return e.Run("", Value{}, compute) }

// Evaluate is [Evaluator.Number] with a run of its own.
func (e *Evaluator) Evaluate(tree *expr.Node) (x exact.Number, err *expr.Error) {
	err = e.Try(func() { x = e.Number(tree) })
	return x, err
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

// valueWith returns the value of a tree with one more variable bound.
func (e *Evaluator) valueWith(tree *expr.Node, variable string, value Value) (result Value) {
	e.with(variable, value, func() { result = e.Value(tree) })
	return result
}

// undecided fails at a tree whose value cannot be told.
func (e *Evaluator) undecided(tree *expr.Node, cause string) {
	e.At = tree.At
	e.Failf(exact.ErrUndecided, "%s", cause)
}

// Rational returns the value of a tree that has neither terms nor free variables.
func Rational(ctx context.Context, tree *expr.Node) (*big.Rat, error) {
	x, err := New(&expr.Line{}, NewMeter(ctx, MaxWork/100)).Evaluate(tree)
	if err != nil {
		return nil, err.Cause
	} else if !x.IsRational() {
		return nil, errors.New("it is no fraction")
	}
	return x.Rat(), nil
}

// Number returns the value of a tree that must not be a series.
func (e *Evaluator) Number(tree *expr.Node) exact.Number {
	v := e.Value(tree)
	if v.Series != nil {
		e.At = tree.At
	}
	return e.AsNumber(v)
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
	case expr.Negate:
		return e.Times(number(exact.Int(-1)), e.Value(tree.Args[0]))
	case expr.Multiply:
		return e.product(tree)
	case expr.Divide:
		return e.Over(e.operands(tree))
	case expr.Power:
		if tree.Args[0].Is(expr.E) {
			return e.call(expr.Exp.Of(tree.At, tree.Args[1]))
		}
		return e.Raised(e.operands(tree))
	case expr.Call:
		return e.call(tree)
	case expr.Apply:
		return e.apply(tree)
	case expr.If:
		return e.Value(e.branch(tree))
	case expr.Coefficient:
		return number(e.coefficient(tree))
	case expr.Dirichlet:
		return number(e.dirichletCoefficient(tree))
	case expr.Solution:
		return ofSeries(e.fixedPoint(series.Series{}, e.Precision, func(s series.Series) series.Series {
			return e.valueWith(tree.Args[0], tree.Name, ofSeries(s)).AsSeries()
		}))
	default:
		return e.loop(tree)
	}
}

// operands returns the values of both, and makes the tree the operation under way.
func (e *Evaluator) operands(tree *expr.Node) (left, right Value) {
	left, right = e.Value(tree.Args[0]), e.Value(tree.Args[1])
	e.At = tree.At
	return left, right
}

// branch returns the one that the condition of a node of kind If chooses.
func (e *Evaluator) branch(tree *expr.Node) *expr.Node {
	if e.Holds(tree.Args[0]) {
		return tree.Args[1]
	}
	return tree.Args[2]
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
	switch e.At = tree.At; {
	case tree.Kind == expr.Series && e.Series != nil:
		return ofSeries(e.Ring().Compose(e.Series(), argument.AsSeries()))
	case tree.Kind == expr.Series || e.Term == nil:
		e.Failf(exact.ErrUndefined, "the sequence cannot be used here")
	case argument.Series != nil:
		e.undecided(tree, "an index must be a number")
	}
	e.Integer(argument.Number, "an index")
	return e.Term(argument.Number)
}

// product multiplies two factors. If one is 0, the other may have a fraction for a whole argument:
// that is how people write "for even n", as in (1 + (-1)^n) * binomial(n, n/2).
func (e *Evaluator) product(tree *expr.Node) Value {
	var factors [2]Value
	var failures [2]error
	for i, arg := range tree.Args {
		failures[i] = e.attempt(func() { factors[i] = e.Value(arg) })
		if failures[i] != nil && !errors.Is(failures[i], builtin.ErrNotWhole) {
			e.Fail(failures[i])
		}
	}
	for i, err := range failures {
		if other := factors[1-i]; err != nil && (failures[1-i] != nil || other.Series != nil || !other.IsZero()) {
			e.Fail(err)
		}
	}
	e.At = tree.At
	return e.Times(factors[0], factors[1])
}
