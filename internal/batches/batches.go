// Package batches cuts a stream of cases into batches that grow.
package batches

import "iter"

// Of cuts the values into batches. Each is four times as long as the last, up to the longest.
func Of[V any](values iter.Seq[V], first, longest int) iter.Seq[[]V] {
	return func(yield func([]V) bool) {
		var batch []V
		length := first
		for value := range values {
			if batch = append(batch, value); len(batch) < length {
				continue
			}
			if !yield(batch) {
				return
			}
			batch, length = nil, min(4*length, longest)
		}
		if len(batch) > 0 {
			yield(batch)
		}
	}
}

// UntilError batches the values up to the first error, which it yields after them. Short batches at first find an
// early failure at once, and long ones mean that a long run starts a user's program only a few times.
func UntilError[V any](values iter.Seq2[V, error]) iter.Seq2[[]V, error] {
	const first, longest = 1 << 6, 1 << 16
	return func(yield func([]V, error) bool) {
		var failure error
		sound := func(yield func(V) bool) {
			for value, err := range values {
				if failure = err; err != nil || !yield(value) {
					return
				}
			}
		}
		for batch := range Of(sound, first, longest) {
			if !yield(batch, nil) {
				return
			}
		}
		if failure != nil {
			yield(nil, failure)
		}
	}
}
