package notation

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/prose"
	"example.com/openchess.git/formula/notation/internal/trial"
	"example.com/openchess.git/internal/limit"
)

// The limits for one line. A unit of work is about a nanosecond.
const (
	briefWork   = 1_000_000_000 // for a line of an entry, and again for the search for a repair
	maxFailures = 200
)

// CheckOptions say where a line comes from.
type CheckOptions struct {
	Entry string // the OEIS number of the sequence, such as "A001006", which then may stand for a
	Name  bool   // whether the line is the name of the entry
	Brief bool   // whether to allow it about a second of work, and not about half a minute

	Library Library // or nil
}

// Check tests each formula on a line, as it would stand in an OEIS entry, against terms given by
// their indices. It tests no index beyond 2^62 in size. It fails only if ctx ends, and may be called on
// several goroutines at once.
func Check(ctx context.Context, line string, terms map[int64]*big.Int, options CheckOptions) (Finding, error) {
	c := checker{CheckOptions: options, terms: trial.NewTerms(terms, termsIn(options.Library))}
	var err error
	if c.line, err = c.read(line, 0); err != nil {
		return unread(err), ctx.Err()
	}
	work := int64(evaluate.MaxWork)
	if options.Brief {
		work = briefWork
	}
	c.spare = evaluate.NewMeter(ctx, max(briefWork, work/4))
	outcome := trial.Run(c.line, c.terms, evaluate.NewMeter(ctx, work), maxFailures)
	finding := c.judge(outcome)
	finding.IsFormula, finding.IsConjecture = true, c.line.IsConjecture
	return finding, ctx.Err()
}

func unread(err error) Finding {
	place, _ := errors.AsType[*expr.Error](err)
	finding := Finding{Cause: Unreadable, Reason: place.Cause.Error(), Place: placed(place)}
	if _, leans := errors.AsType[expr.OtherEntry](err); leans {
		finding.Cause = OtherEntry
	}
	return finding
}

type checker struct {
	CheckOptions
	line  *expr.Line
	terms trial.Terms
	spare *exact.Meter // for other readings, and repairs
}

func (c checker) read(text string, reading expr.Reading) (*expr.Line, error) {
	return prose.Read(text, prose.Options{Entry: c.Entry, Name: c.Name, Reading: reading})
}

func (c checker) judge(o *trial.Outcome) Finding {
	if o.Holds() {
		return c.passed(o)
	}
	doubt, other := c.otherReading()
	if other != nil && doubt.Standing >= expr.Divided {
		return c.passed(other, "if "+doubt.Meaning)
	}
	if o.First == nil {
		finding := c.untested(o)
		if other != nil {
			finding.Reason += "; it holds if " + doubt.Meaning
		}
		return finding
	}
	failure := failureOf(o.First)
	switch {
	case other != nil && doubt.Standing == expr.Loose:
		reason := fmt.Sprintf("it fails at %s = %d as it stands, but holds if %s", failure.Index, failure.At, doubt.Meaning)
		return Finding{Tested: o.Tested, Cause: Undecided, Reason: reason, Place: c.place(doubt.At, doubt.Meaning)}
	case other != nil:
		failure.Repair = "holds if " + doubt.Meaning
	default:
		failure.Repair, failure.From = o.Repair(c.line, c.terms, c.spare), o.LaterStart()
	}
	if assumed := c.assumption(o); assumed != nil {
		reason := fmt.Sprintf("it would fail at %s = %d, but only assuming that %v", failure.Index, failure.At, assumed.Cause)
		if failure.Repair != "" {
			reason += "; it then " + failure.Repair
		}
		return Finding{Tested: o.Tested, Cause: Undecided, Reason: reason, Place: assumed}
	}
	return Finding{Verdict: Refuted, Tested: o.Tested, Failure: failure}
}

