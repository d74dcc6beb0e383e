package far

import (
	"context"
	"math"
	"math/big"

	"example.com/openchess.git/internal/parallel"
)

// A fraction is above/below. It need not be in lowest terms, and below may be negative.
type fraction struct{ above, below *big.Int }

func whole(x *big.Int) fraction { return fraction{x, one()} }

func (f fraction) add(g fraction) fraction {
	if f.below.Cmp(g.below) == 0 {
		return fraction{plus(f.above, g.above), f.below}
	}
	return fraction{plus(times(f.above, g.below), times(g.above, f.below)), times(f.below, g.below)}
}

func (f fraction) mul(g fraction) fraction {
	return fraction{times(f.above, g.above), times(f.below, g.below)}
}

// An exactRun computes numbers exactly, and remembers where each system last stood.
type exactRun struct {
	ctx    context.Context
	states memory[exactState]
}

// An exactPlan adds up what an exactRun would have to do.
type exactPlan struct {
	states  memory[exactState]
	seconds float64 // of one core
	largest float64 // the bits of the largest number on the way
}

// productSeconds estimates the time for one product of so many bits.
func productSeconds(bits float64) float64 {
	return 1e-7 + bits*1e-9*min(5, 0.05+math.Sqrt(bits)/300)
}

// multiply records some products of so many bits, and returns the bits.
func (plan *exactPlan) multiply(count, bits float64) float64 {
	plan.seconds += count * productSeconds(bits)
	plan.largest = max(plan.largest, bits)
	return bits
}

// forEach runs some jobs, on all cores if they are long.
func forEach(areLong bool, count int, job func(i int)) {
	if areLong {
		parallel.Each(count, job)
		return
	}
	for i := range count {
		job(i)
	}
}

// byHalves joins leaf(from), ..., leaf(to-1), so that large numbers meet only others of their size.
func byHalves[T any](ctx context.Context, from, to int, leaf func(int) T, join func(T, T) T) T {
	const parallelLeaves = 64
	if to-from == 1 {
		return leaf(from)
	}
	var halves [2]T
	ends := [3]int{from, (from + to) / 2, to}
	check(ctx.Err())
	forEach(to-from >= parallelLeaves, 2, func(i int) { halves[i] = byHalves(ctx, ends[i], ends[i+1], leaf, join) })
	check(ctx.Err())
	return join(halves[0], halves[1])
}

// joinAll joins fractions, of which there is at least one.
func (run exactRun) joinAll(parts []fraction, join func(f, g fraction) fraction) fraction {
	return byHalves(run.ctx, 0, len(parts), func(i int) fraction { return parts[i] }, join)
}

// each returns the exact value of each number.
func (run exactRun) each(numbers []Number) []fraction {
	values := make([]fraction, len(numbers))
	for i, x := range numbers {
		values[i] = x.exact(run)
	}
	return values
}

func (c constant) measure(plan *exactPlan) float64 {
	return plan.multiply(0, log2(c.value.Num())+log2(c.value.Denom()))
}

func (c constant) exact(exactRun) fraction { return fraction{c.value.Num(), c.value.Denom()} }

// The parts may all have different denominators, and then their sizes add up.
func (s sum) measure(plan *exactPlan) (bits float64) {
	for _, part := range s {
		bits += part.measure(plan)
	}
	return plan.multiply(math.Log2(float64(len(s))), bits)
}

func (s sum) exact(run exactRun) fraction { return run.joinAll(run.each(s), fraction.add) }

func (all product) measure(plan *exactPlan) float64 {
	factorials, rest := all.factorials()
	bits := factorials.measure(plan)
	for _, p := range rest {
		bits += p.base.measure(plan) * size(p.exponent)
	}
	return plan.multiply(2, bits)
}

func (all product) exact(run exactRun) fraction {
	factorials, rest := all.factorials()
	parts := []fraction{factorials.exact(run)}
	for _, p := range rest {
		base, exponent := p.base.exact(run), new(big.Int).Abs(p.exponent)
		if p.exponent.Sign() < 0 {
			base = fraction{base.below, base.above}
		}
		if base.below.Sign() == 0 {
			check(errDivision)
		}
		parts = append(parts, fraction{raise(base.above, exponent), raise(base.below, exponent)})
	}
	return run.joinAll(parts, fraction.mul)
}

// Small returns the value of x if it is small and takes next to no work, or else nil.
func Small(x Number) *big.Rat {
	const smallBits, smallSeconds = 1 << 17, 0.01
	if c, ok := x.(constant); ok {
		return c.value
	}
	var plan exactPlan
	var value fraction
	if x.measure(&plan); plan.largest > smallBits || plan.seconds > smallSeconds {
		return nil
	} else if attempt(func() { value = x.exact(exactRun{context.Background(), memory[exactState]{}}) }) != nil {
		return nil // whoever computes x will meet the error again
	}
	return new(big.Rat).SetFrac(value.above, value.below)
}
