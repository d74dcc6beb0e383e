package rotated

import (
	"context"
	"errors"
	"fmt"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "rotated-queens/families",
		Gist:      "Solutions come in families of 2^n",
		Statement: "The fixed solutions come in families of exactly 2^n, whose members differ by mirroring some of their cycles.",
		Checks:    []claim.Check{fullFamilies(2), fullFamilies(5), fullFamilies(6)},
	}, symmetry(), {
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
	turns := orbit.Group{t.rotation()}
	for i := range 7 {
		turns = append(turns, func(c grid.Cell) grid.Cell { return turns[0](turns[i](c)) })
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
