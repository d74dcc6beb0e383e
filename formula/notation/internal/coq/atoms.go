package coq

import (
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/internal/hyper"
)

// Each method here returns the value of a leaf, and names the lemma of Lemmas.v that gives it.

func (t *table) factorial(x hyper.Linear) value {
	t.needNatural(x)
	leaf := atom(hyper.Up(x))
	switch {
	case x.IsConstant():
		return t.evaluate(leaf, func() value { return constant(factorialOf(x.C)) })
	case t.isBase("fact", x, 1):
		return t.symbol(symbol{leaf, new(hyper.Up(x))})
	default:
		return t.rewrite(leaf, "fact_step "+linear(x), func() value { return product(valueOf(x), t.factorial(x.Plus(-1))) })
	}
}

func factorialOf(c int64) *big.Rat {
	if c > mostLines {
		check(errSize)
	}
	return new(big.Rat).SetInt(new(big.Int).MulRange(1, c))
}

func (t *table) needNatural(x hyper.Linear) {
	if !t.natural(x) {
		panic(uncovered("the factorial of a negative number, or a division by zero"))
	}
}

// reciprocalFactorial returns rfact x. With k in it, it may be 0 on a part of the range, and so is never divided by.
func (t *table) reciprocalFactorial(x hyper.Linear) value {
	leaf := atom(hyper.Down(x))
	switch {
	case x.K == 0 && t.natural(x):
		return t.rewrite(leaf, "rfact_natural "+linear(x), func() value { return t.inverse(t.factorial(x)) })
	case x.K == 0:
		return t.rewrite(leaf, "rfact_negative "+linear(x), func() value { return nil })
	case t.isBase("rfact", x, -1):
		return t.symbol(symbol{leaf, new(hyper.Down(x))})
	default:
		next := x.Plus(1)
		return t.rewrite(leaf, "rfact_step "+linear(next), func() value { return product(valueOf(next), t.reciprocalFactorial(next)) })
	}
}

func (t *table) binomial(a, b hyper.Linear) value {
	both := linear(a) + " " + linear(b)
	switch {
	case a.IsConstant() && b.IsConstant():
		return t.evaluate("binom "+both, func() value { return constant(binomialOf(a.C, b.C)) })
	case t.natural(a):
		return t.rewrite("binom "+both, "binom_natural "+both, func() value {
			return product(t.factorial(a), t.reciprocalFactorial(b), t.reciprocalFactorial(a.Sub(b)))
		})
	case t.natural(b):
		return t.rewrite("binom "+both, "binom_reflected "+both, func() value {
			return product(t.powerOrNumber(big.NewRat(-1, 1), b), t.binomial(b.Sub(a).Plus(-1), b))
		})
	default:
		return t.rewrite("binom "+both, "binom_zero "+both, func() value { return nil })
	}
}

func binomialOf(a, b int64) *big.Rat {
	if b < 0 {
		return new(big.Rat)
	}
	below := factorialOf(b)
	return below.Quo(new(big.Rat).SetInt(new(big.Int).MulRange(a-b+1, a)), below)
}

// powerOrNumber returns z ^ x, which is no leaf if x is constant.
func (t *table) powerOrNumber(z *big.Rat, x hyper.Linear) value {
	if x.IsConstant() {
		return t.signedPower(constant(z), x.C)
	}
	return t.power(z, x)
}

func (t *table) signedPower(base value, exponent int64) value {
	if exponent < 0 {
		return raise(t.inverse(base), -exponent)
	}
	return raise(base, exponent)
}

// power returns the leaf power z x. Its symbols are the powers of integers to n and to k.
func (t *table) power(z *big.Rat, x hyper.Linear) value {
	base, self := fmt.Sprintf("(%v # %v)", z.Num(), z.Denom()), here()
	leaf := "power " + base + " " + linear(x)
	switch {
	case x.IsConstant():
		return t.evaluate(leaf, func() value { return t.powerOrNumber(z, x) })
	case z.Sign() == 0:
		t.needNatural(x.Plus(-1))
		return t.rewrite(leaf, "power_of_zero "+linear(x), func() value { return nil })
	case !z.IsInt():
		return t.rewrite(leaf, fmt.Sprintf("power_of_fraction (%v) %v %s", z.Num(), z.Denom(), linear(x)), func() value {
			return product(t.power(new(big.Rat).SetInt(z.Num()), x), t.inverse(t.power(new(big.Rat).SetInt(z.Denom()), x)))
		})
	case x == self.n || x == self.k:
		return t.symbol(symbol{leaf, new(hyper.Pow(modest(z.Num()), x))})
	default:
		return t.rewrite(leaf, fmt.Sprintf("power_split %s (%d) n (%d) k (%d) %s", base, x.N, x.K, x.C, linear(x)), func() value {
			inN, inK := t.signedPower(t.power(z, self.n), x.N), t.signedPower(t.power(z, self.k), x.K)
			return product(inN, inK, t.signedPower(constant(z), x.C))
		})
	}
}

func (t *table) overFactorial(x hyper.Linear) value {
	t.needNatural(x)
	leaf := "reciprocal (fact " + linear(x) + ")"
	return t.rewrite(leaf, "reciprocal_fact "+linear(x), func() value { return t.reciprocalFactorial(x) })
}

func (t *table) overBinomial(a, b hyper.Linear) value {
	t.needNatural(b)
	t.needNatural(a.Sub(b))
	both := linear(a) + " " + linear(b)
	return t.rewrite("reciprocal (binom "+both+")", "reciprocal_binom "+both, func() value {
		return product(t.reciprocalFactorial(a), t.factorial(b), t.factorial(a.Sub(b)))
	})
}

func (t *table) overIndex(x hyper.Linear) value {
	if x.K == 0 {
		panic(uncovered("a denominator in which the variable of a sum cancels"))
	}
	leaf := "reciprocal " + linear(x) + "%Z"
	positive := func(y hyper.Linear) value { return product(t.factorial(y.Plus(-1)), t.reciprocalFactorial(y)) }
	if t.natural(x.Plus(-1)) {
		return t.rewrite(leaf, "reciprocal_positive "+linear(x), func() value { return positive(x) })
	}
	return t.rewrite(leaf, "reciprocal_negative "+linear(x), func() value { return positive(x.Times(-1)).Neg() })
}

// hypergeometric returns the value of a term at a point whose n is that of the scope, shifted.
func (t *table) hypergeometric(h hyper.Term, shift int64, k hyper.Linear) value {
	h = h.At(shift, k)
	return product(append(each(h.Atoms, t.atom), valueOfPolynomial(h.Poly))...)
}

func (t *table) atom(a hyper.Atom) value {
	switch {
	case a.IsUp():
		return t.factorial(a.Arg)
	case a.IsDown():
		return t.reciprocalFactorial(a.Arg)
	default:
		return t.power(big.NewRat(a.Start, 1), a.Arg)
	}
}
