package pawns

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/subsets"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "pawns/rectangles",
		Gist:      "C(m+n, n)^2 fullest placements",
		Statement: "A 2m x 2n board holds at most 2mn pawns in peace, and they can be placed in C(m+n, n)^2 ways.",
		Note:      "Both methods find the most pawns for themselves. Each n covers every m <= n, with the board turned both ways.",
		Checks: []claim.Check{claim.Range{
			Over: "half-lengths of boards, by search", From: 1, To: claim.PerDepth{Quick: 2, Standard: 3, Deep: 3},
			Holds: evenBoardsFitTheFormula(bySearch),
		}, claim.Range{
			Over: "half-lengths of boards, by profiles", From: 1, To: claim.PerDepth{Quick: 5, Standard: 7, Deep: 10},
			Holds: evenBoardsFitTheFormula(byProfile),
		}},
	}, {
		ID:   "pawns/odd-sides",
		Gist: "An odd side allows 1 or 2 placements",
		Statement: "If a side is odd, the most pawns are those of every other row or every other column, whichever are more. " +
			"There is one fullest placement, or two on a square larger than 1 x 1.",
		Note: "Each n covers every m <= n for which m x n has an odd side, with the board turned both ways.",
		Checks: []claim.Check{claim.Range{
			Over: "lengths of boards, by profiles", From: 1, To: claim.PerDepth{Quick: 9, Standard: 13, Deep: 17},
			Holds: oddBoardsAreStriped,
		}},
	}, {
		ID:   "pawns/staircases",
		Gist: "Peaceful placements are staircases",
		Statement: "Cut a 2m x 2n board into 2 x 2 blocks, and put a pawn on each diagonal of each block. " +
			"The placement is peaceful exactly when, on the cells of each colour, the pawns in upper rows form a staircase.",
		Note: "A staircase is a set of blocks that has, with each block, the next one up and the next one sideways, " +
			"toward the upper end of the diagonal. There are C(m+n, n) for each colour, which explains the formula. " +
			"Staircases are planted, and spoilt by moving one pawn.",
		Checks: []claim.Check{claim.Sampled[placement]{
			Over:    "placements",
			Cases:   claim.PerDepth{Quick: 300, Standard: 2000, Deep: 20000},
			MaxSize: claim.Always(16),
			Draw:    drawPlacement,
			Size:    func(p placement) int { return max(p.rows(), p.columns()) / 2 },
			Classes: []claim.Class[placement]{
				{Name: "peaceful", Least: 50, Has: placement.isPeaceful},
				{Name: "not peaceful", Least: 15, Has: func(p placement) bool { return !p.isPeaceful() }},
			},
			Holds: peaceMeansStaircases,
		}},
	}, {
		ID:        "pawns/recurrence",
		Gist:      "The formula meets its recurrence",
		Statement: "The formula's values a(n) for 2n x 2n satisfy (n+1)^2 a(n+1) = 4 (2n+1)^2 a(n).",
		Note:      "This tests the arithmetic of the formula far beyond the published terms.",
		Checks: []claim.Check{claim.Range{
			From: 0, To: claim.PerDepth{Quick: 200, Standard: 1000, Deep: 10_000},
			Holds: formulaFitsTheRecurrence,
		}, claim.Sampled[int]{
			Over:    "values of n",
			Cases:   claim.PerDepth{Quick: 100, Standard: 100, Deep: 200},
			MaxSize: claim.PerDepth{Quick: 2000, Standard: 30_000, Deep: 1_000_000},
			Draw:    drawIndex,
			Size:    func(n int) int { return n },
			Classes: []claim.Class[int]{{Name: "n >= 1000", Least: 15, Has: func(n int) bool { return n >= 1000 }}},
			Holds:   formulaFitsTheRecurrence,
		}},
	}}
}

// expect solves the m x n board and the n x m board, and refutes any other result.
func expect(ctx context.Context, solve solver, m, n, wantPawns int, wantWays *big.Int) error {
	boards := [][2]int{{m, n}, {n, m}}
	if m == n {
		boards = boards[:1]
	}
	for _, board := range boards {
		rows, columns := board[0], board[1]
		pawns, ways, err := solve(ctx, rows, columns)
		if err != nil {
			return err
		}
		if pawns != wantPawns || ways.Cmp(wantWays) != 0 {
			return claim.Refutef("%d x %d holds %d pawns in %v ways, not %d in %v", rows, columns, pawns, ways, wantPawns, wantWays)
		}
	}
	return nil
}

func evenBoardsFitTheFormula(solve solver) func(context.Context, int) error {
	return func(ctx context.Context, n int) error {
		for m := 1; m <= n; m++ {
			ways, err := byFormula(ctx, m, n)
			if err != nil {
				return err
			}
			if err := expect(ctx, solve, 2*m, 2*n, 2*m*n, ways); err != nil {
				return err
			}
		}
		return nil
	}
}

