package claim

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
)

// A comparison is what an agreement computed.
type comparison struct {
	agreement Agreement
	computed  []column // in the order of the methods
	published column
	credit    string
	moduli    map[string][]string // for each method, the moduli at which its residues were compared
}

// A column holds the values of a sequence by index, as one source gives them.
type column struct {
	Method // only a Name, for the published terms
	Hooks
	values map[int]*big.Int
}

func (c column) indices() []int { return slices.Sorted(maps.Keys(c.values)) }

func (t *comparison) columns() []column {
	return append(slices.Clone(t.computed), t.published)
}

// indices returns, in order, every index that some method computed.
func (t *comparison) indices() []int {
	var indices []int
	for _, column := range t.computed {
		indices = slices.AppendSeq(indices, maps.Keys(column.values))
	}
	slices.Sort(indices)
	return slices.Compact(indices)
}

// sources returns the columns that have a value at index n.
func (t *comparison) sources(n int) []column {
	return slices.DeleteFunc(t.columns(), func(c column) bool { return c.values[n] == nil })
}

// compared returns those of the indices at which two sources or more have a value.
func (t *comparison) compared(indices []int) []int {
	return slices.DeleteFunc(indices, func(n int) bool { return len(t.sources(n)) < 2 })
}

// recomputed splits the published indices by whether any method reached them.
func (t *comparison) recomputed() (reached, unreached []int) {
	for _, n := range t.published.indices() {
		if len(t.sources(n)) > 1 {
			reached = append(reached, n)
		} else {
			unreached = append(unreached, n)
		}
	}
	return reached, unreached
}

// shortfall returns an error if a comparison found no difference but compared too little to count as evidence.
func (t *comparison) shortfall(depth Depth) error {
	for _, computed := range t.computed {
		if err := computed.Checked.require("Checked of the method "+computed.Name, depth); err != nil {
			return err
		}
		if len(computed.values) == 0 {
			return fmt.Errorf("the method %s computed no term", computed.Name)
		}
	}
	if reached, unreached := t.recomputed(); len(reached) == 0 && len(unreached) > 0 {
		return errors.New("no published term was recomputed")
	}
	if len(t.computed) == 1 && len(t.published.values) == 0 {
		return errors.New("no case ran: an agreement needs a second method, or published terms")
	}
	for _, computed := range t.computed {
		if computed.IsGiven != nil && !t.testsRule(computed) {
			return fmt.Errorf("the rule of %s was never used: each term that was compared is one of its starting values",
				computed.Name)
		}
	}
	return nil
}

// testsRule reports whether a term that a formula's rule computed met another source. Other
// formulas count only if there is nothing else, since they vouch for no count.
func (t *comparison) testsRule(formula column) bool {
	isNoFormula := func(c column) bool { return c.IsGiven == nil && len(c.values) > 0 }
	needsOther := slices.ContainsFunc(t.columns(), isNoFormula)
	return slices.ContainsFunc(t.compared(formula.indices()), func(n int) bool {
		return !formula.IsGiven(n) && (!needsOther || slices.ContainsFunc(t.sources(n), isNoFormula))
	})
}
