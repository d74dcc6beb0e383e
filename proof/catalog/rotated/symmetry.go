package rotated

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/torus"
	"example.com/openchess.git/proof/claim"
)

func symmetry() claim.Claim {
	planted := sync.OnceValues(plantedSolutions)
	return claim.Claim{
		ID:   "rotated-queens/symmetry",
		Gist: "Mirrors and scalings keep solutions",
		Statement: "Mirroring one cycle of a fixed solution gives another, and multiplying both coordinates " +
			"by a number coprime to the side gives a fixed solution too. Each has a queen on the centre of the turn.",
		Note: "A random placement is almost never a fixed solution, so fixed solutions are planted.",
		Checks: []claim.Check{claim.Sampled[move]{
			Over:  "fixed solutions with a cycle and a multiplier",
			Cases: claim.PerDepth{Quick: 300, Standard: 2000, Deep: 20000},
			Draw: func(t *rapid.T, _ int) move {
				bySide, err := planted()
				if err != nil {
					t.Fatal(err)
				}
				return drawMove(t, bySide)
			},
			Size: func(m move) int { return m.turn.n },
			Classes: []claim.Class[move]{
				{Name: "prime side", Least: 50, Has: func(m move) bool { return m.turn.board.IsPrime() }},
				{Name: "composite side", Least: 15, Has: func(m move) bool { return !m.turn.board.IsPrime() }},
				{Name: "changed by the multiplier", Least: 30, Has: func(m move) bool { return !slices.Equal(m.scaled(), m.queens) }},
			},
			Holds: movesKeepItFixed,
		}},
	}
}

// A move is a fixed solution with two ways to change it.
type move struct {
	turn   turn
	queens []grid.Cell // sorted
	column int         // of a queen in the cycle to mirror; not 0
	unit   int
}

func (m move) String() string {
	return fmt.Sprintf("queens %v, the cycle of %v, multiplier %d", m.queens, m.queens[m.column], m.unit)
}

func (m move) scaled() []grid.Cell {
	return m.turn.board.Linear(torus.Matrix{A: m.unit, D: m.unit}).Image(m.queens)
}

func (m move) mirrored() []grid.Cell {
	cycle := torus.Cycle(m.turn.rotation(), m.queens[m.column])
	others := slices.DeleteFunc(slices.Clone(m.queens), func(c grid.Cell) bool { return slices.Contains(cycle, c) })
	queens := append(others, m.turn.mirror().Image(cycle)...)
	slices.SortFunc(queens, grid.Compare)
	return queens
}

// A stock is a turn with all its fixed solutions.
type stock struct {
	turn      turn
	solutions [][]grid.Cell
}

// plantedSolutions takes a few milliseconds, so it needs no way to be stopped.
func plantedSolutions() ([]stock, error) {
	var stocks []stock
	for _, n := range []int{2, 5, 6} {
		t, _ := newTurn(n)
		solutions, err := t.fixedSolutions(context.Background())
		if err != nil {
			return nil, err
		}
		stocks = append(stocks, stock{t, solutions})
	}
	return stocks, nil
}

func drawMove(t *rapid.T, stocks []stock) move {
	s := stocks[rapid.IntRange(0, len(stocks)-1).Draw(t, "side")]
	return move{
		turn:   s.turn,
		queens: rapid.SampledFrom(s.solutions).Draw(t, "solution"),
		column: rapid.IntRange(1, s.turn.board.Side()-1).Draw(t, "column"),
		unit:   rapid.SampledFrom(s.turn.board.Units()).Draw(t, "unit"),
	}
}

func movesKeepItFixed(_ context.Context, m move) error {
	b, mirrored := m.turn.board, m.mirrored()
	if m.queens[0] != (grid.Cell{}) {
		return claim.Refutef("the centre is empty").Showing(b.Figure(m.queens))
	}
	if slices.Equal(mirrored, m.queens) {
		return claim.Refutef("the cycle is its own mirror image").Showing(b.Figure(m.queens))
	}
	for _, image := range [][]grid.Cell{mirrored, m.scaled()} {
		if !b.IsSolution(image) || !slices.Equal(m.turn.rotation().Image(image), image) {
			return claim.Refutef("%v is no fixed solution", image).Showing(b.Figure(m.queens), b.Figure(image))
		}
	}
	return nil
}
