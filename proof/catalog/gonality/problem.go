// Package gonality checks how few chips can be fired to every cell of a chess piece's graph.
package gonality

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of the gonality of chess graphs.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "knight-gonality",
		Title: "The gonality of chess graphs",
		Summary: "The graph of a piece has the cells of an m x n board as vertices, joined where the piece can move between them. " +
			"Only connected graphs are used. A placement puts chips on the vertices, any number on each. " +
			"Firing a set of vertices sends a chip along every edge that leaves the set, and is allowed if no vertex runs short. " +
			"A placement is good if, for each vertex, some firings bring a chip there. " +
			"The gonality is the fewest chips of a good placement.",
		Claims: claims(),
		Notes: []string{
			"Cibu, Ding, DiSilvio, Kononova, Lee, Morrison and Singal, The Gonality of Chess Graphs (arXiv:2403.03907), " +
				"say that the shorter side alone bounds the gonality for kings and knights. " +
				"Only the abstract and opening were available. The bound for kings here is our own, and none for knights is tested.",
			"Every value shown is computed here, and compared with no published table.",
		},
	})
}

func sequences() []sequence.Declaration {
	counter := func(last int, gonality func(context.Context, graph) (uint64, error)) claim.Counter {
		return claim.Search(last, func(ctx context.Context, n int) (uint64, error) {
			return gonality(ctx, board{knight, 3, n}.graph())
		})
	}
	return []sequence.Declaration{{
		Name: "knight-gonality", First: 4,
		Title: "the gonality of the knight's graph on 3 x n",
		Methods: []claim.Method{{
			Name: "search", How: "fires every set of vertices, in every placement that firings reach",
			Checked: claim.PerDepth{Quick: 4, Standard: 5, Deep: 6},
			Counter: counter(mostSearched/3, gonalityByFiring),
		}, {
			Name: "burning", How: "finds the one set worth firing towards each vertex, by Dhar's burning algorithm",
			Checked: claim.Always(8),
			Counter: counter(10, gonalityByBurning),
		}},
		Shared: "the graph, and the code that lists placements",
		Claim:  claim.Claim{ID: "knight-gonality/methods"},
	}}
}
