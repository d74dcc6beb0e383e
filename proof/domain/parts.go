package domain

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"example.com/openchess.git/internal/batches"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
)

// A stint is either groups that the shortcut made, or a batch of cases for the rules.
type stint[V any] struct {
	groups []shortcut.Group[V]
	cases  []Case[V]
}

// stints yields the objects of the sizes n..last. Only a source with one object to a size may take several sizes.
//
// It uses the shortcut until that fails, and yields the rest case by case. If the caller takes all those and finds no
// fault, the shortcut's failure comes last, since a failure that cannot be repeated is no pass.
func (f Family[V]) stints(ctx context.Context, n, last int) iter.Seq2[stint[V], error] {
	return func(yield func(stint[V], error) bool) {
		total, err := f.total(n, last)
		if err != nil {
			yield(stint[V]{}, err)
			return
		}
		task := progress.Start(ctx, "listing", total)
		defer task.Done()

		var done uint64
		var failure error
		if f.Shortcut != nil && f.IsCountable() {
			var isOver bool
			done, isOver, failure = f.takeShortcut(ctx, n, total, task, func(groups []shortcut.Group[V]) bool {
				return yield(stint[V]{groups: groups}, nil)
			})
			if isOver {
				return
			}
		}
		for cases, err := range batches.UntilError(f.cases(ctx, n, last, done)) {
			if !yield(stint[V]{cases: cases}, err) || err != nil {
				return
			}
			task.Add(uint64(len(cases)))
		}
		if failure != nil && !isTimeout(failure) {
			yield(stint[V]{}, fmt.Errorf("the check failed once at n = %d, but did not fail again; "+
				"a rule must give the same answer each time: %w", n, failure))
		}
	}
}

// isTimeout reports whether the error is a silence, which many slow answers in a row can cause.
func isTimeout(err error) bool {
	slow, ok := errors.AsType[interface {
		error
		Timeout() bool
	}](err)
	return ok && slow.Timeout()
}

// total returns how many objects the sizes n..last have, or 0 if only listing them will tell.
func (f Family[V]) total(n, last int) (uint64, error) {
	switch {
	case f.Every != nil:
		return 0, nil
	case f.source == nil:
		return 0, errNoObjects
	case f.source.count(n) == 0:
		return 0, limit.Errorf("the %s of size %d cannot be listed", f.source.name, n)
	default:
		return f.source.count(n) + uint64(last-n), nil
	}
}

// takeShortcut runs the parts on all cores, and hands their groups to take in order. Unless it is over, it returns
// the error of the first part that failed, and the number of objects before that part. The parts do not depend on the
// number of cores, so neither do the samples.
func (f Family[V]) takeShortcut(
	ctx context.Context, n int, total uint64, task *progress.Task, take func([]shortcut.Group[V]) bool,
) (done uint64, isOver bool, err error) {
	const fewestParts, leastLength, partsAtOnce = 8, 256, 256
	length := min(max(total/fewestParts+1, leastLength), partSize)
	for {
		parts := []shortcut.Part{f.part(n, done, min(length, total-done))}
		for start := done + length; start < total && len(parts) < partsAtOnce; start += length {
			parts = append(parts, f.part(n, start, min(length, total-start)))
		}
		groups, isDone := make([][]shortcut.Group[V], len(parts)), make([]bool, len(parts))
		err := parallel.For(ctx, len(parts), func(i int) (err error) {
			if groups[i], err = f.Shortcut(ctx, parts[i]); err == nil {
				isDone[i] = true
				task.Add(parts[i].Count)
			}
			return err
		})
		for i, part := range parts {
			if !isDone[i] {
				return done, false, err
			}
			if done += part.Count; !take(groups[i]) || done == total {
				return done, true, nil
			}
		}
	}
}

func (f Family[V]) part(n int, start, count uint64) shortcut.Part {
	if f.Every == nil && f.source.isOneToASize() {
		return shortcut.Part{Size: n + int(start), Count: count}
	}
	return shortcut.Part{Size: n, Start: start, Count: count}
}

// cases yields the cases of the sizes n..last, after the first few.
func (f Family[V]) cases(ctx context.Context, n, last int, skipped uint64) iter.Seq2[Case[V], error] {
	return func(yield func(Case[V], error) bool) {
		if ctx.Err() != nil {
			yield(Case[V]{}, ctx.Err())
			return
		}
		if f.Every != nil {
			for object, err := range f.Every(ctx, n) {
				if !yield(Case[V]{size: n, object: object}, err) {
					return
				}
			}
			return
		}
		for first := f.part(n, skipped, 0); first.Size <= last; first = (shortcut.Part{Size: first.Size + 1}) {
			for c := range f.source.from(first.Size, first.Start) {
				if !yield(c, nil) {
					return
				}
			}
		}
	}
}

// survey returns the function [claim.Steered.Survey].
func (f Family[V]) survey(
	classOf func(string) string,
) func(context.Context, int, int) (int, iter.Seq2[claim.Lot[Case[V]], error]) {
	return func(ctx context.Context, n, to int) (int, iter.Seq2[claim.Lot[Case[V]], error]) {
		last := n
		if f.Every == nil && f.source != nil && f.source.isOneToASize() {
			last += min(max(n-1, 0), to-n) // about one bit length, of which the guide keeps a sample
		}
		return last, func(yield func(claim.Lot[Case[V]], error) bool) {
			for stint, err := range f.stints(ctx, n, last) {
				if (err != nil || len(stint.cases) > 0) && !yield(claim.Lot[Case[V]]{Members: stint.cases}, err) {
					return
				}
				for _, group := range stint.groups {
					if !yield(f.lot(n, group, classOf), nil) {
						return
					}
				}
			}
		}
	}
}

func (f Family[V]) lot(n int, group shortcut.Group[V], classOf func(string) string) claim.Lot[Case[V]] {
	lot := claim.Lot[Case[V]]{Class: claim.Outside, Cases: group.Count}
	if !group.IsOutside {
		lot.Class = classOf(group.Answer)
	}
	if f.Every != nil { // no guide learns from a listed object, so only its size matters
		lot.Members = []Case[V]{{size: n}}
		return lot
	}
	for _, member := range group.Members {
		lot.Members = append(lot.Members, f.source.caseOf(member))
	}
	return lot
}
