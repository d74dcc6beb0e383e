package domain

import (
	"context"
	"iter"
	"math"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

// A source is the kind that a family of V comes from, with the type of its own objects hidden.
type source[V any] struct {
	name      string
	isDecoded bool                    // if not, the family's objects are the kind's own
	boards    func(V) []reports.Board // unless it is decoded

	count   func(n int) uint64
	from    func(n int, start uint64) iter.Seq[Case[V]] // the objects of size n, from that rank on
	guide   func(options claim.Options, from, to int) claim.Guide[Case[V]]
	smaller func(Case[V]) iter.Seq[Case[V]]
	decode  batchFunc[Case[V], *V]
	caseOf  func(drawn any) Case[V]
}

func sourceOf[S, V any](kind Kind[S], decode batchFunc[S, *V]) *source[V] {
	caseOf := func(drawn S) Case[V] { return Case[V]{size: kind.Size(drawn), drawn: drawn} }
	return &source[V]{
		name: kind.Name(), isDecoded: true, count: kind.Count,
		from:    func(n int, start uint64) iter.Seq[Case[V]] { return mapped(kind.from(n, start), caseOf) },
		smaller: func(c Case[V]) iter.Seq[Case[V]] { return mapped(kind.Smaller(c.drawn.(S)), caseOf) },
		caseOf:  func(drawn any) Case[V] { return caseOf(drawn.(S)) },
		guide: func(options claim.Options, from, to int) claim.Guide[Case[V]] {
			return &caseGuide[S, V]{inner: kind.guide(options, from, to), caseOf: caseOf, numbers: map[int]int{}}
		},
		decode: func(ctx context.Context, cases []Case[V]) ([]*V, error) {
			objects, err := decode(ctx, listOf(len(cases), func(i int) S { return cases[i].drawn.(S) }))
			return counted("the decoder", objects, len(cases), err)
		},
	}
}

// isOneToASize reports whether each size has a single object, as among the integers.
func (s *source[V]) isOneToASize() bool { return s.count(math.MaxInt) != 0 }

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

// A caseGuide steers a family by the guide of its source, which learns only of the cases that were made from its kind.
type caseGuide[S, V any] struct {
	inner   claim.Guide[S]
	caseOf  func(S) Case[V]
	numbers map[int]int // the inner guide's number for each class that it has met
}

func (g *caseGuide[S, V]) Rounds() int { return g.inner.Rounds() }

func (g *caseGuide[S, V]) Propose(round int, offer func(Case[V]) bool) {
	g.inner.Propose(round, func(drawn S) bool { return offer(g.caseOf(drawn)) })
}

func (g *caseGuide[S, V]) Learn(c Case[V], class int) {
	if c.drawn == nil {
		return
	}
	if _, isKnown := g.numbers[class]; !isKnown {
		g.numbers[class] = len(g.numbers)
	}
	g.inner.Learn(c.drawn.(S), g.numbers[class])
}