// otherReading returns a second reading under which the line holds, and the outcome under it, or nil.
// It tries each doubt alone, and then each pair.
func (c checker) otherReading() (expr.Doubt, *trial.Outcome) {
	doubts := c.line.Doubts
	for i, first := range c.line.Doubts {
		for _, second := range c.line.Doubts[:i] {
			meaning := second.Meaning + ", and " + first.Meaning
			standing := min(first.Standing, second.Standing)
			doubts = append(doubts, expr.Doubt{Reading: first.Reading | second.Reading, Standing: standing, Meaning: meaning})
		}
	}
	for _, doubt := range doubts {
		if line, err := c.read(c.line.Text, doubt.Reading); err == nil {
			if o := trial.Run(line, c.terms, c.spare, 1); o.Holds() {
				return doubt, o
			}
		}
	}
	return expr.Doubt{}, nil
}

func failureOf(f *trial.Failure) *Failure {
	failure := &Failure{
		Formula: expr.Excerpt(f.Statement.Text, 2000), Index: f.Index(), At: f.At,
		Left: f.Left.String(), Right: f.Right.String(), GivesTerm: f.GivesTerm,
	}
	for _, term := range f.Cited {
		failure.cited = listOf(append(failure.Cited(), CitedTerm(term)))
	}
	return failure
}

// passed returns the finding for a line that has passed every test, and says on what terms.
func (c checker) passed(o *trial.Outcome, remarks ...string) Finding {
	for _, assumed := range c.line.Assumptions {
		if assumed.Remedy != "" {
			remarks = append(remarks, "assuming that "+assumed.Meaning)
		}
	}
	if before := o.Before; before != nil {
		// The terms of an entry start at its offset, though a g.f. is often written with a 1 for the empty object.
		extra := fmt.Sprintf("its coefficient %s of x^%d, which comes before the first term", before.Right.Brief(), before.At)
		if before.At < 0 || c.Brief && c.Entry != "" && (before.At != 0 || !before.Right.Is(1)) {
			reason := "it holds apart from " + extra
			return Finding{Tested: o.Tested, Cause: Undecided, Reason: reason, Place: c.place(before.Statement.At, reason)}
		}
		remarks = append(remarks, "apart from "+extra)
	}
	reason := strings.Join(slices.Compact(remarks), ", and ")
	return Finding{Verdict: Holds, Tested: o.Tested, Reason: reason, untouched: listOf(o.Untouched)}
}

func (c checker) place(at int, cause string) *Error {
	return placed(&expr.Error{Text: c.line.Text, At: at, Cause: errors.New(cause)})
}

// assumption returns a meaning that had to be guessed. No line is refuted on the strength of one.
func (c checker) assumption(o *trial.Outcome) *Error {
	if len(c.line.Assumptions) > 0 {
		return c.place(c.line.Assumptions[0].At, c.line.Assumptions[0].Meaning)
	}
	for _, cited := range evaluate.Citations(c.line) {
		if find(c.Library, cited.Name).IsFlattened {
			return c.place(cited.At, cited.Name+", a triangle or a constant, is meant as a plain sequence")
		}
	}
	if o.Truncated {
		return c.place(o.First.Statement.At, "the terms before the first given one are 0")
	}
	return nil
}

// untested explains an outcome that has no failure and is no pass.
func (c checker) untested(o *trial.Outcome) Finding {
	finding := Finding{Tested: o.Tested, Cause: NoTerms, Reason: "it speaks of none of the given terms"}
	switch {
	case o.Obstacle != nil:
		finding.Cause, finding.Place = Undecided, placed(o.Obstacle)
		finding.Reason = fmt.Sprintf("at n = %d, %v", o.ObstacleAt, o.Obstacle.Cause)
		if entry, leans := errors.AsType[expr.OtherEntry](o.Obstacle); leans {
			finding.Cause, finding.Reason = OtherEntry, entry.Error()
		} else if errors.Is(o.Obstacle, limit.Err) {
			finding.Cause = TooMuchWork
		}
		if from := o.LaterStart(); from != nil {
			finding.Reason += fmt.Sprintf("; it holds from n = %d", *from)
		} else if o.Tested > 0 {
			finding.Reason += fmt.Sprintf("; it holds at each index that could be tested, %d in all", o.Tested)
		}
	case o.IsVacuous && o.Tested == 0:
		finding.Reason = "it holds on all other terms that were tried too, and so the given ones do not test it"
	case o.Untested != nil && o.Tested > 0:
		finding.Reason = fmt.Sprintf("%q cannot be tested on the given terms; the rest holds", expr.Excerpt(o.Untested.Text, 40))
	}
	return finding
}
