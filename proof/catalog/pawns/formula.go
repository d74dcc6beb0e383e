package pawns

import (
	"context"
	"math/big"

	"github.com/remyoudompheng/bigfft"
)

// byFormula returns C(m+n, n)^2, the count for the 2m x 2n board, for m + n < 2^30.
func byFormula(ctx context.Context, m, n int) (*big.Int, error) {
	binomial, err := product(ctx, binomialFactors(m, n))
	if err != nil {
		return nil, err
	}
	return bigfft.Mul(binomial, binomial), nil
}

// binomialFactors returns the prime factors of (m+n)! / (m! n!), with their repeats.
func binomialFactors(m, n int) []int {
	var factors []int
	for _, p := range primesUpTo(m + n) {
		for range factorialExponent(m+n, p) - factorialExponent(m, p) - factorialExponent(n, p) {
			factors = append(factors, p)
		}
	}
	return factors
}

// factorialExponent returns how often the prime p divides n!, by Legendre's formula.
func factorialExponent(n, p int) int {
	exponent := 0
	for n /= p; n > 0; n /= p {
		exponent += n
	}
	return exponent
}

func primesUpTo(n int) []int {
	var primes []int
	composite := make([]bool, n+1)
	for p := 2; p <= n; p++ {
		if composite[p] {
			continue
		}
		primes = append(primes, p)
		for multiple := 2 * p; multiple <= n; multiple += p {
			composite[multiple] = true
		}
	}
	return primes
}

// product multiplies by halves, so that large numbers meet only others of their size.
func product(ctx context.Context, factors []int) (*big.Int, error) {
	switch len(factors) {
	case 0:
		return big.NewInt(1), nil
	case 1:
		return big.NewInt(int64(factors[0])), ctx.Err()
	}
	half := len(factors) / 2
	low, err := product(ctx, factors[:half])
	if err != nil {
		return nil, err
	}
	high, err := product(ctx, factors[half:])
	if err != nil {
		return nil, err
	}
	return bigfft.Mul(low, high), nil
}
