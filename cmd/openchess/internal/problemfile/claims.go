package problemfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/proof/claim"
)

// A form is what a claim says. It is also the TOML key that names its rules or families.
type form string

const (
	same    form = "same"
	always  form = "always"
	implies form = "implies"
)

// A claimReader reads one form of claim. It returns the check, and a sentence that says what
// is really checked, which may differ from the user's statement.
type claimReader struct {
	form form
	keys []string // that go with it
	read func(f *File, entry, field *node) (claim.Check, string, error)
}

func claimReaders() []claimReader {
	return []claimReader{
		{same, []string{"over"}, (*File).readLaw},
		{always, []string{"over"}, (*File).readLaw},
		{implies, []string{"over"}, (*File).readLaw},
		{"equinumerous", nil, (*File).readEquinumerous},
		{"equidistributed", []string{"over"}, (*File).readEquidistributed},
		{"distribution", []string{"over", "formula", "term"}, (*File).readDistribution},
		{"bijection", []string{"over", "onto"}, (*File).readBijection},
	}
}

func (f *File) readClaim(entry *node) error {
	id, reader, err := claimForm(entry)
	if err != nil {
		return err
	}
	check, checked, err := reader.read(f, entry, entry.field(string(reader.form)))
	if err != nil {
		return err
	}
	statement, errStatement := entry.field("statement").stringOr(checked)
	knownFalse, errKnownFalse := entry.field("known_false").boolean()
	if err := cmp.Or(errStatement, errKnownFalse); err != nil {
		return err
	}
	c := claim.Claim{ID: id, Statement: oneLine(statement), KnownFalse: knownFalse, Checks: []claim.Check{check}}
	if statement != checked {
		c.Note = "As checked: " + strings.ToLower(checked[:1]) + checked[1:]
	}
	return f.addClaim(entry, c)
}

// claimForm checks the keys of a claim, and returns its ID and the reader of its form.
func claimForm(entry *node) (id string, reader claimReader, err error) {
	var forms []string
	var given []claimReader
	for _, reader := range claimReaders() {
		if forms = append(forms, string(reader.form)); entry.field(string(reader.form)) != nil {
			given = append(given, reader)
		}
	}
	companions := []string{"over", "onto", "formula", "term"}
	if err := entry.table(slices.Concat([]string{"id", "statement", "known_false"}, forms, companions)...); err != nil {
		return "", reader, err
	}
	if id, err = entry.name("id"); err != nil {
		return "", reader, err
	}
	if len(given) != 1 {
		return "", reader, entry.errorf("the claim %s needs exactly one of the keys %s", id, inProse(forms))
	}
	for _, key := range companions {
		if field := entry.field(key); field != nil && !slices.Contains(given[0].keys, key) {
			return "", reader, field.errorf("the key %s does not go with %s", key, given[0].form)
		}
	}
	return id, given[0], nil
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// inProse lists two names or more, as in "a, b and c".
func inProse(names []string) string {
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func namesOf(runners []*runner) (names []string) {
	for _, r := range runners {
		names = append(names, r.name)
	}
	return names
}

// plural says what a family's objects are. A user's name for it need not be a noun.
func (f *File) plural(objects family) string {
	if slices.ContainsFunc(f.families, func(named namedFamily) bool { return named.family == objects }) {
		return "objects in " + objects.scope().Name
	}
	return objects.scope().Name
}

// readLaw reads a claim about each single object: same, always or implies.
func (f *File) readLaw(entry, field *node) (claim.Check, string, error) {
	objects, err := f.family(entry.field("over"), field)
	if err != nil {
		return nil, "", err
	}
	runners, err := f.lawRunners(field, objects.traits().call)
	if err != nil {
		return nil, "", err
	}
	names, all := namesOf(runners), "all "+f.plural(objects)
	check := objects.check(form(field.key), runners)
	switch form(field.key) {
	case always:
		return check, fmt.Sprintf("The rule %s is true for %s.", names[0], all), nil
	case implies:
		return check, fmt.Sprintf("The rule %s is true for %s for which %s is.", names[1], all, names[0]), nil
	default:
		return check, fmt.Sprintf("The rules %s agree on %s.", inProse(names), all), nil
	}
}

func (f *File) lawRunners(field *node, call driver.Call) (runners []*runner, err error) {
	var items []*node
	switch form(field.key) {
	case always:
		r, err := f.oneRule(field, call)
		return []*runner{r}, err
	case implies:
		const example = `implies = ["premise", "conclusion"]`
		if len(field.parts) != 2 {
			return nil, field.errorf("implies takes two rules, as in %s", example)
		}
		items, err = field.list(example)
	default:
		items, err = twoOrMore(field, "rules", `same = ["definition", "shortcut"]`)
	}
	for _, item := range items {
		r, err := f.runnerFor(item, call)
		if err == nil {
			err = f.refuseTwin(field, r, runners)
		}
		if err != nil {
			return nil, err
		}
		runners = append(runners, r)
	}
	return runners, err
}

func (f *File) oneRule(field *node, call driver.Call) (*runner, error) {
	if len(field.parts) > 0 {
		return nil, field.errorf(`%s takes one rule and no list, as in %[1]s = "rule"`, field.key)
	}
	return f.runnerFor(field, call)
}

func twoOrMore(field *node, what, example string) ([]*node, error) {
	if len(field.parts) < 2 {
		return nil, field.errorf("%s takes two %s or more, as in %s", field.key, what, example)
	}
	return field.list(example)
}

// refuseTwin returns an error if the rule is the same function or program as one of the others.
func (f *File) refuseTwin(field *node, rule *runner, others []*runner) error {
	for _, other := range others {
		if other.name == rule.name && f.identity(other.source) == f.identity(rule.source) {
			return field.errorf("%s names the rule %s twice, which would test nothing", field.key, rule.name)
		}
		if f.identity(other.source) == f.identity(rule.source) {
			return field.errorf("the rules %s and %s are both %v, which would test nothing", other.name, rule.name, rule.source)
		}
	}
	return nil
}
