package evaluate

import (
	"errors"
	"fmt"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/internal/limit"
)

const maxCallDepth = 2000

// apply calls a function that the line defines. Its values at given numbers come before its general cases.
func (e *Evaluator) apply(tree *expr.Node) Value {
	arguments := make([]Value, len(tree.Args))
	key := tree.Name
	for i, arg := range tree.Args {
		arguments[i] = e.Value(arg)
		if small, ok := arguments[i].Int64(); ok && arguments[i].Series == nil && key != "" {
			key += fmt.Sprint(" ", small)
		} else {
			key = ""
		}
	}
	e.Spend(600)
	if known, ok := e.calls[key]; ok {
		return number(known)
	}
	if e.At = tree.At; e.depth >= maxCallDepth {
		e.Fail(limit.Errorf("%s calls itself more than %d deep", tree.Name, maxCallDepth))
	}
	e.depth++
	outer := e.variables
	chosen := e.chooseCase(tree, arguments)
	var value Value
	if fraction, ok := e.continuedFraction(tree.Name, chosen); ok {
		value = ofSeries(fraction)
	} else {
		value = e.Value(chosen.Body)
	}
	e.variables = outer
	e.depth--
	if key != "" && value.Series == nil {
		e.calls[key] = e.Keep(value.Number)
	}
	return value
}

// chooseCase returns the case of a function that applies to the arguments, and binds its parameters.
func (e *Evaluator) chooseCase(tree *expr.Node, arguments []Value) expr.Case {
	isGeneral := func(c expr.Case) bool {
		return !slices.ContainsFunc(c.Parameters, func(p expr.Parameter) bool { return p.Step == 0 })
	}
	for _, general := range []bool{false, true} {
		for _, c := range e.line.Functions[tree.Name] {
			matches := len(c.Parameters) == len(arguments) && isGeneral(c) == general
			e.variables = nil
			if c.Variable != "" && e.X != nil {
				e.variables = []binding{{c.Variable, ofSeries(*e.X)}}
			}
			for i := 0; matches && i < len(arguments); i++ {
				matches = e.match(c.Parameters[i], arguments[i])
			}
			if matches && e.Holds(c.When) {
				return c
			}
		}
	}
	e.At = tree.At
	e.Failf(exact.ErrUndefined, "%s is not defined at these arguments", tree.Name)
	return expr.Case{}
}

// match binds a parameter, and reports whether the argument has its form.
func (e *Evaluator) match(p expr.Parameter, argument Value) bool {
	switch {
	case p.Step == 1 && p.Shift == 0:
	case argument.Series != nil:
		return false
	case p.Step == 0:
		return argument.Is(p.Shift)
	default:
		if argument = number(e.Quo(e.Sub(argument.Number, exact.Int(p.Shift)), exact.Int(p.Step))); !argument.IsInt() {
			return false
		}
	}
	e.variables = append(e.variables, binding{p.Name, argument})
	return true
}

// fixedPoint solves A = next(A) below x^known, or as far as the equation determines A. What is known of A
// gives more of it. If nothing comes of knowing nothing, it looks for a solution that starts with 0, then with 1.
func (e *Evaluator) fixedPoint(a series.Series, known int64, next func(series.Series) series.Series) series.Series {
	outer := e.Precision
	defer func() { e.Precision = outer }()
	improve := func(from series.Series) bool {
		var better series.Series
		e.Precision = min(known+1, from.Known+from.Known/8+4)
		if err := e.attempt(func() { better = next(from) }); err != nil && a.Known > 0 || errors.Is(err, limit.Err) {
			e.Fail(err)
		}
		if better.Known <= from.Known || e.Ring().Sub(better, from).Valuation() < from.Known {
			return false
		}
		a = better
		return true
	}
	one := series.Constant(exact.Int(1))
	if a.Known == 0 && !improve(a) && !improve(series.Series{Known: 1}) && !improve(one.Truncate(1)) {
		e.Failf(exact.ErrUndecided, "its equation does not give the series coefficient by coefficient")
	}
	for improved := true; a.Known < known && improved; {
		improved = improve(a)
	}
	return a
}
