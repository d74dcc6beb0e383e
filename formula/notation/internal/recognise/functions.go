package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// call analyses a built-in function whose arguments are ratios of polynomials.
func (a *analysis) call(tree *expr.Node) (terms, error) {
	args, varies := make([]poly.Ratio, len(tree.Args)), false
	for i, arg := range tree.Args {
		var err error
		if args[i], err = a.rational(arg); err != nil {
			return nil, err
		}
		varies = varies || args[i].Degree() > 0
	}
	if !varies {
		return a.constant(tree)
	}
	switch tree.Name {
	case "binomial":
		return a.binomial(tree, args[0])
	case "floor", "ceiling", "mod":
		return a.rounded(tree, args)
	case "abs":
		return rational(args[0].Mul(poly.Of(int64(a.sign(args[0]))).Ratio())), nil
	case "min", "max":
		best := args[0]
		for _, arg := range args[1:] {
			if (a.sign(arg.Add(best.Neg())) > 0) == (tree.Name == "max") {
				best = arg
			}
		}
		return rational(best), nil
	case "<", "<=", ">", ">=", "=", "!=":
		a.sign(args[0].Add(args[1].Neg()))
		return a.constant(tree)
	}
	return a.factorial(tree)
}

// rounded analyses floor, ceiling and mod. If x grows by whole numbers, what they cut off is constant.
func (a *analysis) rounded(tree *expr.Node, args []poly.Ratio) (terms, error) {
	x, zero := args[0], new(big.Int)
	if tree.Is(expr.Mod) {
		if args[1].Degree() > 0 || args[1].IsZero() {
			return nil, errShape
		}
		if err := wholeSteps(x.Quo(args[1])); err != nil {
			return nil, err
		}
		return a.constant(tree)
	}
	if err := wholeSteps(x); err != nil {
		return nil, err
	}
	first, err := a.small(tree)
	if err != nil {
		return nil, err
	}
	return rational(x.Add(poly.Constant(new(big.Rat).Sub(first, x.At(zero))))), nil
}

// factorialRatio returns x(j+1)!/x(j)!, for x of degree at most 1 with a whole slope.
func factorialRatio(x poly.Ratio) (poly.Ratio, error) {
	slope := new(big.Rat).SetFrac(x.Above.Coefficient(1), x.Below[0]).Num()
	if x.Degree() > 1 || slope.CmpAbs(big.NewInt(mostRatio)) > 0 {
		return poly.Ratio{}, errShape
	}
	ratio := unit()
	for i := range slope.Int64() {
		ratio = ratio.Mul(x.Add(poly.Of(i + 1).Ratio()))
	}
	for i := range -slope.Int64() {
		ratio = ratio.Quo(x.Add(poly.Of(-i).Ratio()))
	}
	return ratio, nil
}

// factorial analyses the factorial, and the other functions of one natural number that are known.
func (a *analysis) factorial(tree *expr.Node) (terms, error) {
	spelled, isDouble := spelledOut(tree), tree.Is(expr.DoubleFactorial)
	if spelled == nil && !isDouble && !tree.Is(expr.Factorial) {
		return nil, errShape
	}
	x, err := a.linear(tree.Args[0])
	switch {
	case err != nil:
		return nil, err
	case !a.natural(x):
		return nil, errShape
	case spelled != nil:
		return a.terms(spelled)
	case !isDouble:
		ratio, err := factorialRatio(x.Ratio())
		if err != nil {
			return nil, err
		}
		return a.hypergeometric(tree, ratio)
	case x[1].Bit(0) == 1:
		return nil, period(2)
	}
	// x!! is a constant times 2^(x/2) * (x/2)!.
	ratio, err := factorialRatio(poly.NewRatio(x, poly.Of(2)))
	if err != nil {
		return nil, err
	}
	twos := poly.Of(2).Pow(int(max(x[1].Int64(), -x[1].Int64()) / 2)).Ratio()
	if x[1].Sign() < 0 {
		twos = unit().Quo(twos)
	}
	return a.hypergeometric(tree, ratio.Mul(twos))
}

func (a *analysis) binomial(tree *expr.Node, top poly.Ratio) (terms, error) {
	lower, err := a.linear(tree.Args[1])
	if err != nil {
		return nil, err
	}
	if !a.natural(lower) {
		return nil, nil
	}
	if ts, ok := choosePolynomial(top, lower); ok {
		return ts, nil
	}
	if err := wholeSteps(top); err != nil {
		return nil, err
	}
	rest := top.Add(lower.Neg().Ratio())
	if top.Below.Equal(poly.Of(1)) && a.natural(top.Above) {
		if !a.natural(rest.Above) {
			return nil, nil
		}
		if ts, ok := choosePolynomial(top, rest.Above); ok {
			return ts, nil
		}
	}
	// The ratio of top!/(lower! rest!) is also right where top is negative or a fraction.
	var ratios [3]poly.Ratio
	for i, x := range []poly.Ratio{top, lower.Ratio(), rest} {
		if ratios[i], err = factorialRatio(x); err != nil {
			return nil, err
		}
	}
	return a.hypergeometric(tree, ratios[0].Quo(ratios[1].Mul(ratios[2])))
}

// choosePolynomial returns binomial(top, lower), if lower is a small constant.
func choosePolynomial(top poly.Ratio, lower poly.Poly) (terms, bool) {
	if lower.Degree() > 0 || lower.Coefficient(0).Cmp(big.NewInt(int64(mostRatio/max(1, top.Degree())))) > 0 {
		return nil, false
	}
	result := unit()
	for i := range lower.Coefficient(0).Int64() {
		result = result.Mul(top.Add(poly.Of(-i).Ratio())).Quo(poly.Of(i + 1).Ratio())
	}
	return rational(result), true
}

// partial analyses a sum or product in which only the upper limit moves, and moves up.
func (a *analysis) partial(tree *expr.Node) (terms, error) {
	body, lower := tree.Args[0], tree.Args[1]
	if tree.Has(expr.Term) || lower.Mentions(a.variable) || tree.Name != a.variable && body.Mentions(a.variable) {
		return nil, errShape
	}
	first, err := a.integer(call("ceiling", lower))
	if err != nil {
		return nil, err
	}
	last, err := a.linear(call("floor", tree.Args[2]))
	switch {
	case err != nil:
		return nil, err
	case last.Degree() < 1 || !a.natural(last.Add(poly.New(plus(first, -1)).Neg())):
		return a.constant(tree)
	case last[1].Sign() < 0 || last[1].Cmp(big.NewInt(mostRatio)) > 0:
		return nil, errShape
	}
	var added terms
	ratio := unit()
	for offset := range last[1].Int64() {
		inner := a.analysis(tree.Name, plus(last[0], offset+1), last[1].Int64())
		ts, err := inner.terms(body)
		if r, ok := ts.rational(); err == nil && tree.Kind == expr.Product {
			if ratio = ratio.Mul(r); !ok || !inner.nonzero(r.Above) || ratio.Degree() > mostRatio {
				err = errShape
			}
		}
		if a.until = earlier(a.until, inner.until); err != nil {
			return nil, err
		}
		for _, t := range ts {
			added = added.add(t)
		}
	}
	if tree.Kind == expr.Product {
		return a.hypergeometric(tree, ratio)
	}
	start, err := a.value(tree)
	return terms{{coefficient: unit(), ratio: unit(), partial: &partialSum{start, added}}}, err
}