func oddBoardsAreStriped(ctx context.Context, n int) error {
	for m := 1; m <= n; m++ {
		if m%2 == 0 && n%2 == 0 {
			continue
		}
		inRows, inColumns := (m+1)/2*n, (n+1)/2*m
		ways := big.NewInt(1)
		if m == n && n > 1 {
			ways = big.NewInt(2)
		}
		if err := expect(ctx, byProfile, m, n, max(inRows, inColumns), ways); err != nil {
			return err
		}
	}
	return nil
}

// drawIndex draws from both ends of the range, since rapid favours small numbers.
func drawIndex(t *rapid.T, maxSize int) int {
	n := rapid.IntRange(0, maxSize/2).Draw(t, "n")
	if rapid.Bool().Draw(t, "from the top") {
		return maxSize - n
	}
	return n
}

func formulaFitsTheRecurrence(ctx context.Context, n int) error {
	term, err1 := byFormula(ctx, n, n)
	next, err2 := byFormula(ctx, n+1, n+1)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	k := int64(n)
	left := next.Mul(next, big.NewInt((k+1)*(k+1)))
	right := term.Mul(term, big.NewInt(4*(2*k+1)*(2*k+1)))
	if left.Cmp(right) != 0 {
		return claim.Refutef("the two sides differ")
	}
	return nil
}

// A pattern puts a pawn on the rising diagonal of each 2 x 2 block of a board:
// pattern[y][x] says whether it is on the upper cell. It has at least one block.
type pattern [][]bool

// isStaircase reports whether each upper pawn has only upper pawns above it and to its right.
func (p pattern) isStaircase() bool {
	for y, row := range p {
		for x, upper := range row {
			lowerToTheRight := x+1 < len(row) && !row[x+1]
			lowerAbove := y+1 < len(p) && !p[y+1][x]
			if upper && (lowerToTheRight || lowerAbove) {
				return false
			}
		}
	}
	return true
}

func (p pattern) cells() []grid.Cell {
	var cells []grid.Cell
	for y, row := range p {
		for x, upper := range row {
			cell := grid.Cell{X: 2 * x, Y: 2 * y}
			if upper {
				cell = grid.Cell{X: 2*x + 1, Y: 2*y + 1}
			}
			cells = append(cells, cell)
		}
	}
	return cells
}

// A placement has a pawn on each diagonal of each block. Those on the falling diagonals
// are given as they look with left and right exchanged.
type placement struct{ rising, falling pattern }

func (p placement) rows() int    { return 2 * len(p.rising) }
func (p placement) columns() int { return 2 * len(p.rising[0]) }

func (p placement) cells() []grid.Cell {
	cells := p.rising.cells()
	for _, mirrored := range p.falling.cells() {
		cells = append(cells, grid.Cell{X: p.columns() - 1 - mirrored.X, Y: mirrored.Y})
	}
	return cells
}

func (p placement) isPeaceful() bool { return subsets.Peaceful(p.cells(), attacks) }

func (p placement) String() string {
	return fmt.Sprintf("pawns at %v on %d x %d", p.cells(), p.rows(), p.columns())
}

// drawPlacement draws two staircases, and perhaps moves one pawn along its diagonal.
func drawPlacement(t *rapid.T, maxSide int) placement {
	blocks := rapid.IntRange(1, maxSide/2)
	m, n := blocks.Draw(t, "m"), blocks.Draw(t, "n")
	p := placement{rising: drawStaircase(t, m, n), falling: drawStaircase(t, m, n)}
	if rapid.Bool().Draw(t, "spoilt") {
		spoilt := rapid.SampledFrom([]pattern{p.rising, p.falling}).Draw(t, "pattern")
		y, x := rapid.IntRange(0, m-1).Draw(t, "y"), rapid.IntRange(0, n-1).Draw(t, "x")
		spoilt[y][x] = !spoilt[y][x]
	}
	return p
}

func drawStaircase(t *rapid.T, m, n int) pattern {
	uppers := rapid.SliceOfN(rapid.IntRange(0, n), m, m).Draw(t, "upper pawns in each row")
	slices.Sort(uppers)
	staircase := make(pattern, m)
	for y, count := range uppers {
		staircase[y] = slices.Concat(make([]bool, n-count), slices.Repeat([]bool{true}, count))
	}
	return staircase
}

func peaceMeansStaircases(_ context.Context, p placement) error {
	peaceful, staircases := p.isPeaceful(), p.rising.isStaircase() && p.falling.isStaircase()
	if peaceful != staircases {
		return claim.Refutef("peaceful is %t, but two staircases is %t", peaceful, staircases).
			Showing(grid.Board{Rows: p.rows(), Columns: p.columns()}.Figure('P', p.cells()))
	}
	return nil
}
