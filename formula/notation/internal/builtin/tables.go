package builtin

import (
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/internal/limit"
)

// maxKeptBits bounds the memory of all that a machine keeps for later.
const maxKeptBits = 1 << 32

// tables holds values that are likely to be needed again.
type tables struct {
	subfactorials, leftFactorials, harmonic, bell, bernoulli, partitions []exact.Number

	stirling1, stirling2              [][]exact.Number
	factorials, binomials, primorials map[int]*neighbour // by their places in the text
	primes                            []int64
	bits                              int64
}

// Keep counts a value towards the limit of memory, and returns it.
func (m *Machine) Keep(x exact.Number) exact.Number {
	if m.tables.bits += x.Bits(); m.tables.bits > maxKeptBits {
		m.Fail(limit.Errorf("the values that it must keep take more than %d MB", maxKeptBits>>23))
	}
	return x
}

// A recurrence returns a term from all those before it.
type recurrence func(n int64, earlier []exact.Number) exact.Number

// tabulated returns a term of a sequence that starts with the given one.
func (m *Machine) tabulated(table *[]exact.Number, x exact.Number, first int64, next recurrence) exact.Number {
	n := m.count(x)
	if *table == nil {
		*table = []exact.Number{exact.Int(first)}
	}
	m.Foresee(float64(n-int64(len(*table))) * float64(n) / 8)
	for int64(len(*table)) <= n {
		*table = append(*table, m.Keep(next(int64(len(*table)), *table)))
	}
	return (*table)[n]
}

// Subfactorial returns the number of derangements.
func Subfactorial(m *Machine, x exact.Number) exact.Number {
	return m.tabulated(&m.tables.subfactorials, x, 1, func(n int64, earlier []exact.Number) exact.Number {
		return m.Add(m.Mul(earlier[n-1], exact.Int(n)), exact.Int(1-2*(n&1)))
	})
}

// LeftFactorial returns 0! + ... + (x-1)!.
func LeftFactorial(m *Machine, x exact.Number) exact.Number {
	return m.tabulated(&m.tables.leftFactorials, x, 0, func(n int64, earlier []exact.Number) exact.Number {
		return m.Add(earlier[n-1], Factorial(m, exact.Int(n-1)))
	})
}

// Harmonic returns 1 + 1/2 + ... + 1/x.
func Harmonic(m *Machine, x exact.Number) exact.Number {
	return m.tabulated(&m.tables.harmonic, x, 0, func(n int64, earlier []exact.Number) exact.Number {
		return m.Add(earlier[n-1], m.Quo(exact.Int(1), exact.Int(n)))
	})
}

// Bell returns the number of partitions of a set.
func Bell(m *Machine, x exact.Number) exact.Number {
	return m.tabulated(&m.tables.bell, x, 1, func(n int64, earlier []exact.Number) exact.Number {
		return m.binomialSum(n-1, earlier)
	})
}

// Bernoulli returns B(x), where B(1) = -1/2.
func Bernoulli(m *Machine, x exact.Number) exact.Number {
	return m.tabulated(&m.tables.bernoulli, x, 1, func(n int64, earlier []exact.Number) exact.Number {
		return m.Quo(m.binomialSum(n+1, earlier), exact.Int(-n-1))
	})
}

// Partitions returns the number of partitions of an integer, by Euler's pentagonal numbers.
func Partitions(m *Machine, x exact.Number) exact.Number {
	if m.index(x) < 0 {
		return exact.Number{}
	}
	return m.tabulated(&m.tables.partitions, x, 1, func(n int64, earlier []exact.Number) exact.Number {
		var sum exact.Dot
		for k := int64(1); k*(3*k-1)/2 <= n; k++ {
			for _, back := range [...]int64{k * (3*k - 1) / 2, k * (3*k + 1) / 2} {
				if back <= n {
					m.AddProduct(&sum, earlier[n-back], exact.Int(2*(k&1)-1))
				}
			}
		}
		return m.Total(&sum)
	})
}

// binomialSum returns the sum of binomial(n, k) * terms[k].
func (m *Machine) binomialSum(n int64, terms []exact.Number) exact.Number {
	var sum exact.Dot
	weight := exact.Int(1)
	for k, term := range terms {
		m.AddProduct(&sum, weight, term)
		weight = m.Quo(m.Mul(weight, exact.Int(n-int64(k))), exact.Int(int64(k)+1))
	}
	return m.Total(&sum)
}

// Stirling1 returns a Stirling number of the first kind, with its sign.
func Stirling1(m *Machine, n, k exact.Number) exact.Number {
	return m.stirling(&m.tables.stirling1, m.count(n), m.index(k), func(n, _ int64) int64 { return 1 - n })
}

// Stirling2 returns a Stirling number of the second kind.
func Stirling2(m *Machine, n, k exact.Number) exact.Number {
	return m.stirling(&m.tables.stirling2, m.count(n), m.index(k), func(_, k int64) int64 { return k })
}

// stirling returns S(n, k) = weight(n, k)*S(n-1, k) + S(n-1, k-1). Column j of the table holds S(j, j), S(j+1, j), ...
func (m *Machine) stirling(table *[][]exact.Number, n, k int64, weight func(n, k int64) int64) exact.Number {
	const manyColumns = 1024
	columns, d := *table, n-k
	switch {
	case k < 0 || d < 0:
		return exact.Number{}
	case k < int64(len(columns)) && d < int64(len(columns[k])):
		return columns[k][d]
	case k > manyColumns+2*d: // S(k+d, k) is a polynomial in k of degree 2d
		return m.extrapolate(2*d, k, func(j int64) exact.Number { return m.stirling(table, j+d, j, weight) })
	}
	m.Foresee(float64(k+1) * float64(d+1))
	for j := range k + 1 {
		if m.Spend(10); j == int64(len(columns)) {
			columns = append(columns, []exact.Number{m.Keep(exact.Int(1))})
			*table = columns
		}
		for i := int64(len(columns[j])); i <= d; i++ {
			next := m.Mul(columns[j][i-1], exact.Int(weight(i+j, j)))
			if j > 0 {
				next = m.Add(next, columns[j-1][i])
			}
			columns[j] = append(columns[j], m.Keep(next))
		}
	}
	return columns[k][d]
}

// extrapolate returns p(x) for x > degree, from p(0), ..., p(degree), by Lagrange's formula:
// the weight of p(j) is binomial(x, j) * binomial(degree-x, degree-j).
func (m *Machine) extrapolate(degree, x int64, p func(int64) exact.Number) (sum exact.Number) {
	m.Foresee(10 * float64(degree) * float64(degree))
	weight := m.Quo(m.span(x-degree, x), m.span(0, degree))
	for j := degree; j >= 0; j-- {
		sum = m.Add(sum, m.Mul(weight, p(j)))
		weight = m.Quo(m.Mul(weight, m.Mul(exact.Int(j), exact.Int(j-x))), m.Mul(exact.Int(x-j+1), exact.Int(degree-j+1)))
	}
	return sum
}
