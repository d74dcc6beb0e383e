package usercode

import (
	"context"
	"math"
	"math/big"
	"sync"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/internal/growth"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/proof/claim"
)

// A Count is the sequence of a statistic's sums. How many objects a listed family has is known only once they are
// listed, so the count judges each size by those before it.
type Count struct {
	Statistic
	First      int
	IsReachSet bool // the user has said how far it goes, so no size is refused for its work

	listed sync.Map // for each size that was counted, its number of objects
}

// Term returns the sum at size n. It refuses if, by the first sizes, a user's function would have to list far more
// objects than the limit.
func (c *Count) Term(ctx context.Context, n int) (*big.Int, error) {
	const probed, margin = 6000, 10
	if c.Over.kind != nil || c.IsReachSet {
		return c.count(ctx, n)
	}
	record, next := c.growthBefore(n)
	for ; next < n && record.Affords(probed); record, next = c.growthBefore(n) {
		if _, err := c.count(ctx, next); err != nil {
			return nil, err
		}
	}
	if expected := record.Expects(n - next + 1); expected > margin*growth.MostListed {
		return nil, limit.Errorf("by its first sizes, the family %s has about 10^%.0f objects of size %d, and at most %d can be listed",
			c.Over.Name, math.Log10(expected), n, growth.MostListed)
	}
	return c.count(ctx, n)
}

func (c *Count) count(ctx context.Context, n int) (*big.Int, error) {
	sum, listed, err := c.sum(ctx, n)
	if err == nil {
		c.listed.Store(n, listed)
	}
	return sum, err
}

// growthBefore returns the record of the sizes before n, as far as they were counted, and the first that was not.
func (c *Count) growthBefore(n int) (record growth.Record, next int) {
	for next = c.First; next < n; next++ {
		listed, isKnown := c.listed.Load(next)
		if !isKnown {
			break
		}
		record.Add(listed.(uint64))
	}
	return record, next
}

// Affords reports whether the depth has room for size n, in a family that has a budget.
func (c *Count) Affords(ctx context.Context, depth claim.Depth, n int) bool {
	record, _ := c.growthBefore(n)
	return depth == claim.Deep && c.IsReachSet ||
		record.Affords(c.Over.Budget.At(depth)) && (n == c.First || c.Over.Affords(ctx, depth, n))
}

const (
	linesPerObject = 500       // of Python, that a depth allows for each object of its budget
	meteredLines   = 1_000_000 // a fifth of a second, at the slow pace of counting them
)

// affordable bounds the work of a function that lists a family. One that picks its objects from a far larger set would
// take hours to reach a budget of objects. So the lines that it runs are counted, at its first sizes.
func (r *Rule) affordable(from int, scope claim.Scope) func(context.Context, claim.Depth, int) bool {
	var measured sync.Map // for each depth, the result of measure
	return func(ctx context.Context, depth claim.Depth, n int) bool {
		known, isKnown := measured.Load(depth)
		if !isKnown {
			if known = r.measure(ctx, from, scope.To.At(depth)); ctx.Err() == nil {
				measured.Store(depth, known)
			}
		}
		totals := known.([]float64)
		return len(totals) == 0 || growth.Extend(totals, n-from) <= float64(scope.Budget.At(depth))*linesPerObject
	}
}

// measure returns the lines that were run up to each size, if they ran out before the objects did. Otherwise the
// objects bound the work.
func (r *Rule) measure(ctx context.Context, from, to int) (totals []float64) {
	every := driver.Family{Every: r.Python, N: from, Most: meteredLines / linesPerObject}
	job := driver.Job{Do: driver.Meter, Family: every, Last: to, Lines: meteredLines}
	for lines, err := range metered[float64](ctx, r.space, job) {
		if driver.HasCause(err, driver.Crashed) {
			return totals
		}
		totals = append(totals, lines)
	}
	return nil
}
