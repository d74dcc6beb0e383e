package coq

import (
	"math/big"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// index spells a tree that must be an integer.
func (s speller) index(tree *expr.Node) *expr.Node {
	numerator, denominator := s.fraction(tree)
	if denominator != 1 {
		panic(uncovered("the fraction %s in place of an integer", brief(tree)))
	}
	return numerator
}

// fraction returns a tree as an index over a positive number.
func (s speller) fraction(tree *expr.Node) (numerator *expr.Node, denominator int64) {
	if isConstant(tree) {
		x, err := evaluate.Rational(s.ctx, tree)
		if err != nil {
			panic(uncovered("%s", brief(tree)))
		}
		return number(modest(x.Num())), modest(x.Denom())
	}
	switch args := tree.Args; {
	case tree.Kind == expr.Variable && s.variables[tree.Name] != "":
		return variable(s.variables[tree.Name]), 1
	case tree.Kind == expr.Negate:
		x, d := s.fraction(args[0])
		return negated(x), d
	case tree.Kind == expr.Add:
		return s.sumOfFractions(args)
	case tree.Kind == expr.Multiply:
		x, xOver := s.fraction(args[0])
		y, yOver := s.fraction(args[1])
		return times(x, y), modest(big.NewInt(xOver * yOver))
	case tree.Kind == expr.Power && args[1].Kind == expr.Number && args[1].Value.BitLen() <= 4:
		power := number(1)
		for range args[1].Value.Int64() {
			power = times(power, args[0])
		}
		return s.fraction(power)
	case tree.Kind == expr.Divide && isConstant(args[1]):
		return s.fraction(times(over(number(1), args[1]), args[0]))
	case tree.Is(expr.Floor, expr.Ceiling):
		x, d := s.fraction(args[0])
		if d == 1 {
			return x, 1
		} else if tree.Is(expr.Ceiling) {
			x = plus(x, d-1)
		}
		return expr.Quotient.Of(0, x, number(d)), 1
	case tree.Is(expr.Quotient, expr.Mod):
		if divisor := s.index(args[1]); divisor.Kind == expr.Number && divisor.Value.Sign() > 0 {
			return tree.Function.Of(0, s.index(args[0]), divisor), 1
		}
	}
	panic(uncovered("%s as an index, a limit or an exponent", brief(tree)))
}

func (s speller) sumOfFractions(parts []*expr.Node) (sum *expr.Node, common int64) {
	numerators, denominators := make([]*expr.Node, len(parts)), make([]int64, len(parts))
	common = 1
	for i, part := range parts {
		numerators[i], denominators[i] = s.fraction(part)
		common = modest(big.NewInt(common * big.NewRat(common, denominators[i]).Denom().Int64()))
	}
	for i, x := range numerators {
		numerators[i] = times(number(common/denominators[i]), x)
	}
	return expr.New(expr.Add, 0, numerators...), common
}

// modest returns a number of an index, which must be so small that the product of two does not overflow.
func modest(x *big.Int) int64 {
	if x.BitLen() > 30 {
		check(errSize)
	}
	return x.Int64()
}
