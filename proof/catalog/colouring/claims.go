package colouring

import (
	"cmp"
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
	planted := sync.OnceValue(plantedColourings)
	return []claim.Claim{{
		ID:        "queen-colouring/linear",
		Gist:      "y - 2x works if n is coprime to 6",
		Statement: "Giving (x, y) the colour y - 2x modulo n is proper exactly when neither 2 nor 3 divides n.",
		Checks: []claim.Check{claim.Range{
			Over: "sides", From: 1, To: claim.PerDepth{Quick: 26, Standard: 60, Deep: 150}, Holds: linearFitsItsSides,
		}},
	}, {
		ID:        "queen-colouring/symmetry",
		Gist:      "Symmetries keep a colouring proper",
		Statement: "Renaming the colours, and turning or mirroring the board, keep a colouring proper, and an improper one improper.",
		Note: "A random colouring is almost never proper, so proper ones are planted, and spoilt by swapping two cells. " +
			"Stripes are planted too, since they fail on just one kind of diagonal.",
		Checks: []claim.Check{claim.Sampled[renaming]{
			Over:  "colourings with new names",
			Cases: claim.PerDepth{Quick: 250, Standard: 2000, Deep: 20000},
			Draw:  func(t *rapid.T, _ int) renaming { return drawRenaming(t, planted()) },
			Size:  func(r renaming) int { return len(r.colouring) },
			Classes: []claim.Class[renaming]{
				{Name: "proper", Least: 20, Has: renaming.isProper},
				{Name: "proper on side 12", Least: 3, Has: func(r renaming) bool { return len(r.colouring) == 12 && r.isProper() }},
				{Name: "stripes", Least: 3, Has: renaming.isStripes},
				{Name: "improper", Least: 20, Has: func(r renaming) bool { return !r.isProper() }},
			},
			Holds: symmetriesKeepTheVerdict,
		}},
	}, {
		ID:         "queen-colouring/only-coprime-to-six",
		Gist:       "Only sides coprime to 6 work",
		Statement:  "The n x n board has a proper colouring only when neither 2 nor 3 divides n.",
		Note:       "A tempting guess, since it is right for n <= 11.",
		KnownFalse: true,
		Checks:     []claim.Check{claim.Range{Over: "sides", From: 1, To: claim.Always(12), Holds: noColouringUnlessCoprime}},
	}}
}

func linearFitsItsSides(_ context.Context, n int) error {
	if flaw := linear(n, 2).flaw(); (flaw == nil) != torus.Board(n).IsCoprimeToSix() {
		return claim.Refutef("%v", cmp.Or(flaw, errors.New("it is proper")))
	}
	return nil
}

func noColouringUnlessCoprime(ctx context.Context, n int) error {
	c, err := finder(findByShortcuts).checked(ctx, n)
	if c != nil && !torus.Board(n).IsCoprimeToSix() {
		return claim.Refutef("this colouring is proper").Showing(c.figure())
	}
	return err
}

// A renaming is a colouring with a new name for each colour.
type renaming struct {
	colouring
	names []int
}

func (r renaming) String() string {
	return fmt.Sprintf("%v, colours renamed to %v", r.colouring, r.names)
}

// plantedColourings takes a small part of a second, so it needs no way to be stopped.
func plantedColourings() []colouring {
	mirrored, _ := findMirrored(context.Background(), 12) // only a context's end is an error
	return []colouring{linear(5, 2), mirrored, stripes(), linear(7, 3)}
}

func stripes() colouring { return linear(5, 1) }

func (r renaming) isStripes() bool { return slices.EqualFunc(r.colouring, stripes(), slices.Equal) }

func drawRenaming(t *rapid.T, planted []colouring) renaming {
	original := rapid.SampledFrom(planted).Draw(t, "colouring")
	c := make(colouring, len(original))
	for i := range c {
		c[i] = slices.Clone(original[i])
	}
	if rapid.Bool().Draw(t, "spoilt") {
		cell := rapid.SampledFrom(c.cells())
		a, b := cell.Draw(t, "a"), cell.Draw(t, "b")
		c.paint(original.at(b), a)
		c.paint(original.at(a), b)
	}
	return renaming{c, rapid.Permutation(grid.Indices(len(c))).Draw(t, "names")}
}

func symmetriesKeepTheVerdict(_ context.Context, r renaming) error {
	n, isProper := len(r.colouring), r.isProper()
	for _, m := range orbit.Square(n) {
		image := newColouring(n)
		for _, cell := range r.cells() {
			image.paint(r.names[r.at(cell)], m(cell))
		}
		if image.isProper() != isProper {
			return claim.Refutef("only one of it and its image %v is proper", image).Showing(r.figure(), image.figure())
		}
	}
	return nil
}
