package audit

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/reports"
)

// A Tally sums up the results of an audit.
type Tally struct {
	entries, lines, proved, unread, uncited int

	standings               [NotChecked + 1]int
	wrong, broken, mismatch names
}

// names are the first few names of some entries.
type names struct {
	count int
	first []string
}

func (n *names) addIf(isOne bool, r Result) {
	const most = 100
	if !isOne {
		return
	}
	if n.count++; n.count <= most {
		n.first = append(n.first, cmp.Or(r.ID, fmt.Sprintf("the entry from line %d", r.Line)))
	}
}

func (n names) String() string {
	if more := n.count - len(n.first); more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(n.first, ", "), more)
	}
	return strings.Join(n.first, ", ")
}

// Add counts an entry.
func (t *Tally) Add(r Result) {
	t.entries, t.lines = t.entries+1, t.lines+len(r.Lines)
	t.wrong.addIf(len(r.Lines) > 0 && r.Lines[0].Standing() == Wrong, r)
	t.broken.addIf(r.Fault != nil, r)
	t.mismatch.addIf(r.Mismatch != "", r)
	for _, line := range r.Lines {
		t.standings[line.Standing()]++
		switch {
		case line.Proof != nil:
			t.proved++
		case line.Cause == notation.Unreadable:
			t.unread++
		case line.Cause == notation.OtherEntry:
			t.uncited++
		}
	}
}

// Summary gives the verdict on the whole audit. It is good only if some line holds, and no entry is broken.
func (t *Tally) Summary() reports.Summary {
	refuted, hold := t.standings[Wrong]+t.standings[LacksRange], t.standings[ProvedConjecture]+t.standings[Holds]
	summary := reports.Summary{Headline: fmt.Sprintf("Of %s: %d refuted, %d hold, %d not checked.",
		text.Count(t.lines, "formula line"), refuted, hold, t.standings[NotChecked])}
	if t.lines == 0 {
		summary.Headline = "There is no formula to test. To check the terms against a sequence, give --seq."
	}
	say := func(applies bool, format string, args ...any) {
		if applies {
			summary.Lines = append(summary.Lines, fmt.Sprintf(format, args...))
		}
	}
	say(t.entries > 1, "The input has %d entries.", t.entries)
	say(t.entries > 1 && t.wrong.count > 0, "Wrong formulas: %d, in %v.", t.standings[Wrong], t.wrong)
	say(t.standings[LacksRange] > 0, "Refuted only for lack of a range: %d.", t.standings[LacksRange])
	say(t.mismatch.count > 0, "The b-file disagrees with %v.", t.mismatch)
	say(t.broken.count > 0, "Not tested, as broken: %v.", t.broken)
	say(t.proved > 0, "Proved from another line: %d. Conjectures that this settles: %d.", t.proved, t.standings[ProvedConjecture])
	say(t.uncited > 0, "Not checked for want of a cited entry, which --oeis may give: %d.", t.uncited)
	say(t.unread > 0, "%s could not be read: prose, or a typing slip.", text.Count(t.unread, "line"))
	switch {
	case refuted > 0 || t.mismatch.count > 0:
		summary.Status = reports.Bad
	case hold == 0 || t.broken.count > 0:
		summary.Status = reports.Unsure
	}
	return summary
}
