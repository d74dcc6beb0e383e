package trial

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// An alteration gives a term in place of the given one.
type alteration func(index int64, term exact.Number) exact.Number

// couldFail reports whether other terms would not pass the comparison that was just made.
// Any terms pass a(0) = a(2*0), and a(n)^2 >= 0.
func (t *trial) couldFail(q equation, passed *Failure) bool {
	if len(t.read) == 0 {
		return false
	} else if passed.GivesTerm && !slices.Contains(t.read[1:], t.read[0]) {
		return true
	}
	lowest, highest := slices.Min(t.read), slices.Max(t.read)
	alterations := []alteration{t.moved(highest, 1, 0), t.scrambled}
	if q.relation != expr.Equal { // the sides may be far apart
		far := passed.Left.Bits() + passed.Right.Bits()
		alterations = append(alterations, func(int64, exact.Number) exact.Number { return exact.Number{} },
			t.moved(highest, 1, far), t.moved(highest, -1, far), t.moved(lowest, 1, far), t.moved(lowest, -1, far))
	}
	fails := func() bool {
		comparison, holds, err := t.compare(q, passed.At)
		return err != nil || comparison != nil && !holds
	}
	canFail := slices.ContainsFunc(alterations, func(alter alteration) bool { return t.withAltered(alter, fails) })
	t.isVacuous = t.isVacuous || !canFail
	return canFail
}

// moved adds sign * 2^bits to one term.
func (t *trial) moved(at, sign, bits int64) alteration {
	return func(index int64, term exact.Number) exact.Number {
		if index != at {
			return term
		}
		return t.e.Add(term, t.e.Mul(exact.Int(sign), t.e.Pow(exact.Int(2), exact.Int(bits))))
	}
}

// scrambled is a term that has nothing to do with the given one.
func (t *trial) scrambled(index int64, term exact.Number) exact.Number {
	n := exact.Int(index)
	return t.e.Add(t.e.Add(term, term), t.e.Add(t.e.Mul(n, n), exact.Int(1)))
}

// withAltered runs a test on other terms. Since they may make it far longer, it gets only a share of the work.
func (t *trial) withAltered(alter alteration, fails func() bool) bool {
	kept := t.e.Left() - t.e.Left()/64
	t.e.Allow(t.e.Left() - kept)
	t.alter = alter
	defer func() {
		t.alter = nil
		t.e.Allow(kept + max(t.e.Left(), 0))
	}()
	return fails()
}
