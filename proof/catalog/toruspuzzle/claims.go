package toruspuzzle

import (
	"context"
	"sync"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

func claims() []claim.Claim {
	known := new(tables)
	return []claim.Claim{{
		ID:        "torus-puzzle/both-ends",
		Gist:      "A search from both ends agrees",
		Statement: "The search by ranks and a search from both ends give an arrangement the same push and drag numbers.",
		Note:      "The searches share the moves. An arrangement that cannot be sorted has its first two labels swapped.",
		Checks:    []claim.Check{known.randomArrangements()},
	}, {
		ID:        "torus-puzzle/reachable",
		Gist:      "All can be sorted, or the even ones",
		Statement: "Every arrangement can be sorted, unless both sides are odd. Then just the even permutations can.",
		Checks: []claim.Check{claim.Range{
			Over: "lengths of two rows, each with every arrangement", From: 2, To: claim.PerDepth{Quick: 4, Standard: 4, Deep: 5},
			Holds: func(ctx context.Context, n int) error { return known.parityDecides(ctx, puzzle{rows: 2, columns: n}) },
		}, claim.Witness{
			Of:    "every arrangement of 3 x 3",
			Holds: func(ctx context.Context) error { return known.parityDecides(ctx, puzzle{rows: 3, columns: 3}) },
		}},
	}}
}

func (known *tables) randomArrangements() claim.Check {
	permutations := domain.Permutations()
	return claim.Sampled[[]int]{
		Over:    "arrangements",
		Cases:   claim.PerDepth{Quick: 200, Standard: 400, Deep: 3000},
		MaxSize: claim.PerDepth{Quick: 9, Standard: 9, Deep: mostCells},
		Draw:    permutations.Draw, Smaller: permutations.Smaller, Size: permutations.Size,
		Classes: []claim.Class[[]int]{
			{Name: "2 x 4", Least: 5, Has: func(labels []int) bool { return holding(labels).cells() == 8 }},
			{Name: "3 x 3", Least: 3, Has: func(labels []int) bool { return holding(labels).cells() == 9 }},
		},
		Holds: func(ctx context.Context, labels []int) error {
			p, a := holding(labels), arrange(labels)
			if !p.parityAllows(a) {
				a[0], a[1] = a[1], a[0]
			}
			if err := known.searchesAgree(ctx, p, a); err != nil {
				return err
			}
			p.drags = true
			return known.searchesAgree(ctx, p, a)
		},
	}
}

// holding returns the smallest puzzle with a cell for each label.
func holding(labels []int) puzzle {
	if len(labels) == 9 {
		return puzzle{rows: 3, columns: 3}
	}
	return puzzle{rows: 2, columns: max(2, (len(labels)+1)/2)}
}

// arrange takes labels that count from 1.
func arrange(labels []int) arrangement {
	a := sorted()
	for cell, label := range labels {
		a[cell] = uint8(label - 1)
	}
	return a
}

// parityAllows reports whether a side of the puzzle is even, or else the permutation is.
func (p puzzle) parityAllows(a arrangement) bool {
	inversions := 0
	for cell, label := range a {
		for _, later := range a[cell+1:] {
			if later < label {
				inversions++
			}
		}
	}
	return p.cells()%2 == 0 || inversions%2 == 0
}

// tables keeps the table of each puzzle that the claims have asked for.
type tables struct{ byPuzzle sync.Map }

func (known *tables) of(ctx context.Context, p puzzle) (table, error) {
	if t, found := known.byPuzzle.Load(p); found {
		return t.(table), nil
	}
	t, err := tabulate(ctx, p)
	if err == nil {
		known.byPuzzle.Store(p, t)
	}
	return t, err
}

func (known *tables) searchesAgree(ctx context.Context, p puzzle, a arrangement) error {
	t, err := known.of(ctx, p)
	if err != nil {
		return err
	}
	met, err := distanceFromBothEnds(ctx, p, a)
	if err == nil && met != t.distance(a) {
		return claim.Refutef("on %v, it takes %d moves by ranks, and %d from both ends", p, t.distance(a), met)
	}
	return err
}

func (known *tables) parityDecides(ctx context.Context, p puzzle) error {
	t, err := known.of(ctx, p)
	if err != nil {
		return err
	}
	for _, part := range domain.Permutations().Every(p.cells()) {
		for labels := range part {
			a := arrange(labels)
			if reached := t.distance(a) != unreachable; reached != p.parityAllows(a) {
				return claim.Refutef("on %v, that %v can be sorted is %t", p, labels, reached)
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}
