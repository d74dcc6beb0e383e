package recognise

import (
	"errors"
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// value returns a recipe for a tree.
func (s scope) value(tree *expr.Node) (x far.Number) {
	s.meter.Spend(nodeWork)
	err := s.try(func() { x = s.recipe(tree) })
	isArithmetic := expr.Add <= tree.Kind && tree.Kind <= expr.Divide // where a part may have no value, and the whole have one
	if errors.Is(err, errShape) || err != nil && isArithmetic && !errors.Is(err, limit.Err) {
		return s.plain(tree)
	}
	s.check(err)
	return x
}

func (s scope) recipe(tree *expr.Node) far.Number {
	switch tree.Kind {
	case expr.Number:
		return far.Integer(tree.Value)
	case expr.Variable:
		s.require(s.variables[tree.Name] != nil)
		return far.Constant(s.variables[tree.Name])
	case expr.Add:
		return far.Sum(each(tree.Args, s.value)...)
	case expr.Negate:
		return far.Product(far.Int(-1), s.value(tree.Args[0]))
	case expr.Multiply:
		return far.Product(each(tree.Args, s.value)...)
	case expr.Divide:
		return far.Product(s.value(tree.Args[0]), s.raised(s.value(tree.Args[1]), big.NewInt(-1)))
	case expr.Power:
		return s.raised(s.value(tree.Args[0]), s.integer(tree.Args[1]))
	case expr.Term, expr.Apply:
		return s.apply(tree)
	case expr.If:
		return s.value(branch(tree, s.small(tree.Args[0]).Sign()))
	case expr.Sum, expr.Product:
		return s.loop(tree)
	default:
		s.require(tree.Kind == expr.Call && len(tree.Args) > 0)
		return s.call(tree)
	}
}

func branch(choice *expr.Node, sign int) *expr.Node {
	if sign != 0 {
		return choice.Args[1]
	}
	return choice.Args[2]
}

// raised returns a power, unless that evidently divides by 0.
func (s scope) raised(base far.Number, exponent *big.Int) far.Number {
	if exponent.Sign() < 0 {
		value := far.Small(base)
		s.require(value == nil || value.Sign() != 0)
	}
	return far.Power(base, exponent)
}

// written returns a number if it is small enough to be written down at once, or else nil.
func (s scope) written(x far.Number) *big.Rat {
	value := far.Small(x)
	if value != nil {
		words := int64(value.Num().BitLen()+value.Denom().BitLen()) / 64
		s.meter.Spend(4 * words * words)
	}
	return value
}

// small returns the value of a tree that must be small enough to be written down at once.
func (s scope) small(tree *expr.Node) *big.Rat {
	value := s.written(s.value(tree))
	s.require(value != nil)
	return value
}

// integer is small for an exponent, a limit or an argument. Whatever goes wrong with one is for the plain evaluator to judge.
func (s scope) integer(tree *expr.Node) *big.Int {
	var value *big.Rat
	err := s.try(func() { value = s.small(tree) })
	s.require(err == nil && value.IsInt())
	return value.Num()
}

// apply returns a recipe for a term of the sequence, or for the call of a helper.
func (s scope) apply(tree *expr.Node) (x far.Number) {
	a, f := s.analysis(), s.function(tree)
	if f.isRecursive {
		s.require(len(tree.Args) == 1)
		return s.term(f, s.integer(tree.Args[0]))
	}
	var args []poly.Ratio
	s.require(s.try(func() { args = each(tree.Args, a.rational) }) == nil)
	inner, r := a.choose(f, args)
	if s.hasRoot(r.right) { // only symbols show that the roots cancel, at once or from one step to the next
		if s.try(func() { x = inner.first(inner.terms(r.right)) }) == nil {
			return x
		} else if len(tree.Args) == 1 && s.try(func() { x = s.term(f, s.integer(tree.Args[0])) }) == nil {
			return x
		}
	}
	return inner.value(r.right)
}

// call returns a recipe for the functions whose values or arguments may be too large to be written down.
func (s scope) call(tree *expr.Node) far.Number {
	count := func() *big.Int {
		n := s.integer(tree.Args[len(tree.Args)-1])
		s.require(n.Sign() >= 0)
		return n
	}
	switch tree.Function {
	case expr.Factorial:
		return far.Factorial(count())
	case expr.DoubleFactorial:
		n := count()
		half := new(big.Int).Rsh(plus(n, 1), 1)
		if n.Bit(0) == 1 {
			return far.Rising(big.NewInt(1), big.NewInt(2), half)
		}
		return far.Product(far.Power(far.Int(2), half), far.Factorial(half))
	case expr.Binomial:
		return binomial(count(), s.small(tree.Args[0]))
	case expr.Pochhammer:
		return pochhammer(count(), s.small(tree.Args[0]))
	case expr.Fibonacci, expr.Lucas, expr.Pell:
		q, weights := named(tree.Function)
		return q.combination(s.integer(tree.Args[0]), weights)
	case expr.Floor, expr.Ceiling, expr.Mod:
		return s.rounded(tree)
	default:
		spelled := spelledOut(tree)
		s.require(spelled != nil && count() != nil)
		return s.value(spelled)
	}
}

// pochhammer returns x(x+1)...(x+count-1).
func pochhammer(count *big.Int, x *big.Rat) far.Number {
	return far.Quotient(far.Rising(x.Num(), x.Denom(), count), far.Power(far.Integer(x.Denom()), count))
}

// binomial returns x(x-1)...(x-k+1)/k!, for k >= 0.
func binomial(k *big.Int, x *big.Rat) far.Number {
	if x.IsInt() && x.Sign() >= 0 {
		if k = earlier(k, minus(x.Num(), k)); k.Sign() < 0 {
			return far.Int(0)
		}
	}
	least := new(big.Rat).Sub(x, new(big.Rat).SetInt(plus(k, -1)))
	return far.Quotient(pochhammer(k, least), far.Factorial(k))
}

// rounded returns a floor, a ceiling or a remainder. Past the plain evaluator's reach, it goes by the fractional part.
func (s scope) rounded(tree *expr.Node) (x far.Number) {
	err := s.try(func() { x = s.plain(tree) })
	if !errors.Is(err, limit.Err) {
		s.check(err)
		return x
	}
	unit := big.NewRat(1, 1) // the argument is rounded to a multiple of this
	if tree.Is(expr.Ceiling) {
		unit.Neg(unit)
	} else if tree.Is(expr.Mod) {
		unit = s.small(tree.Args[1])
		s.require(unit.Sign() > 0)
	}
	x = s.value(tree.Args[0])
	part := far.FractionalPart(s.ctx, far.Quotient(x, far.Constant(unit)))
	if part == nil {
		s.check(err)
	}
	if part.Mul(part, unit); tree.Is(expr.Mod) {
		return far.Constant(part)
	}
	return far.Sum(x, far.Constant(part.Neg(part)))
}
