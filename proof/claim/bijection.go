package claim

import (
	"cmp"
	"context"
	"fmt"

	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/reports"
)

// A Bijection says that, at each size, a rule maps one family onto another, one to one. Package domain makes them.
type Bijection struct {
	Rule       string
	Over, Onto Scope
	Match      func(ctx context.Context, n int) (shortcut.Matching, error)
}

func (c Bijection) run(ctx context.Context, options Options, record *record) error {
	const enoughExamples = 5
	var shown []shortcut.Pair
	var size int
	try := func(n int) (uint64, []uint64, error) {
		m, err := c.Match(ctx, n)
		if err == nil {
			err = c.fault(m)
		}
		if m.Clash != nil {
			shown, size = m.Clash[:], n
		} else if isRefutation(err) {
			shown = nil // examples would seem to speak for the claim
		} else if err == nil && len(shown) < min(enoughExamples, len(m.Examples)) {
			shown, size = m.Examples, n
		}
		return max(m.Objects, m.Targets), m.Listed[:], err
	}
	evidence, err := record.enumerate(ctx, options.Depth, []Scope{c.Over, c.Onto}, needs("Bijection.Match", c.Match != nil), try)
	if len(shown) > 0 {
		table := reports.Table{Header: []string{c.Over.name(), "image in " + c.Onto.name()}}
		for _, pair := range shown {
			table.Rows = append(table.Rows, []string{pair.Object, pair.Image})
		}
		evidence.exhibit = []reports.Block{reports.Paragraph(fmt.Sprintf("Some objects of size %d, each with its image:", size)), table}
	}
	return err
}

func (c Bijection) fault(m shortcut.Matching) error {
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
