package coq

import (
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/internal/hyper"
)

// Each method here returns the value of a leaf, and names the lemma of Lemmas.v that gives it.

// by gives a leaf the value of a term, to which a lemma equates it.
func (t *table) by(lemma, leaf string, right hyper.Term) value {
	return t.rewrite(leaf, lemma, func() value { return t.hypergeometric(right) })
}

// atoms returns the product of some atoms.
func atoms(list ...hyper.Atom) hyper.Term { return hyper.Term{Poly: hyper.Product(), Atoms: list} }

// hypergeometric returns the sum of some terms.
func (t *table) hypergeometric(terms ...hyper.Term) (sum value) {
	for _, h := range terms {
		sum = sum.Add(product(append(each(h.Atoms, t.atom), valueOf(h.Poly))...))
	}
	return sum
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

func (t *table) factorial(x hyper.Linear) value {
	t.needNatural(x)
	switch leaf := call("fact", x); {
	case x.IsConstant():
		return t.evaluate(leaf, falling(x.C, x.C))
	case t.isBase("fact", x, 1):
		return t.symbol(symbol{leaf, new(hyper.Up(x))})
	default:
		return t.by(call("fact_step", x), leaf, hyper.Term{Poly: hyper.Product(x), Atoms: []hyper.Atom{hyper.Up(x.Plus(-1))}})
	}
}

// falling returns m (m-1) ... (m-count+1).
func falling(m, count int64) value {
	if count > mostLines {
		check(errSize)
	}
	return constant(new(big.Int).MulRange(m-count+1, m))
}

func (t *table) needNatural(forms ...hyper.Linear) {
	for _, x := range forms {
		if !t.natural(x) {
			panic(uncovered("the factorial of a negative number, or a division by zero"))
		}
	}
}

// reciprocalFactorial returns rfact x. With k in it, it may be 0 on a part of the range, and so is never divided by.
func (t *table) reciprocalFactorial(x hyper.Linear) value {
	switch leaf, next := call("rfact", x), x.Plus(1); {
	case x.K == 0 && t.natural(x):
		return t.rewrite(leaf, call("rfact_natural", x), func() value { return t.inverse(t.factorial(x)) })
	case x.K == 0:
		return t.by(call("rfact_negative", x), leaf, hyper.Term{})
	case t.isBase("rfact", x, -1):
		return t.symbol(symbol{leaf, new(hyper.Down(x))})
	default:
		return t.by(call("rfact_step", next), leaf, hyper.Term{Poly: hyper.Product(next), Atoms: []hyper.Atom{hyper.Down(next)}})
	}
}

func (t *table) binomial(a, b hyper.Linear) value {
	switch leaf := call("binom", a, b); {
	case a.IsConstant() && b.IsConstant() && b.C < 0:
		return t.evaluate(leaf, nil)
	case a.IsConstant() && b.IsConstant():
		return t.evaluate(leaf, falling(a.C, b.C).Mul(t.inverse(falling(b.C, b.C))))
	case t.natural(a):
		return t.by(call("binom_natural", a, b), leaf, atoms(hyper.Binomial(a, b)...))
	case t.natural(b):
		return t.by(call("binom_negative", a, b), leaf, atoms(hyper.Reflected(a, b)...))
	default:
		return t.by(call("binom_zero", a, b), leaf, hyper.Term{})
	}
}

// power returns the leaf power z x. Its symbols are the powers of integers to n and to k.
func (t *table) power(z *big.Rat, x hyper.Linear) value {
	base, self := fmt.Sprintf("(%v # %v)", z.Num(), z.Denom()), here()
	switch leaf := call("power "+base, x); {
	case x.IsConstant():
		return t.evaluate(leaf, t.raise(constant(z.Num()), x.C).Mul(t.raise(constant(z.Denom()), -x.C)))
	case z.Sign() == 0:
		t.needNatural(x.Plus(-1))
		return t.by(call("power_of_zero", x), leaf, hyper.Term{})
	case !z.IsInt():
		return t.rewrite(leaf, call(fmt.Sprintf("power_of_fraction (%v) %v", z.Num(), z.Denom()), x), func() value {
			return product(t.power(new(big.Rat).SetInt(z.Num()), x), t.inverse(t.power(new(big.Rat).SetInt(z.Denom()), x)))
		})
	case x == self.n || x == self.k:
		return t.symbol(symbol{leaf, new(hyper.Pow(modest(z.Num()), x))})
	default:
		return t.rewrite(leaf, call(fmt.Sprintf("power_split %s (%d) n (%d) k (%d)", base, x.N, x.K, x.C), x), func() value {
			return product(t.raise(t.power(z, self.n), x.N), t.raise(t.power(z, self.k), x.K), t.raise(constant(z.Num()), x.C))
		})
	}
}

// The reciprocal of anything with k in it is a leaf too.

func (t *table) overFactorial(x hyper.Linear) value {
	t.needNatural(x)
	return t.by(call("reciprocal_fact", x), "reciprocal ("+call("fact", x)+")", atoms(hyper.Down(x)))
}

func (t *table) overBinomial(a, b hyper.Linear) value {
	t.needNatural(b, a.Sub(b))
	right := atoms(hyper.Down(a), hyper.Up(b), hyper.Up(a.Sub(b)))
	return t.by(call("reciprocal_binom", a, b), "reciprocal ("+call("binom", a, b)+")", right)
}

func (t *table) overIndex(x hyper.Linear) value {
	if x.K == 0 {
		panic(uncovered("a denominator in which the variable of a sum cancels"))
	}
	leaf, y := call("reciprocal", x)+"%Z", x.Times(-1)
	if t.natural(x.Plus(-1)) {
		return t.by(call("reciprocal_positive", x), leaf, atoms(hyper.Up(x.Plus(-1)), hyper.Down(x)))
	}
	return t.by(call("reciprocal_negative", x), leaf, atoms(hyper.Up(y.Plus(-1)), hyper.Down(y)).Neg())
}
