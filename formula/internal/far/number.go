// Package far computes numbers that may be too large to write down, such as C(2n, n) at n = 10^18.
//
// A [Number] is a recipe: a tree of sums and products whose leaves are constants, rising
// products, hypergeometric series and states of a linear system. It is computed in one of two ways.
//
//   - Exactly, by binary splitting.
//   - Locally, at each prime p that divides the modulus, as a p-adic number: a power of p times a
//     unit of which some digits are known. Dividing by a multiple of p is then as valid as any
//     other step, and a digit that was lost on the way is known to be lost.
//
// Both ways can be planned without doing the work. [Refuse] and [Terms] take the cheaper.
package far

import (
	"errors"
	"math/big"
	"slices"

	"example.com/openchess.git/internal/panics"
)

// errDivision is the error for a division by zero.
var errDivision = errors.New("division by zero")

// A Number is a recipe for a rational number. It never changes.
type Number interface {
	// measure returns about how many bits its numerator and denominator take together,
	// and adds the work of exact to the plan.
	measure(plan *exactPlan) float64
	exact(run exactRun) fraction
	local(run localRun) padic
}

// A failure is the panic that ends a computation of a Number, however deep in the recipe it is.
type failure struct{ err error }

// check ends the enclosing attempt with an error other than nil.
func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func attempt(compute func()) error {
	failed, _ := panics.Bailout[failure](compute)
	return failed.err
}

// foldBits is the size up to which arithmetic on constants is done at once.
const foldBits = 1 << 12

type constant struct{ value *big.Rat }

// Constant returns x as a Number.
func Constant(x *big.Rat) Number { return constant{x} }

// Integer returns x as a Number.
func Integer(x *big.Int) Number { return constant{new(big.Rat).SetInt(x)} }

// Int returns x as a Number.
func Int(x int64) Number { return constant{big.NewRat(x, 1)} }

func (c constant) bits() int { return c.value.Num().BitLen() + c.value.Denom().BitLen() - 1 }

// isSign reports whether c is 0, 1 or -1, whose powers do not grow.
func (c constant) isSign() bool { return c.value.IsInt() && c.value.Num().BitLen() <= 1 }

type sum []Number

// Sum returns the sum of the parts.
func Sum(parts ...Number) Number {
	folded := new(big.Rat)
	var rest sum
	for _, part := range parts {
		if c, ok := part.(constant); ok && (constant{folded}).bits() <= foldBits {
			folded.Add(folded, c.value)
		} else {
			rest = append(rest, part)
		}
	}
	if folded.Sign() != 0 || len(rest) == 0 {
		rest = append(rest, constant{folded})
	}
	if len(rest) == 1 {
		return rest[0]
	}
	return rest
}

// A product is a list of powers, none of whose bases is a product.
type product []power

type power struct {
	base     Number
	exponent *big.Int
}

// powers returns x as a product.
func powers(x Number) product {
	if p, ok := x.(product); ok {
		return p
	}
	return product{{x, one()}}
}

// Product returns the product of the parts.
func Product(parts ...Number) Number {
	var all product
	for _, part := range parts {
		all = append(all, powers(part)...)
	}
	return all.folded()
}

// Power returns base^exponent, with 0^0 = 1.
func Power(base Number, exponent *big.Int) Number {
	raised := slices.Clone(powers(base))
	for i, p := range raised {
		raised[i].exponent = new(big.Int).Mul(p.exponent, exponent)
	}
	return raised.folded()
}

// Quotient returns x/y.
func Quotient(x, y Number) Number { return Product(x, Power(y, big.NewInt(-1))) }

// folded multiplies out the small powers of constants.
func (all product) folded() Number {
	folded := big.NewRat(1, 1)
	var rest product
	for _, p := range all {
		if value, ok := p.small(); ok && (constant{folded}).bits() <= foldBits {
			folded.Mul(folded, value)
		} else if p.exponent.Sign() != 0 {
			rest = append(rest, p)
		}
	}
	switch {
	case len(rest) == 0:
		return constant{folded}
	case !folded.IsInt() || !isOne(folded.Num()):
		return append(rest, power{constant{folded}, one()})
	case len(rest) == 1 && isOne(rest[0].exponent):
		return rest[0].base
	}
	return rest
}

// small returns the value of a power of a constant, if it has one and that is small.
func (p power) small() (*big.Rat, bool) {
	c, ok := p.base.(constant)
	if ok && isOne(p.exponent) {
		return c.value, true
	}
	if !ok || c.value.Sign() == 0 && p.exponent.Sign() < 0 || !c.isSign() && float64(c.bits())*size(p.exponent) > foldBits {
		return nil, false
	}
	exponent := new(big.Int).Abs(p.exponent)
	value := new(big.Rat).SetFrac(raise(c.value.Num(), exponent), raise(c.value.Denom(), exponent))
	if p.exponent.Sign() < 0 {
		value.Inv(value)
	}
	return value, true
}
