package linear

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/catalog/internal/torus"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/internal/arith"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "linear-queens/solutions-from-slopes",
		Gist:      "Each slope gives N solutions",
		Statement: "On the side N = 2n + 1, there are N linear solutions for each admissible slope.",
		Note:      "Both sides of the identity are counted by search.",
		Checks: []claim.Check{claim.Range{
			To: claim.PerDepth{Quick: 12, Standard: 22, Deep: 46}, Holds: sideTimesSlopesIsSolutions,
		}},
	}, {
		ID:        "linear-queens/squares-from-solutions",
		Gist:      "Each solution gives (2n)! squares",
		Statement: "On the side 2n + 1, there are (2n)! cyclic diagonal Latin squares for each linear solution.",
		Note:      "The solutions are counted by search, and the squares by renaming.",
		Checks: []claim.Check{claim.Range{
			To: claim.PerDepth{Quick: 12, Standard: 22, Deep: 46}, Holds: factorialTimesSolutionsIsSquares,
		}},
	}, {
		ID:        "linear-queens/lines",
		Gist:      "Solving lines have admissible slopes",
		Statement: "The line y = kx + b is a toroidal solution exactly when its slope k is admissible.",
		Note:      "Most sides have no admissible slope, so sides coprime to 6 are planted.",
		Checks:    []claim.Check{sampledLines(solvesIfAdmissible)},
	}, {
		ID:        "linear-queens/slope-symmetry",
		Gist:      "-k and 1/k are admissible with k",
		Statement: "Modulo the side, the negative and the inverse of a slope are admissible exactly when the slope is.",
		Checks:    []claim.Check{sampledLines(mirrorsKeepAdmissibility)},
	}, {
		ID:        "linear-queens/multiplicative",
		Gist:      "The count of slopes is multiplicative",
		Statement: "For coprime sides a and b, the side ab has as many admissible slopes as the product of theirs.",
		Note:      "All three numbers are counted by search.",
		Checks: []claim.Check{claim.Sampled[[2]int]{
			Over:    "pairs of coprime sides",
			Cases:   claim.PerDepth{Quick: 200, Standard: 400, Deep: 3000},
			MaxSize: claim.PerDepth{Quick: 40, Standard: 80, Deep: 300},
			Draw:    drawCoprimeSides,
			Size:    func(sides [2]int) int { return sides[0] * sides[1] },
			Classes: []claim.Class[[2]int]{
				{Name: "both above 1, with slopes", Least: 10, Has: func(s [2]int) bool {
					return min(s[0], s[1]) > 1 && coprime(s[0]*s[1], 6)
				}},
				{Name: "one without slopes", Least: 10, Has: func(s [2]int) bool { return !coprime(s[0]*s[1], 6) }},
			},
			Holds: slopesMultiply,
		}},
	}, {
		ID:   "linear-queens/symbols",
		Gist: "Each symbol's cells are a solution",
		Statement: "Whatever its first row, a cyclic square is diagonal Latin exactly when " +
			"the cells of each symbol are a toroidal solution.",
		Checks: []claim.Check{claim.Sampled[cyclicSquare]{
			Over:    "cyclic squares",
			Cases:   claim.PerDepth{Quick: 300, Standard: 2000, Deep: 20000},
			MaxSize: claim.PerDepth{Quick: 25, Standard: 37, Deep: 65},
			Draw:    drawSquare,
			Size:    func(s cyclicSquare) int { return len(s.firstRow) },
			Classes: []claim.Class[cyclicSquare]{
				{Name: "diagonal Latin, side above 1", Least: 15, Has: func(s cyclicSquare) bool {
					return len(s.firstRow) > 1 && s.isDiagonalLatin()
				}},
				{Name: "not diagonal Latin", Least: 30, Has: func(s cyclicSquare) bool { return !s.isDiagonalLatin() }},
			},
			Holds: symbolsAreSolutions,
		}},
	}, {
		ID:         "linear-queens/all-linear",
		Gist:       "Every toroidal solution is linear",
		Statement:  "Every toroidal solution is linear.",
		Note:       "Smaller boards are tried first, so the counterexample has the least possible side.",
		KnownFalse: true,
		Checks: []claim.Check{claim.Exhaustive[[]int]{
			Over: "toroidal solutions", From: 1, To: claim.Always(13),
			Cases: func(side int) []iter.Seq[[]int] { return queen.Torus(side).Solutions() }, Sparse: true,
			Holds: isLinear,
		}},
	}}
}

func sideTimesSlopesIsSolutions(ctx context.Context, n int) error {
	solutions, err1 := countProgressions(ctx, n)
	slopes, err2 := countSlopes(ctx, side(n))
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	if solutions != uint64(side(n))*slopes {
		return claim.Refutef("there are %d solutions and %d slopes", solutions, slopes)
	}
	return nil
}

func factorialTimesSolutionsIsSquares(ctx context.Context, n int) error {
	solutions, err1 := countProgressions(ctx, n)
	squares, err2 := countSquaresByRenaming(ctx, n)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	if squares.Cmp(times(arith.Factorial(2*n), solutions)) != 0 {
		return claim.Refutef("there are %v squares and %d solutions", squares, solutions)
	}
	return nil
}

