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

// hasRoot reports whether a square root may stand in a tree, or in a helper that it calls.
func (f *formula) hasRoot(tree *expr.Node) bool {
	return f.mentions(tree, func(n *expr.Node) bool {
		return n.Is(expr.Sqrt) || n.Kind == expr.Power && n.Args[1].Has(expr.Divide)
	})
}

// squareRoot returns the root of a fraction, in symbols for the roots of -1 and of primes. So
// equal numbers have equal terms.
func (a *analysis) squareRoot(ts terms) (terms, error) {
	r, ok := ts.Rational()
	if !ok || r.Degree() > 0 || r.IsZero() {
		return nil, errShape
	}
	radicand := new(big.Int).Mul(r.Above[0], r.Below[0])
	if radicand.BitLen() > 62 {
		return nil, errShape
	}
	root := rational(poly.NewRatio(poly.Of(1), r.Below))
	if radicand.Sign() < 0 {
		root = root.Mul(a.rootOf(-1))
	}
	for _, power := range a.meter.Factor(radicand.Abs(radicand).Uint64()) {
		if root = root.Scale(poly.Of(int64(power.Prime)).Pow(power.Exponent / 2).Ratio()); power.Exponent%2 == 1 {
			root = root.Mul(a.rootOf(int64(power.Prime)))
		}
	}
	return root, nil
}

func (a *analysis) rootOf(square int64) terms {
	text := fmt.Sprintf("sqrt(%d)", square)
	if a.shared[text] == nil {
		i := a.add(called(text), nil)
		a.system[i], a.roots[i] = holonomic.Only(i), holonomic.Function{Degree: 2, Power: rational(poly.Of(square).Ratio())}
		a.shared[text] = []int{i}
	}
	return holonomic.Only(a.shared[text][0])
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

// lucasSequence returns the quadratic whose B is U(e) = trace*U(e-1) + U(e-2), from U(0) = 0 and U(1) = 1.
func lucasSequence(trace int64) quadratic {
	return quadratic{big.NewInt(trace), big.NewInt(-1), big.NewRat(1, 1)}
}

// combination returns weights[0]*A + weights[1]*B at an exponent.
func (q quadratic) combination(e *big.Int, weights [2]int64) far.Number {
	scale, first := far.Power(far.Constant(q.scale), e), big.NewInt(weights[0])
	slope := minus(big.NewInt(weights[1]), new(big.Int).Mul(q.trace, first))
	if e.Sign() < 0 { // 1/r is (trace - r)/norm
		scale, slope = far.Product(scale, far.Power(far.Integer(q.norm), e)), big.NewInt(-weights[1])
	}
	series := far.Coefficients(poly.New(first, slope), poly.New(big.NewInt(1), new(big.Int).Neg(q.trace), q.norm))
	return far.Product(scale, series.System.At(new(big.Int).Abs(e), series.Outputs[0]))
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
func (a *analysis) powers(q quadratic, exponent poly.Poly) ([2]terms, error) {
	key, first := fmt.Sprint(q.key(), " ", exponent.Coefficient(1)), exponent.Coefficient(0)
	for _, known := range a.pairs {
		if distance := minus(first, known.exponent); known.key == key && distance.CmpAbs(big.NewInt(nearby)) <= 0 {
			return a.timesPower(known.parts, q, distance)
		}
	}
	var parts [2]terms
	for i, start := range q.power(first) {
		parts[i] = holonomic.Only(a.add(called(a.describePart(q, exponent, i)), start))
	}
	next, err := a.timesPower(parts, q, exponent.Coefficient(1))
	copy(a.system[len(a.system)-2:], next[:])
	a.pairs = append(a.pairs, pair{key, first, parts})
	return parts, err
}

// timesPower multiplies A + B*r by a power of the quadratic.
func (a *analysis) timesPower(x [2]terms, q quadratic, e *big.Int) ([2]terms, error) {
	var y [2]terms
	for i, part := range q.power(e) {
		value, ok := a.written(part)
		if !ok {
			return x, errShape
		}
		y[i] = fraction(value)
	}
	square := x[1].Mul(y[1]) // the multiple of r^2
	return [2]terms{
		x[0].Mul(y[0]).Add(square.Scale(poly.New(q.norm).Neg().Ratio())),
		x[0].Mul(y[1]).Add(x[1].Mul(y[0])).Add(square.Scale(poly.New(q.trace).Ratio())),
	}, nil
}

// surdPower returns a power of a constant with square roots. Conjugates are written in many ways,
// as in r^(2n) + (1/r^2)^n, so it goes by the factor of one step if it can.
func (a *analysis) surdPower(tree *expr.Node, base terms, exponent poly.Poly) (terms, error) {
	first, step := exponent.Coefficient(0), exponent.Coefficient(1)
	if step.Sign() == 0 || max(first.BitLen(), step.BitLen()) > 9 {
		return a.quadraticPower(base, exponent)
	}
	start, err := a.wholePower(tree, base, poly.New(first))
	if err != nil {
		return nil, err
	} else if base, err = a.wholePower(tree, base, poly.New(step)); err != nil {
		return nil, err
	}
	var power terms
	if r, ok := base.Rational(); ok {
		power = a.geometric(tree, far.Constant(r.At(first)), poly.Of(0, 1))
	} else if power, err = a.quadraticPower(base, poly.Of(0, 1)); err != nil {
		return nil, err
	}
	return a.times(start, power)
}

// quadraticPower returns a power of u + v*sqrt(d). All that can be is moved into the scale, but r stays an
// algebraic integer. Binet's formula then divides by 2 at no step.
func (a *analysis) quadraticPower(base terms, exponent poly.Poly) (terms, error) {
	zero, last := new(big.Int), base[len(base)-1]
	rest, ok := base[:len(base)-1].Rational()
	if !ok {
		return nil, errShape
	}
	u, v, root := rest.At(zero), last.Coefficient.At(zero), terms{{Coefficient: unit(), Monomial: last.Monomial}}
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
	parts, err := a.powers(q, exponent)
	return parts[0].Add(parts[1].Mul(r)), err
}

// named returns the quadratic of a named sequence, and the weights of A and B in its terms.
func named(f expr.Function) (q quadratic, weights [2]int64) {
	switch f {
	case expr.Lucas:
		return lucasSequence(1), [2]int64{2, 1}
	case expr.Pell:
		return lucasSequence(2), [2]int64{0, 1}
	default:
		return lucasSequence(1), [2]int64{0, 1}
	}
}

// fibonacci analyses the Fibonacci, Lucas and Pell numbers.
func (a *analysis) fibonacci(tree *expr.Node) (ts terms, err error) {
	index, err := a.linear(tree.Args[0])
	if err != nil {
		return nil, err
	}
	q, weights := named(tree.Function)
	parts, err := a.powers(q, index)
	return parts[0].Scale(poly.Of(weights[0]).Ratio()).Add(parts[1].Scale(poly.Of(weights[1]).Ratio())), err
}
