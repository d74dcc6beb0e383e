package evaluate

import (
	"fmt"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

const maxCallDepth = 2000

// apply calls a function that the line defines. Its values at given numbers come before its general cases.
func (e *Evaluator) apply(tree *expr.Node) Value {
	arguments, key := e.values(tree.Args), tree.Name
	for _, argument := range arguments {
		if small, ok := argument.Int64(); ok && argument.Series == nil && key != "" {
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
