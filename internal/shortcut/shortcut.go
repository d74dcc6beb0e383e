// Package shortcut lets a process that holds the objects of a family judge whole parts of it, and send back only
// their tallies or their matching. That spares the cost of passing each object to it.
package shortcut

// A Part is what a shortcut takes at once. Of a listed family, it is all objects of one size. Of a kind, it is
// Count objects in lexicographic order, from the one of rank Start; and of the integers, Count of them from Size on.
type Part struct {
	Size         int
	Start, Count uint64
}

// A Group is the objects of a part for which the first rule gave one answer.
type Group[V any] struct {
	Answer    string // as the rule's Texts would give it
	IsOutside bool   // they were listed but are not in the family, and have no answer
	Count     uint64
	Members   []V // for a check of a kind: a sample of them that ends in the last
}

// A Taker is given the objects of some sizes, in order: in groups while a shortcut serves, and then in batches of
// cases that are yet to be judged. Its first error ends the listing.
type Taker[V, Case any] struct {
	Group func(Group[V]) error
	Batch func([]Case) error
}

// Outside is the class of the objects that are not in the family.
const Outside = "outside the family"

// A Matching is what a rule does with the objects of one size. Objects are given as they are printed.
type Matching struct {
	Objects, Targets uint64    // how many the two families have
	Listed           [2]uint64 // how many objects were listed to find those, for the budgets
	Examples         []Pair    // a few

	// At most one of these is set.
	Outside *Pair    // the image is no target
	Clash   *[2]Pair // the images are equal
	Missed  *string  // this target is no image
}

// A Pair is an object with its image.
type Pair struct{ Object, Image string }
