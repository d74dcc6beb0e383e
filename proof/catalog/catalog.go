// Package catalog lists every problem that openchess checks: the theorem of package proof,
// related counts from the literature, and its tests of itself, a package each.
package catalog

import (
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/proof"
	"example.com/openchess.git/proof/catalog/colouring"
	"example.com/openchess.git/proof/catalog/diagrams"
	"example.com/openchess.git/proof/catalog/domination"
	"example.com/openchess.git/proof/catalog/endgame"
	"example.com/openchess.git/proof/catalog/gonality"
	"example.com/openchess.git/proof/catalog/internal/selftest"
	"example.com/openchess.git/proof/catalog/kings"
	"example.com/openchess.git/proof/catalog/linear"
	"example.com/openchess.git/proof/catalog/moebius"
	"example.com/openchess.git/proof/catalog/nimbers"
	"example.com/openchess.git/proof/catalog/pawns"
	"example.com/openchess.git/proof/catalog/pebbling"
	"example.com/openchess.git/proof/catalog/products"
	"example.com/openchess.git/proof/catalog/queens"
	"example.com/openchess.git/proof/catalog/riders"
	"example.com/openchess.git/proof/catalog/rotated"
	"example.com/openchess.git/proof/catalog/safesquares"
	"example.com/openchess.git/proof/catalog/space"
	"example.com/openchess.git/proof/catalog/toroidal"
	"example.com/openchess.git/proof/catalog/toruspuzzle"
	"example.com/openchess.git/proof/claim"
)

// problems are made only when asked for, so that a short run pays for none but its own.
var problems = []func() claim.Problem{
	proof.Problem,
	queens.Problem,
	toroidal.Problem,
	linear.Problem,
	rotated.Problem,
	moebius.Problem,
	colouring.Problem,
	pawns.Problem,
	kings.Problem,
	riders.Problem,
	domination.Problem,
	pebbling.Problem,
	products.Problem,
	safesquares.Problem,
	space.Problem,
	endgame.Problem,
	nimbers.Problem,
	gonality.Problem,
	toruspuzzle.Problem,
	diagrams.Problem,
	selftest.Problem,
}

// Problems returns every problem, open-chess first.
func Problems() []claim.Problem {
	var all []claim.Problem
	for _, problem := range problems {
		all = append(all, problem())
	}
	return all
}

// Problem returns the problem with the given ID, or with a sequence of that name or OEIS
// number. Letter case does not matter.
func Problem(name string) (claim.Problem, error) {
	for _, build := range problems {
		if problem := build(); strings.EqualFold(problem.ID, name) || sequenceIndex(problem, name) >= 0 {
			return problem, nil
		}
	}
	return claim.Problem{}, fmt.Errorf("no problem or sequence is called %q", name)
}

// Sequence returns the sequence with the given name or OEIS number, or else the first
// sequence of the problem with that ID. Letter case does not matter.
func Sequence(name string) (claim.Sequence, error) {
	problem, err := Problem(name)
	if err != nil {
		return claim.Sequence{}, err
	}
	if len(problem.Sequences) == 0 {
		return claim.Sequence{}, fmt.Errorf("the problem %s has no sequence", problem.ID)
	}
	return problem.Sequences[max(0, sequenceIndex(problem, name))], nil
}

func sequenceIndex(problem claim.Problem, name string) int {
	number := func(id string) string { return strings.TrimLeft(strings.TrimPrefix(strings.ToUpper(id), "A"), "0") }
	return slices.IndexFunc(problem.Sequences, func(s claim.Sequence) bool {
		return strings.EqualFold(s.Name, name) || s.OEIS != "" && number(s.OEIS) == number(name)
	})
}
