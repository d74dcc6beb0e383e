package problemfile

import (
	"cmp"
	"math"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

const (
	mostTerms = 1_000_000

	// largestListed bounds the sizes that a file may give for a family that its own function lists.
	largestListed = 1_000_000
)

// sizes say how far the checks go. A size that the file gives holds at every depth.
type sizes struct {
	table   *node // which each family reads for itself, since the limits differ
	from    int   // the least size of a listed family
	sampled int   // the greatest size to sample, or 0 for the usual one
	terms   int   // the last index at which term and formula are compared, or 0 for the usual one
}

func readSizes(table *node, hasObjects bool) (s sizes, err error) {
	if err := table.table("from", "exhaustive", "sampled", "count", "terms"); err != nil {
		return s, err
	}
	ofObjects := cmp.Or(table.field("from"), table.field("exhaustive"), table.field("sampled"), table.field("count"))
	if ofObjects != nil && !hasObjects {
		return s, needsObjects(ofObjects)
	}
	terms, errTerms := table.field("terms").integerOr(0, 1, mostTerms)
	sampled, _ := table.field("sampled").integerOr(0, 1, math.MaxInt) // each family checks it, against its own limits
	from, _ := table.field("from").integerOr(1, 0, largestListed)     // likewise
	return sizes{table: table, from: from, sampled: sampled, terms: terms}, errTerms
}

// limits are the greatest sizes that a family's objects can have.
type limits struct{ listed, sampled int }

// resize gives the family the sizes of the file, and its own exhaustive if that is not nil.
// It returns how far a count over the family reaches.
func resize[V any](family *domain.Family[V], table, own *node, most limits) (reach int, err error) {
	from, errFrom := table.field("from").integerOr(family.From, 0, most.listed)
	exhaustive, errExhaustive := cmp.Or(own, table.field("exhaustive")).integerOr(0, max(1, from), most.listed)
	leastSampled := max(1, from)
	if own == nil {
		leastSampled = max(leastSampled, exhaustive)
	}
	sampled, errSampled := table.field("sampled").integerOr(0, leastSampled, most.sampled)

	usual := family.To
	listed := func(usual int) int { return min(max(usual, from), cmp.Or(sampled, math.MaxInt)) }
	family.From = from
	family.To = claim.PerDepth{Quick: listed(usual.Quick), Standard: listed(usual.Standard), Deep: listed(usual.Deep)}
	if exhaustive != 0 {
		*family = family.UpTo(exhaustive)
	}
	if sampled != 0 && family.MaxSize != (claim.PerDepth{}) {
		family.MaxSize = claim.Always(sampled)
	}
	reach, err = table.field("count").integerOr(max(usual.Deep, family.To.Deep), 1, most.listed)
	return reach, cmp.Or(errFrom, errExhaustive, errSampled, err)
}

// largestListable returns the greatest size whose objects can be listed.
func largestListable[V any](kind domain.Kind[V]) int {
	if kind.Count(math.MaxInt) != 0 {
		return math.MaxInt - 1 // so that a loop up to it ends
	}
	n := 1
	for kind.Count(n+1) != 0 {
		n++
	}
	return n
}

func needsObjects(n *node) error {
	return n.errorf(`%s needs to know the objects; add a line such as objects = "permutations" above the first [heading], `+
		"or a [families.NAME]", n.key)
}
