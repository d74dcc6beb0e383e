package safesquares

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	enumerated := claim.PerDepth{Quick: 5, Standard: 6, Deep: 8}
	far := claim.PerDepth{Quick: 100, Standard: 500, Deep: 2000}
	return []claim.Claim{{
		ID:        "safe-squares/mean-share",
		Gist:      "The mean share has a closed form",
		Statement: "The mean share of safe squares is exactly C((n-1)^2, n) / C(n^2, n).",
		Note:      "The enumeration counts both the safe squares and the placements.",
		Checks: []claim.Check{claim.Range{
			Over: "sides", From: 1, To: claim.PerDepth{Quick: 5, Standard: 6, Deep: 7}, Holds: shareMatchesEnumeration,
		}},
	}, {
		ID:        "safe-squares/distribution",
		Gist:      "The distributions agree",
		Statement: "For each number of safe squares, enumeration and inclusion-exclusion find equally many placements.",
		Checks:    []claim.Check{claim.Range{Over: "sides", From: 1, To: enumerated, Holds: distributionsAgree}},
	}, {
		ID:        "safe-squares/rising",
		Gist:      "The mean share rises from n = 3",
		Statement: "For n >= 3, the mean share is greater than on the board before.",
		Checks:    []claim.Check{claim.Range{Over: "sides", From: 3, To: far, Holds: shareRises}},
	}, {
		ID:        "safe-squares/ceiling",
		Gist:      "The mean share is below e^-2",
		Statement: "The mean share is below e^-2.",
		Note:      "Nothing is rounded: the exact share is compared with fractions on either side of e^-2.",
		Checks:    []claim.Check{claim.Range{Over: "sides", From: 1, To: far, Holds: shareIsBelowCeiling}},
	}, {
		ID:        "safe-squares/empty-lines",
		Gist:      "Empty rows times empty columns are safe",
		Statement: "The number of safe squares is the number of empty rows times the number of empty columns.",
		Note:      "Random rooks almost never use every row, so placements that do are planted.",
		Checks: []claim.Check{claim.Sampled[placement]{
			Over:    "placements",
			Cases:   claim.PerDepth{Quick: 300, Standard: 2000, Deep: 50000},
			MaxSize: claim.Always(largestEnumerated),
			Draw:    drawPlacement,
			Size:    func(p placement) int { return len(p) },
			Classes: []claim.Class[placement]{
				{Name: "no safe square, side above 2", Least: 20, Has: func(p placement) bool { return len(p) > 2 && p.safe() == 0 }},
				{Name: "several safe squares", Least: 15, Has: func(p placement) bool { return p.safe() > 1 }},
			},
			Holds: safeSquaresLieOnEmptyLines,
		}},
	}}
}

func shareMatchesEnumeration(ctx context.Context, n int) error {
	d, err := enumerate(ctx, n)
	if err != nil {
		return err
	}
	squares := new(big.Int).Mul(d.sum(0), big.NewInt(int64(n*n)))
	if share := new(big.Rat).SetFrac(d.sum(1), squares); share.Cmp(meanShare(n)) != 0 {
		return claim.Refutef("enumeration gives %v, and the formula %v", share, meanShare(n))
	}
	return nil
}

func distributionsAgree(ctx context.Context, n int) error {
	enumerated, err1 := enumerate(ctx, n)
	sifted, err2 := includeAndExclude(ctx, n)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	for safe := range enumerated {
		if a, b := &enumerated[safe], &sifted[safe]; a.Cmp(b) != 0 {
			return claim.Refutef("enumeration finds %v placements with %d safe squares, and inclusion-exclusion %v", a, safe, b)
		}
	}
	return nil
}

func shareRises(_ context.Context, n int) error {
	if before, share := meanShare(n-1), meanShare(n); share.Cmp(before) <= 0 {
		return claim.Refutef("the share goes from %s to %s", before.FloatString(12), share.FloatString(12))
	}
	return nil
}

// ceiling returns fractions just below and just above e^-2, the sum of (-2)^k / k!.
// From k = 2 its terms alternate and shrink, so it lies between neighbouring partial sums.
func ceiling() (below, above *big.Rat) {
	const lastTerm = 25 // odd, and so negative; its size is under 10^-17
	sum, term := new(big.Rat), big.NewRat(1, 1)
	for k := range int64(lastTerm) {
		sum.Add(sum, term)
		term.Mul(term, big.NewRat(-2, k+1))
	}
	return new(big.Rat).Add(sum, term), sum
}

func shareIsBelowCeiling(_ context.Context, n int) error {
	share := meanShare(n)
	below, above := ceiling()
	if share.Cmp(above) >= 0 {
		return claim.Refutef("the share is %s", share.FloatString(12))
	}
	if share.Cmp(below) > 0 {
		return errors.New("the share is too close to e^-2 to tell")
	}
	return nil
}

// A placement lists the squares x + ny of n rooks on the board of side n.
type placement []int

func (p placement) cells() []grid.Cell {
	cells := make([]grid.Cell, len(p))
	for i, square := range p {
		cells[i] = grid.Cell{X: square % len(p), Y: square / len(p)}
	}
	return cells
}

func (p placement) String() string { return fmt.Sprint(p.cells()) }

// safe counts safe squares as the enumeration does.
func (p placement) safe() int {
	b := newBoard(len(p))
	var covered uint64
	for _, square := range p {
		covered |= b[square]
	}
	return b.safe(covered)
}

func drawPlacement(t *rapid.T, maxSize int) placement {
	n := rapid.IntRange(1, maxSize).Draw(t, "n")
	if !rapid.Bool().Draw(t, "planted") {
		return rapid.SliceOfNDistinct(rapid.IntRange(0, n*n-1), n, n, rapid.ID).Draw(t, "squares")
	}
	p := make(placement, n)
	for y := range p {
		p[y] = rapid.IntRange(0, n-1).Draw(t, "x") + n*y
	}
	return p
}

func safeSquaresLieOnEmptyLines(_ context.Context, p placement) error {
	n, rows, columns := len(p), map[int]bool{}, map[int]bool{}
	for _, c := range p.cells() {
		rows[c.Y], columns[c.X] = true, true
	}
	if emptyRows, emptyColumns := n-len(rows), n-len(columns); p.safe() != emptyRows*emptyColumns {
		return claim.Refutef("%d squares are safe, with %d empty rows and %d empty columns", p.safe(), emptyRows, emptyColumns).
			Showing(grid.Square(n).Figure('R', p.cells()))
	}
	return nil
}
