package problemfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/openchess.git/cmd/openchess/internal/states"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

const mostTerms = 1_000_000

// A sequence is one that is being read.
type sequence struct {
	claim.Sequence // as commands other than verify see it
	entry          *node

	// compared are the methods as an agreement gets them. It runs slow extra checks on any counter that package claim
	// did not make.
	compared []claim.Method

	counted *family           // or nil
	machine *states.Machine   // or nil
	formula *notation.Formula // or nil
	text    string            // of the formula

	functions []string // the identities of the rules that give a(n) from n: term, and a count over the integers
}

// A source is a key that gives terms.
type source struct {
	key string
	add func(*File, context.Context, *sequence, *node)
}

// sources go from the plainest method to the quickest.
var sources = []source{
	{"count", (*File).addCount}, {"term", (*File).addTerm}, {"states", (*File).addStates}, {"formula", (*File).addFormula},
	{"published", (*File).addPublished},
}

func (f *File) readSequence(ctx context.Context, entry *node) {
	checkKeys(entry, "name", "title", "statement", "first", "count", "over", "term", "modulus", "states", "formula", "published")
	s := &sequence{entry: entry, Sequence: claim.Sequence{
		Name: readName(entry, "name"), Title: oneLine(entry.Field("title").StringOr(f.Problem.Title)), First: 1,
	}}
	if _, err := f.Sequence(s.Name); err == nil {
		entry.Failf("there are two sequences with the name %q", s.Name)
	}
	if over := entry.Field("over"); over != nil && entry.Field("count") == nil {
		over.Failf("over says what count counts, but the sequence %s has no count", s.Name)
	}
	if modulus := entry.Field("modulus"); modulus != nil && entry.Field("term") == nil {
		modulus.Failf("modulus says that term gives residues, but the sequence %s has no term", s.Name)
	}
	s.counted = f.counted(entry)
	if objects := cmp.Or(s.counted, f.usualFamily()); objects != nil {
		s.First = objects.From
	}
	s.First = entry.Field("first").IntOr(s.First, -mostTerms, mostTerms)

	var keys, allKeys []string
	for _, source := range sources {
		allKeys = append(allKeys, source.key)
		if field := entry.Field(source.key); field != nil {
			source.add(f, ctx, s, field)
			keys = append(keys, source.key)
		}
	}
	switch len(keys) {
	case 0:
		entry.Failf("the sequence %s needs one or more of the keys %s", s.Name, inProse(allKeys))
	case 1:
		entry.Field("statement").StringOr("")
		f.Problem.Notes = append(f.Problem.Notes, fmt.Sprintf("The sequence %s has only one source, %s, so nothing checks it. "+
			"Give it two or more of %s.", s.Name, keys[0], inProse(allKeys)))
	default:
		f.addClaim(entry, stated(entry, fmt.Sprintf("For %s, %s give the same terms.", s.Name, inProse(keys)), s.agreement()))
	}
	if s.formula != nil && (len(s.formula.Unused) > 0 || s.formula.HasException) {
		f.addClaim(entry, s.restatements(f.lastTerms(s, usualFormulaTerms)))
	}
	f.Problem.Sequences = append(f.Problem.Sequences, s.Sequence)
}

// add gives the sequence a method as an agreement gets it, and returns the copy that the other commands get.
func (f *File) add(s *sequence, method claim.Method) *claim.Method {
	const guessedTerms = 500
	s.compared = append(s.compared, method)
	if !method.IsDefinition {
		method.Checked.Deep = f.lastTerms(s, claim.Always(guessedTerms)).Deep
	}
	s.Methods = append(s.Methods, method)
	return &s.Methods[len(s.Methods)-1]
}

// lastTerms returns the last indices to compare, given the usual ones for a sequence that starts at 0 or 1.
func (f *File) lastTerms(s *sequence, usual claim.PerDepth) claim.PerDepth {
	return eachDepth(usual, func(last int) int { return f.sizes.Field("terms").IntOr(last+max(0, s.First-1), 1, mostTerms) })
}

// agreement returns the claim that the sources agree.
func (s *sequence) agreement() claim.Claim {
	compared := s.Sequence
	compared.Methods = s.compared
	checks := []claim.Check{claim.Agreement{
		Sequence: compared, Frugal: true, Shared: "whatever reasoning their author gave to more than one of them",
	}}
	if s.machine != nil && s.formula != nil {
		checks = append(checks, claim.Proof{Of: "states = formula", Optional: true, Prove: s.proveStates})
	}
	return claim.Claim{ID: s.Name + "-agreement", Checks: checks, Precondition: s.hasTwoSources}
}

// hasTwoSources returns an error if the only two sources are one function.
func (s *sequence) hasTwoSources(context.Context) error {
	if len(s.compared) == 2 && s.Publication == nil && len(s.functions) == 2 && s.functions[0] == s.functions[1] {
		return errors.New("count and term have the same rule, which over the integers would test nothing")
	}
	return nil
}
