// Package usercode makes a user's functions and programs into rules, families and counts of the harness.
//
// Every rule can be asked about one object at a time, a line for each. Where a family and its rules are all Python,
// a whole part of the family is one job instead, and only tallies come back. A job that fails is done again object by
// object, which names the one to blame.
package usercode

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"path/filepath"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/proof/claim"
)

// A Workspace is the folder in which a user's code runs, with the programs that run it. None starts before it is asked.
type Workspace struct {
	folder   string // absolute
	timeout  time.Duration
	programs []*driver.Program

	worker, lister *driver.Program
}

// listingPatience is how many times the timeout a function may take to list the next object. One that returns a list
// gives nothing until it has made them all.
const listingPatience = 6

// NewWorkspace returns a workspace in which each answer may take so long. It must be closed.
func NewWorkspace(folder string, timeout time.Duration) *Workspace {
	w := &Workspace{folder: folder, timeout: timeout}
	w.worker = w.Adopt(driver.Worker(), "")
	w.lister = w.Adopt(driver.Worker(), ", or set exhaustive for this family")
	w.lister.Timeout *= listingPatience
	return w
}

// Adopt has the program run in the workspace. The remedy is what else may help if it is too slow, as ", or ...".
func (w *Workspace) Adopt(p *driver.Program, remedy string) *driver.Program {
	p.Folder, p.Timeout, p.IfSlow = w.folder, w.timeout, "raise timeout in the problem file"+remedy
	w.programs = append(w.programs, p)
	return p
}

// Finish is [driver.Program.Finish] for each program.
func (w *Workspace) Finish(ctx context.Context) (err error) {
	for _, p := range w.programs {
		err = cmp.Or(err, p.Finish(ctx))
	}
	return err
}

// Close stops the programs that still run.
func (w *Workspace) Close() {
	for _, p := range w.programs {
		p.Close()
	}
}

// Path resolves a path relative to the folder.
func (w *Workspace) Path(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(w.folder, path)
}

// metered does a job that counts lines of Python. It gets a workspace of its own, so that it neither finds a
// function's caches filled nor leaves them half filled.
func metered[Reply any](ctx context.Context, w *Workspace, job driver.Job) iter.Seq2[Reply, error] {
	return func(yield func(Reply, error) bool) {
		own := NewWorkspace(w.folder, w.timeout)
		defer own.Close()
		driver.Do[Reply](ctx, own.worker, job)(yield)
	}
}

// CheapTerms yields the answers of a Python function to n, n+1, ..., and then a limit error once it has run some
// millions of lines. A failure counts as a limit too: so far out, it is most often one of depth or memory.
func (r *Rule) CheapTerms(ctx context.Context, n int) iter.Seq2[*big.Int, error] {
	job := driver.Job{Do: driver.Terms, Family: driver.Family{N: n}, Rules: []driver.Function{r.Python}, Lines: 3_000_000}
	return func(yield func(*big.Int, error) bool) {
		for term, err := range metered[*big.Int](ctx, r.space, job) {
			if driver.HasCause(err, driver.Crashed, driver.Silent, driver.Ended, driver.Garbled) {
				err = limit.Errorf("%v", err)
			}
			if !yield(term, err) {
				return
			}
		}
	}
}

// Quote adds to each definition what its rule's Python file says of the rule. A rule may be nil.
func (w *Workspace) Quote(ctx context.Context, definitions []claim.Definition, rules []*Rule) {
	functions, places := inPython(rules)
	if len(functions) == 0 {
		return
	}
	job := driver.Job{Do: driver.Define, Rules: functions}
	found, _ := driver.Collect[claim.Definition](ctx, w.worker, job) // they decide nothing
	for i, quoted := range found {
		definitions[places[i]].Doc, definitions[places[i]].Source = quoted.Doc, quoted.Source
	}
}
