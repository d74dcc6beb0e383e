package problemfile

import (
	"context"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"sync"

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
		census := found.census(nil, nil)
		for _, other := range families {
			census = guarded(census, f.distinctFamilies(other, found, nil, nil))
		}
		check, families, names = append(check, census), append(families, found), append(names, name)
	}
	return check, fmt.Sprintf("The families %s have equally many objects of each size.", inProse(names)), nil
}

// areTwins reports whether two families have the same definition.
func areTwins(a, b family) bool {
	first, second := a.traits(), b.traits()
	isOne := func(r, s *runner) bool { return r.file.identity(r.source) == s.file.identity(s.source) }
	return reflect.DeepEqual(first.spec, second.spec) && slices.EqualFunc(first.filters, second.filters, isOne)
}

// distinctFamilies returns a function that gives an error if two families, and their rules if they have any, differ
// only in the names of their functions. It leaves a family that meets itself to the check.
func (f *File) distinctFamilies(a, b family, ruleOfA, ruleOfB *runner) func(context.Context) error {
	first, second := a.traits(), b.traits()
	isAlike := first.spec.Kind == second.spec.Kind && first.spec.Letters == second.spec.Letters &&
		len(first.filters) == len(second.filters) && a.scope().Name != b.scope().Name
	ofA := append([]*runner{first.every, ruleOfA}, first.filters...)
	ofB := append([]*runner{second.every, ruleOfB}, second.filters...)
	var once sync.Once
	return func(ctx context.Context) error {
		once.Do(func() {
			isAlike = isAlike && slices.EqualFunc(ofA, ofB, func(r, s *runner) bool {
				return r == s || f.identity(r.source) == f.identity(s.source) || f.distinct([]*runner{r, s})(ctx) != nil
			})
		})
		if isAlike {
			return fmt.Errorf("the families %s and %s are made by the same functions, which would test nothing",
				a.scope().Name, b.scope().Name)
		}
		return nil
	}
}

// guarded returns a census that fails if the guard does.
func guarded(census claim.Census, guard func(context.Context) error) claim.Census {
	tally := census.Tally
	census.Tally = func(ctx context.Context, n int) (claim.Tally, error) {
		if err := guard(ctx); err != nil {
			return claim.Tally{}, err
		}
		return tally(ctx, n)
	}
	return census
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
		census := found.census(rule, rivals)
		for j, other := range families {
			census = guarded(census, f.distinctFamilies(other, found, rules[j], rule))
		}
		check, families, rules = append(check, census), append(families, found), append(rules, rule)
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
