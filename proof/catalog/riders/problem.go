// Package riders checks the numbers of ways to place a few nonattacking queens,
// bishops, rooks, and other pieces that move along straight lines.
package riders

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"strings"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of q nonattacking riders.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "riders",
		Title: "A few queens, bishops, rooks and other riders",
		Summary: "A rider has a set of moves. A move (c, d) goes c rows and d columns, where c and d have no common factor, " +
			"and the rider attacks every cell that repeats of one move reach, forwards or backwards. " +
			"We count the ways to place q riders of one kind so that none attacks another. An m x n board has m rows. " +
			"A count is a quasipolynomial of period p if one polynomial in n gives it for each remainder of n mod p.",
		Claims: append(periodClaims(), puzzleClaims()...),
		Notes: []string{
			"Riders are studied in Chaiken, Hanusa and Zaslavsky, A q-Queens Problem (arXiv:1303.1879 and later parts), " +
				"and those with one move by Ichharam (arXiv:1501.06642). Only the papers' abstracts and openings were available. " +
				"The formulas for one move and for two pieces were derived for this project.",
			"The formulas for queens and bishops come from the OEIS entries, which credit Landau for 3 queens, " +
				"Kotesovec for 4 queens, and Fabel for 3 and 4 bishops.",
			"Term n of A163102 is for the board of side n + 1, and two-rooks is numbered in the same way.",
		},
	})
}

// A count is the sequence of q pieces on the square of side n + shift. Its name ends in the pieces.
type count struct {
	name, oeis      string
	first, q, shift int
}

func sequences() (all []sequence.Declaration) {
	for _, c := range []count{
		{name: "two-queens", oeis: "A036464", first: 1, q: 2},
		{name: "three-queens", oeis: "A047659", first: 0, q: 3},
		{name: "four-queens", oeis: "A061994", first: 0, q: 4},
		{name: "two-bishops", oeis: "A172123", first: 1, q: 2},
		{name: "three-bishops", oeis: "A172124", first: 1, q: 3},
		{name: "four-bishops", oeis: "A172127", first: 1, q: 4},
		{name: "two-rooks", oeis: "A163102", first: 0, q: 2, shift: 1},
		{name: "three-rooks", oeis: "A179058", first: 1, q: 3},
		{name: "four-rooks", oeis: "A179059", first: 1, q: 4},
	} {
		_, pieces, _ := strings.Cut(c.name, "-")
		side := "n"
		if c.shift != 0 {
			side = fmt.Sprintf("(n+%d)", c.shift)
		}
		all = append(all, sequence.Declaration{
			Name: c.name, OEIS: c.oeis, First: c.first,
			Digits:  func(n float64) float64 { return 2 * float64(c.q) * math.Log10(n+1) }, // n^(2q) bounds the placements
			Title:   fmt.Sprintf("the ways to place %d nonattacking %s on an %s x %[3]s board", c.q, pieces, side),
			Methods: c.methods(pieces),
			Shared:  "no code or reasoning, but the published terms may themselves have come from the formula",
			Claim:   claim.Claim{ID: "riders/" + c.name},
		})
	}
	return all
}

// formulasChecked is past every published term, and every search that is checked.
const formulasChecked = 200

func (c count) methods(pieces string) []claim.Method {
	const byEntry = "evaluates the formula of the OEIS entry"
	switch pieces {
	case "queens":
		return []claim.Method{c.search(queen()), c.formula(byEntry, queenFormulas[c.q].at)}
	case "bishops":
		return []claim.Method{c.search(bishop()), {
			Name: "diagonals", How: "fills the diagonals of each colour, from the shortest to the longest",
			Checked: claim.Always(formulasChecked),
			Counter: claim.UpTo(100_000_000, func(ctx context.Context, n int) (*big.Int, error) {
				return bishopsByDiagonals(ctx, c.q, n+c.shift)
			}),
		}, c.formula(byEntry, bishopFormulas[c.q].at)}
	default:
		rooks := func(side *big.Int) (*big.Int, error) { return rooksByFormula(c.q, side), nil }
		return []claim.Method{c.search(rook()), c.formula("chooses the rows, chooses the columns, and pairs them off", rooks)}
	}
}

// searchSizes are by the number of pieces.
var searchSizes = [...]struct {
	reach   int
	checked claim.PerDepth
}{
	2: {320, claim.PerDepth{Quick: 14, Standard: 39, Deep: 80}},
	3: {130, claim.PerDepth{Quick: 14, Standard: 33, Deep: 60}},
	4: {56, claim.PerDepth{Quick: 11, Standard: 19, Deep: 38}},
}

func (c count) search(r rider) claim.Method {
	return claim.Method{
		Name: "search", How: "counts the sets of cells of which none attacks another",
		Checked: searchSizes[c.q].checked,
		Counter: claim.UpTo(searchSizes[c.q].reach, func(ctx context.Context, n int) (*big.Int, error) {
			return bySearch(ctx, r, c.q, grid.Square(n+c.shift))
		}),
	}
}

func (c count) formula(how string, at func(side *big.Int) (*big.Int, error)) claim.Method {
	return claim.Method{
		Name: "formula", How: how,
		Checked: claim.Always(formulasChecked),
		Counter: claim.ClosedForm(nil, func(_ context.Context, n *big.Int) (*big.Int, error) {
			return at(new(big.Int).Add(n, big.NewInt(int64(c.shift))))
		}),
	}
}
