package guess

import (
	"fmt"
	"math/big"
	"slices"
)

// maxDifference is the highest order of the differences that measure surprise.
const maxDifference = 8

// A rival is an equation that holds in many places, whether or not it makes a guess.
type rival struct {
	unknowns int
	trials   []trial
}

type rivals []rival

// with returns the rivals and, if it held on twice as many equations as it has unknowns, a new one.
// Any equation can be made to hold on as many as it has unknowns.
func (r rivals) with(unknowns int, trials []trial) rivals {
	successes := 0
	for _, trial := range trials {
		if trial == held {
			successes++
		}
	}
	if successes < 2*unknowns {
		return r
	}
	return append(r, rival{unknowns, trials})
}

// unexplained returns the positions at which no rival with fewer unknowns holds. If the terms are
// 3^n with a few exceptions, a long equation can be bent round the exceptions. The powers of 3
// that it then gives are large, but no surprise.
func (r rivals) unexplained(positions []int, unknowns int) []int {
	return slices.DeleteFunc(slices.Clone(positions), func(position int) bool {
		return slices.ContainsFunc(r, func(other rival) bool { return other.unknowns < unknowns && other.trials[position] == held })
	})
}

// surprise returns about how many bits it takes to tell the terms at the positions, for someone who
// knows the terms before them. The k-th difference at a term is its distance from the polynomial
// through the k terms before it, and the term costs the length of the shortest such distance. It
// costs nothing if one of its differences, or its ratio to the term before, has occurred already.
func (s sequence) surprise(positions []int) (total int) {
	const recent = 1000 // terms; far more than it takes to reach surpriseBits
	skipped := max(0, len(s.terms)-recent)
	row := apply(s.terms[skipped:], s.balance)
	cost := make([]int, len(row))
	for i, repeats := range s.repeats(s.ratios(row)) {
		if !repeats {
			cost[i] = row[i].BitLen()
		}
	}
	for k := 0; k <= maxDifference && len(row) > 0; k++ {
		for i, repeats := range s.repeats(row) {
			cost[k+i] = min(cost[k+i], row[i].BitLen())
			if repeats {
				cost[k+i] = 0
			}
		}
		row = apply(differences(row), s.balance)
	}
	for _, position := range positions {
		if position >= skipped {
			total += cost[position-skipped]
		}
	}
	return total
}

// ratios returns the ratio of each term to the one before it, or nil where there is none. Those of
// exact terms are taken modulo a prime, where a false match only lowers the surprise.
func (r ring) ratios(terms []*big.Int) []*big.Int {
	if r.isExact() {
		r = newRing(1<<61 - 1)
	}
	ratios := make([]*big.Int, len(terms))
	for i := 1; i < len(terms); i++ {
		if before := r.reduce(terms[i-1]); before.Sign() != 0 {
			ratios[i] = r.quo(terms[i], before)
		}
	}
	return ratios
}

// repeats reports for each value whether it has occurred already. Modulo a small prime every value
// soon has, so there the values just before it must match too: as many as make chance unlikely.
func (r ring) repeats(values []*big.Int) []bool {
	const unlikely = 16 // bits
	run := 1 + int(unlikely/r.bits())
	repeats, seen := make([]bool, len(values)), map[string]bool{}
	for i, value := range values {
		if value != nil {
			key := fmt.Sprintf("%x", values[max(0, i+1-run):i+1])
			repeats[i], seen[key] = seen[key], true
		}
	}
	return repeats
}

// differences returns the difference of each value from the one before it.
func differences(values []*big.Int) []*big.Int {
	result := make([]*big.Int, len(values)-1)
	for i := range result {
		result[i] = new(big.Int).Sub(values[i+1], values[i])
	}
	return result
}
