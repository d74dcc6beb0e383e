package tail

import (
	"maps"
	"slices"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A scope has the variables that depend on t.
type scope map[string]germ

func (s scope) with(variable string, value germ) scope {
	inner := maps.Clone(s)
	inner[variable] = value
	return inner
}

func (s scope) varies(tree *expr.Node) bool {
	for variable := range s {
		if tree.Mentions(variable) {
			return true
		}
	}
	return false
}

// germ encloses the value of a tree.
func (a *Analysis) germ(tree *expr.Node, s scope) germ {
	if a.Spend(100 + 5*int64(tree.Size())); tree.Is(expr.List, expr.Infinity) {
		return number(anything(), false)
	} else if !s.varies(tree) {
		return a.fixedGerm(tree)
	}
	arg := func(i int) germ { return a.germ(tree.Args[i], s) }
	switch tree.Kind {
	case expr.Variable:
		return s[tree.Name]
	case expr.Add:
		sum := integer(0)
		for i := range tree.Args {
			sum = a.add(sum, arg(i))
		}
		return sum
	case expr.Negate:
		return a.multiply(integer(-1), arg(0))
	case expr.Multiply:
		return a.multiply(arg(0), arg(1))
	case expr.Divide:
		return a.multiply(arg(0), a.raise(arg(1), integer(-1)))
	case expr.Power:
		return a.exponential(arg(0), arg(1))
	case expr.If:
		return a.choose(arg(0), arg(1), arg(2))
	case expr.Call, expr.Series:
		return a.call(tree, s)
	case expr.Apply:
		return a.apply(tree, s)
	case expr.Sum, expr.Product, expr.DivisorSum, expr.DivisorProduct:
		return a.loop(tree, s)
	case expr.Term, expr.Cited, expr.Coefficient, expr.Dirichlet:
		return number(anything(), false)
	default:
		return unknown()
	}
}

// fixedGerm returns that of a tree that does not depend on t.
func (a *Analysis) fixedGerm(tree *expr.Node) germ {
	if _, isKnown := a.fixed[tree]; !isKnown {
		a.fixed[tree] = unknown()
		if value, ok := a.plain(tree, "", builtin.Value{}); ok {
			a.fixed[tree] = a.ofValue(value)
		}
	}
	return a.fixed[tree]
}

// exponential returns f^e, which for a series e is exp(e * log(f)).
func (a *Analysis) exponential(f, e germ) germ {
	if e.isNumber() {
		power := a.raise(f, e)
		if c, ok := a.single(e.constant); ok && c.Is(2) && f.isWhole && !power.constant.isNatural() {
			power.constant = whole(0).orMore()
		}
		return power
	}
	order := e.order
	if c, ok := a.single(f.constant); ok && c.Is(1) {
		order = a.plus(order, f.rest)
	}
	if !f.isUnit() || !order.isPositive() {
		return unknown()
	}
	return germ{constant: whole(1), rest: order.orMore(), order: whole(0)}
}

func (a *Analysis) choose(condition, then, otherwise germ) germ {
	switch {
	case condition.isZero():
		return otherwise
	case condition.constant.isPositive():
		return then
	}
	return a.either(then, otherwise)
}

func (a *Analysis) loop(tree *expr.Node, s scope) germ {
	values, count := whole(1).orMore(), whole(1).orMore() // of the divisors of a number
	switch limit := a.germ(tree.Args[1], s); {
	case len(tree.Args) == 2 && limit.isNumber():
		values = a.hull(whole(1), limit.constant)
	case len(tree.Args) == 2:
	case !limit.isNumber():
		values, count = anything(), whole(0).orMore()
	case tree.Args[2].Is(expr.Infinity):
		values = limit.constant.orMore()
	default:
		last := a.germ(tree.Args[2], s)
		if !last.isNumber() {
			return unknown()
		}
		values = a.hull(limit.constant, last.constant)
		if count = a.plus(a.minus(a.rounded(last), a.roundedUp(limit)), whole(1)); !count.isNatural() {
			count = whole(0).orMore()
		}
	}
	part := a.germ(tree.Args[0], s.with(tree.Name, number(values, true)))
	if tree.Kind == expr.Sum || tree.Kind == expr.DivisorSum {
		return a.repeat(part, count)
	}
	return a.raise(part, number(count, true))
}

func (a *Analysis) rounded(g germ) span {
	if g.isWhole {
		return g.constant
	}
	return a.floor(g.constant)
}

func (a *Analysis) roundedUp(g germ) span { return a.minus(nil, a.rounded(a.multiply(integer(-1), g))) }

// apply looks into a function of the line that has one case. Of any other it knows only whether it gives numbers.
func (a *Analysis) apply(tree *expr.Node, s scope) germ {
	const deepest = 4
	cases, args := a.functions[tree.Name], a.germs(tree.Args, s)
	isPattern := func(p expr.Parameter) bool { return p.Step != 1 || p.Shift != 0 }
	isPlain := len(cases) == 1 && len(cases[0].Parameters) == len(args) && !slices.ContainsFunc(cases[0].Parameters, isPattern)
	if isPlain && a.depth < deepest {
		inner := scope{}
		if a.x != nil {
			inner[cases[0].Variable] = a.ofValue(builtin.Value{Series: a.x})
		}
		for i, parameter := range cases[0].Parameters {
			inner[parameter.Name] = args[i]
		}
		a.depth++
		defer func() { a.depth-- }()
		return a.germ(cases[0].Body, inner)
	}
	for _, cases := range a.functions {
		if slices.ContainsFunc(cases, func(c expr.Case) bool { return c.Variable != "" }) {
			return unknown()
		}
	}
	if slices.ContainsFunc(args, isSeries) {
		return unknown()
	}
	return number(anything(), false)
}

func (a *Analysis) germs(trees []*expr.Node, s scope) (all []germ) {
	for _, tree := range trees {
		all = append(all, a.germ(tree, s))
	}
	return all
}

func isSeries(g germ) bool { return !g.isNumber() }
