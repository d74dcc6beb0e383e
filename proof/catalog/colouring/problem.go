// Package colouring checks on which boards n solutions of the n-queens problem can fill
// every cell.
package colouring

import (
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the queen colouring problem.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "queen-colouring",
		Title: "Colouring the board with queens",
		Summary: "A colouring gives each cell of an n x n board one of n colours. " +
			"It is proper if no two cells of one colour share a row, column or diagonal. " +
			"The cells of each colour then solve the n-queens problem, and the n solutions fill the board.",
		Claims: claims(),
		Notes: []string{
			"A168553, at oeisdata commit 1ebf49cffb40: the title leaves out that the n solutions share no cell. " +
				"Its comment calls the later terms open, but A088202 implies a(n) = 1 for n = 13..26. " +
				"Of those, only n = 13, 17, 19, 23 and 25 are checked here, by the linear colouring.",
		},
	})
}

func sequences() []sequence.Declaration {
	return []sequence.Declaration{{
		Name: "queen-colouring", OEIS: "A168553", First: 1,
		Title: "1 if the n x n board has a proper colouring with n colours, and 0 if not",
		Methods: []claim.Method{{
			Name: "search", How: "lays one colour after another, a cell in each column, testing every pair",
			Checked: claim.PerDepth{Quick: 8, Standard: 9, Deep: 10},
			Counter: claim.Search(10, finder(findBySearch).decide),
		}, {
			Name: "cover", How: "lists the solutions that meet both long diagonals, and covers each cell once with them",
			Checked: claim.Always(11),
			Counter: claim.Search(11, finder(findByCover).decide),
		}, {
			Name: "shortcuts", How: "tries the colouring y - 2x, then those that both mirrors keep, and last the method cover",
			Checked: claim.Always(12),
			Counter: claim.Search(13, finder(findByShortcuts).decide),
		}},
		Shared: "the check of a colouring, whose test of attack search also uses; " +
			"each 0 of shortcuts comes from cover, so those two are one source for it",
		Claim: claim.Claim{
			ID:   "queen-colouring/answers",
			Note: "A method gives 1 only with a colouring that was checked pair by pair, and 0 only after a complete search.",
		},
	}}
}
