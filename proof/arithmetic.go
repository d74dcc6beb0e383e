package proof

import (
	"math/big"

	"example.com/openchess.git/proof/claim"
)

// The claims state their formulas with these, so that they share no code with package formula.

func number(n int) *big.Int { return big.NewInt(int64(n)) }

func factorial(n int) *big.Int { return new(big.Int).MulRange(1, int64(n)) }

func times(k int, x *big.Int) *big.Int { return new(big.Int).Mul(number(k), x) }

func minus(x *big.Int) *big.Int { return new(big.Int).Neg(x) }

func total(terms ...*big.Int) *big.Int {
	sum := new(big.Int)
	for _, term := range terms {
		sum.Add(sum, term)
	}
	return sum
}

// sumOver returns term(from) + ... + term(to).
func sumOver(from, to int, term func(int) *big.Int) *big.Int {
	sum := new(big.Int)
	for i := from; i <= to; i++ {
		sum.Add(sum, term(i))
	}
	return sum
}

func sumOfFactorials(n int) *big.Int { return sumOver(0, n-1, factorial) }

// doubleSum returns the sum of (n-k-l)! over k, l >= 1 with k + l <= n.
func doubleSum(n int) *big.Int {
	factorials := make([]*big.Int, n)
	for t := range factorials {
		factorials[t] = factorial(t)
	}
	return sumOver(1, n-1, func(k int) *big.Int {
		return sumOver(1, n-k, func(l int) *big.Int { return factorials[n-k-l] })
	})
}

// A named number is one side of an equation.
type named struct {
	name  string
	value *big.Int
}

// equal is refuted unless all the numbers are the same.
func equal(first named, others ...named) error {
	for _, other := range others {
		if first.value.Cmp(other.value) != 0 {
			return claim.Refutef("%s is %v, but %s is %v", first.name, first.value, other.name, other.value)
		}
	}
	return nil
}
