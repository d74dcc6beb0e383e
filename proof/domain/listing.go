package domain

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"example.com/openchess.git/internal/batches"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
)

// list hands over the objects of the sizes n..last. Only a source with one object to a size may take several sizes.
//
// It uses the shortcut until that fails, and hands over the rest case by case. If no fault is found in those, it returns
// the shortcut's failure, since a failure that cannot be repeated is no pass.
func (f Family[V]) list(ctx context.Context, n, last int, take shortcut.Taker[V, item[V]]) error {
	var total uint64 // stays 0 if only listing them will tell
	switch {
	case f.every != nil:
	case f.source == nil:
		return errors.New("the family has no objects; start from Listed, Decoded or Kind.Family")
	case f.source.count(n) == 0:
		return limit.Errorf("the %s of size %d cannot be listed", f.source.name, n)
	default:
		total = f.source.count(n) + uint64(last-n)
	}
	task := progress.Start(ctx, "listing", total)
	defer task.Done()

	var done uint64
	var failure error
	for f.Shortcut != nil && f.IsCountable() && failure == nil {
		var groups [][]shortcut.Group[V]
		parts := f.nextParts(n, done, total)
		groups, failure = batches.Map(ctx, len(parts), func(i int) ([]shortcut.Group[V], error) {
			defer task.Add(parts[i].Count)
			return f.Shortcut(ctx, parts[i])
		})
		for _, group := range slices.Concat(groups...) {
			if err := take.Group(group); err != nil {
				return err
			}
		}
		for _, part := range parts[:len(groups)] {
			done += part.Count
		}
		if failure == nil && done == total {
			return nil
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	err := batches.Each(f.items(ctx, n, last, done), batches.First, batches.Longest, func(items []item[V]) error {
		defer task.Add(uint64(len(items)))
		return take.Batch(items)
	})
	if err == nil && failure != nil && !batches.IsTimeout(failure) {
		return fmt.Errorf("the check failed once at n = %d, but did not fail again; "+
			"a rule must give the same answer each time: %w", n, failure)
	}
	return err
}

// nextParts returns one part or more, which follow the objects that are done. The parts do not depend on the number
// of cores, so neither do the samples.
func (f Family[V]) nextParts(n int, done, total uint64) (parts []shortcut.Part) {
	const fewestParts, leastLength, partsAtOnce = 8, 256, 256
	length := min(max(total/fewestParts+1, leastLength), partSize)
	for start := done; len(parts) == 0 || start < total && len(parts) < partsAtOnce; start += length {
		parts = append(parts, f.part(n, start, min(length, total-start)))
	}
	return parts
}

func (f Family[V]) part(n int, start, count uint64) shortcut.Part {
	if f.isOneToASize() {
		return shortcut.Part{Size: n + int(start), Count: count}
	}
	return shortcut.Part{Size: n, Start: start, Count: count}
}

// isOneToASize reports whether the family is listed from a source like the integers, with a single object of each size.
func (f Family[V]) isOneToASize() bool {
	return f.every == nil && f.source != nil && f.source.count(math.MaxInt) != 0
}

// items yields the objects of the sizes n..last, after the first few.
func (f Family[V]) items(ctx context.Context, n, last int, skipped uint64) iter.Seq2[item[V], error] {
	return func(yield func(item[V], error) bool) {
		if f.every != nil {
			f.every(ctx, n)(func(object V, err error) bool { return yield(item[V]{size: n, object: object}, err) })
			return
		}
		for first := f.part(n, skipped, 0); first.Size <= last; first = (shortcut.Part{Size: first.Size + 1}) {
			for next := range f.source.from(first.Size, first.Start) {
				if !yield(next, nil) {
					return
				}
			}
		}
	}
}

// survey lists the family for a check, in which classOf names the class of each answer.
func (f Family[V]) survey(classOf func(answer string) string) *claim.Survey[item[V]] {
	list := func(ctx context.Context, n, to int, take shortcut.Taker[item[V], item[V]]) (int, error) {
		last := n
		if f.isOneToASize() {
			last += min(max(n-1, 0), to-n) // about one bit length, of which the guide keeps a sample
		}
		held := func(group shortcut.Group[V]) error {
			class, members := shortcut.Outside, []item[V]{{size: n}} // no guide learns from a listed object
			if !group.IsOutside {
				class = classOf(group.Answer)
			}
			if f.every == nil {
				members = listOf(len(group.Members), func(i int) item[V] { return f.source.itemOf(group.Members[i]) })
			}
			return take.Group(shortcut.Group[item[V]]{Answer: class, Count: group.Count, Members: members})
		}
		return last, f.list(ctx, n, last, shortcut.Taker[V, item[V]]{Group: held, Batch: take.Batch})
	}
	return &claim.Survey[item[V]]{Scope: f.Scope, List: list}
}
