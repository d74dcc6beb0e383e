package far

import (
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/blocks"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

// A rising is the product of first + slope*k over 0 <= k < count. Both first and slope are
// positive, and they are coprime.
type rising struct{ first, slope, count *big.Int }

// Factorial returns n!, for n >= 0.
func Factorial(n *big.Int) Number { return Rising(one(), one(), n) }

// Rising returns the product of first + slope*k over 0 <= k < count. The slope is positive,
// and coprime to first.
func Rising(first, slope, count *big.Int) Number {
	const foldedCount = 8
	if size(count) <= foldedCount {
		result := one()
		for k := range count.Int64() {
			result = times(result, plus(first, times(slope, big.NewInt(k))))
		}
		return Integer(result)
	}
	if first.Sign() > 0 {
		return rising{first, slope, count}
	}
	if first.Sign() == 0 {
		return Integer(first)
	}
	negatives := new(big.Int).Div(first, slope)
	negatives = least(negatives.Neg(negatives), count)
	next := plus(first, times(slope, negatives))
	return Product(
		Power(Int(-1), negatives), Rising(minus(slope, next), slope, negatives),
		Rising(next, slope, minus(count, negatives)))
}

// end returns the factor that would follow the last.
func (r rising) end() *big.Int { return plus(r.first, times(r.slope, r.count)) }

func (r rising) measure(plan *exactPlan) float64 {
	if taken, _ := powers(r).factorials(); taken != nil {
		return powers(r).measure(plan)
	}
	plan.seconds += 5e-8 * size(r.count)
	return plan.multiply(math.Log2(1+size(r.count)/32), size(r.count)*log2(r.end()))
}

func (r rising) exact(run exactRun) fraction {
	if taken, _ := powers(r).factorials(); taken != nil {
		return powers(r).exact(run)
	}
	return whole(run.multiplyOut(int(r.count.Int64()), func(k int, factor *big.Int) {
		factor.SetInt64(int64(k)).Mul(factor, r.slope).Add(factor, r.first)
	}))
}

// root returns the least k >= 0 for which p divides first + slope*k, if there is one.
func root(first, slope *big.Int, p uint64) (uint64, bool) {
	step := toWord(slope, p)
	if step == 0 {
		return 0, false
	}
	return modular.Mul(modular.Sub(0, toWord(first, p), p), modular.Inverse(step, p), p), true
}

// multiples returns the product of those factors that p divides, each divided by p.
func (r rising) multiples(p uint64) rising {
	k, ok := root(r.first, r.slope, p)
	if !ok {
		return rising{r.first, r.slope, new(big.Int)}
	}
	first, count := plus(r.first, times(r.slope, fromWord(k))), plus(r.count, fromWord(p-1-k))
	return rising{first.Quo(first, fromWord(p)), r.slope, count.Quo(count, fromWord(p))}
}

// valuation returns the exponent of p in the product. Here the factors may be negative, but not 0.
func (r rising) valuation(p uint64) *big.Int {
	valuation := new(big.Int)
	for r = r.multiples(p); r.count.Sign() > 0; r = r.multiples(p) {
		valuation.Add(valuation, r.count)
	}
	return valuation
}

// A knownRising is a rising product with its value.
type knownRising struct {
	rising
	value padic
}

// local starts from a product that it has computed before, if that has most factors in common.
func (r rising) local(run localRun) padic {
	const remembered = 16
	known := knownRising{rising{r.first, r.slope, new(big.Int)}, run.integer(one(), run.digits)}
	distance := size(times(r.count, r.slope)) / 2
	for _, other := range run.memory.risings {
		gap := minus(r.first, other.first)
		if other.value.digits != run.wordPrecision() || other.slope.Cmp(r.slope) != 0 || new(big.Int).Mod(gap, r.slope).Sign() != 0 {
			continue
		}
		if d := size(gap) + size(minus(r.end(), other.end())); d < distance {
			known, distance = other, d
		}
	}
	value := run.mul(known.value, run.mul(run.between(r.first, known.first, r.slope), run.between(known.end(), r.end(), r.slope)))
	if recent := run.memory.risings; run.plan == nil {
		run.memory.risings = append(slices.Delete(recent, 0, len(recent)/remembered), knownRising{r, value})
	}
	return value
}

// between returns the product of from, from+slope, ..., to-slope; or, if to is the smaller,
// the inverse of the product from to up to from.
func (run localRun) between(from, to, slope *big.Int) padic {
	length := minus(to, from)
	if length.Sign() < 0 {
		return run.pow(run.between(to, from, slope), big.NewInt(-1))
	}
	all := rising{from, slope, length.Quo(length, slope)}
	unit, m := uint64(1), run.word(run.wordPrecision())
	for r := all; r.count.Sign() > 0; r = r.multiples(run.prime) {
		unit = modular.Mul(unit, run.units(r, m), m)
	}
	return padic{all.valuation(run.prime), fromWord(unit), run.wordPrecision()}
}

// units returns the product, modulo m, of those factors that p does not divide.
func (run localRun) units(r rising, m uint64) uint64 {
	p, step := run.prime, blocks.Step{Rows: []blocks.Row{{{Value: poly.New(r.first, r.slope).Mod(m)}}}, Modulus: m}
	skipped, ok := root(r.first, r.slope, p)
	if !ok {
		skipped = p
	}
	// window returns the product of the units among so many factors, from the start of a period on.
	window := func(start, length uint64) uint64 {
		product := run.advance(step, []uint64{1}, start, fromWord(min(skipped, length)))
		if length > skipped {
			product = run.advance(step, product, start+skipped+1, fromWord(length-skipped-1))
		}
		return product[0]
	}
	periods, rest := new(big.Int).QuoRem(r.count, fromWord(p), new(big.Int))
	last := window(toWord(minus(r.count, rest), m), rest.Uint64())
	if periods.Sign() == 0 {
		return last
	}
	// Any m factors in a row have the same product, and m-m/p such products make 1.
	periods.Mod(periods, times(fromWord(m/p), fromWord(m-m/p)))
	values := make([]uint64, least(periods, big.NewInt(int64(run.wordPrecision()))).Int64())
	for j := range values {
		if values[j] = p - 1; !ok || m != p { // else by Wilson's theorem
			values[j] = window(uint64(j)*p, p)
		}
	}
	if !run.spend(float64(len(values)) * 1e-5) {
		return 1
	}
	return modular.Mul(last, run.multiplySmooth(values, periods, m), m)
}
