package problemfile

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/usercode"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

// A form is a kind of claim. Its key names the rules or families that the claim speaks of.
type form struct {
	key        string
	companions []string // the keys that go with it
	read       func(f *File, entry, field *node) reading
}

// A reading is what a claim of some form says.
type reading struct {
	check    claim.Check
	sentence string               // says what is really checked, which may differ from the user's statement
	compared []usercode.Statistic // no two of which may be the same code
}

var forms = []form{
	{"same", []string{"over"}, (*File).readSame},
	{"always", []string{"over"}, (*File).readAlways},
	{"implies", []string{"over"}, (*File).readImplies},
	{"equinumerous", nil, (*File).readEquinumerous},
	{"equidistributed", []string{"over"}, (*File).readEquidistributed},
	{"distribution", []string{"over", "formula", "term"}, (*File).readDistribution},
	{"bijection", []string{"over", "onto"}, (*File).readBijection},
}

func (f *File) readClaim(entry *node) {
	var keys, companions []string
	for _, form := range forms {
		keys, companions = append(keys, form.key), append(companions, form.companions...)
	}
	slices.Sort(companions)
	companions = slices.Compact(companions)
	checkKeys(entry, slices.Concat([]string{"id", "statement", "known_false"}, keys, companions)...)
	id := readName(entry, "id")
	given := slices.DeleteFunc(slices.Clone(forms), func(form form) bool { return entry.Field(form.key) == nil })
	if len(given) != 1 {
		entry.Failf("the claim %s needs exactly one of the keys %s", id, inProse(keys))
	}
	form, field := given[0], entry.Field(given[0].key)
	for _, key := range companions {
		if entry.Field(key) != nil && !slices.Contains(form.companions, key) {
			entry.Field(key).Failf("the key %s does not go with %s", key, form.key)
		}
	}
	read := form.read(f, entry, field)
	if err := usercode.Distinct(read.compared); err != nil {
		field.Failf("%w", err)
	}
	f.addClaim(entry, stated(entry, read.sentence, claim.Claim{
		ID: id, KnownFalse: entry.Field("known_false").Bool(), Checks: []claim.Check{read.check},
		Precondition: func(ctx context.Context) error { return usercode.DistinctWhenLoaded(ctx, read.compared) },
	}))
}

// stated gives the claim the entry's statement, with a note of what is really checked, or else just that sentence.
func stated(entry *node, checked string, c claim.Claim) claim.Claim {
	if c.Statement = oneLine(entry.Field("statement").StringOr(checked)); c.Statement != oneLine(checked) {
		opening := "As checked: "
		if c.KnownFalse {
			opening = "As checked, the claim that is known to be false says: "
		}
		c.Note = opening + strings.ToLower(checked[:1]) + checked[1:]
	}
	return c
}

// addClaim prefixes the claim's ID with the problem's, and adds the claim. It refuses a duplicate ID.
func (f *File) addClaim(entry *node, c claim.Claim) {
	id := c.ID
	c.ID = f.Problem.ID + "/" + id
	if slices.ContainsFunc(f.Problem.Claims, func(other claim.Claim) bool { return strings.EqualFold(other.ID, c.ID) }) {
		entry.Failf("there are two claims with the id %q", id)
	}
	f.Problem.Claims = append(f.Problem.Claims, c)
}

func one(field *node) *node {
	if len(field.Parts) > 0 {
		field.Failf(`%s takes one rule and no list, as in %[1]s = "rule"`, field.Key)
	}
	return field
}

func twoOrMore(field *node, what, example string) []*node {
	if len(field.Parts) < 2 || !field.IsList() {
		field.Failf("%s takes two %s or more, as in %[1]s = %[3]s", field.Key, what, example)
	}
	return field.Parts
}

// readLaw reads a claim about each single object. It also returns the names of the rules, and what the objects are.
func (f *File) readLaw(law driver.Law, entry, field *node, items ...*node) (read reading, names []string, objects string) {
	over := f.family(entry.Field("over"), field)
	var rules []*usercode.Rule
	for _, item := range items {
		r := f.rule(item, over.use())
		if slices.ContainsFunc(rules, func(other *usercode.Rule) bool { return other.Name == r.Name && other.Identity == r.Identity }) {
			field.Failf("%s names the rule %s twice, which would test nothing", field.Key, r.Name)
		}
		rules, names = append(rules, r), append(names, r.Name)
		read.compared = append(read.compared, usercode.Statistic{Over: over.Family, Rule: r})
	}
	read.check = over.Law(law, rules)
	return read, names, over.plural()
}

func (f *File) readSame(entry, field *node) reading {
	read, names, objects := f.readLaw(driver.Same, entry, field, twoOrMore(field, "rules", `["definition", "shortcut"]`)...)
	read.sentence = fmt.Sprintf("The rules %s agree on all %s.", inProse(names), objects)
	return read
}

