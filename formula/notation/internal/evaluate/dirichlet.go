package evaluate

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

const noDirichlet = "this is not computed in a Dirichlet series"

// dirichletCoefficient returns the coefficient of n^-s in a Dirichlet series.
func (e *Evaluator) dirichletCoefficient(tree *expr.Node) exact.Number {
	const last = 1 << 20
	n := e.Natural(e.Number(tree.Args[1]), 1, "a Dirichlet series")
	if n >= last {
		e.Fail(limit.Errorf("a Dirichlet series is expanded only below n = 2^20"))
	}
	if n >= int64(len(e.dirichlet[tree])) {
		e.dirichlet[tree] = dirichletRing{e, tree.Name, int(min(max(2*n, 64), last))}.value(tree.Args[0])
	}
	return e.dirichlet[tree][n]
}

// A dirichletRing computes with series in the variable s. Each is its coefficients at n < length, of which the first is unused.
type dirichletRing struct {
	*Evaluator
	s      string
	length int
}

func (r dirichletRing) single(n int64, c exact.Number) []exact.Number {
	r.Spend(10 * int64(r.length))
	series := make([]exact.Number, r.length)
	if n < int64(r.length) {
		series[n] = c
	}
	return series
}

func (r dirichletRing) value(tree *expr.Node) []exact.Number {
	switch {
	case !tree.Mentions(r.s):
		return r.single(1, r.Number(tree))
	case tree.Kind == expr.Add:
		sum := r.single(1, exact.Number{})
		for _, part := range tree.Args {
			for n, c := range r.value(part) {
				sum[n] = r.Add(sum[n], c)
			}
		}
		return sum
	case tree.Kind == expr.Negate:
		return r.times(r.single(1, exact.Int(-1)), r.value(tree.Args[0]))
	case tree.Kind == expr.Multiply:
		return r.times(r.value(tree.Args[0]), r.value(tree.Args[1]))
	case tree.Kind == expr.Divide:
		return r.times(r.value(tree.Args[0]), r.power(tree.Args[1], -1))
	case r.isExponential(tree):
		return r.power(tree, 1)
	case tree.Kind == expr.Power && !tree.Args[1].Mentions(r.s):
		return r.power(tree.Args[0], r.Small(r.Number(tree.Args[1]), "an exponent"))
	case tree.Kind == expr.If:
		return r.value(r.branch(tree))
	case isInfinite(tree) && !isSum(tree) && tree.Args[0].Kind == expr.If:
		return r.eulerProduct(tree)
	case tree.Is(expr.Zeta): // zeta(a*s + b) has k^-b at k^a
		a, b := r.linear(tree.Args[0], 1)
		zeta := r.single(1, exact.Int(1))
		for k := int64(2); ; k++ {
			n, ok := r.Pow(exact.Int(k), exact.Int(a)).Int64()
			if !ok || n >= int64(r.length) {
				return zeta
			}
			zeta[n] = r.Pow(exact.Int(k), exact.Int(-b))
		}
	}
	r.undecided(tree, noDirichlet)
	return nil
}

// eulerProduct multiplies over the primes that meet a condition. The factor for p must be 1 but at the powers of p.
func (r dirichletRing) eulerProduct(tree *expr.Node) []exact.Number {
	product, choice := r.single(1, exact.Int(1)), tree.Args[0]
	for p := r.Natural(r.Number(tree.Args[1]), 1, "a Dirichlet series"); p < int64(r.length); p++ {
		r.with(tree.Name, number(exact.Int(p)), func() {
			if !r.Holds(choice.Args[0]) {
				return
			}
			factor := r.value(choice.Args[1])
			if !factor[1].Is(1) || slices.ContainsFunc(factor[2:max(p, 2)], func(c exact.Number) bool { return !c.IsZero() }) {
				r.Failf(exact.ErrUndecided, "this is no Euler product")
			}
			product = r.times(factor, product)
		})
	}
	return product
}

// linear returns sign*tree as a*s + b, with a > 0.
func (r dirichletRing) linear(tree *expr.Node, sign int64) (a, b int64) {
	a, b, ok := expr.Linear(tree, r.s)
	if !ok || sign*a <= 0 {
		r.undecided(tree, noDirichlet)
	}
	return sign * a, sign * b
}

func (r dirichletRing) isExponential(tree *expr.Node) bool {
	return tree.Kind == expr.Power && tree.Args[1].Mentions(r.s) && !tree.Args[0].Mentions(r.s)
}

func (r dirichletRing) power(base *expr.Node, exponent int64) []exact.Number {
	if r.isExponential(base) { // c^-(a*s + b) has c^-b at c^a
		c := exact.Int(r.Natural(r.Number(base.Args[0]), 1, "a Dirichlet series"))
		a, b := r.linear(base.Args[1], -r.Small(exact.Int(exponent), "an exponent"))
		n, _ := builtin.Min(&r.Machine, r.Pow(c, exact.Int(a)), exact.Int(int64(r.length))).Int64()
		return r.single(n, r.Pow(c, exact.Int(-b)))
	}
	factor, result := r.value(base), r.single(1, exact.Int(1))
	if exponent < 0 {
		factor = r.inverse(factor)
	}
	for range max(exponent, -exponent) {
		result = r.times(result, factor)
	}
	return result
}

func (r dirichletRing) times(a, b []exact.Number) []exact.Number {
	product := r.single(1, exact.Number{})
	for i := 1; i < r.length; i++ {
		for j := 1; j <= (r.length-1)/i && !a[i].IsZero(); j++ {
			r.Spend(10)
			product[i*j] = r.Add(product[i*j], r.Mul(a[i], b[j]))
		}
	}
	return product
}

func (r dirichletRing) inverse(a []exact.Number) []exact.Number {
	inverse := r.single(1, exact.Int(1))
	for i := 1; i < r.length; i++ {
		inverse[i] = r.Quo(inverse[i], a[1])
		for j := 2; j <= (r.length-1)/i && !inverse[i].IsZero(); j++ {
			inverse[i*j] = r.Sub(inverse[i*j], r.Mul(inverse[i], a[j]))
		}
	}
	return inverse
}
