package problemfile

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

// A draft is a sequence that is being read, with what its claims need to know of its sources.
type draft struct {
	claim.Sequence
	entry   *node
	formula *notation.Formula // or nil
	text    string            // of the formula
}

func (f *File) readSequence(ctx context.Context, entry *node) error {
	err := entry.table("name", "title", "statement", "first", "count", "over", "term", "states", "formula", "published")
	if err != nil {
		return err
	}
	name, errName := entry.name("name")
	title, errTitle := entry.field("title").stringOr(f.Problem.Title)
	first, errFirst := entry.field("first").integerOr(f.usualFirst(entry), -mostTerms, mostTerms)
	if err := cmp.Or(errName, errTitle, errFirst); err != nil {
		return err
	}
	if _, err := f.Sequence(name); err == nil {
		return entry.errorf("there are two sequences with the name %q", name)
	}
	if over := entry.field("over"); over != nil && entry.field("count") == nil {
		return over.errorf("over says what count counts, but the sequence %s has no count", name)
	}
	d := &draft{Sequence: claim.Sequence{Name: name, Title: oneLine(title), First: first}, entry: entry}
	sources := []struct { // the methods go from the plainest to the quickest
		key string
		add func(context.Context, *node, *draft) error
	}{{"count", f.addCount}, {"term", f.addTerm}, {"states", f.addStates}, {"formula", f.addFormula}, {"published", f.addPublished}}
	var keys []string
	for _, source := range sources {
		if field := entry.field(source.key); field != nil {
			if err := source.add(ctx, field, d); err != nil {
				return err
			}
			keys = append(keys, source.key)
		}
	}
	if len(keys) == 0 {
		return entry.errorf("the sequence %s needs one or more of the keys count, term, states, formula and published", name)
	}
	f.Problem.Sequences = append(f.Problem.Sequences, f.forCommands(d))
	return cmp.Or(f.addAgreement(d, keys), f.addRestatements(d))
}

// addAgreement adds the claim that the sources with these keys agree, or a note if there is only one.
func (f *File) addAgreement(d *draft, keys []string) error {
	last := len(keys) - 1
	checked := fmt.Sprintf("For %s, %s and %s give the same terms.", d.Name, strings.Join(keys[:last], ", "), keys[last])
	statement, err := d.entry.field("statement").stringOr(checked)
	if err != nil {
		return err
	}
	if last == 0 {
		f.Problem.Notes = append(f.Problem.Notes, fmt.Sprintf("The sequence %s has only one source, %s, so nothing checks it. "+
			"Give it two or more of count, term, states, formula and published.", d.Name, keys[0]))
		return nil
	}
	c := claim.Claim{ID: d.Name + "-agreement", Statement: oneLine(statement), Checks: []claim.Check{claim.Agreement{
		Sequence: withExactStates(d.Sequence), Frugal: true, Shared: "whatever reasoning their author gave to more than one of them",
	}}}
	if statement != checked {
		c.Note = "As checked: f" + checked[1:]
	}
	if machine := Machine(d.Sequence); machine != nil && d.formula != nil {
		c.Checks = append(c.Checks, statesProof(machine, d))
	}
	return f.addClaim(d.entry, c)
}

func (f *File) addCount(_ context.Context, _ *node, d *draft) error {
	method, err := f.countMethod(d.entry, d.First)
	method.IsDefinition = true
	d.Methods = append(d.Methods, method)
	return err
}

// usualTerms is how far a user's own code is compared, whose cost is not known.
var usualTerms = claim.PerDepth{Quick: 15, Standard: 40, Deep: 100}

func (f *File) addTerm(_ context.Context, field *node, d *draft) error {
	r, err := f.runner(field, driver.Number)
	if err != nil {
		return err
	}
	method := claim.Method{
		Name: "term", How: r.source.String(), Checked: f.checkedTerms(d.First, usualTerms),
		Counter: claim.ClosedForm(nil, func(ctx context.Context, n *big.Int) (*big.Int, error) {
			terms, err := r.ask(ctx, []string{n.String()})
			if err != nil {
				return nil, fmt.Errorf("at n = %v: the rule %s: %w", n, r.name, err)
			}
			return terms[0], nil
		}),
		Hooks: &claim.Hooks{Confirm: func(ctx context.Context, n int, term *big.Int) error { return confirm(ctx, r, n, term) }},
	}
	if r.source.command == nil {
		method.Hooks.Cheaply = func(ctx context.Context, n int) iter.Seq2[*big.Int, error] {
			return driver.CheapTerms(ctx, f.folder, r.source.file, r.source.function, f.timeout, n)
		}
	}
	d.Methods = append(d.Methods, method)
	return nil
}

// confirm asks for a term again, in several new processes, since a rule may draw its random numbers as it is loaded.
func confirm(ctx context.Context, r *runner, n int, term *big.Int) error {
	const processes = 4
	for range processes {
		again, err := r.testify(ctx, []string{fmt.Sprint(n)})
		if err != nil {
			return fmt.Errorf("the rule %s: %w", r.name, err)
		}
		if again[0].Cmp(term) != 0 {
			return fmt.Errorf("the rule %s answered %v and then %v; it must give the same answer each time", r.name, term, again[0])
		}
	}
	return nil
}

// checkedTerms returns the last indices to compare, given the usual ones for a sequence that starts at 0 or 1.
func (f *File) checkedTerms(first int, usual claim.PerDepth) claim.PerDepth {
	if f.sizes.terms != 0 {
		return claim.Always(f.sizes.terms)
	}
	shift := max(0, first-1)
	return claim.PerDepth{Quick: usual.Quick + shift, Standard: usual.Standard + shift, Deep: usual.Deep + shift}
}

func atMost(a, b claim.PerDepth) claim.PerDepth {
	return claim.PerDepth{Quick: min(a.Quick, b.Quick), Standard: min(a.Standard, b.Standard), Deep: min(a.Deep, b.Deep)}
}

// forCommands returns the sequence as commands other than verify see it. An agreement gets the plain
// one, because it runs slow extra checks on any counter that package claim did not make.
func (f *File) forCommands(d *draft) claim.Sequence {
	const guessedTerms = 500
	s := d.Sequence
	s.Methods = slices.Clone(s.Methods)
	for i := range s.Methods {
		method := &s.Methods[i]
		if method.Name == "term" {
			method.Hooks = nil // a guess is worth waiting for slow terms
		}
		if method.IsDefinition {
			method.Counter = counting{method.Counter, f.subject(d)}
		} else {
			method.Checked.Deep = f.checkedTerms(s.First, claim.Always(guessedTerms)).Deep
		}
	}
	return s
}
