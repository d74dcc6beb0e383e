package problemfile

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"os"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/learn"
	"example.com/openchess.git/cmd/openchess/internal/states"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/cmd/openchess/internal/usercode"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

// counted returns the family of a sequence's count, or nil if it has none.
func (f *File) counted(entry *node) *family {
	switch field, over := entry.Field("count"), entry.Field("over"); {
	case field == nil:
		return nil
	case f.namedFamily(field) == nil:
		return f.countable(over, field)
	default:
		if over != nil {
			over.Failf("count names the family %s, so over has no use", field.Text)
		}
		return f.countable(field, field)
	}
}

func (f *File) addCount(_ context.Context, s *sequence, field *node) {
	over := s.counted
	count := &usercode.Count{First: s.First, IsReachSet: f.sizes.Field("count") != nil}
	method := claim.Method{
		Name: "count", How: "the number of objects of size n in " + over.Name, IsDefinition: true,
		Checked: eachDepth(over.To, func(n int) int { return min(n, over.reach) }), Counter: claim.UpTo(over.reach, count.Term),
	}
	if count.Over = over.Family; f.namedFamily(field) == nil {
		count.Rule = f.rule(field, over.use())
		method.How = fmt.Sprintf("the sum of the rule %s over all %s of size n", count.Rule.Name, over.plural())
		if over.kind == "integers" {
			s.functions = append(s.functions, count.Rule.Identity)
		}
	}
	if s.First < 0 || s.First > over.reach {
		field.Failf("count reaches only n = 0..%d, but the sequence starts at n = %d", over.reach, s.First)
	}
	if over.Budget != (claim.PerDepth{}) {
		method.Hooks = &claim.Hooks{Affords: count.Affords}
	}
	counter := counting{Counter: method.Counter}
	if letters, rule := count.OnWords(); letters != 0 {
		sampled := f.sizes.Field("sampled").IntOr(0, 1, math.MaxInt)
		counter.words = &learn.Subject{Rule: rule, Letters: letters, Shortest: s.First, Sampled: sampled}
	}
	f.add(s, method).Counter = counter
}

// counting is the counter of a sequence's count. Its refusal says how to raise the limit.
type counting struct {
	claim.Counter
	words *learn.Subject // or nil
}

func (c counting) Refuse(n *big.Int, modulus uint64) error {
	if err := c.Counter.Refuse(n, modulus); err != nil {
		return fmt.Errorf("%w, unless the problem file raises count under [sizes]", err)
	}
	return nil
}

// Words returns the rule that a method of a problem file sums over all words, or nil if it is no such method.
func Words(method claim.Method) *learn.Subject {
	counter, _ := method.Counter.(counting)
	return counter.words
}

// usualTerms is how far a user's own code is compared, whose cost is not known.
var usualTerms = claim.PerDepth{Quick: 15, Standard: 40, Deep: 100}

func (f *File) addTerm(_ context.Context, s *sequence, field *node) {
	r := f.rule(field, use{driver.Call{Argument: driver.Number}, ", or have verify stop sooner with terms under [sizes]"})
	s.functions = append(s.functions, r.Identity)
	modulus := readModulus(s.entry.Field("modulus"))
	vet := func(n, term *big.Int, err error) (*big.Int, error) {
		if err == nil && modulus != 0 && (!term.IsUint64() || term.Uint64() >= modulus) {
			err = fmt.Errorf("the rule %s answered %v, but a residue runs from 0 to %d", r.Name, term, modulus-1)
		}
		if err != nil {
			return nil, fmt.Errorf("at n = %v: %w", n, err)
		}
		return term, nil
	}
	term := func(ctx context.Context, n *big.Int) (*big.Int, error) {
		term, err := r.Term(ctx, n.String())
		return vet(n, term, err)
	}
	method := claim.Method{
		Name: "term", How: r.String(), Checked: f.lastTerms(s, usualTerms),
		Counter: claim.ClosedForm(nil, term), Hooks: &claim.Hooks{Confirm: r.Confirm},
	}
	if modulus != 0 {
		method.Counter = claim.Residues(modulus, term)
	}
	if r.IsPython() {
		method.Hooks.Cheaply = func(ctx context.Context, first int) iter.Seq2[*big.Int, error] {
			return func(yield func(*big.Int, error) bool) {
				n := first
				for term, err := range r.CheapTerms(ctx, first) {
					if !yield(vet(big.NewInt(int64(n)), term, err)) {
						return
					}
					n++
				}
			}
		}
	}
	f.add(s, method).Hooks = nil // a guess is worth waiting for slow terms
}

