package far

import (
	"context"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
)

// leafSteps is how many steps binary splitting takes one at a time.
const leafSteps = 32

// columns are exact states, or the square matrix that takes them some steps further.
type columns []exactState

func zeros(count, length int) columns {
	all, zero := make(columns, count), new(big.Int)
	for j := range all {
		all[j] = slices.Repeat(exactState{zero}, length)
	}
	return all
}

// An exactMethod takes the steps from, ..., from+steps-1.
type exactMethod func(ctx context.Context, states columns, from, steps *big.Int) columns

// stepBits estimates how many bits one step near k adds to a state, and to its divisor.
func (m matrix) stepBits(k *big.Int) (state, divisor float64) {
	valueBits := func(p poly.Poly) (bits float64) {
		for i, c := range p {
			bits = max(bits, log2(c)+float64(i)*log2(k))
		}
		return bits
	}
	if m.annihilator != nil {
		return m.growth(), valueBits(m.divisor)
	}
	for _, row := range m.rows {
		for _, c := range row {
			state = max(state, valueBits(c.value)+math.Log2(float64(len(row))))
		}
	}
	return state, valueBits(m.divisor)
}

// bitsAfter estimates how many bits so many steps add to a state and its divisor together.
func (m matrix) bitsAfter(steps *big.Int) float64 {
	state, divisor := m.stepBits(steps)
	return (state+divisor)*size(steps) + float64(min(len(m.annihilator), int(min(size(steps), 1e6))))*log2(steps)
}

// quickestExact chooses a method for some steps that end with a state of so many bits.
func (m matrix) quickestExact(steps *big.Int, bits float64) (seconds float64, method exactMethod) {
	var cells float64
	for _, row := range m.rows {
		for _, c := range row {
			cells += float64(len(c.value))
		}
	}
	count, rows := size(steps), float64(len(m.rows))
	seconds, method = count*cells*rows*1e-7+rows*rows*rows*math.Log2(1+count/leafSteps)*productSeconds(bits)/4, m.split
	if degree := float64(m.annihilator.Degree()); degree > 0 {
		levels := min(log2(steps), 2+bits/(1+m.growth()*count)*log2(steps)/16) // sizes double, or hardly grow
		seconds, method = degree*degree*(levels*productSeconds(bits)+log2(steps)*2e-7)+degree*cells*2e-7, m.square
	}
	if plain := count * cells * (1e-7 + bits*1e-11); plain <= seconds {
		return plain, m.walk
	}
	return seconds, method
}

// addProduct returns sum + x*y. The result may be one of the arguments.
func addProduct(sum, x, y *big.Int) *big.Int {
	switch {
	case x.Sign() == 0 || y.Sign() == 0:
		return sum
	case sum.Sign() == 0 && isOne(x):
		return y
	}
	product := times(x, y)
	return product.Add(product, sum)
}

// walk is the plain method: one step at a time.
func (m matrix) walk(ctx context.Context, states columns, from, steps *big.Int) columns {
	rows := m.withDivisor()
	for done := range steps.Int64() {
		check(ctx.Err())
		k, next := plus(from, big.NewInt(done)), zeros(len(states), len(rows))
		for i, r := range rows {
			for _, c := range r {
				value := c.value.At(k)
				for j, state := range states {
					next[j][i] = addProduct(next[j][i], value, state[c.column])
				}
			}
		}
		states = next
	}
	return states
}

// split is the method that multiplies the steps by halves.
func (m matrix) split(ctx context.Context, states columns, from, steps *big.Int) columns {
	const parallelSteps = 1 << 14
	count, dimension := steps.Int64(), len(m.rows)+1
	leaves := int(count/leafSteps) + 1
	task := progress.Start(ctx, "multiplying", uint64(float64(count)*math.Log2(float64(leaves))))
	defer task.Done()
	unit := zeros(dimension, dimension)
	for i := range unit {
		unit[i][i] = one()
	}
	type span struct {
		product columns
		steps   int64
	}
	leaf := func(i int) span {
		start, offset := unit, int64(i)*leafSteps
		if i == 0 {
			start = states
		}
		length := min(leafSteps, count-offset)
		return span{m.walk(ctx, start, plus(from, big.NewInt(offset)), big.NewInt(length)), length}
	}
	return byHalves(ctx, 0, leaves, leaf, func(first, second span) span {
		both := span{zeros(len(first.product), dimension), first.steps + second.steps}
		task.Add(uint64(both.steps))
		forEach(both.steps >= parallelSteps, len(both.product)*dimension, func(place int) {
			i, j := place%dimension, place/dimension
			for inner, x := range first.product[j] {
				check(ctx.Err())
				both.product[j][i] = addProduct(both.product[j][i], second.product[inner][i], x)
			}
		})
		return both
	}).product
}

// square is the method that finds x^steps modulo the annihilator by squaring, and combines the first
// states with its coefficients. It takes one state.
func (m matrix) square(ctx context.Context, states columns, from, steps *big.Int) columns {
	weights := []*big.Int{one()}
	for bit := steps.BitLen() - 1; bit >= 0; bit-- {
		squared := zeros(1, 2*len(weights))[0]
		parallel.Each(2*len(weights)-1, func(power int) {
			check(ctx.Err())
			sum := new(big.Int)
			for i := max(0, power-len(weights)+1); 2*i < power; i++ {
				sum = addProduct(sum, weights[i], weights[power-i])
			}
			if sum = new(big.Int).Lsh(sum, 1); power%2 == 0 {
				sum = addProduct(sum, weights[power/2], weights[power/2])
			}
			squared[power+int(steps.Bit(bit))] = sum
		})
		weights = m.reduce(squared)
	}
	result := append(zeros(1, len(m.rows))[0], times(states[0].divisor(), raise(m.divisor[0], steps)))
	for k, weight := range weights {
		for i := range m.rows {
			result[i] = addProduct(result[i], weight, states[0][i])
		}
		states = m.walk(ctx, states, plus(from, big.NewInt(int64(k))), one())
	}
	return columns{result}
}

// reduce returns the polynomial modulo the annihilator, and overwrites it.
func (m matrix) reduce(p []*big.Int) []*big.Int {
	degree := m.annihilator.Degree()
	for ; len(p) > degree; p = p[:len(p)-1] {
		top, low := new(big.Int).Neg(p[len(p)-1]), p[len(p)-1-degree:]
		for i, c := range m.annihilator[:degree] {
			low[i] = addProduct(low[i], c, top)
		}
	}
	return p
}
