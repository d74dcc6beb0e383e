package exactcover

import (
	"math"
	"math/bits"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/bitset"
)

// A table is what is left of a problem after some choices. An option is usable if all
// its items are open.
type table struct {
	options  []int      // the problem's index of each bit's option; shared with the tables that follow
	usable   bitset.Set // a bit for each option; at least one word long
	holders  []uint64   // for each open item in turn, the set of usable options that hold it
	scarcest int        // where the first of the smallest sets starts in holders
}

// newTable returns the table before any choice.
func newTable(p Problem) *table {
	width := max(1, bitset.Words(len(p.Options)))
	t := &table{options: make([]int, len(p.Options)), usable: make(bitset.Set, width)}
	taken := make([]bool, p.Items)
	for _, item := range p.Taken {
		taken[item] = true
	}
	holders := make([]uint64, p.Items*width)
	for i, option := range p.Options {
		t.options[i] = i
		if !isUsable(option, taken) {
			continue
		}
		t.usable.Add(i)
		for _, item := range option {
			bitset.Set(holders[item*width:]).Add(i)
		}
	}
	fewest := math.MaxInt
	for item := range p.Items {
		if taken[item] {
			continue
		}
		holding := bitset.Set(holders[item*width:][:width])
		if size := holding.Len(); size < fewest {
			fewest, t.scarcest = size, len(t.holders)
		}
		t.holders = append(t.holders, holding...)
	}
	return t
}

func isUsable(option []int, taken []bool) bool {
	if len(option) == 0 {
		panic("exactcover: an option is empty")
	}
	for i, item := range option {
		if taken[item] || slices.Contains(option[:i], item) {
			return false
		}
	}
	return true
}

func (t *table) isCovered() bool { return len(t.holders) == 0 }

// candidates returns the options to branch on. Some item must be open.
func (t *table) candidates() bitset.Set { return t.holders[t.scarcest:][:len(t.usable)] }

// choose makes next the table that follows the choice of an option, reusing its memory.
// It gives up, and returns false, on meeting an open item that no option can cover.
func (t *table) choose(bit int, next *table) bool {
	next.options = t.options
	next.usable = append(next.usable[:0], t.usable...)
	next.holders = slices.Grow(next.holders[:0], len(t.holders))
	if len(t.usable) == 1 {
		return t.chooseInOneWord(bit, next)
	}
	return t.chooseInManyWords(bit, next)
}

func (t *table) chooseInManyWords(bit int, next *table) bool {
	usable, width := next.usable, len(next.usable)
	at, mask := bit/64, uint64(1)<<(bit%64)
	for start := 0; start < len(t.holders); start += width {
		if t.holders[start+at]&mask != 0 {
			for i, word := range t.holders[start:][:width] {
				usable[i] &^= word
			}
		}
	}
	open, fewest := next.holders, math.MaxInt
	for start := 0; start < len(t.holders); start += width {
		if t.holders[start+at]&mask != 0 {
			continue
		}
		size := 0
		for i, word := range t.holders[start:][:width] {
			open = append(open, word&usable[i])
			size += bits.OnesCount64(word & usable[i])
		}
		if size == 0 {
			return false
		}
		if size < fewest {
			fewest, next.scarcest = size, len(open)-width
		}
	}
	next.holders = open
	return true
}

// chooseInOneWord is chooseInManyWords without its inner loops. Most choices come here.
func (t *table) chooseInOneWord(bit int, next *table) bool {
	usable, mask := t.usable[0], uint64(1)<<bit
	for _, word := range t.holders {
		if word&mask != 0 {
			usable &^= word
		}
	}
	open, fewest := next.holders, math.MaxInt
	for _, word := range t.holders {
		if word&mask != 0 {
			continue
		}
		if word &= usable; word == 0 {
			return false
		}
		if size := bits.OnesCount64(word); size < fewest {
			fewest, next.scarcest = size, len(open)
		}
		open = append(open, word)
	}
	next.usable[0], next.holders = usable, open
	return true
}

// isSparse reports whether the usable options would fit in half of the words.
func (t *table) isSparse() bool {
	return len(t.usable) > 1 && 2*bitset.Words(t.usable.Len()) <= len(t.usable)
}

// pack makes next the same table with bits for the usable options alone, in the same
// order. It overwrites next's options, and needs a rank for each of t's as working space.
func (t *table) pack(next *table, rank []int) {
	next.options = next.options[:0]
	for bit := range t.usable.Members {
		rank[bit] = len(next.options)
		next.options = append(next.options, t.options[bit])
	}
	wide, narrow := len(t.usable), max(1, bitset.Words(len(next.options)))
	items := len(t.holders) / wide
	next.usable = append(next.usable[:0], make(bitset.Set, narrow)...)
	next.holders = append(next.holders[:0], make([]uint64, items*narrow)...)
	next.scarcest = t.scarcest / wide * narrow
	for bit := range next.options {
		next.usable.Add(bit)
	}
	for item := range items {
		holding := bitset.Set(next.holders[item*narrow:])
		for bit := range bitset.Set(t.holders[item*wide:][:wide]).Members {
			holding.Add(rank[bit])
		}
	}
}
