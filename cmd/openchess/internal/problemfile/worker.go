package problemfile

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
)

// listingPatience is how many times the file's timeout a function may take to list the next object. One that returns
// a list gives nothing until it has made them all.
const listingPatience = 6

// A worker returns the program that does whole jobs in Python. It looks for Python when it is first called.
type worker func() (*driver.Program, error)

func (f *File) newWorker(timeout time.Duration) worker {
	var found *driver.Program
	f.closers = append(f.closers, func() {
		if found != nil {
			found.Close()
		}
	})
	return sync.OnceValues(func() (_ *driver.Program, err error) {
		if found, err = driver.Worker(); err == nil {
			found.Folder, found.Timeout = f.folder, timeout
		}
		return found, err
	})
}

func do[Reply any](ctx context.Context, w worker, job driver.Job, take func(Reply) error) error {
	program, err := w()
	if err != nil {
		return err
	}
	return driver.Do(ctx, program, job, take)
}

// collect returns the whole reply to a job.
func collect[Reply any](ctx context.Context, w worker, job driver.Job) (replies []Reply, err error) {
	err = do(ctx, w, job, func(reply Reply) error {
		replies = append(replies, reply)
		return nil
	})
	return replies, err
}

// tallyOnTwoCores does the job on a listed family, while a second process looks for an object that comes twice,
// which takes as long as a quick rule does. The two cannot share out the objects, whose order may differ between them.
func tallyOnTwoCores[V any](ctx context.Context, w worker, job driver.Job) (groups []shortcut.Group[V], err error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	search := driver.Job{Do: driver.Tally, Family: job.Family, Law: "tally"}
	search.Family.Where, job.Family.IsTrusted = nil, true
	var both sync.WaitGroup
	both.Go(func() {
		if _, err := collect[shortcut.Group[V]](ctx, w, search); err != nil {
			stop(err)
		}
	})
	if groups, err = collect[shortcut.Group[V]](ctx, w, job); err != nil {
		stop(err)
	}
	both.Wait()
	return groups, context.Cause(ctx)
}

// pythonFunctions returns those of the rules that are Python functions, and whether that is all of them.
func pythonFunctions(rules []*runner) (functions []driver.Function, areAll bool) {
	for _, r := range rules {
		if r.source.isPython() {
			functions = append(functions, r.source.python())
		}
	}
	return functions, len(functions) == len(rules)
}

// distinct returns a function that gives an error if two of the rules are one Python function under two names, as
// after "maj = inv". If a rule cannot be loaded, it leaves that for the check to report.
func (f *File) distinct(rules []*runner) func(context.Context) error {
	rules = slices.DeleteFunc(slices.Clone(rules), func(r *runner) bool { return !r.source.isPython() })
	functions, _ := pythonFunctions(rules)
	var once sync.Once
	var twins error
	return func(ctx context.Context) error {
		if len(rules) < 2 {
			return nil
		}
		once.Do(func() {
			_ = do(ctx, f.worker, driver.Job{Do: driver.Compare, Rules: functions}, func(firsts []int) error {
				for i, first := range firsts {
					if first != i {
						twins = fmt.Errorf("the rules %s and %s are one function, which would test nothing", rules[first].name, rules[i].name)
					}
				}
				return nil
			})
		})
		return twins
	}
}

// define introduces the families and the rules that the file uses, with what their Python files say of them.
func (f *File) define(ctx context.Context) []claim.Definition {
	var definitions []claim.Definition
	var runners []*runner // for each definition, or nil
	for _, named := range f.families {
		definitions, runners = append(definitions, claim.Definition{Text: named.summary}), append(runners, named.maker)
	}
	for _, r := range f.runners {
		isShown := func(other *runner) bool { return other != nil && other.source.place == r.source.place }
		if !slices.ContainsFunc(runners, isShown) {
			text := fmt.Sprintf("The rule %s is %v.", r.name, r.source)
			definitions, runners = append(definitions, claim.Definition{Text: text}), append(runners, r)
		}
	}
	var functions []driver.Function
	var places []int
	for i, r := range runners {
		if r != nil && r.source.isPython() {
			functions, places = append(functions, r.source.python()), append(places, i)
		}
	}
	if len(functions) > 0 {
		found, _ := collect[claim.Definition](ctx, f.worker, driver.Job{Do: driver.Define, Rules: functions}) // they decide nothing
		for i, definition := range found {
			definitions[places[i]].Doc, definitions[places[i]].Source = oneLine(definition.Doc), definition.Source
		}
	}
	return definitions
}