// readModulus reads a number, with or without quotes. It returns 0 if the field is nil.
func readModulus(field *node) uint64 {
	if field == nil {
		return 0
	}
	modulus, err := notation.Integer(field.Text)
	if err != nil || !field.IsString() && !field.IsInteger() || !modulus.IsUint64() || modulus.Uint64() < 2 {
		field.Failf(`modulus must be a whole number from 2 to 2^64-1, as in modulus = "10^9+7"`)
	}
	return modulus.Uint64()
}

func (f *File) addStates(_ context.Context, s *sequence, field *node) {
	path := field.StringOr("")
	if info, err := os.Stat(f.input(path)); err != nil || info.IsDir() {
		field.Failf("there is no file %s beside the problem file; states names a Python file with start, step and accept",
			text.Quote(path))
	}
	if s.First < 0 {
		field.Failf("states count walks of n >= 0 steps, but the sequence starts at n = %d", s.First)
	}
	s.machine = states.FromPython(path, f.space.Adopt(driver.States(path), ""))
	// What an agreement is to check is the user's transitions, and one exact run uses them all.
	inOneRun := claim.Incremental(s.First, math.MaxInt, func(ctx context.Context) iter.Seq2[*big.Int, error] {
		return s.machine.From(ctx, big.NewInt(int64(s.First)), 0)
	})
	f.add(s, claim.Method{
		Name: "states", How: "the total weight of the walks of n steps through the states in " + path,
		Checked: f.lastTerms(s, usualTerms), Counter: inOneRun, Hooks: &claim.Hooks{Cheaply: s.machine.Cheaply},
	}).Counter = s.machine
}

// Machine returns the states of a problem file's sequence, or nil if it has none.
func Machine(s claim.Sequence) *states.Machine {
	for _, method := range s.Methods {
		if machine, ok := method.Counter.(*states.Machine); ok {
			return machine
		}
	}
	return nil
}

// addPublished reads a file of terms in any form that check reads.
// Terms before the sequence's first index are left out, and the credit says so.
func (f *File) addPublished(_ context.Context, s *sequence, field *node) {
	path := field.StringOr("")
	file, err := os.Open(f.input(path))
	if err != nil {
		field.Failf("cannot read the published terms: %w", err)
	}
	defer file.Close() //nolint:errcheck // it was only read

	known, credit := map[int]*big.Int{}, path
	options := terms.Options{First: big.NewInt(int64(s.First)), Names: []string{s.Name}}
	account, err := terms.Read(file, options, func(t terms.Term) error {
		if t.N.CmpAbs(big.NewInt(math.MaxInt)) > 0 {
			return fmt.Errorf("line %d: an index here is at most %d", t.Line, math.MaxInt)
		}
		switch n := int(t.N.Int64()); {
		case n < s.First:
			credit = fmt.Sprintf("%s, without its terms before n = %d", path, s.First)
		case known[n] == nil:
			known[n] = t.Value
		case known[n].Cmp(t.Value) != 0:
			return fmt.Errorf("line %d: a second, different term for n = %d", t.Line, n)
		}
		return nil
	})
	if err != nil {
		field.Failf("in %s: %w", path, err)
	}
	if len(known) == 0 {
		field.Failf("%s has no term from n = %d on", path, s.First)
	}
	if !account.Indexed {
		credit += fmt.Sprintf(", read as a list from n = %d", s.First)
	}
	if len(account.Skipped.List) > 0 {
		credit += fmt.Sprintf("; skipped as text: %v", account.Skipped)
	}
	s.Publication = &claim.Publication{Credit: oneLine(credit) + ".", Terms: known}
}
