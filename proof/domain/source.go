package domain

import (
	"context"
	"iter"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

// A source is the kind that a family of V comes from, with the type of its own objects hidden.
type source[V any] struct {
	name      string
	isDecoded bool                    // if not, the family's objects are the kind's own
	boards    func(V) []reports.Board // unless it is decoded

	count   func(n int) uint64
	from    func(n int, start uint64) iter.Seq[item[V]] // the objects of size n, from that rank on
	guide   func(options claim.Options, from, to int) claim.Guide[item[V]]
	smaller func(item[V]) iter.Seq[item[V]]
	decode  batchFunc[item[V], *V]
	itemOf  func(drawn any) item[V]
}

func sourceOf[S, V any](kind Kind[S], decode batchFunc[S, *V]) *source[V] {
	itemOf := func(drawn S) item[V] { return item[V]{size: kind.Size(drawn), drawn: drawn} }
	return &source[V]{
		name: kind.Name(), isDecoded: true, count: kind.Count,
		from:    func(n int, start uint64) iter.Seq[item[V]] { return mapped(kind.from(n, start), itemOf) },
		smaller: func(c item[V]) iter.Seq[item[V]] { return mapped(kind.Smaller(c.drawn.(S)), itemOf) },
		itemOf:  func(drawn any) item[V] { return itemOf(drawn.(S)) },
		guide: func(options claim.Options, from, to int) claim.Guide[item[V]] {
			return &itemGuide[S, V]{inner: kind.guide(options, from, to), itemOf: itemOf, numbers: map[int]int{}}
		},
		decode: func(ctx context.Context, items []item[V]) ([]*V, error) {
			objects, err := decode(ctx, listOf(len(items), func(i int) S { return items[i].drawn.(S) }))
			return counted("the decoder", objects, len(items), err)
		},
	}
}

// from yields the objects of size n, from that rank on. The parts of one size are equally long.
func (k Kind[V]) from(n int, start uint64) iter.Seq[V] {
	return func(yield func(V) bool) {
		parts := k.Every(n)
		length := k.Count(n) / uint64(len(parts))
		toSkip := start % length
		for object := range chained(parts[start/length:]...) {
			if toSkip > 0 {
				toSkip--
			} else if !yield(object) {
				return
			}
		}
	}
}

// An itemGuide steers a family by the guide of its source, which learns only of the items that were made from its kind.
type itemGuide[S, V any] struct {
	inner   claim.Guide[S]
	itemOf  func(S) item[V]
	numbers map[int]int // the inner guide's number for each class that it has met
}

func (g *itemGuide[S, V]) Rounds() int { return g.inner.Rounds() }

func (g *itemGuide[S, V]) Propose(round int, offer func(item[V]) bool) {
	g.inner.Propose(round, func(drawn S) bool { return offer(g.itemOf(drawn)) })
}

func (g *itemGuide[S, V]) Learn(c item[V], class int) {
	if c.drawn == nil {
		return
	}
	if _, isKnown := g.numbers[class]; !isKnown {
		g.numbers[class] = len(g.numbers)
	}
	g.inner.Learn(c.drawn.(S), g.numbers[class])
}
