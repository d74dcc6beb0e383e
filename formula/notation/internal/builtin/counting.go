package builtin

import (
	"math/big"

	"example.com/openchess.git/formula/notation/internal/exact"
)

// A neighbour is the last value of one factorial, binomial or primorial in a formula. The next is seldom far from it.
type neighbour struct {
	n, k  int64
	value exact.Number
}

// neighbour returns that of the operation under way.
func (m *Machine) neighbour(of *map[int]*neighbour) *neighbour {
	if *of == nil {
		*of = map[int]*neighbour{}
	}
	if (*of)[m.At] == nil {
		(*of)[m.At] = &neighbour{value: exact.Int(1)}
	}
	return (*of)[m.At]
}

// span returns the product of the integers above from and up to to, which is 1 if there are none.
func (m *Machine) span(from, to int64) exact.Number {
	return m.RangeProduct(big.NewInt(from+1), 1, to-from)
}

// Factorial returns x!.
func Factorial(m *Machine, x exact.Number) exact.Number {
	n, last := m.Natural(x, 0, "the factorial"), m.neighbour(&m.tables.factorials)
	if n < last.n-16 {
		*last = neighbour{value: exact.Int(1)}
	}
	*last = neighbour{n: n, value: m.Quo(m.Mul(last.value, m.span(last.n, n)), m.span(n, last.n))}
	return last.value
}

// DoubleFactorial returns x*(x-2)*(x-4)*..., which is 1 at 0 and -1.
func DoubleFactorial(m *Machine, x exact.Number) exact.Number {
	n := m.Natural(x, -1, "the double factorial")
	return m.RangeProduct(big.NewInt(2-n&1), 2, (n+1)/2)
}

// Catalan returns binomial(2x, x)/(x+1).
func Catalan(m *Machine, x exact.Number) exact.Number {
	n := m.count(x)
	return m.Quo(Binomial(m, exact.Int(2*n), x), exact.Int(n+1))
}

// SymmetricBinomial differs from [Binomial] for integers k <= x < 0, where it is binomial(x, x-k).
func SymmetricBinomial(m *Machine, x, k exact.Number) exact.Number {
	if x.IsInt() && k.IsInt() && m.Sign(x) < 0 && m.Cmp(k, x) <= 0 {
		k = m.Sub(x, k)
	}
	return Binomial(m, x, k)
}

// Binomial returns x*(x-1)*...*(x-lower+1)/lower! for lower >= 0, and 0 for lower < 0.
func Binomial(m *Machine, x, lower exact.Number) exact.Number {
	const what = "the lower argument of a binomial"
	rest := m.Sub(x, lower) // the other argument that gives the same value, where there is one
	if rest.IsInt() && (!lower.IsInt() || m.Sign(rest) >= 0 && m.Cmp(rest, lower) < 0) {
		lower = rest
	}
	m.Integer(lower, what)
	if m.Sign(lower) < 0 || x.IsInt() && m.Sign(x) >= 0 && m.Cmp(lower, x) > 0 {
		return exact.Number{}
	}
	k := m.Small(lower, what)
	n, isSmall := x.Int64()
	if !isSmall || n < 0 || n > 1<<40 {
		return m.Quo(m.rising(m.Sub(x, exact.Int(k-1)), k), m.span(0, k))
	}
	last := m.neighbour(&m.tables.binomials)
	if distance := max(n-last.n, last.n-n) + max(k-last.k, last.k-k); distance > k/2 {
		*last = neighbour{n, k, m.Quo(m.span(n-k, n), m.span(0, k))}
		return last.value
	}
	top := m.Mul(m.span(last.n, n), m.Mul(m.span(k, last.k), m.span(n-k, last.n-last.k)))
	bottom := m.Mul(m.span(n, last.n), m.Mul(m.span(last.k, k), m.span(last.n-last.k, n-k)))
	*last = neighbour{n, k, m.Quo(m.Mul(last.value, top), bottom)}
	return last.value
}

// Pochhammer returns Gamma(x+y)/Gamma(x), for an integer y.
func Pochhammer(m *Machine, x, y exact.Number) exact.Number {
	count := m.index(y)
	return m.Quo(m.rising(x, count), m.rising(m.Add(x, y), -count))
}

