package usercode

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"sync"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/internal/growth"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

// A Family is a family of the harness, with what Python needs to list it by itself.
type Family struct {
	domain.Family[any]
	Call driver.Call // of a rule over the family

	MostListed, MostSampled int // the greatest sizes that it can be given

	space   *Workspace
	spec    driver.Family // without its size and filters
	kind    *kind         // nil if the objects are the user's own
	every   *Rule         // nil if no function lists them
	filters []*Rule
}

// largestListed bounds the sizes of a family that its own function lists.
const largestListed = 1_000_000

// Decoded returns the family of what a Python function makes of the objects of this one, which is a whole kind.
func (f *Family) Decoded(decode *Rule) *Family {
	return &Family{
		Family: f.kind.decoded(decode), Call: driver.Call{Argument: driver.Pickled, Classes: []string{decode.Python[0]}},
		MostListed: f.MostListed, MostSampled: f.MostSampled, space: f.space,
	}
}

// Listed returns the family that a Python function lists, from the given size on. Its larger objects are those of a
// decoded family, unless that is nil.
func Listed(every *Rule, from int, decoded *Family) *Family {
	f := Family{Call: driver.Call{Argument: driver.Pickled}, MostSampled: largestListed, space: every.space}
	if decoded != nil {
		f = *decoded
	}
	f.Call.Classes = append(slices.Clone(f.Call.Classes), every.Python[0])
	f.every, f.spec, f.MostListed = every, driver.Family{Every: every.Python, Most: growth.MostListed}, largestListed
	f.Family = domain.ListedBy(every.Name, every.listing).DrawnAs(f.Family)
	f.Affords = every.affordable(from, f.Scope)
	return &f
}

// listing brings the objects that the rule lists over from Python, one by one.
func (r *Rule) listing(ctx context.Context, n int) iter.Seq2[any, error] {
	job := driver.Job{Do: driver.Objects, Family: driver.Family{N: n, Every: r.Python, Most: growth.MostListed}}
	return func(yield func(any, error) bool) {
		for object, err := range driver.Do[driver.Object](ctx, r.space.lister, job) {
			if err != nil {
				err = fmt.Errorf("%s(%d): %w", r.Python[1], n, err)
			}
			if !yield(object, err) {
				return
			}
		}
	}
}

// Named returns a copy of the family under a name of the user's. Unless the filter is nil, it has only the objects for
// which that is true.
func (f Family) Named(name string, filter *Rule) *Family {
	f.Name, f.Show = name, asPython
	if filter != nil {
		f.Family, f.filters = f.Where(name, ruleOf[any](filter, filter.testify)), append(slices.Clone(f.filters), filter)
	}
	return &f
}

// ruleOf returns the rule of the harness that gets its answers from ask.
func ruleOf[V any](r *Rule, ask batch[string, string]) domain.Rule[V] {
	texts := onObjects[V](r, ask)
	return domain.Rule[V]{Name: r.Name, Answers: reading(texts, integer), Texts: texts}
}

// Law returns the check of a claim about each single object.
func (f *Family) Law(law driver.Law, rules []*Rule) claim.Check {
	var asked []domain.Rule[any]
	for _, r := range rules {
		asked = append(asked, ruleOf[any](r, r.testify))
	}
	switch family := f.withShortcut(law, rules...); law {
	case driver.Same:
		return family.Same(asked[0], asked[1], asked[2:]...)
	case driver.Implies:
		return family.Implies(asked[0], asked[1])
	case driver.Always:
		return family.Always(asked[0])
	default:
		panic("usercode: no claim has the law " + law)
	}
}

// whole describes the objects of size n for a job. It reports false if Python cannot list them by itself.
func (f *Family) whole(n int) (spec driver.Family, isListable bool) {
	spec = f.spec
	if spec.N = n; f.kind != nil {
		spec.Count = f.kind.count(n)
	}
	spec.Where, _ = inPython(f.filters)
	return spec, len(spec.Where) == len(f.filters) && f.IsCountable()
}

// withShortcut returns the family with a shortcut for the rules, if they and its filters are all Python functions.
func (f *Family) withShortcut(law driver.Law, rules ...*Rule) domain.Family[any] {
	functions, _ := inPython(rules)
	spec, isListable := f.whole(0)
	family := f.Family
	if len(functions) < len(rules) || !isListable || f.kind != nil && len(spec.Where)+len(functions) == 0 {
		return family
	}
	family.Shortcut = func(ctx context.Context, part shortcut.Part) ([]shortcut.Group[any], error) {
		job := driver.Job{Do: driver.Tally, Family: spec, Rules: functions, Law: law}
		job.Family.N, job.Family.Start, job.Family.Count = part.Size, part.Start, part.Count
		if f.kind == nil && law != driver.Census && len(functions) > 0 && runtime.GOMAXPROCS(0) > 1 { // censuses run side by side
			return f.tallyOnTwoCores(ctx, job)
		}
		return f.tally(ctx, job)
	}
	return family
}

func (f *Family) tally(ctx context.Context, job driver.Job) ([]shortcut.Group[any], error) {
	type reply struct {
		shortcut.Group[any]
		Members []json.RawMessage // only a kind has them, and knows their type
	}
	replies, err := driver.Collect[reply](ctx, f.space.worker, job)
	return convert(replies, err, func(r reply) (_ shortcut.Group[any], err error) {
		if f.kind != nil {
			r.Group.Members, err = convert(r.Members, nil, f.kind.unmarshal)
		}
		return r.Group, err
	})
}

// tallyOnTwoCores does the job on a listed family, while a second process looks for an object that comes twice,
// which takes as long as a quick rule does. The two cannot share out the objects, whose order may differ between them.
func (f *Family) tallyOnTwoCores(ctx context.Context, job driver.Job) ([]shortcut.Group[any], error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	search := driver.Job{Do: driver.Tally, Family: job.Family, Law: driver.Census}
	search.Family.Where, job.Family.IsTrusted = nil, true
	var both sync.WaitGroup
	both.Go(func() {
		if _, err := f.tally(ctx, search); err != nil {
			stop(err)
		}
	})
	groups, err := f.tally(ctx, job)
	if err != nil {
		stop(err)
	}
	both.Wait()
	return groups, context.Cause(ctx)
}
