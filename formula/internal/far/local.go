package far

import (
	"context"
	"errors"
	"math/big"

	"example.com/openchess.git/formula/internal/blocks"
)

// wordSeconds is about the time of one product modulo a word.
const wordSeconds = 6e-9

var (
	// errDigits says that too many digits were lost. A run that keeps more may succeed.
	errDigits = errors.New("too many digits cancel")

	// errDivisor says that a recurrence divides by p more often than a word has digits to spare.
	errDivisor = errors.New("the recurrence divides by it too often on the way")

	// errWork ends the planning of a run that is out of reach already.
	errWork = errors.New("too much work")
)

// A localRun computes numbers at one prime.
type localRun struct {
	field
	ctx    context.Context
	needed int // the exponent of the prime in the modulus
	digits int // how many to keep of each number; at least needed
	memory *localMemory

	// If plan is not nil, long work is only added to it, in seconds of one core, and the
	// digits of all results are meaningless.
	plan *float64
}

// localMemory holds recent results at one prime, from which those of the next term follow quickly.
type localMemory struct {
	states  memory[localState]
	risings []knownRising
}

// spend accounts for work, and reports whether it must really be done.
func (run localRun) spend(seconds float64) bool {
	if check(run.ctx.Err()); run.plan == nil {
		return true
	}
	if *run.plan += seconds; *run.plan > maxSeconds {
		check(errWork)
	}
	return false
}

// advance returns a column after the steps from, ..., from+steps-1.
func (run localRun) advance(step blocks.Step, column []uint64, from uint64, steps *big.Int) []uint64 {
	if run.plan != nil {
		run.spend(5e-7 + step.Cost(steps))
		return column
	}
	column, err := step.Advance(run.ctx, column, from%step.Modulus, steps)
	check(err)
	return column
}

// wordPrecision returns how many digits the work that is done in single words keeps.
func (run localRun) wordPrecision() int { return min(run.digits, run.wordDigits) }

// nonzero returns a number that must be known not to be 0.
func (run localRun) nonzero(x padic) padic {
	if x.digits > 0 {
		return x
	} else if run.plan == nil {
		check(errDigits)
	}
	return run.integer(one(), run.digits)
}

// summand returns x as a part of a sum. The first run does not compute a part that the modulus
// evidently divides, such as n! for a large n. If that loses too much, a run with more digits does.
func (run localRun) summand(x Number) padic {
	if run.digits == run.needed {
		if valuation, known := run.valuation(x); known && valuation.Cmp(big.NewInt(int64(run.needed))) >= 0 {
			return multipleOf(valuation)
		}
	}
	return x.local(run)
}

// valuation returns the exponent of p in x, where that can be told without computing x.
func (f field) valuation(x Number) (*big.Int, bool) {
	total := new(big.Int)
	for _, p := range powers(x) {
		var valuation *big.Int
		switch base := p.base.(type) {
		case constant:
			if base.value.Sign() == 0 {
				return nil, false
			}
			_, above := strip(base.value.Num(), fromWord(f.prime))
			_, below := strip(base.value.Denom(), fromWord(f.prime))
			valuation = big.NewInt(above - below)
		case rising:
			valuation = base.valuation(f.prime)
		default:
			return nil, false
		}
		total.Add(total, times(valuation, p.exponent))
	}
	return total, true
}

func (c constant) local(run localRun) padic {
	above := run.integer(c.value.Num(), run.digits)
	if c.value.IsInt() {
		return above
	}
	return run.quo(above, run.integer(c.value.Denom(), run.digits))
}

func (s sum) local(run localRun) padic {
	total := run.integer(new(big.Int), run.digits)
	for _, part := range s {
		total = run.add(total, run.summand(part))
	}
	return total
}

func (all product) local(run localRun) padic {
	total := run.integer(one(), run.digits)
	for _, p := range all {
		base := p.base.local(run)
		if p.exponent.Sign() < 0 {
			base = run.nonzero(base)
		}
		run.spend(1e-6 + 1e-7*log2(p.exponent))
		total = run.mul(total, run.pow(base, p.exponent))
	}
	return total
}
