// Package audit tests the formulas of OEIS entries on their terms, and proves them from each other.
package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"runtime"
	"slices"

	"example.com/openchess.git/cmd/openchess/internal/entry"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/parallel"
)

// A Subject is an entry to audit.
type Subject struct {
	entry.Entry
	File  string // "" if there is only one
	BFile *BFile // nil if it has none
}

// Options are what an audit needs besides its entries.
type Options struct {
	Offset  *big.Int       // for entries that lack one; may be nil
	Library *entry.Library // each entry is added to it, for later ones to cite
}

// A Result is an entry with what its lines were found to be. If it has a Fault, none of them could be tested.
type Result struct {
	Subject
	Mismatch string // how the b-file differs from the entry, or ""
	Lines    []Line // the most pressing first
}

// Run audits the entries on all cores, and yields their results in order. It holds only a few at a time, and ends
// after an error. A broken entry is no error.
func Run(ctx context.Context, subjects iter.Seq2[Subject, error], options Options) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		cores := make(semaphore, runtime.GOMAXPROCS(0))
		queue := make(chan chan Result, 8*cap(cores))
		var errInput error // set before the queue is closed
		go func() {
			defer close(queue)
			for subject, err := range subjects {
				if errInput = cmp.Or(err, ctx.Err()); errInput != nil {
					return
				}
				a, result := prepare(subject, options), make(chan Result, 1)
				select {
				case queue <- result:
					go func() { result <- a.run(ctx, cores) }()
				case <-ctx.Done():
				}
			}
		}()
		for waiting := range queue {
			if result := <-waiting; !yield(result, ctx.Err()) || ctx.Err() != nil {
				return
			}
		}
		if err := cmp.Or(errInput, ctx.Err()); err != nil {
			yield(Result{}, err)
		}
	}
}

// A semaphore bounds how many lines are worked on at once, and with it the memory.
type semaphore chan struct{}

func (s semaphore) do(work func()) {
	s <- struct{}{}
	defer func() { <-s }()
	work()
}

// An auditor works on one entry.
type auditor struct {
	Result
	own, all map[int64]*big.Int // its terms, without those of its b-file and with them
	library  notation.Library
}

func prepare(subject Subject, options Options) *auditor {
	a := &auditor{Result: Result{Subject: subject}}
	if a.Name.Text != "" {
		a.Lines = append(a.Lines, Line{Formula: a.Name, IsName: true})
	}
	for _, formula := range a.Formulas {
		a.Lines = append(a.Lines, Line{Formula: formula})
	}
	if a.Fault = cmp.Or(a.Fault, a.settleOffset(options.Offset)); a.Fault != nil {
		return a
	}
	citation := a.Citation()
	a.own = byIndex(citation)
	if a.all = a.own; a.BFile != nil {
		if a.Mismatch = a.BFile.mismatch(citation); a.Mismatch == "" && len(a.BFile.Terms) > len(citation.Terms) {
			citation.Terms = a.BFile.Terms
			a.all = byIndex(citation)
		}
	}
	a.library = options.Library.Add(a.ID, citation)
	return a
}

func (a *auditor) settleOffset(flag *big.Int) error {
	switch {
	case a.Offset != nil && flag != nil && flag.Cmp(big.NewInt(*a.Offset)) != 0:
		return fmt.Errorf("its offset is %d, which is not --offset", *a.Offset)
	case a.Offset != nil:
	case flag != nil && flag.BitLen() < 62:
		a.Offset = new(flag.Int64())
	default:
		return errors.New("it has no offset; add that line, or give --offset")
	}
	return nil
}

func byIndex(citation notation.Citation) map[int64]*big.Int {
	terms := make(map[int64]*big.Int, len(citation.Terms))
	for i, term := range citation.Terms {
		terms[citation.Offset+int64(i)] = term
	}
	return terms
}

// run tests and proves the lines. If ctx ends, the result means nothing.
func (a *auditor) run(ctx context.Context, cores semaphore) Result {
	parallel.Each(len(a.Lines), func(i int) { cores.do(func() { a.test(ctx, &a.Lines[i]) }) })
	a.Lines = slices.DeleteFunc(a.Lines, func(l Line) bool { return l.IsName && !l.IsFormula })
	cores.do(func() { a.prove(ctx) })
	slices.SortStableFunc(a.Lines, func(x, y Line) int { return cmp.Compare(x.Standing(), y.Standing()) })
	return a.Result
}

func (a *auditor) options(line *Line) notation.CheckOptions {
	return notation.CheckOptions{Entry: a.ID, Name: line.IsName, Brief: true, Library: a.library}
}

func (a *auditor) test(ctx context.Context, line *Line) {
	if a.Fault != nil {
		line.Finding = notation.Finding{Cause: notation.NoTerms, Reason: "the entry is broken"}
		return
	}
	line.test(ctx, a.all, a.options(line))
	if line.Cause == notation.TooMuchWork && len(a.all) > len(a.own) {
		line.test(ctx, a.own, a.options(line))
		line.isShortOfBFile = true
	}
}
