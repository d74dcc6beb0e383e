// Package toroidal checks the counts of queens on a board whose opposite edges are joined.
package toroidal

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/catalog/internal/torus"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the toroidal queens problem.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "toroidal-queens",
		Title: "Queens on a torus",
		Summary: "A torus of side N is an N x N board whose opposite edges are joined, so that diagonals wrap round. " +
			"A solution puts N queens on it, no two in one row, column or diagonal. " +
			"Two solutions are congruent if shifts, turns and mirrors take one to the other. " +
			"They are similar if we may also multiply both coordinates by one number that is coprime to N.",
		Claims: claims(),
		Notes: []string{
			"A062166, at oeisdata commit 1ebf49cffb40: the terms are for the side 2n-1 with 2n-1 queens, " +
				"where the title has the side 2n+1 and n queens. Its comment uses n for the side, " +
				"and names the symmetries one by one where any combination of them is meant.",
		},
	})
}

// An indexing says which side goes with index n: step*n + offset.
type indexing struct{ step, offset int }

// last returns the last index whose side is at most the given one.
func (ix indexing) last(side int) int { return (side - ix.offset) / ix.step }

func (ix indexing) upToSides(quick, standard, deep int) claim.PerDepth {
	return claim.PerDepth{Quick: ix.last(quick), Standard: ix.last(standard), Deep: ix.last(deep)}
}

func (ix indexing) counter(lastSide int, count func(context.Context, torus.Board) (uint64, error)) claim.Counter {
	return claim.Search(ix.last(lastSide), func(ctx context.Context, n int) (uint64, error) {
		return count(ctx, torus.Board(ix.step*n+ix.offset))
	})
}

func sequences() []sequence.Declaration {
	const (
		bySolutions = "search and bitmasks both fill the board a column at a time; " +
			"search and cover use one test of attack, cover only for its first three queens; " +
			"bitmasks and cover add up their jobs by one routine"
		byClasses = "the group's list of matrices, arithmetic modulo the side, and the routine that adds up their jobs"
	)
	return []sequence.Declaration{{
		Name: "toroidal-queens", OEIS: "A051906", First: 1,
		Title:   "the solutions on the torus of side n",
		Methods: indexing{step: 1}.solutionMethods(22),
		Shared:  bySolutions,
		Claim:   claim.Claim{ID: "toroidal-queens/solutions"},
	}, {
		Name: "odd-toroidal-queens", OEIS: "A007705", First: 0,
		Title:   "the solutions on the torus of side 2n+1",
		Methods: indexing{step: 2, offset: 1}.solutionMethods(23),
		Shared:  bySolutions,
		Claim:   claim.Claim{ID: "toroidal-queens/odd-solutions"},
	}, {
		Name: "toroidal-congruence-classes", OEIS: "A053994", First: 0,
		Title:   "the classes of congruent solutions on the torus of side 2n+1",
		Methods: indexing{step: 2, offset: 1}.classMethods(congruences),
		Shared:  byClasses,
		Claim:   claim.Claim{ID: "toroidal-queens/congruence-classes"},
	}, {
		Name: "toroidal-similarity-classes", OEIS: "A062166", First: 1,
		Title:   "the classes of similar solutions on the torus of side 2n-1",
		Methods: indexing{step: 2, offset: -1}.classMethods(similarities),
		Shared:  byClasses,
		Claim:   claim.Claim{ID: "toroidal-queens/similarity-classes"},
	}}
}

// solutionMethods takes the last side to check, so that only one sequence pays for 23.
func (ix indexing) solutionMethods(deepest int) []claim.Method {
	return []claim.Method{{
		Name: "search", How: "adds a queen to each column in turn, testing it against every earlier one",
		Checked: ix.upToSides(11, 13, 15), Counter: ix.counter(16, countBySearch),
	}, {
		Name: "bitmasks", How: "fixes the first queen, and keeps the attacked rows as bit masks that wrap round",
		Checked: ix.upToSides(13, 17, 19), Counter: ix.counter(20, countByMasks),
	}, {
		Name: "cover", How: "gives 0 by Polya's theorem if 2 or 3 divides the side, " +
			"and otherwise covers each line once, with one search for each class of slopes",
		Checked: ix.upToSides(13, 19, deepest), Counter: ix.counter(24, countByCover),
	}}
}

func (ix indexing) classMethods(groupOf func(torus.Board) group) []claim.Method {
	canonical := func(ctx context.Context, b torus.Board) (uint64, error) { return groupOf(b).countCanonical(ctx) }
	burnside := func(ctx context.Context, b torus.Board) (uint64, error) { return groupOf(b).countByBurnside(ctx) }
	return []claim.Method{{
		Name: "canonical", How: "lists solutions with bit masks, and counts those that are the least of their class",
		Checked: ix.upToSides(13, 17, 19), Counter: ix.counter(20, canonical),
	}, {
		Name: "burnside", How: "averages, over the group, the number of solutions that a map leaves unchanged, " +
			"each counted by exact cover; for the identity it calls the method cover",
		Checked: ix.upToSides(13, 17, 21), Counter: ix.counter(24, burnside),
	}}
}
