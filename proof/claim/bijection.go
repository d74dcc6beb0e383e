package claim

import (
	"cmp"
	"context"
	"fmt"
)

// A Bijection says that, at each size, a rule maps one family onto another, one to one. Package domain makes them.
type Bijection struct {
	Rule       string
	Over, Onto Scope
	Match      func(ctx context.Context, n int) (Matching, error)
}

// A Matching is what a rule does with the objects of one size. Objects are given as they are printed.
type Matching struct {
	Objects, Targets uint64    // how many the two families have
	Listed           [2]uint64 // how many objects were listed to find those, for each Budget
	Examples         []Pair    // a few

	// At most one of these is set.
	Outside *Pair    // the image is no target
	Clash   *[2]Pair // the images are equal
	Missed  *string  // this target is no image
}

// A Pair is an object with its image.
type Pair struct{ Object, Image string }

func (c Bijection) run(ctx context.Context, options Options, record *record) error {
	const enoughExamples = 5
	scopes := []Scope{c.Over, c.Onto}
	evidence := record.begin(KindExhaustive, namesOf(scopes))
	if c.Match == nil {
		return needs("Bijection.Match", false)
	}
	shown := 0
	return trySizes(ctx, options.Depth, scopes, evidence, func(n int) (uint64, []uint64, error) {
		matching, err := c.Match(ctx, n)
		if err == nil {
			err = c.fault(matching)
		}
		if err == nil && shown < enoughExamples && len(matching.Examples) > shown {
			shown, evidence.exhibit = len(matching.Examples), pairsExhibit(c, n, matching.Examples)
		}
		return max(matching.Objects, matching.Targets), matching.Listed[:], err
	})
}

func (c Bijection) fault(m Matching) error {
	rule := cmp.Or(c.Rule, "the rule")
	switch {
	case m.Outside != nil:
		return Refutef("%s maps %s to %s, which is not in %s", rule, m.Outside.Object, m.Outside.Image, c.Onto.name())
	case m.Clash != nil:
		return Refutef("%s maps both %s and %s to %s", rule, m.Clash[0].Object, m.Clash[1].Object, m.Clash[0].Image)
	case m.Missed != nil:
		return Refutef("%s maps nothing to %s, which is in %s", rule, *m.Missed, c.Onto.name())
	case m.Objects != m.Targets:
		return fmt.Errorf("the function Match found no fault, though it has %d objects for %d targets", m.Objects, m.Targets)
	default:
		return nil
	}
}