// isLinear refutes a solution unless it climbs equally from each column to the next.
func isLinear(rows []int) error {
	side := len(rows)
	climb := func(x int) int { return (rows[x] - rows[x-1] + side) % side }
	for x := 2; x < side; x++ {
		if climb(x) != climb(1) {
			return claim.Refutef("on side %d, the queens climb %d rows after column 1, but %d after column %d",
				side, climb(1), climb(x), x).Showing(grid.Square(side).Figure('Q', grid.Cells(rows)))
		}
	}
	return nil
}

// A line is y = slope*x + offset on a torus, with 1 <= slope <= side.
type line struct{ side, slope, offset int }

func (l line) String() string {
	return fmt.Sprintf("y = %dx + %d on side %d", l.slope, l.offset, l.side)
}

func (l line) admissible() bool { return admissible(l.slope, l.side) }

func sampledLines(holds func(context.Context, line) error) claim.Check {
	return claim.Sampled[line]{
		Over:    "lines",
		Cases:   claim.PerDepth{Quick: 500, Standard: 3000, Deep: 50000},
		MaxSize: claim.Always(200),
		Draw:    drawLine,
		Size:    func(l line) int { return l.side },
		Classes: []claim.Class[line]{
			{Name: "admissible, side above 1", Least: 30, Has: func(l line) bool { return l.side > 1 && l.admissible() }},
			{Name: "only a diagonal repeats", Least: 30, Has: func(l line) bool {
				return coprime(l.slope, l.side) && !l.admissible()
			}},
			{Name: "a row repeats", Least: 15, Has: func(l line) bool { return !coprime(l.slope, l.side) }},
		},
		Holds: holds,
	}
}

// drawSide draws a side that, more often than not, is above 1 and coprime to 6.
func drawSide(t *rapid.T, maxSize int) int {
	if rapid.Bool().Draw(t, "planted") {
		return 6*rapid.IntRange(1, (maxSize-1)/6).Draw(t, "sixes") + rapid.SampledFrom([]int{-1, 1}).Draw(t, "sign")
	}
	return rapid.IntRange(1, maxSize).Draw(t, "side")
}

func drawLine(t *rapid.T, maxSize int) line {
	side := drawSide(t, maxSize)
	return line{side, rapid.IntRange(1, side).Draw(t, "slope"), rapid.IntRange(0, side-1).Draw(t, "offset")}
}

func solvesIfAdmissible(_ context.Context, l line) error {
	b := torus.Board(l.side)
	if cells := b.Line(l.slope, l.offset); b.IsSolution(cells) != l.admissible() {
		return claim.Refutef("solution: %t, but admissible: %t", !l.admissible(), l.admissible()).Showing(b.Figure(cells))
	}
	return nil
}

func mirrorsKeepAdmissibility(_ context.Context, l line) error {
	images := []int{l.side - l.slope}
	if inverse := new(big.Int).ModInverse(big.NewInt(int64(l.slope)), big.NewInt(int64(l.side))); inverse != nil {
		images = append(images, int(inverse.Int64()))
	}
	for _, image := range images {
		if admissible(image+l.side, l.side) != l.admissible() { // the added side keeps k above 0
			return claim.Refutef("only one of the slopes %d and %d is admissible", l.slope, image)
		}
	}
	return nil
}

// drawCoprimeSides draws two sides, and raises the second until they are coprime.
func drawCoprimeSides(t *rapid.T, maxSize int) [2]int {
	a, b := drawSide(t, maxSize), drawSide(t, maxSize)
	for !coprime(a, b) {
		b++
	}
	return [2]int{a, b}
}

func slopesMultiply(ctx context.Context, sides [2]int) error {
	var slopes []uint64
	for _, side := range []int{sides[0], sides[1], sides[0] * sides[1]} {
		count, err := countSlopes(ctx, side)
		if err != nil {
			return err
		}
		slopes = append(slopes, count)
	}
	if slopes[0]*slopes[1] != slopes[2] {
		return claim.Refutef("they have %d and %d slopes, but their product has %d", slopes[0], slopes[1], slopes[2])
	}
	return nil
}

func drawSquare(t *rapid.T, maxSize int) cyclicSquare {
	side := drawSide(t, maxSize)
	return cyclicSquare{rapid.Permutation(grid.Indices(side)).Draw(t, "first row"), rapid.IntRange(0, side-1).Draw(t, "step")}
}

func symbolsAreSolutions(_ context.Context, s cyclicSquare) error {
	side := len(s.firstRow)
	cellsOf := make([][]grid.Cell, side)
	for y := range side {
		for x := range side {
			symbol := s.firstRow[(x+y*s.step)%side]
			cellsOf[symbol] = append(cellsOf[symbol], grid.Cell{X: x, Y: y})
		}
	}
	latin := s.isDiagonalLatin()
	differs := func(cells []grid.Cell) bool { return torus.Board(side).IsSolution(cells) != latin }
	if symbol := slices.IndexFunc(cellsOf, differs); symbol >= 0 {
		return claim.Refutef("diagonal Latin: %t, but symbol %d is a solution: %t", latin, symbol, !latin).
			Showing(grid.Square(side).Figure('Q', cellsOf[symbol]))
	}
	return nil
}
