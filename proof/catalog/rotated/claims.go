package rotated

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/torus"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	planted := sync.OnceValue(plantedSolutions)
	return []claim.Claim{{
		ID:        "rotated-queens/families",
		Gist:      "Solutions come in families of 2^n",
		Statement: "The fixed solutions come in families of exactly 2^n, whose members differ by mirroring some of their cycles.",
		Checks:    []claim.Check{fullFamilies(2), fullFamilies(5), fullFamilies(6)},
	}, {
		ID:   "rotated-queens/symmetry",
		Gist: "Mirrors and scalings keep solutions",
		Statement: "Mirroring one cycle of a fixed solution gives another, and multiplying both coordinates " +
			"by a number coprime to the side gives a fixed solution too. Each has a queen on the centre of the turn.",
		Note: "A random placement is almost never a fixed solution, so fixed solutions are planted.",
		Checks: []claim.Check{claim.Sampled[move]{
			Over:  "fixed solutions with a cycle and a multiplier",
			Cases: claim.PerDepth{Quick: 300, Standard: 2000, Deep: 20000},
			Draw:  func(t *rapid.T, _ int) move { return drawMove(t, planted()) },
			Size:  func(m move) int { return m.turn.n },
			Classes: []claim.Class[move]{
				{Name: "prime side", Least: 50, Has: func(m move) bool { return m.turn.board.IsPrime() }},
				{Name: "composite side", Least: 15, Has: func(m move) bool { return !m.turn.board.IsPrime() }},
				{Name: "changed by the multiplier", Least: 30, Has: func(m move) bool { return !slices.Equal(m.scaled(), m.queens) }},
			},
			Holds: movesKeepItFixed,
		}},
	}, {
		ID:         "rotated-queens/inequivalent",
		Gist:       "A101453 counts classes",
		Statement:  "A101453 counts solutions that are inequivalent under the turn, so a(2) = 4 says that side 17 has 4 classes.",
		Note:       `The entry says "inequivalent" at oeisdata commit 1ebf49cffb40. Its terms count invariant solutions.`,
		KnownFalse: true,
		Checks:     []claim.Check{claim.Witness{Of: "the straight lines on side 17", Holds: linesFitInFourClasses}},
	}, {
		ID:         "rotated-queens/misprinted-example",
		Gist:       "Side 41 has 6 fixed solutions",
		Statement:  "A101453 has a(5) = 6: the torus of side 41 has 6 fixed solutions.",
		Note:       "The entry's example says so at oeisdata commit 1ebf49cffb40. Its list of terms is right; 6 is A101454(5).",
		KnownFalse: true,
		Checks:     []claim.Check{claim.Witness{Of: "the torus of side 41", Holds: sideFortyOneHasSix}},
	}}
}

// fullFamilies checks one side that has a turn.
func fullFamilies(n int) claim.Witness {
	return claim.Witness{Of: fmt.Sprintf("all fixed solutions on side %d", 8*n+1), Holds: func(ctx context.Context) error {
		t, _ := newTurn(n)
		solutions, err := t.fixedSolutions(ctx)
		if err != nil {
			return err
		}
		if len(solutions) == 0 {
			return errors.New("there is no family to check")
		}
		members := map[string]int{}
		for _, queens := range solutions {
			members[t.family(queens)]++
		}
		for _, queens := range solutions {
			if size := members[t.family(queens)]; size != 1<<n {
				return claim.Refutef("a family has %d members", size).Showing(t.board.Figure(queens))
			}
		}
		return nil
	}}
}

// family names a solution's family by its rows up to sign, a byte each, for N < 512.
func (t turn) family(queens []grid.Cell) string {
	name := make([]byte, len(queens))
	for _, c := range queens {
		name[c.X] = byte(t.size(c.Y))
	}
	return string(name)
}

func linesFitInFourClasses(context.Context) error {
	const n, printed = 2, 4
	t, _ := newTurn(n)
	turns := orbit.Group{orbit.Identity} // the powers of the turn
	for i := range 7 {
		turns = append(turns, func(c grid.Cell) grid.Cell { return t.rotation()(turns[i](c)) })
	}
	classes := map[string]bool{}
	for slope := range t.board.Side() {
		for height := range t.board.Side() {
			if line := t.board.Line(slope, height); t.board.IsSolution(line) {
				classes[fmt.Sprint(turns.Canonical(line))] = true
			}
		}
	}
	if len(classes) > printed {
		return claim.Refutef("the solutions among them already fall into %d classes", len(classes))
	}
	return nil
}

func sideFortyOneHasSix(ctx context.Context) error {
	const n, printed = 5, 6
	t, _ := newTurn(n)
	solutions, err := t.countByCycles(ctx)
	if err == nil && solutions != printed {
		return claim.Refutef("it has %d fixed solutions", solutions)
	}
	return err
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

// plantedSolutions returns the fixed solutions of some sides. That takes a few milliseconds.
func plantedSolutions() (bySide [][][]grid.Cell) {
	for _, n := range []int{2, 5, 6} {
		t, _ := newTurn(n)
		solutions, _ := t.fixedSolutions(context.Background()) // only a context's end is an error
		bySide = append(bySide, solutions)
	}
	return bySide
}

func drawMove(t *rapid.T, bySide [][][]grid.Cell) move {
	m := move{queens: rapid.SampledFrom(rapid.SampledFrom(bySide).Draw(t, "side")).Draw(t, "solution")}
	m.turn, _ = newTurn(len(m.queens) / 8)
	m.column = rapid.IntRange(1, len(m.queens)-1).Draw(t, "column")
	m.unit = rapid.SampledFrom(m.turn.board.Units()).Draw(t, "unit")
	return m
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