func (f *File) readAlways(entry, field *node) reading {
	read, names, objects := f.readLaw(driver.Always, entry, field, one(field))
	read.sentence = fmt.Sprintf("The rule %s is true for all %s.", names[0], objects)
	return read
}

func (f *File) readImplies(entry, field *node) reading {
	if len(field.Parts) != 2 || !field.IsList() {
		field.Failf(`implies takes two rules, as in implies = ["premise", "conclusion"]`)
	}
	read, names, objects := f.readLaw(driver.Implies, entry, field, field.Parts...)
	read.sentence = fmt.Sprintf("The rule %s is true for all %s for which %s is.", names[1], objects, names[0])
	return read
}

func (f *File) readEquinumerous(_, field *node) reading {
	var check claim.Equinumerous
	var compared []usercode.Statistic
	var names []string
	for _, item := range twoOrMore(field, "families", `["odd", "distinct"]`) {
		s := usercode.Statistic{Over: f.countable(item, field).Family}
		check, compared, names = append(check, s.Census()), append(compared, s), append(names, s.Over.Name)
	}
	return reading{check, fmt.Sprintf("The families %s have equally many objects of each size.", inProse(names)), compared}
}

func (f *File) readEquidistributed(entry, field *node) reading {
	items, over := twoOrMore(field, "rules", `["inv", "maj"]`), entry.Field("over")
	overs := slices.Repeat([]*node{over}, len(items))
	if over.IsList() {
		if overs = over.Parts; len(overs) != len(items) {
			over.Failf("over must name one family, or one for each of the %d rules", len(items))
		}
	}
	var check claim.Equidistributed
	var compared []usercode.Statistic
	var names, pairs []string
	for i, item := range items {
		objects := f.countable(overs[i], field)
		s := usercode.Statistic{Over: objects.Family, Rule: f.rule(item, objects.use())}
		check, compared = append(check, s.Census()), append(compared, s)
		names, pairs = append(names, s.Rule.Name), append(pairs, s.Rule.Name+" over "+objects.Name)
	}
	if over.IsList() {
		return reading{check, fmt.Sprintf("At each size, %s give each answer equally often.", inProse(pairs)), compared}
	}
	return reading{check, fmt.Sprintf("The rules %s give each answer equally often over the %s of each size.",
		inProse(names), f.family(over, field).plural()), compared}
}

func (f *File) readDistribution(entry, field *node) reading {
	over := f.countable(entry.Field("over"), field)
	s := usercode.Statistic{Over: over.Family, Rule: f.rule(one(field), over.use())}
	check := claim.Distribution{Census: s.Census()}
	var how string
	switch formula, term := entry.Field("formula"), entry.Field("term"); {
	case (formula == nil) == (term == nil):
		field.Failf(`distribution needs either formula, as in formula = "T(n,k) = binomial(n,k)", or term`)
	case formula != nil:
		check.Formula, how = f.readTriangle(formula)
	default:
		r := f.rule(term, use{Call: driver.Call{Argument: driver.Numbers}})
		check.Formula = func(ctx context.Context, n, k int) (*big.Int, error) { return r.Term(ctx, fmt.Sprint(n, k)) }
		how = fmt.Sprintf("T is %v", r.Source)
	}
	return reading{check: check, sentence: fmt.Sprintf("The rule %s gives the answer k for T(n,k) of the %s of size n, "+
		"for each k from the least answer to the greatest, where %s.", s.Rule.Name, over.plural(), how)}
}

// readTriangle returns T(n,k), and an equation for it.
func (f *File) readTriangle(field *node) (func(ctx context.Context, n, k int) (*big.Int, error), string) {
	triangle, err := notation.ParseTriangle(f.formulaText(field))
	if err != nil {
		field.Failf(`cannot use the formula: %w; term = "file.py:function" can compute T(n,k) in any way`, err)
	}
	equation := triangle.Title
	if !strings.Contains(equation, "=") {
		equation = "T(n,k) = " + equation
	}
	return func(ctx context.Context, n, k int) (*big.Int, error) {
		entry, err := triangle.Entry(ctx, n, k)
		if err != nil {
			return nil, err
		}
		if !entry.IsInt() {
			return nil, claim.Refutef("T(%d,%d) = %s", n, k, entry.RatString())
		}
		return entry.Num(), nil
	}, equation
}

func (f *File) readBijection(entry, field *node) reading {
	over := f.countable(entry.Field("over"), field)
	if entry.Field("onto") == nil && over != f.usualFamily() {
		field.Failf("bijection needs the key onto, which names the family of the images")
	}
	onto, how := f.countable(entry.Field("onto"), field), over.use()
	how.GivesObjects = true
	r := f.rule(one(field), how)
	return reading{
		check:    usercode.Bijection(r, over.Family, onto.Family),
		sentence: fmt.Sprintf("The rule %s maps %s onto %s, one to one, at each size.", r.Name, over.Name, onto.Name),
	}
}
