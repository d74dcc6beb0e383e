// Package batches serves checks that judge many cases at a time, and must still stop at the first that fails.
package batches

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"example.com/openchess.git/internal/panics"
	"example.com/openchess.git/internal/parallel"
)

// Each hands take the values in batches, until either has an error. The values before an error are taken first. Short
// batches at the start find an early failure at once. Each is four times as long as the last, up to the longest, so
// that a long run starts a user's program only a few times.
func Each[V any](values iter.Seq2[V, error], first, longest int, take func([]V) error) (err error) {
	var batch []V
	length := first
	for value, failure := range values {
		if err = failure; err != nil {
			break
		}
		if batch = append(batch, value); len(batch) == length {
			if err := take(batch); err != nil {
				return err
			}
			batch, length = nil, min(4*length, longest)
		}
	}
	if len(batch) > 0 {
		return cmp.Or(take(batch), err)
	}
	return err
}

// First and Longest are the lengths of the batches in which all objects of a size are judged.
const (
	First   = 1 << 6
	Longest = 1 << 16
)

// Map returns job(0), ..., job(n-1), which run on all cores. If a job fails or panics, it returns the results before
// the first that did, and that job's error.
func Map[Result any](ctx context.Context, n int, job func(i int) (Result, error)) ([]Result, error) {
	results, isDone := make([]Result, n), make([]bool, n)
	err := parallel.For(ctx, n, func(i int) error {
		return panics.Catch(func() (err error) {
			results[i], err = job(i)
			isDone[i] = err == nil
			return err
		})
	})
	if err != nil {
		results = results[:slices.Index(isDone, false)]
	}
	return results, err
}

// IsTimeout reports whether a batch failed because its judge fell silent. That takes a long wait to meet again, and
// many slow answers in a row can cause it.
func IsTimeout(err error) bool {
	slow, ok := errors.AsType[interface {
		error
		Timeout() bool
	}](err)
	return ok && slow.Timeout()
}
