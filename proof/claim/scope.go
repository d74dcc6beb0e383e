package claim

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/openchess.git/internal/growth"
	"example.com/openchess.git/internal/progress"
)

// A Scope is a family of objects, with the sizes at which all of them are listed. A check that
// speaks of several families takes the sizes that they have in common.
type Scope struct {
	Name string // what the objects are, in the plural
	From int
	To   PerDepth

	// Budget, if set, is about the most objects to list. The check stops before To if, by the
	// numbers so far, the next size would pass it. The rule uses no clock.
	Budget PerDepth

	// Affords, if set, stops the check before the first n after From for which it is false. It serves where the number
	// of objects does not tell the work of listing them.
	Affords func(ctx context.Context, depth Depth, n int) bool
}

// goesOn reports whether the size n is to be listed, after the sizes of the record.
func (s Scope) goesOn(ctx context.Context, depth Depth, before growth.Record, n int) bool {
	return before.Affords(s.Budget.At(depth)) && (s.Affords == nil || n <= s.From || s.Affords(ctx, depth, n))
}

// A sizeTrial judges all objects of size n. It returns how many cases that was and, for each scope of its check, how
// many objects were listed to find them.
type sizeTrial func(n int) (cases uint64, listed []uint64, err error)

// trySizes runs the trial on each size, smallest first.
func trySizes(ctx context.Context, depth Depth, scopes []Scope, evidence *Evidence, try sizeTrial) error {
	from, to := math.MinInt, math.MaxInt
	for _, scope := range scopes {
		if err := scope.To.require("Scope.To", depth); err != nil {
			return err
		}
		from, to = max(from, scope.From), min(to, scope.To.At(depth))
	}
	task := progress.Start(ctx, "", 0)
	defer task.Done()

	evidence.isUnsampled = true
	records := make([]growth.Record, len(scopes))
	for n := from; n <= to; n++ {
		task.Relabel(fmt.Sprintf("every case of n = %d", n))
		cases, listed, err := trySize(ctx, n, try)
		if isVerdict(err) {
			evidence.Cases += cases
			evidence.finish(from, n)
		}
		if err != nil {
			return at(fmt.Sprintf("n = %d", n), err)
		}
		for i, scope := range scopes {
			if records[i].Add(listed[i]); n < to && !scope.goesOn(ctx, depth, records[i], n+1) {
				to = n
			}
		}
	}
	if evidence.Cases == 0 {
		return noObjects(evidence.Over, to)
	}
	return nil
}

// trySize returns a refutation only if it comes again, word for word. A size with few objects is tried several
// times, since a rule that answers at random could fail twice there in the same way.
func trySize(ctx context.Context, n int, try sizeTrial) (cases uint64, listed []uint64, err error) {
	const mostRepeats, enoughCases = 12, 1000
	once := func() (err error) {
		cases, listed, err = try(n)
		return err
	}
	first := ask(ctx, once)
	refutation, _ := errors.AsType[*Refutation](first)
	if refutation == nil {
		return cases, listed, first
	}
	for range min(mostRepeats, 1+enoughCases/(1+cases)) {
		again := ask(ctx, once)
		if !isVerdict(again) {
			return 0, nil, again
		}
		if again == nil || again.Error() != first.Error() {
			return 0, nil, notRepeated(first)
		}
	}
	return cases, listed, first
}

func noObjects(name string, last int) error {
	return fmt.Errorf("there are no %s up to n = %d, so no case ran", name, last)
}

// namesOf lists the families of the scopes, each once.
func namesOf(scopes []Scope) string {
	var names []string
	for _, scope := range scopes {
		if name := scope.name(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

func (s Scope) name() string {
	if s.Name == "" {
		return "objects"
	}
	return s.Name
}

// finish records that every case of the sizes from..last was judged, though some sizes may have had none.
func (e *Evidence) finish(from, last int) {
	e.finished = Sizes{Known: true, From: from, To: last}
	if e.Cases > 0 {
		e.Sizes = e.finished
	}
}
