// Package parallel spreads numbered jobs over all cores, with results that do
// not depend on how the jobs were scheduled.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/openchess.git/internal/progress"
)

// helpers counts the goroutines of all calls. Were a recursion to start thousands, a signal
// would wait its turn behind them for seconds.
var helpers atomic.Int32

const helpersPerCore = 2 // some only wait for their own helpers

// For runs job(0), ..., job(n-1) on all cores and returns the error of the
// lowest job that failed, as a plain loop would. No job starts after a failure
// or once ctx has ended, so jobs should take well under a second. A job's panic
// is raised again in the caller.
func For(ctx context.Context, n int, job func(i int) error) error {
	var (
		next    atomic.Int64
		mu      sync.Mutex
		lowest  = n
		outcome = func() error { return nil }
	)
	fail := func(i int, replay func() error) {
		next.Store(int64(n)) // every lower job has started already
		mu.Lock()
		defer mu.Unlock()
		if i < lowest {
			lowest, outcome = i, replay
		}
	}
	work := func() {
		var i int
		defer func() {
			if cause := recover(); cause != nil {
				fail(i, func() error { panic(cause) })
			}
		}()
		for i = int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			err := ctx.Err()
			if err == nil {
				err = job(i)
			}
			if err != nil {
				fail(i, func() error { return err })
			}
		}
	}
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for range min(n, cores) - 1 {
		if int(helpers.Load()) >= helpersPerCore*cores {
			break
		}
		helpers.Add(1)
		workers.Go(func() {
			defer helpers.Add(-1)
			work()
		})
	}
	work()
	workers.Wait()
	return outcome()
}

// Each is [For] for jobs that cannot fail and are too short to need cancelling.
func Each(n int, job func(i int)) {
	_ = For(context.Background(), n, func(i int) error { // never cancelled, so never an error
		job(i)
		return nil
	})
}

// Map returns job(part) for every part, in order. It runs as [For] does, and
// shows progress under the label.
func Map[Part, Result any](ctx context.Context, label string, parts []Part, job func(Part) Result) ([]Result, error) {
	task := progress.Start(ctx, label, uint64(len(parts)))
	defer task.Done()
	results := make([]Result, len(parts))
	err := For(ctx, len(parts), func(i int) error {
		results[i] = job(parts[i])
		task.Add(1)
		return nil
	})
	if err := cmp.Or(err, ctx.Err()); err != nil { // a job may have cut its work short
		return nil, err
	}
	return results, nil
}

// Sum adds up the results of [Map]. The caller sees that the sum is below 2^64.
func Sum[Part any](ctx context.Context, label string, parts []Part, count func(Part) uint64) (uint64, error) {
	counts, err := Map(ctx, label, parts, count)
	var sum uint64
	for _, c := range counts {
		sum += c
	}
	return sum, err
}
