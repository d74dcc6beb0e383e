package holonomic

import (
	"context"

	"example.com/openchess.git/internal/limit"
)

type budgetKey struct{}

var errBudget = limit.Errorf("finding the recurrence needs more work than the limit allows")

// WithBudget returns a context in which all searches draw on one account of work, as they would share a deadline.
// A unit is about a nanosecond. The context is for one goroutine.
func WithBudget(ctx context.Context, left *int64) context.Context {
	return context.WithValue(ctx, budgetKey{}, left)
}

// Spend counts work against the context's budget, if it has one. It fails once that is overdrawn, or the context ends.
func Spend(ctx context.Context, work int64) error {
	if left, ok := ctx.Value(budgetKey{}).(*int64); ok {
		if *left -= work; *left < 0 {
			return errBudget
		}
	}
	return ctx.Err()
}

// Affordable returns as much of some work as the context's budget allows.
func Affordable(ctx context.Context, work int64) int64 {
	if left, ok := ctx.Value(budgetKey{}).(*int64); ok {
		return min(work, *left)
	}
	return work
}
