package audit

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/reports"
)

// A Tally sums up the findings of an audit.
type Tally struct {
	entries, lines, proved, unread, uncited int

	standings                 [notChecked + 1]int
	wrong, broken, mismatched names
}

// names are those of some entries.
type names []string

func (n names) String() string {
	const most = 100
	if len(n) > most {
		return fmt.Sprintf("%v and %d more", n[:most], len(n)-most)
	}
	return strings.Join(n, ", ")
}

// Add counts an entry.
func (t *Tally) Add(e *Entry) {
	t.entries, t.lines = t.entries+1, t.lines+len(e.lines)
	name := cmp.Or(e.ID, fmt.Sprintf("the entry from line %d", e.Line))
	if len(e.lines) > 0 && e.lines[0].standing() == wrong {
		t.wrong = append(t.wrong, name)
	}
	if e.Fault != nil {
		t.broken = append(t.broken, name)
	}
	if e.mismatch != "" {
		t.mismatched = append(t.mismatched, name)
	}
	for _, line := range e.lines {
		t.standings[line.standing()]++
		switch {
		case line.isProved():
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
	refuted, hold := t.standings[wrong]+t.standings[lacksRange], t.standings[provedConjecture]+t.standings[holds]
	summary := reports.Summary{Headline: fmt.Sprintf("Of %s: %d refuted, %d hold, %d not checked.",
		text.Count(t.lines, "formula line"), refuted, hold, t.standings[notChecked])}
	if t.lines == 0 {
		summary.Headline = "There is no formula to test. To check the terms against a sequence, give --seq."
	}
	say := func(applies bool, format string, args ...any) {
		if applies {
			summary.Lines = append(summary.Lines, fmt.Sprintf(format, args...))
		}
	}
	say(t.entries > 1, "The input has %d entries.", t.entries)
	say(t.entries > 1 && len(t.wrong) > 0, "Wrong formulas: %d, in %v.", t.standings[wrong], t.wrong)
	say(t.standings[lacksRange] > 0, "Refuted only for lack of a range: %d.", t.standings[lacksRange])
	say(len(t.mismatched) > 0, "The b-file disagrees with %v.", t.mismatched)
	say(len(t.broken) > 0, "Not tested, as broken: %v.", t.broken)
	say(t.proved > 0, "Proved from another line: %d. Conjectures that this settles: %d.", t.proved, t.standings[provedConjecture])
	say(t.uncited > 0, "Not checked for want of a cited entry, which --oeis may give: %d.", t.uncited)
	say(t.unread > 0, "%s could not be read: prose, or a typing slip.", text.Count(t.unread, "line"))
	switch {
	case refuted > 0 || len(t.mismatched) > 0:
		summary.Status = reports.Bad
	case hold == 0 || len(t.broken) > 0:
		summary.Status = reports.Unsure
	}
	return summary
}
