package problemfile

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"runtime"
	"slices"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

// A family is a [typedFamily], with its type of value hidden.
type family interface {
	IsCountable() bool
	scope() claim.Scope
	traits() traits

	// These shape a family while it is read.
	renamed(name string) family
	where(filter *runner)
	resize(exhaustive *node) error

	check(form form, rules []*runner) claim.Check
	census(rule *runner, others []*runner) claim.Census
	sum(ctx context.Context, rule *runner, n int) (sum *big.Int, listed uint64, err error)

	// whole describes the objects of size n for a job. It reports false if Python cannot list them by itself.
	whole(n int) (driver.Family, bool)

	// gather lists the objects of size n one by one, and describes them for a job. With a rule that gives objects, it
	// also returns the rule's line for each.
	gather(ctx context.Context, n int, rule *runner) (objects driver.Family, images []string, listed uint64, err error)
}

type traits struct {
	spec    driver.Family // without its size and filters
	call    driver.Call   // of a rule over the family
	every   *runner       // nil if no function lists the family
	filters []*runner
	most    limits

	reach      int // of a count
	isReachSet bool
}

// A typedFamily is a family of the harness, with the ways in which its objects reach users' rules.
type typedFamily[V any] struct {
	domain.Family[V]
	file *File
	own  traits
	size func(n int) uint64 // of the built-in kind whose objects it has; nil for the user's own objects
	line func(object V, isForPython bool) (string, error)
}

func (t *typedFamily[V]) scope() claim.Scope { return t.Scope }
func (t *typedFamily[V]) traits() traits     { return t.own }

func (t *typedFamily[V]) renamed(name string) family {
	copied := *t
	if copied.Name = name; copied.Show == nil {
		copied.Show = asPython[V]
	}
	return &copied
}

func (t *typedFamily[V]) where(filter *runner) {
	t.Family = t.Where(t.Name, domain.Rule[V]{Name: filter.name, Answers: onObjects(t, filter, filter.testify)})
	t.own.filters = append(slices.Clone(t.own.filters), filter)
}

func (t *typedFamily[V]) resize(exhaustive *node) (err error) {
	t.own.isReachSet = t.file.sizes.table.field("count") != nil
	t.own.reach, err = resize(&t.Family, t.file.sizes.table, exhaustive, t.own.most)
	return err
}

// onObjects returns a function that writes each object as a line for the rule, and gets the answers from ask.
func onObjects[V, Answer any](
	t *typedFamily[V], rule *runner, ask questioning[Answer],
) func(context.Context, []V) ([]Answer, error) {
	return func(ctx context.Context, objects []V) ([]Answer, error) {
		var obstacle error
		lines := make([]string, 0, len(objects))
		for _, object := range objects {
			line, err := t.line(object, rule.source.isPython())
			if obstacle = err; err != nil {
				break
			}
			lines = append(lines, line)
		}
		answers, err := ask(ctx, lines)
		return answers, cmp.Or(err, obstacle)
	}
}

// rule returns the rule of the harness for a runner, or for nil the rule that counts every object.
func (t *typedFamily[V]) rule(r *runner) domain.Rule[V] {
	if r == nil {
		return domain.One[V]()
	}
	return domain.Rule[V]{Name: r.name, Answers: onObjects(t, r, r.ask), Texts: onObjects(t, r, r.askTexts)}
}

// inPlace returns the family with a shortcut for the rules, if they and its filters are all Python functions.
func (t *typedFamily[V]) inPlace(law string, rules ...*runner) domain.Family[V] {
	functions, areAllPython := pythonFunctions(slices.DeleteFunc(slices.Clone(rules), func(r *runner) bool { return r == nil }))
	spec, isListable := t.whole(0)
	family := t.Family
	if !areAllPython || !isListable || spec.Kind != "" && len(spec.Where)+len(functions) == 0 {
		return family
	}
	family.Shortcut = func(ctx context.Context, part shortcut.Part) (groups []shortcut.Group[V], err error) {
		job := driver.Job{Do: driver.Tally, Family: spec, Rules: functions, Law: law}
		job.Family.N, job.Family.Start, job.Family.Count = part.Size, part.Start, part.Count
		if spec.Kind == "" && law != "tally" && len(functions) > 0 && runtime.GOMAXPROCS(0) > 1 { // tallies run side by side
			return tallyOnTwoCores[V](ctx, t.file.worker, job)
		}
		return collect[shortcut.Group[V]](ctx, t.file.worker, job)
	}
	return family
}

func (t *typedFamily[V]) whole(n int) (spec driver.Family, isListable bool) {
	spec = t.own.spec
	if spec.N = n; t.size != nil {
		spec.Count = t.size(n)
	}
	spec.Where, isListable = pythonFunctions(t.own.filters)
	return spec, isListable && t.IsCountable()
}

func (t *typedFamily[V]) check(form form, runners []*runner) claim.Check {
	var rules []domain.Rule[V]
	for _, r := range runners {
		rules = append(rules, domain.Rule[V]{Name: r.name, Answers: onObjects(t, r, r.testify), Texts: onObjects(t, r, r.testifyTexts)})
	}
	var check claim.Steered[domain.Case[V]]
	switch family := t.inPlace(string(form), runners...); form {
	case same:
		check = family.Same(rules[0], rules[1], rules[2:]...)
	case implies:
		check = family.Implies(rules[0], rules[1])
	default:
		check = family.Always(rules[0])
	}
	survey, distinct := check.Survey, t.file.distinct(runners)
	check.Survey = func(ctx context.Context, n, to int) (int, iter.Seq2[claim.Lot[domain.Case[V]], error]) {
		if err := distinct(ctx); err != nil {
			return n, func(yield func(claim.Lot[domain.Case[V]], error) bool) { yield(claim.Lot[domain.Case[V]]{}, err) }
		}
		return survey(ctx, n, to)
	}
	return check
}

// census returns the census of a rule, which must be another function than each of the others.
func (t *typedFamily[V]) census(rule *runner, others []*runner) claim.Census {
	census := t.inPlace("tally", rule).Census(t.rule(rule))
	if len(others) == 0 {
		return census
	}
	return guarded(census, t.file.distinct(append(slices.Clone(others), rule)))
}

func (t *typedFamily[V]) sum(ctx context.Context, rule *runner, n int) (*big.Int, uint64, error) {
	if rule == nil && t.size != nil && len(t.own.filters) == 0 {
		return new(big.Int).SetUint64(t.size(n)), t.size(n), nil
	}
	return t.inPlace("sum", rule).Sum(ctx, t.rule(rule), n)
}

func (t *typedFamily[V]) gather(
	ctx context.Context, n int, rule *runner,
) (spec driver.Family, images []string, listed uint64, err error) {
	objects, listed, err := t.All(ctx, n)
	if err != nil {
		return spec, nil, 0, err
	}
	spec = driver.Family{Lines: make([]string, len(objects)), Argument: t.own.call.Argument, Classes: t.own.call.Classes}
	for i, object := range objects {
		spec.Lines[i], _ = t.line(object, true) // every object has a line for Python
	}
	if rule == nil {
		return spec, nil, listed, nil
	}
	if images, err = onObjects(t, rule, rule.askTexts)(ctx, objects); err != nil && len(images) < len(objects) {
		show := t.renamed(t.Name).(*typedFamily[V]).Show
		err = fmt.Errorf("at %s: the rule %s: %w", show(objects[len(images)]), rule.name, err)
	}
	return spec, images, listed, err
}
