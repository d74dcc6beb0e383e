package claim

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/panics"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/reports"
)

// A Problem is a topic with its claims and sequences.
type Problem struct {
	ID        string
	Title     string
	Summary   string // the definitions, for a reader of the report; a line is a paragraph
	Claims    []Claim
	Sequences []Sequence
	Notes     []string // sources, and errors in print that no claim covers

	// Answer, if set, computes the problem's headline and returns it as a sentence.
	Answer func(ctx context.Context) (string, error)

	// Define, if set, returns the definitions that the claims rest on. A report then states the problem by its
	// claims and these, in place of Summary. They may be incomplete, since they decide nothing.
	Define func(ctx context.Context) []Definition

	// Figures, if set, illustrates the summary. Markdown shows the first board of each figure.
	Figures func() []reports.Illustration

	// Illustrate, if set, returns the figures that go with a result.
	Illustrate func(Result) []reports.Illustration
}

// A Definition introduces a rule or a family to the reader of a report.
type Definition struct {
	Text   string // a sentence that says what it is
	Doc    string // its author's words, if any
	Source string // its code, if known
}

// A Report is the outcome of [Verify].
type Report struct {
	Options  Options
	Problems []Outcome

	// Replay, if set, returns the command that runs the claim with the given ID again
	// or, for an empty ID, the whole report.
	Replay func(id string) string

	// In text, a report is a table of the claims, followed by the evidence of those that are not as expected or whose
	// IDs are in InFull. With Details, it gives all the evidence, as the other formats do.
	Details bool
	InFull  []string
}

// An Outcome is the outcome of one problem.
type Outcome struct {
	Problem Problem
	Results []Result
	Answer  string // empty if the problem has none, or time ran out

	definitions []Definition
}

// An interruption is the cancelling of a claim that had finished some sizes.
type interruption struct{ result Result }

func (i interruption) Error() string { return "interrupted; " + i.Finished() }
func (interruption) Unwrap() error   { return context.Canceled }

// Finished says how far the claim had come.
func (i interruption) Finished() string {
	return fmt.Sprintf("%s had finished %s", i.result.Claim.ID, i.result.finished().text())
}

// Verify runs every claim of the problems. Once the deadline of ctx has passed, the
// remaining claims are inconclusive; if ctx is cancelled, there is no report.
func Verify(ctx context.Context, options Options, problems ...Problem) (Report, error) {
	if err := options.validate(); err != nil {
		return Report{}, err
	}
	report := Report{Options: options}
	total, started := 0, 0
	for _, problem := range problems {
		total += len(problem.Claims)
	}
	whole := progress.Start(ctx, "verify", 0)
	defer whole.Done()
	for _, problem := range problems {
		outcome := Outcome{Problem: problem}
		if problem.Answer != nil {
			err := panics.Catch(func() error {
				answer, err := problem.Answer(ctx)
				if err == nil {
					outcome.Answer = answer
				}
				return err
			})
			if err != nil && ctx.Err() == nil {
				return Report{}, fmt.Errorf("the answer of %s: %w", problem.ID, err)
			}
		}
		if problem.Define != nil {
			outcome.definitions = problem.Define(ctx)
		}
		for _, claim := range problem.Claims {
			started++
			whole.Relabel(fmt.Sprintf("%d/%d %s", started, total, claim.ID))
			result := claim.Run(ctx, options)
			if errors.Is(ctx.Err(), context.Canceled) && result.finished().Known {
				return Report{}, interruption{result}
			}
			outcome.Results = append(outcome.Results, result)
		}
		report.Problems = append(report.Problems, outcome)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return Report{}, ctx.Err()
	}
	return report, nil
}

func (r Report) results() []Result {
	var results []Result
	for _, outcome := range r.Problems {
		results = append(results, outcome.Results...)
	}
	return results
}

// Verdict is [Holds] if every problem has claims and each was as expected; [Refuted] if one
// was refuted unexpectedly, or survived although known to be false; and otherwise
// [Inconclusive].
func (r Report) Verdict() Verdict {
	status := reports.Good
	if len(r.Problems) == 0 || slices.ContainsFunc(r.Problems, func(o Outcome) bool { return len(o.Results) == 0 }) {
		status = reports.Unsure
	}
	for _, result := range r.results() {
		status = max(status, result.status())
	}
	return [...]Verdict{reports.Good: Holds, reports.Unsure: Inconclusive, reports.Bad: Refuted}[status]
}
