package far

import (
	"math"
	"math/big"
	"slices"
)

// factorials is a product of powers of factorials: it maps each n to the exponent of n!.
// Built from its prime factors, a binomial coefficient needs no division and no number
// larger than itself.
type factorials map[int]int

// factorials takes out of the product those rising products that are quotients of factorials
// not much longer than themselves.
func (all product) factorials() (taken factorials, rest product) {
	const leastCount, mostTop, mostExponent = 64, 1 << 30, 1 << 20
	for _, p := range all {
		r, ok := p.base.(rising)
		if !ok || size(r.slope) > 2 || size(p.exponent) > mostExponent ||
			size(r.count) < leastCount || size(r.end()) > min(mostTop, 16*size(r.count)) {
			rest = append(rest, p)
			continue
		}
		if taken == nil {
			taken = factorials{}
		}
		first, count, exponent := int(r.first.Int64()), int(r.count.Int64()), int(p.exponent.Int64())
		taken[first-1] -= exponent
		taken[int(r.end().Int64())-1] += exponent
		if !isOne(r.slope) { // take out the even numbers from first+1 on
			taken[first/2] += exponent
			taken[first/2+count] -= exponent
			rest = append(rest, power{Int(2), times(r.count, big.NewInt(int64(-exponent)))})
		}
	}
	return taken, rest
}

func (f factorials) top() (top int) {
	for n := range f {
		top = max(top, n)
	}
	return top
}

func (f factorials) measure(plan *exactPlan) float64 {
	var logarithm, spread float64
	for n, exponent := range f {
		gamma, _ := math.Lgamma(float64(n + 1))
		logarithm += gamma * float64(exponent) / math.Ln2
		spread = max(spread, float64(n)*math.Abs(float64(exponent)))
	}
	bits := math.Abs(logarithm) + spread
	plan.seconds += 1e-8 * float64(f.top())
	return plan.multiply(math.Log2(1+bits/1024), bits)
}

// exact finds the exponent of each prime by Legendre's formula.
func (f factorials) exact(run exactRun) fraction {
	primes := primesUpTo(f.top())
	exponents := make([]int64, len(primes))
	for n, e := range f {
		for i, p := range primes {
			for multiples := n / p; multiples > 0; multiples /= p {
				exponents[i] += int64(multiples) * int64(e)
			}
		}
	}
	return fraction{run.fromPrimes(primes, exponents, 1), run.fromPrimes(primes, exponents, -1)}
}

// fromPrimes multiplies the powers whose exponents have the given sign. It squares its way down through their bits.
func (run exactRun) fromPrimes(primes []int, exponents []int64, sign int64) *big.Int {
	var byBit [][]int // the primes whose exponent has each bit
	for i, exponent := range exponents {
		for bit, rest := 0, sign*exponent; rest > 0; bit, rest = bit+1, rest/2 {
			if bit == len(byBit) {
				byBit = append(byBit, nil)
			}
			if rest%2 == 1 {
				byBit[bit] = append(byBit[bit], primes[i])
			}
		}
	}
	result := one()
	for _, some := range slices.Backward(byBit) {
		part := run.multiplyOut(len(some), func(i int, factor *big.Int) { factor.SetInt64(int64(some[i])) })
		result = times(times(result, result), part)
	}
	return result
}

// multiplyOut returns the product of count factors. The function sets its argument to the i-th.
func (run exactRun) multiplyOut(count int, set func(i int, factor *big.Int)) *big.Int {
	const leafFactors = 32
	return byHalves(run.ctx, 0, count/leafFactors+1, func(leaf int) *big.Int {
		result, factor := one(), new(big.Int)
		for i := leaf * leafFactors; i < min(count, (leaf+1)*leafFactors); i++ {
			set(i, factor)
			result.Mul(result, factor)
		}
		return result
	}, times)
}

func primesUpTo(n int) []int {
	var primes []int
	composite := make([]bool, n+1)
	for p := 2; p <= n; p++ {
		if composite[p] {
			continue
		}
		primes = append(primes, p)
		for cofactor := p; cofactor <= n/p; cofactor++ {
			composite[p*cofactor] = true
		}
	}
	return primes
}
