// Package audit finds which formulas of an OEIS entry can be trusted.
//
// Each line is tested on the entry's terms, and on those of its b-file (line.go). The lines that hold are then proved
// from each other where that is possible, which may also show that two of them differ further out (proofs.go).
package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"runtime"
	"slices"

	"example.com/openchess.git/cmd/openchess/internal/oeis"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/parallel"
)

// An Entry is an entry with what was found of it. If it has a Fault, none of its lines could be tested.
type Entry struct {
	oeis.Entry
	file     string  // "" if there is only one
	bFile    *bFile  // nil if it has none
	mismatch string  // how the b-file differs from the entry, or ""
	lines    []*Line // in the end, the most pressing first

	own, all map[int64]*big.Int // its terms, without those of its b-file and with them
	library  notation.Library
}

// Run audits the entries on all cores, and reports them in order. It holds only a few at a time. A broken entry is no
// error. The offset, which may be nil, is for entries that lack one. Each is added to the library, for later ones to cite.
func Run(ctx context.Context, input Input, offset *big.Int, library *oeis.Library, report func(*Entry) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cores := make(semaphore, runtime.GOMAXPROCS(0))
	queue := make(chan chan *Entry, 8*cap(cores))
	var errInput error // set before the queue is closed
	go func() {
		defer close(queue)
		errInput = input(func(e *Entry) error {
			e.prepare(offset, library)
			done := make(chan *Entry, 1)
			select {
			case queue <- done:
				go func() { done <- e.audit(ctx, cores) }()
			case <-ctx.Done():
			}
			return ctx.Err()
		})
	}()
	for done := range queue {
		e := <-done
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := report(e); err != nil {
			return err
		}
	}
	return errInput
}

// A semaphore bounds how many lines are worked on at once, and with it the memory.
type semaphore chan struct{}

func (s semaphore) do(work func()) {
	s <- struct{}{}
	defer func() { <-s }()
	work()
}

func (e *Entry) prepare(offset *big.Int, library *oeis.Library) {
	if e.Name.Text != "" {
		e.lines = append(e.lines, &Line{Formula: e.Name, isName: true})
	}
	for _, formula := range e.Formulas {
		e.lines = append(e.lines, &Line{Formula: formula})
	}
	if e.Fault = cmp.Or(e.Fault, e.settleOffset(offset)); e.Fault != nil {
		return
	}
	citation := e.Citation()
	e.own = byIndex(citation)
	if e.all = e.own; e.bFile != nil {
		if e.mismatch = e.bFile.mismatch(citation); e.mismatch == "" && len(e.bFile.terms) > len(citation.Terms) {
			citation.Terms = e.bFile.terms
			e.all = byIndex(citation)
		}
	}
	e.library = library.Add(e.ID, citation)
}

func (e *Entry) settleOffset(flag *big.Int) error {
	switch {
	case e.Offset != nil && flag != nil && flag.Cmp(big.NewInt(*e.Offset)) != 0:
		return fmt.Errorf("its offset is %d, which is not --offset", *e.Offset)
	case e.Offset != nil:
	case flag != nil && flag.BitLen() < 62:
		e.Offset = new(flag.Int64())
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

// audit tests and proves the lines, and returns the entry. If ctx ends, the findings mean nothing.
func (e *Entry) audit(ctx context.Context, cores semaphore) *Entry {
	parallel.Each(len(e.lines), func(i int) { cores.do(func() { e.test(ctx, e.lines[i]) }) })
	e.lines = slices.DeleteFunc(e.lines, func(l *Line) bool { return l.isName && !l.IsFormula })
	cores.do(func() { e.prove(ctx) })
	slices.SortStableFunc(e.lines, func(x, y *Line) int { return cmp.Compare(x.standing(), y.standing()) })
	return e
}

func (e *Entry) options(line *Line) notation.CheckOptions {
	id := e.ID
	if id == "" && !oeis.IsID(line.Text[:min(len(line.Text), len("A000000"))]) {
		id = "A000000" // a draft is read as any entry is, unless the line opens with a number for it
	}
	return notation.CheckOptions{Entry: id, Name: line.isName, Brief: true, Library: e.library}
}

func (e *Entry) test(ctx context.Context, line *Line) {
	if e.Fault != nil {
		line.Finding = notation.Finding{Cause: notation.NoTerms, Reason: "the entry is broken"}
		return
	}
	line.test(ctx, e.all, e.options(line))
	if line.Cause == notation.TooMuchWork && len(e.all) > len(e.own) {
		line.test(ctx, e.own, e.options(line))
		line.isShortOfBFile = true
	}
}