// rising returns x*(x+1)*...*(x+count-1), which is 1 if the count is not positive.
func (m *Machine) rising(x exact.Number, count int64) exact.Number {
	if x.IsInt() {
		return m.RangeProduct(x.Num(), 1, count)
	}
	product := exact.Int(1)
	for i := range count {
		product = m.Mul(product, m.Add(x, exact.Int(i)))
	}
	return product
}

// Gamma is exact at integers and half-way between them, where Gamma(1/2) is the root of Pi.
func Gamma(m *Machine, x exact.Number) exact.Number {
	if x.IsInt() {
		return Factorial(m, exact.Int(m.Natural(x, 1, "Gamma")-1))
	}
	steps := m.Sub(x, m.half())
	if !steps.IsInt() {
		m.Failf(exact.ErrUndecided, "Gamma is computed exactly only at multiples of 1/2")
	}
	return m.Mul(m.Sqrt(exact.Pi()), Pochhammer(m, m.half(), steps))
}

// Fibonacci returns F(x), for any integer.
func Fibonacci(m *Machine, x exact.Number) exact.Number {
	current, _ := m.lucasPair(1, m.index(x))
	return current
}

// Lucas returns F(x-1) + F(x+1).
func Lucas(m *Machine, x exact.Number) exact.Number {
	current, next := m.lucasPair(1, m.index(x))
	return m.Sub(m.Add(next, next), current)
}

// Pell returns P(x), for any integer.
func Pell(m *Machine, x exact.Number) exact.Number {
	current, _ := m.lucasPair(2, m.index(x))
	return current
}

// lucasPair returns U(n) and U(n+1), where U(0) = 0, U(1) = 1 and U(n+1) = p*U(n) + U(n-1).
func (m *Machine) lucasPair(p, n int64) (current, next exact.Number) {
	m.CheckSize(0.63 * float64(p*max(n, -n)))
	switch n {
	case 0:
		return exact.Number{}, exact.Int(1)
	case -1:
		return exact.Int(1), exact.Number{}
	}
	a, b := m.lucasPair(p, n>>1)
	even, odd := m.Mul(a, m.Sub(m.Add(b, b), m.Mul(exact.Int(p), a))), m.Add(m.Mul(a, a), m.Mul(b, b))
	if n&1 == 0 {
		return even, odd
	}
	return odd, m.Add(even, m.Mul(exact.Int(p), odd))
}

// ChebyshevT returns T_n(x), which is also T_(-n)(x).
func ChebyshevT(m *Machine, n, x exact.Number) exact.Number {
	return m.orthogonal(m.index(Abs(m, n)), x, x, func(int64) exact.Number { return exact.Int(1) })
}

// ChebyshevU returns U_n(x), which is also -U_(-n-2)(x).
func ChebyshevU(m *Machine, n, x exact.Number) exact.Number {
	next := m.Add(n, exact.Int(1))
	degree := m.index(Abs(m, next)) - 1
	return m.Mul(Sign(m, next), m.orthogonal(degree, x, exact.Number{}, func(int64) exact.Number { return exact.Int(1) }))
}

// LegendreP returns P_n(x), which is also P_(-n-1)(x).
func LegendreP(m *Machine, n, x exact.Number) exact.Number {
	degree := max(m.index(n), -m.index(n)-1)
	return m.orthogonal(degree, x, exact.Number{}, func(k int64) exact.Number { return m.Quo(exact.Int(k), exact.Int(k+1)) })
}

// orthogonal returns p(n), where p(-1) = previous, p(0) = 1 and p(k+1) = x*p(k) + weight(k)*(x*p(k) - p(k-1)).
func (m *Machine) orthogonal(n int64, x, previous exact.Number, weight func(k int64) exact.Number) exact.Number {
	current := exact.Int(1)
	for k := range n {
		m.Spend(50)
		shifted := m.Mul(x, current)
		previous, current = current, m.Add(shifted, m.Mul(weight(k), m.Sub(shifted, previous)))
	}
	return current
}
