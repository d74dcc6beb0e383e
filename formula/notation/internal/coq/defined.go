package coq

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/prose"
)

// define makes a sequence a variable of the statement, and its clauses premises, unless that is done. They may speak of it.
func (x *export) define(name string, clauses func() []*clause) string {
	if x.sequences[name] == nil {
		s := x.declare(name)
		x.defined = append(x.defined, s)
		s.clauses = clauses()
		for _, c := range s.clauses {
			c.hypothesis = x.fresh("premise")
			c.proof = "exact " + c.hypothesis
		}
	}
	return name
}

// own returns the name of the line's own sequence.
func (s speller) own() string {
	return s.define(s.source.name, func() (clauses []*clause) {
		d := s.source.definition
		if d.Series != nil {
			panic(uncovered("generating functions"))
		}
		for _, index := range slices.Sorted(maps.Keys(d.Given)) {
			clauses = append(clauses, &clause{shift: index, left: apply(s.source.name, number(index)), right: rational(d.Given[index])})
		}
		for _, r := range d.Rules {
			from := max(r.From, -hyper.FloorDiv(r.Shift-s.source.first, r.Step))
			c := clause{step: r.Step, shift: r.Shift, left: r.Left, right: r.Right, when: r.When}
			clauses = s.speller(s.source, r.Index).add(clauses, c, from)
		}
		return clauses
	})
}

// helper returns the call of a function that the line defines.
func (s speller) helper(call *expr.Node) *expr.Node {
	cases := s.source.definition.Line.Functions[call.Name]
	if len(call.Args) == 0 && len(cases) == 1 && isConstant(cases[0].Body) {
		return s.term(cases[0].Body)
	}
	if len(call.Args) != 1 || slices.ContainsFunc(cases, func(c expr.Case) bool { return len(c.Parameters) != 1 }) {
		panic(uncovered("the helper %s, which is no function of one index", brief(call)))
	}
	if s.source.helpers[call.Name] == "" {
		name := "helper_" + identifier(call.Name)
		for s.sequences[name] != nil {
			name += "'"
		}
		s.source.helpers[call.Name] = name
		s.define(name, func() []*clause { return s.helperClauses(call.Name, cases) })
	}
	return apply(s.source.helpers[call.Name], s.index(call.Args[0]))
}

// helperClauses puts the starting values first, as the evaluator does. A recurrence begins where they do.
func (s speller) helperClauses(name string, cases []expr.Case) (clauses []*clause) {
	isGeneral := func(c expr.Case) bool { return c.Parameters[0].Step != 0 }
	values := slices.DeleteFunc(slices.Clone(cases), isGeneral)
	rules := slices.DeleteFunc(slices.Clone(cases), func(c expr.Case) bool { return !isGeneral(c) })
	first := int64(math.MaxInt64)
	for _, c := range append(values, rules...) {
		p, from := c.Parameters[0], int64(math.MinInt64)
		index := number(p.Shift)
		switch {
		case p.Step < 0 || p.Step == 0 && c.When != nil:
			panic(uncovered("a case of the helper %s", identifier(name)))
		case p.Step == 0:
			first = min(first, p.Shift)
		case first != math.MaxInt64 && c.Body.Has(expr.Apply, expr.Term):
			from = -hyper.FloorDiv(p.Shift-first, p.Step)
			fallthrough
		default:
			index = plus(times(number(p.Step), variable(p.Name)), p.Shift)
		}
		own := clause{step: p.Step, shift: p.Shift, left: apply(name, index), right: c.Body, when: c.When}
		clauses = s.speller(s.source, p.Name).add(clauses, own, from)
	}
	return clauses
}

// add spells a clause that applies for n >= from, and appends it. It yields to each earlier clause.
func (s speller) add(earlier []*clause, c clause, from int64) []*clause {
	isTaken := func(e *clause) bool { return e.step == 0 && e.shift == c.step*from+c.shift }
	if c.step == 0 && slices.ContainsFunc(earlier, isTaken) {
		return earlier
	}
	c.left, c.right = s.term(c.left), s.term(c.right)
	if c.step == 0 {
		return append(earlier, &c)
	}
	if c.when != nil {
		c.when = s.condition(c.when)
	}
	if from != math.MinInt64 {
		for slices.ContainsFunc(earlier, isTaken) {
			from++
		}
		c.when = expr.Both(expr.AtMost.Of(0, number(from), variable("n")), c.when)
	}
	for _, e := range earlier {
		isApart := e.step == c.step && (e.shift-c.shift)%c.step != 0 ||
			e.step == 0 && ((e.shift-c.shift)%c.step != 0 || (e.shift-c.shift)/c.step < from)
		if !isApart {
			c.when = expr.Both(c.when, expr.Not.Of(0, e.gives(plus(times(number(c.step), variable("n")), c.shift))))
		}
	}
	return append(earlier, &c)
}

// gives returns the condition under which the clause gives the term at an index.
func (c *clause) gives(index *expr.Node) *expr.Node {
	if c.step == 0 {
		return expr.Equal.Of(0, index, number(c.shift))
	}
	n := plus(index, -c.shift)
	condition := expr.Equal.Of(0, expr.Mod.Of(0, n, number(c.step)), number(0))
	if c.when == nil {
		return condition
	} else if c.step == 1 {
		condition = nil
	} else {
		n = expr.Quotient.Of(0, n, number(c.step))
	}
	return expr.Both(condition, c.when.Substitute("n", func(*expr.Node) *expr.Node { return n }))
}

// builtIn returns the definition of a named sequence, or "". No two of its clauses give the same term.
func builtIn(f expr.Function) string {
	const secondOrder = "a(0) = %d; a(1) = 1; a(n) = %[2]sa(n-1) + a(n-2) for n >= 2; a(n) = a(n+2) - %[2]sa(n+1) for n < 0"
	switch f {
	case expr.Fibonacci:
		return fmt.Sprintf(secondOrder, 0, "")
	case expr.Lucas:
		return fmt.Sprintf(secondOrder, 2, "")
	case expr.Pell:
		return fmt.Sprintf(secondOrder, 0, "2*")
	case expr.Harmonic:
		return "a(0) = 0; a(n) = a(n-1) + 1/n for n >= 1"
	case expr.LeftFactorial:
		return "a(0) = 0; a(n) = a(n-1) + (n-1)! for n >= 1"
	case expr.Subfactorial:
		return "a(0) = 1; a(n) = n*a(n-1) + (-1)^n for n >= 1"
	case expr.DoubleFactorial:
		return "a(-1) = 1; a(0) = 1; a(n) = n*a(n-2) for n >= 1"
	default:
		return ""
	}
}

// named returns the name of a built-in sequence.
func (x *export) named(f expr.Function) string {
	return x.define(f.String(), func() (clauses []*clause) {
		line, err := prose.Read(builtIn(f), prose.Options{})
		check(err)
		s := x.speller(&source{name: f.String()}, "n")
		for _, statement := range line.Statements {
			c := &clause{left: s.term(statement.Sides[0]), right: s.term(statement.Sides[1])}
			c.step, c.shift, _ = expr.Linear(c.left.Args[0], "n")
			if statement.When != nil {
				c.when = s.condition(statement.When)
			}
			c.isOptional = c.step != 0
			clauses = append(clauses, c)
		}
		return clauses
	})
}
