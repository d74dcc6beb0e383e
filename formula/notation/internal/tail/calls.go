package tail

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// argument is the variable that stands for the argument of a function. No text can name it.
const argument = "the argument"

// call encloses a built-in function, or the sequence's generating function.
func (a *Analysis) call(tree *expr.Node, s scope) germ {
	args := a.germs(tree.Args, s)
	row := tree.Function.Row()
	takesNumbers := row.Unary != nil || row.Binary != nil || row.Yields == expr.Truths
	switch {
	case tree.Is(expr.Derivative):
		order := a.minus(args[0].rest, whole(1)).orMore()
		return germ{rest: order, order: order}
	case tree.Is(expr.Integral):
		order := a.plus(args[0].order, whole(1))
		return germ{rest: order, order: order}
	case tree.Is(expr.Sqrt) && !args[0].isNumber():
		return a.raise(args[0], number(a.inverse(whole(2)), false))
	case tree.Is(expr.Hypergeom) && isSeries(args[2]) && args[2].order.isPositive():
		return germ{constant: whole(1), rest: args[2].order.orMore(), order: whole(0)}
	case tree.Is(expr.Reversion, expr.Order, expr.Truncated):
		return unknown()
	case tree.Kind == expr.Call && (takesNumbers || !slices.ContainsFunc(args, isSeries)):
		return a.ofNumbers(tree, args)
	}
	return a.analytic(tree, args, s)
}

// analytic encloses f(c + u) by expanding f(c + x), where only u depends on t.
func (a *Analysis) analytic(tree *expr.Node, args []germ, s scope) germ {
	i := slices.IndexFunc(tree.Args, s.varies)
	c, isFixed := a.single(args[i].constant)
	isAlone := !slices.ContainsFunc(tree.Args[i+1:], s.varies) && !slices.ContainsFunc(args[i+1:], isSeries)
	if !isAlone || !isFixed || !args[i].rest.isPositive() {
		return unknown()
	}
	r := series.Ring{Meter: a.Meter, Precision: 2}
	f, ok := a.at(tree, i, builtin.Value{Series: new(r.Add(series.Constant(c), series.X()))})
	if !ok {
		return unknown()
	}
	return a.compose(a.ofValue(f), args[i].rest)
}

// at returns the plain value of a call with one argument replaced.
func (a *Analysis) at(call *expr.Node, i int, value builtin.Value) (builtin.Value, bool) {
	changed := *call
	changed.Args = slices.Clone(call.Args)
	changed.Args[i] = expr.Named(expr.Variable, call.At, argument)
	return a.plain(&changed, argument, value)
}

// ofNumbers encloses a function whose value is a number.
func (a *Analysis) ofNumbers(tree *expr.Node, args []germ) germ {
	yields := tree.Function.Row().Yields
	isWhole := yields >= expr.Closed
	for i := range args {
		isWhole = isWhole && (args[i].isWhole || yields >= expr.Integers)
		if isSeries(args[i]) { // or it has no value
			args[i] = number(anything(), false)
		}
	}
	if a.vanishes(tree, args) {
		return integer(0)
	}
	if value, ok := a.narrowly(tree, args); ok {
		return number(value, isWhole)
	}
	switch yields {
	case expr.Naturals:
		return number(whole(0).orMore(), true)
	case expr.Positives:
		return number(whole(1).orMore(), true)
	case expr.Signs:
		return number(between(-1, 1), true)
	case expr.Truths:
		return number(between(0, 1), true)
	case expr.Growing:
		return number(a.growing(tree, args[0].constant), true)
	default:
		return number(anything(), isWhole)
	}
}

func (a *Analysis) growing(tree *expr.Node, u span) span {
	const furthest = 64 // so that no far term is computed
	if !a.isAtMost(whole(1), u) {
		return anything()
	}
	least := exact.Int(furthest)
	if !a.isAtMost(point(least), u) {
		least = a.Floor(u.extent().low.value)
	}
	f, ok := a.at(tree, 0, builtin.Value{Number: least})
	if linear := a.minus(u, whole(2)); !ok || a.isAtMost(point(f.Number), linear) {
		return linear.orMore()
	}
	return point(f.Number).orMore()
}

