// Package arith is the plain arithmetic in which the claims state their equations.
// It is kept apart from package formula so that the two share no code.
package arith

import (
	"math/big"

	"example.com/openchess.git/proof/claim"
)

// Int returns n.
func Int(n int) *big.Int { return big.NewInt(int64(n)) }

// Factorial returns n!.
func Factorial(n int) *big.Int { return new(big.Int).MulRange(1, int64(n)) }

// Times returns k * x.
func Times(k int, x *big.Int) *big.Int { return new(big.Int).Mul(Int(k), x) }

// Minus returns -x.
func Minus(x *big.Int) *big.Int { return new(big.Int).Neg(x) }

// Total returns the sum of the terms.
func Total(terms ...*big.Int) *big.Int {
	sum := new(big.Int)
	for _, term := range terms {
		sum.Add(sum, term)
	}
	return sum
}

// SumOver returns term(from) + ... + term(to).
func SumOver(from, to int, term func(int) *big.Int) *big.Int {
	sum := new(big.Int)
	for i := from; i <= to; i++ {
		sum.Add(sum, term(i))
	}
	return sum
}

// SumOfFactorials returns !n = 0! + ... + (n-1)!.
func SumOfFactorials(n int) *big.Int { return SumOver(0, n-1, Factorial) }

// DoubleSum returns the sum of (n-k-l)! over k, l >= 1 with k + l <= n.
func DoubleSum(n int) *big.Int {
	factorials := make([]*big.Int, n)
	for t := range factorials {
		factorials[t] = Factorial(t)
	}
	return SumOver(1, n-1, func(k int) *big.Int {
		return SumOver(1, n-k, func(l int) *big.Int { return factorials[n-k-l] })
	})
}

// A Side is one side of an equation, with the name by which a refutation calls it.
type Side struct {
	name  string
	value *big.Int
}

// Named returns a side of an equation.
func Named(name string, value *big.Int) Side { return Side{name, value} }

// Equal is refuted unless all the numbers are the same.
func Equal(first Side, others ...Side) error {
	for _, other := range others {
		if first.value.Cmp(other.value) != 0 {
			return claim.Refutef("%s is %v, but %s is %v", first.name, first.value, other.name, other.value)
		}
	}
	return nil
}

// NextPrime returns the least prime that is at least n. There must be one below 2^64.
func NextPrime(n uint64) uint64 {
	for !new(big.Int).SetUint64(n).ProbablyPrime(0) {
		n++
	}
	return n
}
