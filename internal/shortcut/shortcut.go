// Package shortcut lets a process that holds the objects of a family judge whole parts of it, and send back only
// their tallies. That spares the cost of passing each object to it.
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
