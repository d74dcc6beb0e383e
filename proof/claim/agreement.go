package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// An Agreement compares the methods of a sequence with each other and with its published terms. An index counts as a
// case only if two or more sources give a value for it, so a published term that no method recomputed is never
// counted as checked.
//
// A [Counter] that was not made by this package is also asked for residues, and for runs of
// terms. Both must match the exact terms that it computed one at a time.
type Agreement struct {
	Sequence Sequence
	Methods  []string // by name; all of them if empty

	// Shared says what reasoning or code the methods have in common, since an error
	// there would go unseen.
	Shared string

	// Frugal stops each method at the last index that another source reaches.
	Frugal bool
}

// A comparison is what an agreement computed.
type comparison struct {
	Agreement
	computed  []*column // in the order of the methods
	published *column
	credit    string
}

func (c Agreement) run(ctx context.Context, options Options, record *record) error {
	evidence := record.begin(KindAgreement, "terms of "+c.Sequence.Name)
	first := c.compare(ctx, options.Depth, evidence)
	return reproduce(ctx, first, 1, func() error { return c.compare(ctx, options.Depth, new(Evidence)) })
}

func (c Agreement) compare(ctx context.Context, depth Depth, evidence *Evidence) error {
	published, err := c.Sequence.PublishedTerms()
	if err != nil {
		return err
	}
	t := &comparison{Agreement: c, published: &column{Method: Method{Name: "published"}, values: published.Terms}}
	evidence.comparison, t.credit = t, published.Credit
	if t.computed, err = c.columns(); err != nil {
		return err
	}
	var obstacle error // the terms before it are still compared
	for i, column := range t.computed {
		obstacle = cmp.Or(obstacle, column.fill(ctx, depth, t.last(i, depth), t.published.indices()))
	}
	for _, n := range t.compared(t.computed...) {
		evidence.count(n)
		if err := compareAt(ctx, n, t.sources(n)); err != nil {
			return atSize(n, err)
		}
	}
	for _, column := range t.computed {
		if obstacle == nil {
			obstacle = column.tryResiduesAndRuns(ctx)
		}
	}
	return cmp.Or(obstacle, t.shortfall(depth))
}

// columns returns an empty column for each method to compare.
func (c Agreement) columns() (columns []*column, err error) {
	names := c.Methods
	if len(names) == 0 {
		for _, method := range c.Sequence.Methods {
			names = append(names, method.Name)
		}
	}
	if err := cmp.Or(needs("Sequence.Methods", len(names) > 0), needs("Method.Name", !slices.Contains(names, ""))); err != nil {
		return nil, err
	}
	for _, name := range names {
		next, err := newColumn(c.Sequence, name)
		if err != nil {
			return nil, err
		}
		for _, earlier := range columns {
			if earlier.Name == next.Name {
				return nil, fmt.Errorf("the method %s cannot check itself", next.Name)
			}
			if earlier.modulus != next.modulus && min(earlier.modulus, next.modulus) != 0 {
				return nil, fmt.Errorf("the methods %s and %s give residues modulo different numbers", earlier.Name, next.Name)
			}
		}
		columns = append(columns, next)
	}
	return columns, nil
}

// last returns the last index at which to run the method of column i, once those before it have run.
func (t *comparison) last(i int, depth Depth) int {
	last := t.computed[i].Checked.At(depth)
	if !t.Frugal {
		return last
	}
	reaches := append(indicesOf(t.all()...), t.Sequence.First)
	for _, later := range t.computed[i+1:] {
		reaches = append(reaches, later.Checked.At(depth))
	}
	return min(last, slices.Max(reaches))
}

// compareAt returns a refutation if two sources differ at index n, and each stands by its value.
func compareAt(ctx context.Context, n int, sources []*column) error {
	plainest := slices.MinFunc(sources, func(a, b *column) int { return cmp.Compare(a.modulus, b.modulus) })
	differs := func(c *column) bool { return c.values[n].Cmp(residue(plainest.values[n], c.modulus)) != 0 }
	if !slices.ContainsFunc(sources, differs) {
		return nil
	}
	var said []string
	for _, source := range sources {
		if source.Confirm != nil {
			if err := source.Confirm(ctx, n, source.values[n]); err != nil {
				return err
			}
		}
		said = append(said, fmt.Sprintf("%s gives %v%s", source.Name, source.values[n], modulo(source.modulus)))
	}
	return Refutef("%s", strings.Join(said, ", "))
}

func (t *comparison) all() []*column { return append(slices.Clone(t.computed), t.published) }

// indicesOf returns, in order, every index at which one of the columns has a value.
func indicesOf(columns ...*column) (indices []int) {
	for _, column := range columns {
		indices = slices.AppendSeq(indices, maps.Keys(column.values))
	}
	slices.Sort(indices)
	return slices.Compact(indices)
}

// sources returns the columns that have a value at index n.
func (t *comparison) sources(n int) []*column {
	return slices.DeleteFunc(t.all(), func(c *column) bool { return c.values[n] == nil })
}

// compared returns those indices of the columns at which two sources or more have a value.
func (t *comparison) compared(columns ...*column) []int {
	return slices.DeleteFunc(indicesOf(columns...), func(n int) bool { return len(t.sources(n)) < 2 })
}

// notRecomputed returns the published indices that no method reached.
func (t *comparison) notRecomputed() []int {
	return slices.DeleteFunc(t.published.indices(), func(n int) bool { return len(t.sources(n)) > 1 })
}

// shortfall returns an error if a comparison found no difference but compared too little to count as evidence.
func (t *comparison) shortfall(depth Depth) error {
	for _, column := range t.computed {
		if err := column.Checked.require("Checked of the method "+column.Name, depth); err != nil {
			return err
		}
		if len(column.values) == 0 {
			return fmt.Errorf("the method %s computed no term", column.Name)
		}
	}
	if len(t.published.values) > 0 && len(t.compared(t.published)) == 0 {
		return errors.New("no published term was recomputed")
	}
	if len(t.computed) == 1 && len(t.published.values) == 0 {
		return errors.New("no case ran: an agreement needs a second method, or published terms")
	}
	for _, column := range t.computed {
		if column.IsGiven != nil && !t.testsRule(column) {
			return fmt.Errorf("the rule of %s was never used: each term that was compared is one of its starting values", column.Name)
		}
	}
	return nil
}

// testsRule reports whether a term that a formula's rule computed met another source. Other
// formulas count only if there is nothing else, since they vouch for no count.
func (t *comparison) testsRule(formula *column) bool {
	isNoFormula := func(c *column) bool { return c.IsGiven == nil && len(c.values) > 0 }
	needsOther := slices.ContainsFunc(t.all(), isNoFormula)
	return slices.ContainsFunc(t.compared(formula), func(n int) bool {
		return !formula.IsGiven(n) && (!needsOther || slices.ContainsFunc(t.sources(n), isNoFormula))
	})
}
