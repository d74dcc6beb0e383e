package claim

import (
	"cmp"
	"context"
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

func (s Scope) name() string { return cmp.Or(s.Name, "objects") }

// A sizeTrial judges all objects of the sizes n..last, where it chooses last from n..to, and tells label the size that
// it has reached. For each scope, it returns how many objects were listed to find those of the family.
type sizeTrial func(n, to int, label func(n int)) (last int, listed []uint64, err error)

// bySize runs the trial on the sizes that the scopes afford, smallest first, and returns the last.
func (e *Evidence) bySize(ctx context.Context, depth Depth, scopes []Scope, try sizeTrial) (last int, err error) {
	from, to := math.MinInt, math.MaxInt
	for _, scope := range scopes {
		if err := scope.To.require("Scope.To", depth); err != nil {
			return 0, err
		}
		from, to = max(from, scope.From), min(to, scope.To.At(depth))
	}
	task := progress.Start(ctx, "", 0)
	defer task.Done()
	label := func(n int) { task.Relabel(fmt.Sprintf("every case of n = %d", n)) }

	records := make([]growth.Record, len(scopes))
	for last = from - 1; last < to; {
		var listed []uint64
		label(last + 1)
		if last, listed, err = try(last+1, to, label); err != nil {
			return 0, err
		}
		if e.finished = (Sizes{Known: true, From: from, To: last}); e.Cases > 0 {
			e.Sizes = e.finished // some sizes may have had no case
		}
		for i, s := range scopes {
			records[i].Add(listed[i])
			if last < to && (!records[i].Affords(s.Budget.At(depth)) || s.Affords != nil && !s.Affords(ctx, depth, last+1)) {
				to = last
			}
		}
	}
	if e.Cases == 0 && from <= to {
		return 0, fmt.Errorf("there are no %s up to n = %d, so no case ran", e.Over, to)
	}
	return last, nil
}

// enumerate runs a check that judges the objects of one size together, unless it is invalid. The function try returns
// how many cases the size had, and the numbers listed as for a sizeTrial.
func (r *record) enumerate(
	ctx context.Context, depth Depth, scopes []Scope, invalid error, try func(n int) (uint64, []uint64, error),
) (*Evidence, error) {
	e := r.begin(KindExhaustive, namesOf(scopes))
	if invalid != nil {
		return e, invalid
	}
	e.isUnsampled = true
	_, err := e.bySize(ctx, depth, scopes, func(n, _ int, _ func(int)) (_ int, listed []uint64, err error) {
		var cases uint64
		once := func() (err error) {
			cases, listed, err = try(n)
			return err
		}
		// A size with few objects is tried several times, since a rule that answers at random could fail twice in one way.
		const mostRepeats, enoughCases = 12, 1000
		err = ask(ctx, once)
		if err = reproduce(ctx, err, min(mostRepeats, 1+enoughCases/(1+cases)), once); isVerdict(err) && cases > 0 {
			e.Cases += cases
			e.Sizes.include(n)
		}
		return n, listed, atSize(n, err)
	})
	return e, err
}

// namesOf lists the families of the scopes, each once.
func namesOf(scopes []Scope) string {
	var names []string
	for _, scope := range scopes {
		if !slices.Contains(names, scope.name()) {
			names = append(names, scope.name())
		}
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
