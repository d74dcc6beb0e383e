package guess

import (
	"math/big"
	"slices"
)

// wrongTerms is how many terms side by side an equation may recover from.
const wrongTerms = 3

// A lapse is a failure of an equation that had held for long. It often points to a wrong term.
type lapse struct {
	before   *fit // on the terms before the failure
	recovers bool // whether it holds to the end once a few terms there are corrected
}

// findLapse returns the lapse at the end of the equation's longest run without a failure, or nil.
// Unless the equation recovers, it must have been well supported, and on half of the terms.
func findLapse(e equation, s sequence, trials []trial, others rivals) *lapse {
	run, longest, end, lastFailure := 0, 0, 0, 0
	for position, trial := range trials {
		if trial != failed {
			run++
			continue
		}
		if run > longest {
			longest, end = run, position
		}
		run, lastFailure = 0, position
	}
	if longest == 0 {
		return nil
	}
	l := &lapse{before: newFit(e, s.prefix(end), trials[:end], others)}
	l.recovers = lastFailure < min(end+wrongTerms+e.order(), len(trials)-1) && rejoins(l.before.next, s.terms[end:])
	if l.recovers && l.before.spare >= spareBySurprise || l.before.isWellSupported() && 2*end >= len(trials) {
		return l
	}
	return nil
}

// rejoins reports whether the terms are the predicted ones again, after the first few.
func rejoins(predicted, terms []*big.Int) bool {
	size := min(len(predicted), len(terms))
	return size > wrongTerms && slices.EqualFunc(predicted[wrongTerms:size], terms[wrongTerms:size],
		func(a, b *big.Int) bool { return a.Cmp(b) == 0 })
}

// outlasts reports whether l comes later than m or, at the same index, is of a simpler equation.
func (l *lapse) outlasts(m *lapse) bool {
	if m == nil || l.before.last() != m.before.last() {
		return m == nil || l.before.last() > m.before.last()
	}
	return l.before.isSimplerThan(m.before)
}

// explains reports whether f is another equation that gets past the lapse only by being given the
// term there. The lapse, which may be nil, then says more about the terms than f does.
func (l *lapse) explains(f *fit) bool {
	return l != nil && !l.before.equal(f.equation) && f.start > len(l.before.terms)
}
