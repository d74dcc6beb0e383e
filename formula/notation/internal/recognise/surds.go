package recognise

import (
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// surdBits bounds the exponents at which a power of a surd is multiplied out.
const surdBits = 9

// squareRoot returns the root of a fraction, in symbols for the roots of -1 and of primes. So
// equal numbers have equal terms.
func (a analysis) squareRoot(ts terms) terms {
	r, ok := ts.Rational()
	a.require(ok && r.Degree() == 0 && !r.IsZero())
	radicand := new(big.Int).Mul(r.Above[0], r.Below[0])
	a.require(radicand.BitLen() <= 62)
	root := rational(r.Below.Ratio().Inverse())
	if radicand.Sign() < 0 {
		root = root.Mul(a.rootOf(-1))
	}
	for _, power := range a.meter.Factor(radicand.Abs(radicand).Uint64()) {
		if root = root.Scale(poly.Of(int64(power.Prime)).Pow(power.Exponent / 2).Ratio()); power.Exponent%2 == 1 {
			root = root.Mul(a.rootOf(int64(power.Prime)))
		}
	}
	return root
}

func (s *stretch) rootOf(n int64) terms {
	square := rational(constant(n))
	i := slices.IndexFunc(s.roots, func(root holonomic.Function) bool { return root.Power.Equal(square) })
	if i < 0 {
		i = s.add(fmt.Sprintf("sqrt(%d)", n), nil)
		s.system[i], s.roots[i] = holonomic.Only(i), holonomic.Function{Degree: 2, Power: square}
	}
	return holonomic.Only(i)
}

// isSurd reports whether the terms are a constant that has no symbols but square roots.
func (s *stretch) isSurd(ts terms) bool {
	return s.roots.IsAlgebraic(ts) && !slices.ContainsFunc(ts, func(t holonomic.Term) bool { return t.Coefficient.Degree() > 0 })
}

// A quadratic is scale * r, where r^2 = trace*r - norm. Its power e is A + B*r, for the same two
// fractions A and B whichever root r is. So the irrational parts of conjugates visibly cancel.
type quadratic struct {
	trace, norm *big.Int
	scale       *big.Rat
}

func (q quadratic) key() string { return fmt.Sprint(q.trace, q.norm, q.scale) }

// named returns the quadratic of the Fibonacci, Lucas or Pell numbers, and the weights of A and B in their terms.
func named(f expr.Function) (q quadratic, weights [2]int64) {
	q = quadratic{big.NewInt(1), big.NewInt(-1), big.NewRat(1, 1)}
	switch f {
	case expr.Lucas:
		return q, [2]int64{2, 1}
	case expr.Pell:
		q.trace = big.NewInt(2)
	default:
	}
	return q, [2]int64{0, 1}
}

// combination returns weights[0]*A + weights[1]*B at an exponent.
func (q quadratic) combination(e *big.Int, weights [2]int64) far.Number {
	scale, first := far.Power(far.Constant(q.scale), e), big.NewInt(weights[0])
	slope := minus(big.NewInt(weights[1]), new(big.Int).Mul(q.trace, first))
	if e.Sign() < 0 { // 1/r is (trace - r)/norm
		scale, slope = far.Product(scale, far.Power(far.Integer(q.norm), e)), big.NewInt(-weights[1])
	}
	series := far.Coefficients(poly.New(first, slope), poly.New(big.NewInt(1), new(big.Int).Neg(q.trace), q.norm))
	return far.Product(scale, series.At(new(big.Int).Abs(e)))
}

// power returns A and B.
func (q quadratic) power(e *big.Int) [2]far.Number {
	return [2]far.Number{q.combination(e, [2]int64{1, 0}), q.combination(e, [2]int64{0, 1})}
}

// A pair is the symbols for A and B at a linear exponent.
type pair struct {
	key      string // the quadratic, and the exponent's slope
	exponent *big.Int
	parts    [2]terms
}

// powers returns A and B at an exponent of degree at most 1.
func (a analysis) powers(q quadratic, exponent poly.Poly) (parts [2]terms) {
	key, first := fmt.Sprint(q.key(), " ", exponent.Coefficient(1)), exponent.Coefficient(0)
	for _, known := range a.pairs {
		if distance := minus(first, known.exponent); known.key == key && isWithin(distance, -nearby, nearby) {
			return a.timesPower(known.parts, q, distance)
		}
	}
	for i, start := range q.power(first) {
		parts[i] = holonomic.Only(a.add(a.describePart(q, exponent, i), start))
	}
	next := a.timesPower(parts, q, exponent.Coefficient(1))
	copy(a.system[len(a.system)-2:], next[:])
	a.pairs = append(a.pairs, pair{key, first, parts})
	return parts
}

// describePart returns the text of A or B, which is part 0 or 1.
func (a analysis) describePart(q quadratic, exponent poly.Poly, part int) string {
	e := variable("e")
	for _, f := range []expr.Function{expr.Fibonacci, expr.Pell} {
		if own, _ := named(f); own.key() == q.key() {
			return a.bind(e.Name, exponent.Add(poly.Of(int64(part-1))).Ratio()).describe(f.Of(0, e))
		}
	}
	square, power := polyTree(poly.New(new(big.Int).Neg(q.norm), q.trace), "r"), a.bind(e.Name, exponent.Ratio()).describe(e)
	return fmt.Sprintf("%c in (%s*r)^(%s) = A + B*r, where r^2 = %v", "AB"[part], q.scale.RatString(), power, square)
}

// timesPower multiplies A + B*r by a power of the quadratic.
func (a analysis) timesPower(x [2]terms, q quadratic, e *big.Int) [2]terms {
	var y [2]terms
	for i, part := range q.power(e) {
		value := a.written(part)
		a.require(value != nil)
		y[i] = fraction(value)
	}
	square := x[1].Mul(y[1]) // the multiple of r^2
	return [2]terms{
		x[0].Mul(y[0]).Sub(square.Scale(poly.New(q.norm).Ratio())),
		x[0].Mul(y[1]).Add(x[1].Mul(y[0])).Add(square.Scale(poly.New(q.trace).Ratio())),
	}
}

// surdPower returns a power of a constant with square roots. Conjugates are written in many ways,
// as in r^(2n) + (1/r^2)^n, so it goes by the factor of one step if it can.
func (a analysis) surdPower(tree *expr.Node, base terms, exponent poly.Poly) terms {
	if exponent.Degree() < 1 || exponent.Bits() > surdBits {
		return a.quadraticPower(base, exponent)
	}
	start, step := a.wholePower(tree, base, poly.New(exponent[0])), a.wholePower(tree, base, poly.New(exponent[1]))
	if r, ok := step.Rational(); ok {
		return a.times(start, a.geometric(tree, far.Constant(r.First()), poly.Of(0, 1)))
	}
	return a.times(start, a.quadraticPower(step, poly.Of(0, 1)))
}

// quadraticPower returns a power of u + v*sqrt(d). All that can be is moved into the scale, but r stays an
// algebraic integer. Binet's formula then divides by 2 at no step.
func (a analysis) quadraticPower(base terms, exponent poly.Poly) terms {
	last := base[len(base)-1]
	rest, ok := base[:len(base)-1].Rational()
	a.require(ok)
	u, v, root := rest.First(), last.Coefficient.First(), terms{{Coefficient: constant(1), Monomial: last.Monomial}}
	x, y := new(big.Int), big.NewInt(int64(v.Sign()))
	if u.Sign() != 0 {
		slope := new(big.Rat).Quo(v, u)
		x, y = slope.Denom(), slope.Num()
	}
	square, _ := a.roots.Mul(root, root).Rational()
	norm := minus(new(big.Int).Mul(x, x), new(big.Int).Mul(square.Above[0], new(big.Int).Mul(y, y)))
	q := quadratic{new(big.Int).Lsh(x, 1), norm, new(big.Rat).Quo(v, new(big.Rat).SetInt(y))}
	r := rational(poly.New(x).Ratio()).Add(root.Scale(poly.New(y).Ratio()))
	if norm.TrailingZeroBits() >= 2 {
		q, r = quadratic{x, norm.Rsh(norm, 2), q.scale.Add(q.scale, q.scale)}, r.Scale(poly.Constant(big.NewRat(1, 2)))
	}
	parts := a.powers(q, exponent)
	return parts[0].Add(parts[1].Mul(r))
}
