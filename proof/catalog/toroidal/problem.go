// Package toroidal checks the counts of queens on a board whose opposite edges are joined.
package toroidal

import (
	"context"
	_ "embed"

	"example.com/openchess.git/proof/catalog/internal/torus"
	"example.com/openchess.git/proof/claim"
)

var (
	//go:embed b051906.txt
	publishedSolutions string
	//go:embed b007705.txt
	publishedOddSolutions string
	//go:embed b053994.txt
	publishedCongruenceClasses string
	//go:embed b062166.txt
	publishedSimilarityClasses string
)

// Problem returns the toroidal queens problem.
func Problem() claim.Problem {
	return claim.Problem{
		ID:    "toroidal-queens",
		Title: "Queens on a torus",
		Summary: "A torus of side N is an N x N board whose opposite edges are joined, so that diagonals wrap round. " +
			"A solution puts N queens on it, no two in one row, column or diagonal. " +
			"Two solutions are congruent if shifts, turns and mirrors take one to the other. " +
			"They are similar if we may also multiply both coordinates by one number that is coprime to N.",
		Claims:    claims(),
		Sequences: []claim.Sequence{solutions(), oddSolutions(), congruenceClasses(), similarityClasses()},
		Notes: []string{
			"A062166, at oeisdata commit 1ebf49cffb40: the terms are for the side 2n-1 with 2n-1 queens, " +
				"where the title has the side 2n+1 and n queens. Its comment uses n for the side, " +
				"and names the symmetries one by one where any combination of them is meant.",
		},
	}
}

// An indexing says which side goes with index n: step*n + offset.
type indexing struct{ step, offset int }

// A method is a [claim.Method] whose sizes are sides, whatever the sequence's index.
type method struct {
	name, how string
	checked   claim.PerDepth
	reach     int
	count     func(context.Context, torus.Board) (uint64, error)
}

func (ix indexing) methods(bySide ...method) []claim.Method {
	lastIndex := func(side int) int { return (side - ix.offset) / ix.step }
	var methods []claim.Method
	for _, m := range bySide {
		methods = append(methods, claim.Method{
			Name: m.name, How: m.how,
			Checked: claim.PerDepth{
				Quick: lastIndex(m.checked.Quick), Standard: lastIndex(m.checked.Standard), Deep: lastIndex(m.checked.Deep),
			},
			Counter: claim.Search(lastIndex(m.reach), func(ctx context.Context, n int) (uint64, error) {
				return m.count(ctx, torus.Board(ix.step*n+ix.offset))
			}),
		})
	}
	return methods
}

func solutions() claim.Sequence {
	return claim.Sequence{
		Name: "toroidal-queens", OEIS: "A051906", First: 1, Published: publishedSolutions,
		Title:   "the solutions on the torus of side n",
		Methods: indexing{step: 1}.methods(solutionMethods(22)...),
	}
}

func oddSolutions() claim.Sequence {
	return claim.Sequence{
		Name: "odd-toroidal-queens", OEIS: "A007705", First: 0, Published: publishedOddSolutions,
		Title:   "the solutions on the torus of side 2n+1",
		Methods: indexing{step: 2, offset: 1}.methods(solutionMethods(23)...),
	}
}

// solutionMethods takes the last side to check, so that only one sequence pays for 23.
func solutionMethods(deepest int) []method {
	return []method{{
		name: "search", how: "adds a queen to each column in turn, testing it against every earlier one",
		checked: claim.PerDepth{Quick: 11, Standard: 13, Deep: 15}, reach: 16, count: countBySearch,
	}, {
		name: "bitmasks", how: "fixes the first queen, and keeps the attacked rows as bit masks that wrap round",
		checked: claim.PerDepth{Quick: 13, Standard: 17, Deep: 19}, reach: 20, count: countByMasks,
	}, {
		name: "cover", how: "gives 0 by Polya's theorem if 2 or 3 divides the side, " +
			"and otherwise covers each line once, with one search for each class of slopes",
		checked: claim.PerDepth{Quick: 13, Standard: 19, Deep: deepest}, reach: 24, count: countByCover,
	}}
}

func congruenceClasses() claim.Sequence {
	return claim.Sequence{
		Name: "toroidal-congruence-classes", OEIS: "A053994", First: 0, Published: publishedCongruenceClasses,
		Title:   "the classes of congruent solutions on the torus of side 2n+1",
		Methods: indexing{step: 2, offset: 1}.methods(classMethods(congruences)...),
	}
}

func similarityClasses() claim.Sequence {
	return claim.Sequence{
		Name: "toroidal-similarity-classes", OEIS: "A062166", First: 1, Published: publishedSimilarityClasses,
		Title:   "the classes of similar solutions on the torus of side 2n-1",
		Methods: indexing{step: 2, offset: -1}.methods(classMethods(similarities)...),
	}
}

func classMethods(groupOf func(torus.Board) group) []method {
	return []method{{
		name: "canonical", how: "lists solutions with bit masks, and counts those that are the least of their class",
		checked: claim.PerDepth{Quick: 13, Standard: 17, Deep: 19}, reach: 20,
		count: func(ctx context.Context, b torus.Board) (uint64, error) { return groupOf(b).countCanonical(ctx) },
	}, {
		name: "burnside", how: "averages, over the group, the number of solutions that a map leaves unchanged, " +
			"each counted by exact cover; for the identity it calls the method cover",
		checked: claim.PerDepth{Quick: 13, Standard: 17, Deep: 21}, reach: 24,
		count: func(ctx context.Context, b torus.Board) (uint64, error) { return groupOf(b).countByBurnside(ctx) },
	}}
}
