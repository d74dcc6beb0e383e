// Package arena holds the large buffers of one computation in one piece of memory.
//
// On Linux the memory comes straight from the kernel, in huge pages. Touching it for the
// first time then costs a small part of what it does in the Go heap, which matters in a run
// of milliseconds; and a request that the system denies is an error, not a crash.
package arena

// An Arena hands out zeroed words, until [Arena.Free].
type Arena struct {
	rest []uint64
	free func()
}

// New returns an arena of so many words.
func New(words int) (*Arena, error) { return allocate(words, true) }

// NewInSmallPages is [New] for memory that is gone over only a few times. A virtual machine may have given its
// free huge pages back to its host, and then fetches one several times as slowly as as many small pages.
func NewInSmallPages(words int) (*Arena, error) { return allocate(words, false) }

// Take returns the next words. It panics if the arena was made too small.
func (a *Arena) Take(words int) []uint64 {
	taken := a.rest[:words:words]
	a.rest = a.rest[words:]
	return taken
}

// Free ends the life of everything taken.
func (a *Arena) Free() { a.free() }
