package far

import "math/big"

// A combination is a sum of entries of a system's state after some steps, with constant weights.
type combination struct {
	system  *System
	weights []cell
	steps   *big.Int
}

// A memory holds the state that each system last had, so that a table need not start anew for
// each term. A series, which is built anew for each term, is known by its text.
type memory[State interface{ taken() *big.Int }] map[memoryKey]State

type memoryKey struct {
	system *System
	text   string
	digits int
}

// recall returns the last state, unless that is past so many steps.
func (m memory[State]) recall(key memoryKey, steps *big.Int) (State, bool) {
	state, ok := m[key]
	return state, ok && state.taken().Cmp(steps) <= 0
}

func (m memory[State]) keep(key memoryKey, state State) {
	const mostStates = 64
	if len(m) >= mostStates {
		clear(m)
	}
	m[key] = state
}

type exactState struct {
	exactScaled
	after *big.Int // steps
}

func (s exactState) taken() *big.Int { return s.after }

func (s exactState) bits() (bits float64) {
	for _, entry := range s.columns[0] {
		bits = max(bits, float64(entry.BitLen()))
	}
	return bits + float64(s.divisor.BitLen())
}

// divided returns the state with the divisor 1, if all its entries are integers.
func (s exactState) divided() exactState {
	if isOne(s.divisor) {
		return s
	}
	column := make([]*big.Int, len(s.columns[0]))
	for i, entry := range s.columns[0] {
		var exact bool
		if column[i], exact = divide(entry, s.divisor); !exact {
			return s
		}
	}
	return exactState{exactScaled{columns: [][]*big.Int{column}, divisor: one()}, s.after}
}

// state plans the steps of a matrix up to the given number, and returns the size of the state.
func (plan *exactPlan) state(key memoryKey, m matrix, start []Number, steps *big.Int) float64 {
	bits, rest := m.bitsAfter(steps), steps
	if last, ok := plan.states.recall(key, steps); ok {
		rest = minus(steps, last.after)
		bits += last.bits() - m.bitsAfter(last.after)
	} else {
		var longest float64
		for _, x := range start {
			longest = max(longest, x.measure(plan))
		}
		bits += longest
	}
	plan.seconds += m.quickestExact(rest, bits).seconds
	plan.multiply(0, bits*float64(len(m.rows))/2) // all its entries are held at once
	return bits
}

// state returns the state of a matrix after so many steps.
func (run *exactRun) state(key memoryKey, m matrix, start []Number, steps *big.Int) (exactState, error) {
	last, ok := run.states.recall(key, steps)
	if ok && last.after.Cmp(steps) == 0 {
		return last, nil
	}
	if ok {
		last = last.divided()
	} else {
		values, err := run.each(start)
		if err != nil {
			return exactState{}, err
		}
		last = exactState{overCommonDivisor(values), new(big.Int)}
	}
	rest := minus(steps, last.after)
	route := m.quickestExact(rest, last.bits()+m.bitsAfter(steps)-m.bitsAfter(last.after))
	next, err := route.take(run.ctx, last.exactScaled, last.after, rest)
	if err != nil {
		return exactState{}, err
	}
	run.states.keep(key, exactState{next, steps})
	return exactState{next, steps}, nil
}

func overCommonDivisor(values []fraction) exactScaled {
	column, divisor := make([]*big.Int, len(values)), one()
	for _, value := range values {
		if _, divides := divide(divisor, value.below); !divides {
			divisor = times(divisor, value.below)
		}
	}
	for i, value := range values {
		scale, _ := divide(divisor, value.below)
		column[i] = times(value.above, scale)
	}
	return exactScaled{columns: [][]*big.Int{column}, divisor: divisor}
}

func (c combination) measure(plan *exactPlan) float64 {
	return plan.state(memoryKey{system: c.system}, c.system.matrix, c.system.start, c.steps)
}

func (c combination) exact(run *exactRun) (fraction, error) {
	state, err := run.state(memoryKey{system: c.system}, c.system.matrix, c.system.start, c.steps)
	if err != nil {
		return fraction{}, err
	}
	total := new(big.Int)
	for _, weight := range c.weights {
		total = addProduct(total, weight.value[0], state.columns[0][weight.column])
	}
	return fraction{total, state.divisor}, nil
}

// A localState is p^scale times a scaled vector modulo p^digits. Its entries are right
// modulo p^precision.
type localState struct {
	scaled
	after             *big.Int // steps
	scale             *big.Int
	digits, precision int
}

func (s localState) taken() *big.Int { return s.after }

// value divides a combination of the state's entries by its divisor.
func (run localRun) value(s localState, combination uint64) (padic, error) {
	divisor := run.residue(fromWord(s.divisor), s.digits)
	if divisor.digits == 0 {
		return padic{}, errDigits
	}
	return run.quo(run.residue(fromWord(combination), s.precision), divisor).timesPower(s.scale), nil
}

// digitsDespite returns how many digits to keep in a word, if dividing will lose some of them.
func (run localRun) digitsDespite(loss *big.Int) (int, error) {
	if loss.Cmp(big.NewInt(int64(run.wordDigits-run.needed))) > 0 {
		return 0, errDivisor
	}
	return min(run.digits+int(loss.Int64()), run.wordDigits), nil
}

// state returns the state of a matrix after so many steps, with the key's number of digits.
func (run localRun) state(key memoryKey, m matrix, start []Number, steps *big.Int) (localState, error) {
	state, ok := run.memory.states.recall(key, steps)
	var err error
	if !ok {
		state, err = run.firstState(start, key.digits)
	}
	if err != nil || state.after.Cmp(steps) == 0 {
		return state, err
	}
	w := m.mod(run.word(key.digits))
	state.scaled, err = run.advance(w, state.scaled, toWord(state.after, w.m), minus(steps, state.after))
	if state.after = steps; err == nil && run.plan == nil {
		run.memory.states.keep(key, state)
	}
	return state, err
}

func (run localRun) firstState(start []Number, digits int) (localState, error) {
	run.digits = max(run.digits, digits)
	values := make([]padic, len(start))
	var scale, precision *big.Int
	for i, x := range start {
		var err error
		if values[i], err = x.local(run); err != nil {
			return localState{}, err
		}
		if i == 0 {
			scale, precision = values[0].valuation, values[0].precision()
		}
		scale, precision = least(scale, values[i].valuation), least(precision, values[i].precision())
	}
	entries := make([]uint64, len(start))
	for i, value := range values {
		entries[i] = toWord(run.lift(value, scale, digits), run.word(digits))
	}
	known := min(digits, int(minus(precision, scale).Int64()))
	return localState{scaled{entries, 1}, new(big.Int), scale, digits, known}, nil
}

func (c combination) local(run localRun) (padic, error) {
	digits, err := run.digitsDespite(c.system.divisor().valuation(run.prime, c.steps))
	if err != nil {
		return padic{}, err
	}
	state, err := run.state(memoryKey{system: c.system, digits: digits}, c.system.matrix, c.system.start, c.steps)
	if err != nil {
		return padic{}, err
	}
	m := run.word(digits)
	return run.value(state, dot(rowMod(c.weights, m), 0, state.entries, m))
}
