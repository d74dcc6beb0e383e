package notation

import (
	"context"
	"errors"
	"fmt"
	"math/big"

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

	Cite Library // or nil
}

// Check tests each formula on a line, as it would stand in an OEIS entry, against terms given by
// their indices. It tests no index beyond 2^62 in size. It fails only if ctx ends, and may be called on
// several goroutines at once.
func Check(ctx context.Context, line string, terms map[int64]*big.Int, options CheckOptions) (Finding, error) {
	c := checker{options: prose.Options{Entry: options.Entry, Name: options.Name}, terms: trial.NewTerms(terms)}
	var err error
	if c.line, err = prose.Read(line, c.options); err != nil {
		return unread(err), ctx.Err()
	}
	work := int64(evaluate.MaxWork)
	if options.Brief {
		work = briefWork
	}
	outcome := trial.Run(c.line, c.terms, exact.NewMeter(ctx, work, evaluate.MaxDigits), maxFailures)
	c.spare = exact.NewMeter(ctx, max(briefWork, work/4), evaluate.MaxDigits)
	return c.judge(outcome), ctx.Err()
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
	options prose.Options
	line    *expr.Line
	terms   trial.Terms
	spare   *exact.Meter // for other readings, and repairs
}

func (c checker) judge(o *trial.Outcome) Finding {
	if o.Holds() {
		return Finding{Verdict: Holds, Tested: o.Tested}
	}
	doubt, other := c.otherReading()
	if other != nil && doubt.Standing >= expr.Divided {
		return Finding{Verdict: Holds, Tested: other.Tested, Reason: "if " + doubt.Meaning}
	}
	if o.First == nil {
		finding := c.untested(o)
		if other != nil {
			finding.Reason += "; it holds if " + doubt.Meaning
		}
		return finding
	}
	failure := &Failure{
		Formula: expr.Excerpt(o.First.Statement.Text, 2000), Index: indexOf(o.First.Statement), At: o.First.At,
		Left: o.First.Left.String(), Right: o.First.Right.String(),
	}
	if other != nil {
		failure.Repair = "holds if " + doubt.Meaning
	} else {
		failure.Repair = c.repair(o)
	}
	if assumed := c.assumption(o); assumed != nil {
		reason := fmt.Sprintf("it would fail at %s = %d, but only assuming that %v", failure.Index, failure.At, assumed.Cause)
		if failure.Repair != "" {
			reason += "; it then " + failure.Repair
		}
		return Finding{Tested: o.Tested, Cause: Undecided, Reason: reason, Place: placed(assumed)}
	}
	return Finding{Verdict: Refuted, Tested: o.Tested, Failure: failure}
}

// assumption returns a meaning that had to be guessed. No line is refuted on the strength of one.
func (c checker) assumption(o *trial.Outcome) *expr.Error {
	if len(c.line.Assumptions) > 0 {
		first := c.line.Assumptions[0]
		return &expr.Error{Text: c.line.Text, At: first.At, Cause: errors.New(first.Meaning)}
	}
	if o.Truncated {
		cause := errors.New("the terms before the first given one are 0")
		return &expr.Error{Text: c.line.Text, At: o.First.Statement.At, Cause: cause}
	}
	return nil
}

func indexOf(s *expr.Statement) string {
	if s.IsSeries || s.Variable == "" {
		return "n"
	}
	return s.Variable
}

// untested explains an outcome that has no failure and is no pass.
func (c checker) untested(o *trial.Outcome) Finding {
	finding := Finding{Tested: o.Tested, Cause: NoTerms, Reason: "it speaks of none of the given terms"}
	switch {
	case o.Obstacle != nil:
		finding.Cause, finding.Place = Undecided, placed(o.Obstacle)
		if errors.Is(o.Obstacle, limit.Err) {
			finding.Cause = TooMuchWork
		}
		finding.Reason = fmt.Sprintf("at n = %d, %v", o.ObstacleAt, o.Obstacle.Cause)
		if o.Complete && o.Untested == nil && o.Later >= fewestTested && o.Later <= o.Tested {
			finding.Reason += fmt.Sprintf("; it holds from n = %d", o.LastBad+1)
		} else if o.Tested > 0 {
			finding.Reason += fmt.Sprintf("; it holds at each index that could be tested, %d in all", o.Tested)
		}
	case o.Untested != nil && o.Tested > 0:
		finding.Reason = fmt.Sprintf("%q cannot be tested on the given terms; the rest holds", expr.Excerpt(o.Untested.Text, 40))
	}
	return finding
}
