package poly

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/lift"
)

// SignChanges returns, in rising order, the integers x > 0 at which p(x) differs in sign
// from p(x-1). Zero counts as a sign, so a root r > 0 gives both r and, unless it too is a root, r+1.
func (p Poly) SignChanges() []*big.Int {
	switch {
	case p.hasBothSigns():
		return p.signChanges(new(big.Int), p.rootBound())
	case len(p) > 0 && p[0].Sign() == 0: // all coefficients have one sign, so only 0 can be a root
		return []*big.Int{big.NewInt(1)}
	}
	return nil
}

// FirstRoot returns the least integer x >= 0 with p(x) = 0, or nil if there is none.
func (p Poly) FirstRoot() *big.Int {
	for _, x := range append([]*big.Int{new(big.Int)}, p.SignChanges()...) {
		if p.At(x).Sign() == 0 {
			return x
		}
	}
	return nil
}

// PastRoots returns the least integer x >= 0 that is above every integer root of p, which is not zero.
func (p Poly) PastRoots() *big.Int {
	for _, x := range slices.Backward(p.SignChanges()) {
		if p.At(new(big.Int).Sub(x, big.NewInt(1))).Sign() == 0 {
			return x
		}
	}
	return new(big.Int)
}

// RootWork estimates the work of [Poly.SignChanges], in products of two words.
func (p Poly) RootWork() int64 {
	if !p.hasBothSigns() {
		return 0
	}
	size := int64(len(p))
	return 30 * size * size * (size + int64(p.rootBound().BitLen())) * int64(1+p.Bits()/512)
}

func (p Poly) hasBothSigns() bool {
	return slices.ContainsFunc(p, func(c *big.Int) bool { return c.Sign() == -p[p.Degree()].Sign() })
}

// rootBound returns a number that exceeds the size of every root by more than 1. It is
// Fujiwara's bound, rounded up to a power of 2.
func (p Poly) rootBound() *big.Int {
	bits := 0
	for i := 1; i <= p.Degree(); i++ {
		bits = max(bits, (p[p.Degree()-i].BitLen()-p[p.Degree()].BitLen()+1)/i+1)
	}
	return new(big.Int).Lsh(big.NewInt(1), uint(bits)+2)
}

// signChanges is SignChanges for from < x <= to. Between the sign changes of p(x+1) - p(x),
// the values of p only rise or only fall, and so bisection finds where their sign changes.
func (p Poly) signChanges(from, to *big.Int) []*big.Int {
	if p.Degree() < 1 {
		return nil
	}
	var changes []*big.Int
	difference := p.Shift(big.NewInt(1)).Sub(p)
	for _, end := range append(difference.signChanges(from, to), to) {
		for p.At(from).Sign() != p.At(end).Sign() {
			from = p.bisect(from, end)
			changes = append(changes, from)
		}
		from = end
	}
	return changes
}

// bisect returns the least x > low at which p has another sign than at low. It has one at
// high, and is monotonic in between.
func (p Poly) bisect(low, high *big.Int) *big.Int {
	sign := p.At(low).Sign()
	if p.Degree() == 1 { // the root is known, so start next to it
		root := new(big.Int).Neg(p[0])
		root.Quo(root, p[1])
		low = slices.MaxFunc([]*big.Int{low, new(big.Int).Sub(root, big.NewInt(2))}, (*big.Int).Cmp)
		high = root.Add(root, big.NewInt(2))
	}
	for {
		middle := new(big.Int).Add(low, high)
		switch middle.Rsh(middle, 1); {
		case middle.Cmp(low) == 0:
			return high
		case p.At(middle).Sign() == sign:
			low = middle
		default:
			high = middle
		}
	}
}

// A Factor is (Slope*x + Offset)^Power. Slope is positive, and coprime to Offset.
type Factor struct {
	Slope, Offset *big.Int
	Power         int
}

// LinearFactors splits a p that is not zero into its factors of degree 1 and the rest.
func (p Poly) LinearFactors() (factors []Factor, rest Poly) {
	rest = p
	for _, root := range p.rationalRoots() {
		factor := Factor{Slope: root.Denom(), Offset: new(big.Int).Neg(root.Num())}
		for {
			quotient, exact := rest.Quo(New(factor.Offset, factor.Slope))
			if !exact {
				break
			}
			rest = quotient
			factor.Power++
		}
		if factor.Power > 0 {
			factors = append(factors, factor)
		}
	}
	return factors, rest
}

// rationalRoots returns each rational root once, in rising order, and perhaps some other numbers.
// It lifts the roots modulo a small prime by Newton's method, as Loos (1983) does.
func (p Poly) rationalRoots() (roots []*big.Rat) {
	if p.Degree() < 1 {
		return nil
	}
	p = p.Over(GCD(p, p.Derivative())).Primitive() // the same roots, each of them once
	lead, derivative := p[p.Degree()], p.Derivative()
	bound := new(big.Int).Mul(lead, p.rootBound()) // of a rational root times lead, which is an integer
	prime, residues := p.simpleRoots()
	for _, residue := range residues {
		x, modulus := new(big.Int).SetUint64(residue), new(big.Int).SetUint64(prime)
		for modulus.BitLen() <= bound.BitLen()+1 {
			modulus.Mul(modulus, modulus)
			step := new(big.Int).ModInverse(derivative.atMod(x, modulus), modulus)
			x.Sub(x, step.Mul(step, p.atMod(x, modulus))).Mod(x, modulus)
		}
		x.Mul(x, lead).Add(x, bound).Mod(x, modulus).Sub(x, bound)
		roots = append(roots, new(big.Rat).SetFrac(x, lead))
	}
	slices.SortFunc(roots, (*big.Rat).Cmp)
	return roots
}

func (p Poly) atMod(x, modulus *big.Int) *big.Int {
	value := new(big.Int)
	for _, c := range slices.Backward(p) {
		value.Mul(value, x).Add(value, c).Mod(value, modulus)
	}
	return value
}

// simpleRoots returns a prime modulo which p keeps its degree and has no multiple root, and the
// roots there. Only finitely many primes fail, since p has no square factor.
func (p Poly) simpleRoots() (prime uint64, roots []uint64) {
	for prime = 11; ; prime = lift.PrimeAfter(prime + prime/8*2) {
		reduced, derivative := p.Mod(prime), p.Derivative().Mod(prime)
		isGood := reduced[p.Degree()] != 0
		roots = nil
		for x := uint64(0); x < prime && isGood; x++ {
			if reduced.At(x, prime) == 0 {
				roots, isGood = append(roots, x), derivative.At(x, prime) != 0
			}
		}
		if isGood {
			return prime, roots
		}
	}
}
