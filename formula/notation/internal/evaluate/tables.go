package evaluate

import (
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// maxKeptBits bounds the memory of all that an evaluator keeps for later.
const maxKeptBits = 1 << 32

// tables holds values that are likely to be needed again.
type tables struct {
	sequences  map[string][]exact.Number
	triangles  map[string][][]exact.Number
	calls      map[string]exact.Number // of the line's own functions, by name and arguments
	neighbours map[*expr.Node]*neighbour
	dirichlet  map[*expr.Node][]exact.Number
	primes     []int64
	bits       int64
}

// keep counts a value towards the limit of memory, and returns it.
func (e *Evaluator) keep(x exact.Number) exact.Number {
	if e.tables.bits += x.Bits(); e.tables.bits > maxKeptBits {
		e.Fail(limit.Errorf("the values that it must keep take more than %d MB", maxKeptBits>>23))
	}
	return x
}

func (e *Evaluator) remember(call string, value exact.Number) {
	if e.tables.calls == nil {
		e.tables.calls = map[string]exact.Number{}
	}
	e.tables.calls[call] = e.keep(value)
}

// tabulated returns a term of a named sequence that is computed from all its earlier terms.
func (e *Evaluator) tabulated(name string, n int64) exact.Number {
	if e.tables.sequences == nil {
		e.tables.sequences = map[string][]exact.Number{}
	}
	e.Foresee(float64(n-int64(len(e.tables.sequences[name]))) * float64(n) / 8)
	for int64(len(e.tables.sequences[name])) <= n {
		earlier := e.tables.sequences[name]
		e.tables.sequences[name] = append(earlier, e.keep(e.nextTerm(name, earlier)))
	}
	return e.tables.sequences[name][n]
}

func (e *Evaluator) nextTerm(name string, earlier []exact.Number) exact.Number {
	n := int64(len(earlier))
	if n == 0 {
		return truth(name != "leftfactorial" && name != "harmonic")
	}
	last := earlier[n-1]
	switch name {
	case "subfactorial":
		return e.Add(e.Mul(last, exact.Int(n)), exact.Int(1-2*(n&1)))
	case "leftfactorial":
		if n == 1 {
			return exact.Int(1)
		}
		return e.Add(last, e.Mul(exact.Int(n-1), e.Sub(last, earlier[n-2])))
	case "harmonic":
		return e.Add(last, e.Quo(exact.Int(1), exact.Int(n)))
	case "bell":
		return e.binomialSum(n-1, earlier)
	case "bernoulli":
		return e.Quo(e.binomialSum(n+1, earlier), exact.Int(-n-1))
	}
	var sum exact.Dot // Euler's pentagonal numbers give the partitions
	for k := int64(1); k*(3*k-1)/2 <= n; k++ {
		for _, back := range [...]int64{k * (3*k - 1) / 2, k * (3*k + 1) / 2} {
			if back <= n {
				e.AddProduct(&sum, earlier[n-back], exact.Int(2*(k&1)-1))
			}
		}
	}
	return e.Total(&sum)
}

// binomialSum returns the sum of binomial(n, k) * terms[k].
func (e *Evaluator) binomialSum(n int64, terms []exact.Number) exact.Number {
	var sum exact.Dot
	weight := exact.Int(1)
	for k, term := range terms {
		e.AddProduct(&sum, weight, term)
		weight = e.Quo(e.Mul(weight, exact.Int(n-int64(k))), exact.Int(int64(k)+1))
	}
	return e.Total(&sum)
}

// stirling returns a Stirling number. Those of the first kind have their signs.
func (e *Evaluator) stirling(kind string, n, k int64) exact.Number {
	if k < 0 || k > n {
		return exact.Number{}
	}
	if e.tables.triangles == nil {
		e.tables.triangles = map[string][][]exact.Number{}
	}
	// Column j holds the numbers at (j, j), (j+1, j), ...
	columns := e.tables.triangles[kind]
	if k < int64(len(columns)) && n-k < int64(len(columns[k])) {
		return columns[k][n-k]
	}
	e.Foresee(float64(k+1) * float64(n-k+1))
	for j := range k + 1 {
		if e.Spend(10); j == int64(len(columns)) {
			columns = append(columns, []exact.Number{e.keep(exact.Int(1))})
			e.tables.triangles[kind] = columns
		}
		for i := int64(len(columns[j])); i <= n-k; i++ {
			weight := j
			if kind == "stirling1" {
				weight = 1 - i - j
			}
			next := e.Mul(columns[j][i-1], exact.Int(weight))
			if j > 0 {
				next = e.Add(next, columns[j-1][i])
			}
			columns[j] = append(columns[j], e.keep(next))
		}
	}
	return columns[k][n-k]
}
