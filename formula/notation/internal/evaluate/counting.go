package evaluate

import (
	"math/big"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// counting knows factorials, binomials and the named sequences.
func (e *Evaluator) counting(tree *expr.Node, args []exact.Number) (result exact.Number, ok bool) {
	x, y := args[0], args[len(args)-1]
	switch name := tree.Name; name {
	case "factorial":
		result = e.factorial(tree, e.natural(x, 0, "the factorial"))
	case "gamma":
		result = e.gamma(tree, x)
	case "doublefactorial":
		n := e.natural(x, -1, "the double factorial")
		result = e.RangeProduct(big.NewInt(2-n&1), 2, (n+1)/2)
	case "binomial", "symmetricbinomial":
		result = e.binomial(tree, x, y)
	case "pochhammer":
		result = e.rising(x, e.natural(y, 0, name))
	case "catalan":
		n := e.natural(x, 0, name)
		result = e.Quo(e.binomial(tree, exact.Int(2*n), x), exact.Int(n+1))
	case "fibonacci":
		result, _ = e.fibonacci(e.small(x, "the argument of "+name))
	case "lucas":
		current, next := e.fibonacci(e.small(x, "the argument of "+name))
		result = e.Sub(e.Add(next, next), current)
	case "stirling1", "stirling2":
		result = e.stirling(name, e.natural(x, 0, name), e.small(y, "the argument of "+name))
	case "chebyshevt", "chebyshevu", "legendrep":
		result = e.orthogonal(name, e.natural(x, 0, name), y)
	case "subfactorial", "leftfactorial", "harmonic", "bell", "bernoulli":
		result = e.tabulated(name, e.natural(x, 0, name))
	case "partitions":
		if n := e.small(x, "the argument of "+name); n >= 0 {
			result = e.tabulated(name, n)
		}
	default:
		return result, false
	}
	return result, true
}

// A neighbour is the last value of one factorial or binomial in a formula. The next is seldom far from it.
type neighbour struct {
	n, k  int64
	value exact.Number
}

func (e *Evaluator) neighbour(tree *expr.Node) *neighbour {
	if e.tables.neighbours == nil {
		e.tables.neighbours = map[*expr.Node]*neighbour{}
	}
	if e.tables.neighbours[tree] == nil {
		e.tables.neighbours[tree] = &neighbour{value: exact.Int(1)}
	}
	return e.tables.neighbours[tree]
}

// span returns the product of the integers above from and up to to, which is 1 if there are none.
func (e *Evaluator) span(from, to int64) exact.Number {
	return e.RangeProduct(big.NewInt(from+1), 1, to-from)
}

func (e *Evaluator) factorial(tree *expr.Node, n int64) exact.Number {
	last := e.neighbour(tree)
	if n < last.n-16 {
		*last = neighbour{value: exact.Int(1)}
	}
	*last = neighbour{n: n, value: e.Quo(e.Mul(last.value, e.span(last.n, n)), e.span(n, last.n))}
	return last.value
}

// binomial is x*(x-1)*...*(x-k+1)/k! for k >= 0, and 0 for k < 0. The symmetric one differs
// for integers k <= x < 0, where it is binomial(x, x-k).
func (e *Evaluator) binomial(tree *expr.Node, x, lower exact.Number) exact.Number {
	const what = "the lower argument of a binomial"
	rest := e.Sub(x, lower) // the other argument that gives the same value, where there is one
	isNegative := tree.Is(expr.SymmetricBinomial) && x.IsInt() && e.Sign(x) < 0
	if rest.IsInt() && (!lower.IsInt() || e.Sign(rest) >= 0 && (e.Cmp(rest, lower) < 0 || isNegative)) {
		lower = rest
	}
	e.integer(lower, what)
	if e.Sign(lower) < 0 || x.IsInt() && e.Sign(x) >= 0 && e.Cmp(lower, x) > 0 {
		return exact.Number{}
	}
	k := e.small(lower, what)
	n, isSmall := x.Int64()
	if !isSmall || n < 0 || n > 1<<40 {
		return e.Quo(e.rising(e.Sub(x, exact.Int(k-1)), k), e.span(0, k))
	}
	last := e.neighbour(tree)
	if distance := max(n-last.n, last.n-n) + max(k-last.k, last.k-k); distance > k/2 {
		*last = neighbour{n, k, e.Quo(e.span(n-k, n), e.span(0, k))}
		return last.value
	}
	top := e.Mul(e.span(last.n, n), e.Mul(e.span(k, last.k), e.span(n-k, last.n-last.k)))
	bottom := e.Mul(e.span(n, last.n), e.Mul(e.span(last.k, k), e.span(last.n-last.k, n-k)))
	*last = neighbour{n, k, e.Quo(e.Mul(last.value, top), bottom)}
	return last.value
}

// rising returns x*(x+1)*...*(x+count-1).
func (e *Evaluator) rising(x exact.Number, count int64) exact.Number {
	if x.IsInt() {
		return e.RangeProduct(x.Num(), 1, count)
	}
	product := exact.Int(1)
	for i := range count {
		product = e.Mul(product, e.Add(x, exact.Int(i)))
	}
	return product
}

// gamma is exact at integers and half-way between them, where Gamma(1/2) is the root of Pi.
func (e *Evaluator) gamma(tree *expr.Node, x exact.Number) exact.Number {
	if x.IsInt() {
		return e.factorial(tree, e.natural(x, 1, "Gamma")-1)
	}
	steps := e.Sub(x, e.half())
	if !steps.IsInt() {
		e.Failf(exact.ErrUndecided, "Gamma is computed exactly only at multiples of 1/2")
	}
	n := e.small(steps, "the argument of Gamma")
	return e.Quo(e.Mul(e.Sqrt(exact.Pi()), e.rising(e.half(), n)), e.rising(x, -n))
}

// fibonacci returns F(n) and F(n+1), for any integer n.
func (e *Evaluator) fibonacci(n int64) (current, next exact.Number) {
	e.CheckSize(0.69 * float64(max(n, -n)))
	switch n {
	case 0:
		return exact.Number{}, exact.Int(1)
	case -1:
		return exact.Int(1), exact.Number{}
	}
	a, b := e.fibonacci(n >> 1)
	even, odd := e.Mul(a, e.Sub(e.Add(b, b), a)), e.Add(e.Mul(a, a), e.Mul(b, b))
	if n&1 == 0 {
		return even, odd
	}
	return odd, e.Add(even, odd)
}

// orthogonal returns the n-th polynomial of Chebyshev or Legendre at x.
func (e *Evaluator) orthogonal(family string, n int64, x exact.Number) exact.Number {
	previous, current := exact.Number{}, exact.Int(1)
	if family == "chebyshevt" {
		previous = x
	}
	for k := range n {
		shifted := e.Mul(x, current)
		weight := exact.Int(1)
		if family == "legendrep" {
			weight = e.Quo(exact.Int(k), exact.Int(k+1))
		}
		previous, current = current, e.Add(shifted, e.Mul(weight, e.Sub(shifted, previous)))
	}
	return current
}
