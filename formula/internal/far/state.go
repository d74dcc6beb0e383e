package far

import (
	"math/big"
	"slices"
)

// A combination is a sum of entries of a system's state after some steps, with constant weights.
type combination struct {
	*system
	weights []cell
	steps   *big.Int
}

// A memory holds the state that each system last had, so that a table need not start anew for each term.
type memory[State any] map[memoryKey]visit[State]

type memoryKey struct {
	system any // its text, or else its address
	digits int
}

type visit[State any] struct {
	steps *big.Int
	state State
}

func (s *system) key(digits int) memoryKey {
	if s.text != "" {
		return memoryKey{s.text, digits}
	}
	return memoryKey{s, digits}
}

// recall returns the last visit, unless that is past the combination.
func (m memory[State]) recall(c combination, digits int) (visit[State], bool) {
	last, ok := m[c.key(digits)]
	return last, ok && last.steps.Cmp(c.steps) <= 0
}

func (m memory[State]) keep(c combination, digits int, state State) {
	const mostStates = 64
	if len(m) >= mostStates {
		clear(m)
	}
	m[c.key(digits)] = visit[State]{c.steps, state}
}

// An exactState ends with the divisor of its other entries.
type exactState []*big.Int

func (s exactState) divisor() *big.Int { return s[len(s)-1] }

func (s exactState) bits() float64 {
	return float64(slices.MaxFunc(s[:len(s)-1], (*big.Int).CmpAbs).BitLen() + s.divisor().BitLen())
}

// divided returns the state with the divisor 1, if all its entries are integers.
func (s exactState) divided() exactState {
	if isOne(s.divisor()) {
		return s
	}
	result := make(exactState, len(s))
	for i, x := range s {
		var exact bool
		if result[i], exact = divide(x, s.divisor()); !exact {
			return s
		}
	}
	return result
}

func (run exactRun) firstState(start []Number) (state exactState) {
	values, divisor := run.each(start), one()
	for _, value := range values {
		if _, divides := divide(divisor, value.below); !divides {
			divisor = times(divisor, value.below)
		}
	}
	for _, value := range values {
		scale, _ := divide(divisor, value.below)
		state = append(state, times(value.above, scale))
	}
	return append(state, divisor)
}

func (c combination) measure(plan *exactPlan) (bits float64) {
	rest := c.steps
	if last, ok := plan.states.recall(c, 0); ok {
		rest, bits = minus(c.steps, last.steps), last.state.bits()-c.bitsAfter(last.steps)
	} else {
		for _, x := range c.start {
			bits = max(bits, x.measure(plan))
		}
	}
	bits += c.bitsAfter(c.steps)
	seconds, _ := c.quickestExact(rest, bits)
	plan.seconds += seconds
	plan.multiply(0, bits*float64(len(c.rows))/2) // all its entries are held at once
	return bits
}

func (c combination) exact(run exactRun) fraction {
	last, ok := run.states.recall(c, 0)
	if !ok {
		last = visit[exactState]{new(big.Int), run.firstState(c.start)}
	}
	state := last.state
	if rest := minus(c.steps, last.steps); rest.Sign() > 0 {
		state = state.divided()
		_, advance := c.quickestExact(rest, state.bits()+c.bitsAfter(c.steps)-c.bitsAfter(last.steps))
		state = advance(run.ctx, columns{state}, last.steps, rest)[0]
		run.states.keep(c, 0, state)
	}
	total := new(big.Int)
	for _, weight := range c.weights {
		total = addProduct(total, weight.value.Coefficient(0), state[weight.column])
	}
	return fraction{total, state.divisor()}
}

// A localState is p^scale times its entries over the last of them, modulo a power of p.
// All but the last are right only modulo p^precision.
type localState struct {
	entries   []uint64
	scale     *big.Int
	precision int
}

func (run localRun) firstState(start []Number, digits int) localState {
	run.digits = max(run.digits, digits)
	values := make([]padic, len(start))
	for i, x := range start {
		values[i] = x.local(run)
	}
	scale, precision := values[0].valuation, values[0].precision()
	for _, value := range values {
		scale, precision = least(scale, value.valuation), least(precision, value.precision())
	}
	var entries []uint64
	for _, value := range values {
		entries = append(entries, toWord(run.lift(value, scale, digits), run.word(digits)))
	}
	return localState{append(entries, 1), scale, min(digits, int(minus(precision, scale).Int64()))}
}

// digitsDespite returns how many digits to keep in a word, if dividing will lose some of them.
func (run localRun) digitsDespite(loss *big.Int) int {
	if loss.Cmp(big.NewInt(int64(run.wordDigits-run.needed))) > 0 {
		check(errDivisor)
	}
	return min(run.digits+int(loss.Int64()), run.wordDigits)
}

func (c combination) local(run localRun) padic {
	return c.modulo(run, run.digitsDespite(c.factors().valuation(run.prime, c.steps)))
}

// modulo takes the steps modulo p^digits.
func (c combination) modulo(run localRun, digits int) padic {
	last, ok := run.memory.states.recall(c, digits)
	if !ok {
		last = visit[localState]{new(big.Int), run.firstState(c.start, digits)}
	}
	state, m := last.state, run.word(digits)
	if rest := minus(c.steps, last.steps); rest.Sign() > 0 {
		state.entries = run.advanceOrHalve(c.matrix, m, state.entries, toWord(last.steps, m), rest)
		if run.plan == nil {
			run.memory.states.keep(c, digits, state)
		}
	}
	total, divisor := rowMod(c.weights, m).Dot(0, state.entries, m), state.entries[len(c.rows)]
	if divisor == 0 {
		check(errDigits)
	}
	return run.quo(run.residue(fromWord(total), state.precision), run.residue(fromWord(divisor), digits)).timesPower(state.scale)
}