// vanishes reports whether a function of numbers is 0.
func (a *Analysis) vanishes(tree *expr.Node, args []germ) bool {
	u, v := args[0].constant, args[min(1, len(args)-1)].constant
	switch tree.Function {
	case expr.PrimePi:
		return a.isLess(u, whole(2))
	case expr.Partitions:
		return u.isNegative()
	case expr.Mod, expr.Residue, expr.Sign, expr.HammingWeight:
		return args[0].isZero()
	case expr.Binomial, expr.SymmetricBinomial:
		isBelow := v.isNegative() && (args[0].isWhole || args[1].isWhole) && (tree.Is(expr.Binomial) || u.isNatural() || a.isLess(u, v))
		return isBelow || args[0].isWhole && a.isLess(u, v) && (u.isNatural() || a.TopsEnd && fallsThroughZero(tree.Args[0], u))
	case expr.Stirling1, expr.Stirling2:
		return v.isNegative() || a.isLess(u, v)
	case expr.Pochhammer:
		return args[0].isWhole && a.isAtMost(u, nil) && a.plus(u, v).isPositive()
	case expr.Equal:
		return a.isLess(u, v) || a.isLess(v, u)
	case expr.Less:
		return a.isAtMost(v, u)
	case expr.AtMost:
		return a.isLess(v, u)
	case expr.Greater:
		return a.isAtMost(u, v)
	case expr.AtLeast:
		return a.isLess(u, v)
	case expr.Between:
		return a.isLess(u, v) || a.isLess(args[2].constant, u)
	case expr.Divides:
		return v.isPositive() && a.isLess(v, u)
	case expr.And:
		return args[0].isZero() || args[1].isZero()
	default:
		return false
	}
}

// fallsThroughZero reports whether the top of a binomial falls, and is not written to be negative from the start.
func fallsThroughZero(tree *expr.Node, top span) bool {
	if free := tree.FreeVariables(); len(free) == 1 {
		if _, start, ok := expr.Linear(tree, free[0].Name); ok && start < 0 {
			return false
		}
	}
	return top.at(1).high.sign() < 0
}

// narrowly encloses the functions that are met in exponents, and in factors that vanish.
func (a *Analysis) narrowly(tree *expr.Node, args []germ) (value span, ok bool) {
	u, v := args[0].constant, args[len(args)-1].constant
	switch tree.Function {
	case expr.Floor:
		return a.rounded(args[0]), true
	case expr.Ceiling:
		return a.roundedUp(args[0]), true
	case expr.Truncate:
		return a.floor(u), u.isNatural()
	case expr.Round:
		return a.floor(a.plus(u, a.inverse(whole(2)))), true
	case expr.Quotient:
		return a.floor(a.times(u, a.inverse(v))), v.isPositive()
	case expr.Mod, expr.Residue:
		return a.hull(nil, v), v.isPositive()
	case expr.Abs:
		if u.isNegative() {
			return a.minus(nil, u), true
		}
		return u, u.isNatural()
	case expr.Min, expr.Max:
		if a.isAtMost(u, v) && tree.Is(expr.Min) || a.isAtMost(v, u) && tree.Is(expr.Max) {
			return u, len(args) == 2
		} else if a.isAtMost(u, v) || a.isAtMost(v, u) {
			return v, len(args) == 2
		}
		return a.hull(u, v), len(args) == 2
	case expr.Sqrt:
		if !u.isNatural() {
			return nil, false
		}
		return a.root(u.extent()), true
	case expr.Sigma:
		return u.orMore(), len(args) == 1 && u.isPositive()
	case expr.Binomial, expr.SymmetricBinomial:
		return a.binomial(args[0], args[1])
	default:
		return nil, false
	}
}

// root encloses the square roots of an interval that is not negative. None is above the mean of 1 and its square.
func (a *Analysis) root(u interval) span {
	high := a.product(a.sum(u.high, bound{value: exact.Int(1)}), a.inverse(whole(2))[0].high)
	return span{{bound{value: a.Floor(a.Sqrt(a.Floor(u.low.value)))}, high}}
}

func (a *Analysis) binomial(top, bottom germ) (value span, ok bool) {
	const mostFactors = 8
	fixed, isFixed := a.single(bottom.constant)
	count, isWhole := fixed.Int64()
	if !isFixed || !isWhole || count < 0 || count > mostFactors {
		return whole(1).orMore(), bottom.isWhole && bottom.constant.isNatural() && a.isAtMost(bottom.constant, top.constant)
	}
	value = whole(1)
	for i := range count {
		value = a.times(value, a.times(a.minus(top.constant, whole(i)), a.inverse(whole(i+1))))
	}
	return value, true
}
