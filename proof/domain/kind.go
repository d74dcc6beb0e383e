// Package domain has the kinds of object that counting theorems speak of: [Permutations],
// [Words], [Grids] and [Integers].
//
// A [Kind] lists its objects by size, draws them with rapid, shrinks them and pictures them.
// Those methods fit the fields of [claim.Exhaustive] and [claim.Sampled]. Objects are plain
// Go values, which package fmt prints.
//
// [Kind.Same], [Kind.Always] and [Kind.Implies] build a whole check from one or more [Rule] values. The check tries
// every small object. It then uses the rules' answers to search for large objects that give each answer.
//
// A [Family] is any other set of objects of each size. It has the same three checks, a [Bijection] onto another
// family, and the censuses that [claim.Equinumerous], [claim.Equidistributed] and [claim.Distribution] compare.
package domain

import (
	"iter"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

// A Kind is a kind of object, whose values have type V. The zero Kind is not usable.
type Kind[V any] struct {
	shape shape[V]
}

// A shape is what differs from one kind to the next. No method changes an object that it is given.
type shape[V any] interface {
	Name() string
	Size(V) int
	Count(n int) uint64 // 0 if there are 2^64 or more
	Every(n int) []iter.Seq[V]
	Smaller(V) iter.Seq[V]
	Boards(V) []reports.Board

	// Uniform and Patterned return an object of size n. The only integer of size n is n itself, so for integers they
	// return a number of about that magnitude instead.
	Uniform(c chance, n int) V
	Patterned(c chance, n int) V

	// The rest is for the guide, which measures objects by their length. That is their size,
	// except that the length of an integer is its number of binary digits.
	Sizes() sizes
	Length(size int) int
	SizeAt(length int) int   // the greatest size of that length
	Cost(length int64) int64 // about how many steps a plainly written rule takes
	Moves() []move[V]
	Nudged(c chance, object V) V
}

// sizes say how far a check goes unless it is told otherwise.
type sizes struct {
	least   int
	listed  claim.PerDepth // every object up to this size is tried
	sampled claim.PerDepth
}

// listable returns, for each depth, the greatest size up to which the objects are few enough to try them all.
func listable(count func(n int) uint64) claim.PerDepth {
	within := func(most uint64) int {
		n := 1
		for total := count(1); count(n+1) != 0 && count(n+1) <= most-min(total, most); n++ {
			total += count(n + 1)
		}
		return n
	}
	most := budget()
	return claim.PerDepth{
		Quick: within(uint64(most.Quick)), Standard: within(uint64(most.Standard)), Deep: within(uint64(most.Deep)),
	}
}

// budget returns, for each depth, the most objects that a check lists.
func budget() claim.PerDepth { return claim.PerDepth{Quick: 6000, Standard: 100_000, Deep: 5_000_000} }

// Name says what the objects are, in the plural.
func (k Kind[V]) Name() string { return k.shape.Name() }

// Size returns the length of a permutation or word, the side of a grid, or an integer itself.
func (k Kind[V]) Size(object V) int { return k.shape.Size(object) }

// Count returns the number of objects of size n, or 0 if there are too many to list.
func (k Kind[V]) Count(n int) uint64 {
	if n < 0 || k.shape.Count(n) > mostListed {
		return 0
	}
	return k.shape.Count(n)
}

// mostListed is the largest number of objects of one size that can be listed. It admits the
// permutations of 13, and keeps the list of parts within some tens of megabytes.
const mostListed = 1 << 33

// Listed returns, for each depth, the size up to which a check tries every object. That is at most 6,000 objects at
// the quick depth, 100,000 at the standard one and 5,000,000 at the deep one. For integers it is fewer, since their
// rules are often slow.
func (k Kind[V]) Listed() claim.PerDepth { return k.shape.Sizes().listed }

// Every returns all objects of size n, in parts that can run side by side. Taken in turn, the
// parts are in lexicographic order. There is no part if [Kind.Count] is 0.
func (k Kind[V]) Every(n int) []iter.Seq[V] {
	if k.Count(n) == 0 {
		return nil
	}
	return k.shape.Every(n)
}

// Draw returns an object of a size up to maxSize, which must be at least 1. One draw in four is uniform. The others
// have a pattern that uniform draws almost never produce, such as a long run or a period.
func (k Kind[V]) Draw(t *rapid.T, maxSize int) V {
	c := chance(func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "choice") })
	return k.draw(c, c.between(1, maxSize))
}

func (k Kind[V]) draw(c chance, n int) V {
	if c.oneIn(4) {
		return k.shape.Uniform(c, n)
	}
	return k.shape.Patterned(c, n)
}

// Smaller yields the candidates for shrinking a counterexample, the biggest reductions first. Each has a smaller
// size, or the same size and a lower letter, so shrinking always ends.
func (k Kind[V]) Smaller(object V) iter.Seq[V] { return k.shape.Smaller(object) }

// Boards pictures an object for [claim.Refutation.Showing]. An integer has no picture, and nor
// has an empty object, or one with letters above 9.
func (k Kind[V]) Boards(object V) []reports.Board {
	if k.Size(object) == 0 {
		return nil
	}
	return k.shape.Boards(object)
}
