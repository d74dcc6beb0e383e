package claim

import (
	"context"
	"errors"
	"slices"

	"example.com/openchess.git/internal/panics"
	"example.com/openchess.git/reports"
)

// A Verdict is what the checks of a claim found.
type Verdict string

// The verdicts.
const (
	Holds        Verdict = "holds"        // on the cases that ran
	Refuted      Verdict = "refuted"      // by a counterexample
	Inconclusive Verdict = "inconclusive" // something could not be checked
)

// A Result is the outcome of one claim.
type Result struct {
	Claim          Claim
	Verdict        Verdict
	Counterexample *Refutation // if refuted
	Obstacle       string      // if inconclusive: why; any further lines are a failed program's last output
	Evidence       []Evidence  // of each check that ran
}

// A Kind is a kind of check.
type Kind string

// The kinds. A [Range], a [Bijection] and the checks of a [Census] are exhaustive, and
// a [Steered] check is first exhaustive and then sampled.
const (
	KindSampled    Kind = "sampled"
	KindExhaustive Kind = "exhaustive"
	KindWitness    Kind = "witness"
	KindAgreement  Kind = "agreement"
)

// Evidence is what one check really did.
type Evidence struct {
	Kind  Kind
	Over  string // what the cases are
	Cases uint64 // judged, up to and including the first counterexample
	Sizes Sizes

	Distinct  uint64      // how many of a sampled check's cases differ from each other
	Coverage  []Coverage  // of the check's classes
	Histogram map[int]int // how often a sampled check's Measure took each value

	comparison  *comparison     // of an agreement
	isProved    bool            // by a proof
	argument    []string        // of a proof, or else why there is none
	exhibit     []reports.Block // shows a reader what the check saw at its first sizes
	finished    Sizes           // at which every case was judged
	isUnsampled bool            // the claim speaks of objects of every size, and none beyond these was drawn
	caveat      string          // a few words on what a pass may seem to cover, and does not
}

// A record is the evidence of one check. Only a [Steered] check has two entries.
type record []*Evidence

func (r *record) begin(kind Kind, over string) *Evidence {
	evidence := &Evidence{Kind: kind, Over: over}
	*r = append(*r, evidence)
	return evidence
}

// count records one more case, of that size.
func (e *Evidence) count(size int) {
	e.Cases++
	e.Sizes.include(size)
}

// Sizes are the least and greatest size among some cases.
type Sizes struct {
	Known    bool // false without cases, or where cases have no size
	From, To int
}

func (s *Sizes) include(size int) {
	if !s.Known {
		*s = Sizes{Known: true, From: size, To: size}
	}
	s.From, s.To = min(s.From, size), max(s.To, size)
}

// Coverage says how many cases of a class were drawn, and how many had to be.
type Coverage struct {
	Class        string
	Drawn, Least int // Least is 0 for the classes that a [Steered] check finds for itself
	Largest      int // in a [Steered] check, the greatest size at which the class was met
}

// AsExpected reports whether the claim holds or, if known to be false, was refuted.
func (r Result) AsExpected() bool { return r.Verdict == r.Claim.expected() }

func (c Claim) expected() Verdict {
	if c.KnownFalse {
		return Refuted
	}
	return Holds
}

func (r Result) cases() uint64 {
	var cases uint64
	for _, evidence := range r.Evidence {
		cases += evidence.Cases
	}
	return cases
}

// Run checks the claim. Bad options, like every other obstacle, make it inconclusive.
//
// Sampled checks share rapid's process-wide settings. They may run in parallel or nested, but not in parallel with a
// direct call of rapid.Check. Outside a test, they add the testing flags to flag.CommandLine and mark it as parsed,
// because rapid needs that. So parse your own flags first.
func (c Claim) Run(ctx context.Context, options Options) Result {
	result := Result{Claim: c, Verdict: Holds}
	err := options.validate()
	if err == nil && c.Precondition != nil {
		err = ask(ctx, func() error { return c.Precondition(ctx) })
	}
	if err != nil {
		result.obstruct(err)
		return result
	}
	if len(c.Checks) == 0 {
		result.obstruct(errors.New("the claim has no check"))
	}
	for _, check := range c.Checks {
		if err := ctx.Err(); err != nil {
			result.obstruct(err)
			break
		}
		if check == nil {
			result.obstruct(errors.New("one of the checks is nil"))
			continue
		}
		var record record
		err := panics.Catch(func() error { return check.run(ctx, options, &record) })
		for _, evidence := range record {
			result.Evidence = append(result.Evidence, *evidence)
		}
		if refutation, _ := errors.AsType[*Refutation](err); refutation != nil {
			result.Verdict, result.Counterexample, result.Obstacle = Refuted, refutation, ""
			break
		}
		result.obstruct(err)
		result.obstruct(ctx.Err())
		if slices.ContainsFunc(record, func(e *Evidence) bool { return e.Cases == 0 && e.Kind != KindProof }) || result.cases() == 0 {
			result.obstruct(errors.New("no case ran"))
		}
	}
	return result
}

// obstruct makes the result inconclusive, unless err is nil. Only the first such error is kept.
func (r *Result) obstruct(err error) {
	if err == nil || r.Verdict == Inconclusive {
		return
	}
	r.Verdict, r.Obstacle = Inconclusive, err.Error()
	if errors.Is(err, context.DeadlineExceeded) {
		r.Obstacle = "time ran out"
		if finished := r.finished(); finished.Known {
			r.Obstacle += ", with " + finished.text() + " finished"
		}
	}
}

// finished returns the sizes at which the last check to go size by size judged every case.
func (r Result) finished() (sizes Sizes) {
	for _, evidence := range r.Evidence {
		if evidence.finished.Known {
			sizes = evidence.finished
		}
	}
	return sizes
}
