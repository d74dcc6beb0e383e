package problemfile

import (
	"context"
	"fmt"
	"math/big"
	"reflect"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

func (f *File) readEquinumerous(_, field *node) (claim.Check, string, error) {
	items, err := twoOrMore(field, "families", `equinumerous = ["odd", "distinct"]`)
	if err != nil {
		return nil, "", err
	}
	var check claim.Equinumerous
	var families []family
	var names []string
	for _, item := range items {
		found, err := f.countable(item, field)
		if err != nil {
			return nil, "", err
		}
		name := found.scope().Name
		if i := slices.IndexFunc(families, func(other family) bool { return areTwins(found, other) }); i >= 0 && names[i] != name {
			return nil, "", field.errorf("the families %s and %s have the same definition, which would test nothing", names[i], name)
		}
		check, families, names = append(check, found.census(nil, nil)), append(families, found), append(names, name)
	}
	return check, fmt.Sprintf("The families %s have equally many objects of each size.", inProse(names)), nil
}

// areTwins reports whether two families have the same definition.
func areTwins(a, b family) bool {
	first, second := a.traits(), b.traits()
	isOne := func(r, s *runner) bool { return r.file.identity(r.source) == s.file.identity(s.source) }
	return reflect.DeepEqual(first.spec, second.spec) && slices.EqualFunc(first.filters, second.filters, isOne)
}

func (f *File) readEquidistributed(entry, field *node) (claim.Check, string, error) {
	items, err := twoOrMore(field, "rules", `equidistributed = ["inv", "maj"]`)
	if err != nil {
		return nil, "", err
	}
	over := entry.field("over")
	overs := slices.Repeat([]*node{over}, len(items))
	if over != nil && over.kind == unstable.Array {
		if overs = over.parts; len(overs) != len(items) {
			return nil, "", over.errorf("over must name one family, or one for each of the %d rules", len(items))
		}
	}
	var check claim.Equidistributed
	var families []family
	var rules []*runner
	var names []string
	for i, item := range items {
		found, err := f.countable(overs[i], field)
		if err != nil {
			return nil, "", err
		}
		rule, err := f.runnerFor(item, found.traits().call)
		if err != nil {
			return nil, "", err
		}
		var rivals []*runner // over the same objects; the check itself notices the very same names
		for j, other := range rules {
			if areTwins(found, families[j]) && (other.name != rule.name || found.scope().Name != families[j].scope().Name) {
				rivals = append(rivals, other)
			}
		}
		if err := f.refuseTwin(field, rule, rivals); err != nil {
			return nil, "", err
		}
		check, families, rules = append(check, found.census(rule, rivals)), append(families, found), append(rules, rule)
		names = append(names, rule.name+" over "+found.scope().Name)
	}
	if over == nil || over.kind != unstable.Array {
		return check, fmt.Sprintf("The rules %s give each answer equally often over the %s of each size.",
			inProse(namesOf(rules)), f.plural(families[0])), nil
	}
	return check, fmt.Sprintf("At each size, %s give each answer equally often.", inProse(names)), nil
}

func (f *File) readDistribution(entry, field *node) (claim.Check, string, error) {
	found, err := f.countable(entry.field("over"), field)
	if err != nil {
		return nil, "", err
	}
	rule, err := f.oneRule(field, found.traits().call)
	if err != nil {
		return nil, "", err
	}
	check := claim.Distribution{Census: found.census(rule, nil)}
	var how string
	switch formula, term := entry.field("formula"), entry.field("term"); {
	case (formula == nil) == (term == nil):
		err = field.errorf(`distribution needs either formula, as in formula = "T(n,k) = binomial(n,k)", or term`)
	case formula != nil:
		check.Formula, how, err = readTriangle(formula)
	default:
		check.Formula, how, err = f.readTriangleTerm(term)
	}
	return check, fmt.Sprintf("The rule %s gives the answer k for T(n,k) of the %s of size n, where %s.",
		rule.name, f.plural(found), how), err
}

// A triangle gives T(n,k).
type triangle = func(ctx context.Context, n, k int) (*big.Int, error)

func readTriangle(field *node) (triangle, string, error) {
	text, err := field.stringOr("")
	if err != nil {
		return nil, "", err
	}
	formula, err := notation.ParseTriangle(text)
	if err != nil {
		return nil, "", field.errorf("cannot use the formula: %w", err)
	}
	return func(ctx context.Context, n, k int) (*big.Int, error) {
		entry, err := formula.Entry(ctx, n, k)
		if err != nil {
			return nil, err
		}
		if !entry.IsInt() {
			return nil, claim.Refutef("T(%d,%d) = %s", n, k, entry.RatString())
		}
		return entry.Num(), nil
	}, formula.Title, nil
}

func (f *File) readTriangleTerm(field *node) (triangle, string, error) {
	r, err := f.runner(field, driver.Numbers)
	if err != nil {
		return nil, "", err
	}
	return func(ctx context.Context, n, k int) (*big.Int, error) {
		terms, err := r.ask(ctx, []string{fmt.Sprint(n, k)})
		if err != nil {
			return nil, fmt.Errorf("the rule %s: %w", r.name, err)
		}
		return terms[0], nil
	}, fmt.Sprintf("T is %v", r.source), nil
}
