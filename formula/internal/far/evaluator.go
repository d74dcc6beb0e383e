package far

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/modular"
)

const (
	maxSeconds = 1200    // the most estimated work for one term, on one core
	maxBits    = 1 << 30 // the most bits of an exact number on the way

	// Residues come from exact values, which show whether a term is an integer, until
	// those have taken so many estimated seconds.
	exactAllowance = 0.05
)

// Reach says in words what those limits come to.
const Reach = "exact terms up to about n = 10^7; residues up to about n = 10^15, " +
	"and at any n for constant coefficients or a modulus without large primes"

// ErrFraction says that a number is not an integer.
var ErrFraction = errors.New("no integer")

// An evaluator computes numbers one after the other, for one modulus or, if that is 0, exactly.
type evaluator struct {
	modulus   uint64
	powers    []factor.Power
	exact     exactRun
	locals    map[uint64]*localMemory // by prime
	allowance float64
	fractions bool // whether u/v has the residue of u times the inverse of v
}

func newEvaluator(ctx context.Context, modulus uint64) *evaluator {
	return &evaluator{
		modulus: modulus, powers: factor.Of(max(modulus, 1)), exact: exactRun{ctx, memory[exactState]{}},
		locals: map[uint64]*localMemory{}, allowance: exactAllowance,
	}
}

// exactSeconds estimates the work of the exact value, and is infinite if that is too large.
func (e *evaluator) exactSeconds(x Number) float64 {
	plan := exactPlan{states: e.exact.states}
	plan.multiply(3, x.measure(&plan)) // the last division
	if plan.largest <= maxBits && plan.seconds <= maxSeconds {
		return plan.seconds
	}
	return math.Inf(1)
}

func (e *evaluator) exactly(x Number) (*big.Int, error) {
	var value fraction
	if err := attempt(func() { value = x.exact(e.exact) }); err != nil {
		return nil, err
	}
	quotient, exact := divide(value.above, value.below)
	if !exact && e.fractions && e.modulus != 0 {
		residue, err := e.residue(product{{Integer(value.above), one()}, {Integer(value.below), big.NewInt(-1)}})
		return fromWord(residue), err
	} else if !exact {
		return nil, ErrFraction
	}
	if e.modulus != 0 {
		quotient.Mod(quotient, fromWord(e.modulus))
	}
	return quotient, nil
}

// run returns a run that keeps no more digits than the power needs.
func (e *evaluator) run(power factor.Power) localRun {
	if e.locals[power.Prime] == nil {
		e.locals[power.Prime] = &localMemory{states: memory[localState]{}}
	}
	return localRun{
		field: newField(power.Prime), ctx: e.exact.ctx,
		needed: power.Exponent, digits: power.Exponent, memory: e.locals[power.Prime],
	}
}

// seconds estimates the work of a run.
func (run localRun) seconds(x Number) (seconds float64, err error) {
	run.plan = &seconds
	_, err = run.try(x)
	return seconds, err
}

func (run localRun) try(x Number) (value padic, err error) {
	err = attempt(func() { value = run.summand(x) })
	return value, err
}

// refusal turns an obstacle at one prime into words for the user.
func refusal(power factor.Power, obstacle error) error {
	switch {
	case errors.Is(obstacle, errWork):
		return limit.Errorf("the residue modulo %d would take too long: with a prime this large, "+
			"the work grows as the square root of n, and reaches about n = 10^15", power.Value())
	case errors.Is(obstacle, errDivisor):
		return limit.Errorf("the recurrence divides by multiples of %d on the way, so the residue needs the exact term, "+
			"which reaches about n = 10^7; written with factorials and binomials, or sums of them, it would reach further", power.Prime)
	case errors.Is(obstacle, errDigits):
		return limit.Errorf("the formula divides by a multiple of %d, or by 0, so the residue needs the exact term, "+
			"which is too large", power.Prime)
	}
	return obstacle
}

// choose says whether to compute x exactly, and how long the chosen way takes, or refuses it.
func (e *evaluator) choose(x Number) (exactly bool, estimate float64, err error) {
	exactSeconds := e.exactSeconds(x)
	if e.modulus == 0 && math.IsInf(exactSeconds, 1) {
		return false, 0, limit.Errorf("the exact value is too large: the limit for the numbers on the way to it is 300 million digits")
	}
	if e.modulus == 0 || exactSeconds <= e.allowance {
		e.allowance -= exactSeconds
		return true, exactSeconds, nil
	}
	e.allowance = 0
	var localSeconds float64
	for _, power := range e.powers {
		seconds, err := e.run(power).seconds(x)
		if err != nil {
			if math.IsInf(exactSeconds, 1) {
				return false, 0, refusal(power, err)
			}
			seconds = math.Inf(1)
		}
		if localSeconds += seconds + 1e-5; localSeconds > exactSeconds {
			return true, exactSeconds, nil
		}
	}
	return false, localSeconds, nil
}

// integer returns x, reduced if there is a modulus, and says whether it was computed exactly.
// If it was not, a fraction whose denominator is coprime to the modulus goes unnoticed.
func (e *evaluator) integer(x Number) (value *big.Int, exactly bool, err error) {
	if exactly, _, err = e.choose(x); err != nil {
		return nil, false, err
	}
	if !exactly {
		residue, err := e.residue(x)
		if !errors.Is(err, limit.Err) || math.IsInf(e.exactSeconds(x), 1) {
			return fromWord(residue), false, err
		}
	}
	value, err = e.exactly(x)
	return value, true, err
}

// residue joins the residues of x modulo the prime powers, by the Chinese remainder theorem.
func (e *evaluator) residue(x Number) (uint64, error) {
	var total uint64
	for _, power := range e.powers {
		residue, err := e.run(power).reduce(x)
		if err != nil {
			return 0, refusal(power, err)
		}
		total = modular.Add(total, modular.Embed(residue, power.Value(), e.modulus), e.modulus)
	}
	return total, nil
}

// reduce returns x modulo the run's power of p. It keeps more and more digits, until enough are left.
func (run localRun) reduce(x Number) (uint64, error) {
	for _, extra := range []int{0, 4, 64, 1024} {
		run.digits = run.needed + extra
		if _, err := run.seconds(x); err != nil {
			return 0, err
		}
		value, err := run.try(x)
		switch {
		case errors.Is(err, errDigits):
		case err != nil:
			return 0, err
		case value.isFraction():
			return 0, run.errFraction()
		case value.precision().Cmp(big.NewInt(int64(run.needed))) >= 0:
			return toWord(run.lift(value, new(big.Int), run.needed), run.word(run.needed)), nil
		}
	}
	return 0, errDigits
}

func (f field) errFraction() error {
	return fmt.Errorf("%w: %d divides its denominator", ErrFraction, f.prime)
}

func (x padic) isFraction() bool { return x.digits > 0 && x.valuation.Sign() < 0 }
