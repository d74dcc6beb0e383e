package problemfile

import (
	"context"
	"sync"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/internal/growth"
	"example.com/openchess.git/proof/claim"
)

const (
	linesPerObject = 500       // of Python, that a depth allows for each object of its budget
	meteredLines   = 1_000_000 // a fifth of a second, at the slow pace of counting them
)

// An effort bounds the work of a function that lists a family. One that picks its objects from a far larger set would
// take hours to reach a budget of objects. So the lines that it runs are counted, at its first sizes.
type effort struct {
	file  *File
	every *runner
	scope claim.Scope

	mu     sync.Mutex
	totals map[claim.Depth][]float64
}

func (e *effort) affords(ctx context.Context, depth claim.Depth, n int) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.totals == nil {
		e.totals = map[claim.Depth][]float64{}
	}
	totals, isKnown := e.totals[depth]
	if !isKnown {
		totals = e.measure(ctx, e.scope.To.At(depth))
		if ctx.Err() == nil {
			e.totals[depth] = totals
		}
	}
	return len(totals) == 0 || growth.Extend(totals, n-e.file.sizes.from) <= float64(e.scope.Budget.At(depth))*linesPerObject
}

// measure returns the lines that were run up to each size, if they ran out before the objects did. Otherwise the
// objects bound the work, or the function failed, which the check itself will report.
func (e *effort) measure(ctx context.Context, last int) []float64 {
	every := driver.Family{Every: e.every.source.python(), N: e.file.sizes.from, Most: meteredLines / linesPerObject}
	job := driver.Job{Do: driver.Meter, Family: every, Last: last, Lines: meteredLines}
	lines, _ := collect[float64](ctx, e.file.worker, job)
	if len(lines) == 0 || lines[len(lines)-1] < meteredLines {
		return nil
	}
	return lines[:len(lines)-1] // the last size was cut short
}
