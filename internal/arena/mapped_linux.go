//go:build !purego && !race

package arena

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

const hugePage = 2 << 20

func allocate(words int, mayBeHuge bool) (*Arena, error) {
	const spare = 2 * hugePage // to start and end on the edge of a huge page
	bytes := 8 * words
	mapping, err := unix.Mmap(-1, 0, bytes+spare, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return nil, fmt.Errorf("%w: this needs %d MiB; allow it more, or take a smaller n", err, bytes>>20+1)
	}
	aligned := mapping[-uintptr(unsafe.Pointer(&mapping[0]))%hugePage:]
	if mayBeHuge && bytes >= hugePage/16 { // for less, clearing a whole huge page costs more than it saves
		_ = unix.Madvise(aligned, unix.MADV_HUGEPAGE) // only advice: the kernel may have no huge pages
	}
	// A computation starts small, on one core. Another can meanwhile have the pages cleared.
	var clearing sync.WaitGroup
	var freed atomic.Bool
	if bytes > hugePage {
		clearing.Go(func() { populate(aligned[:bytes], &freed) })
	}
	return &Arena{
		rest: unsafe.Slice((*uint64)(unsafe.Pointer(&aligned[0])), words),
		free: func() {
			freed.Store(true)
			clearing.Wait()
			_ = unix.Munmap(mapping) // fails only for what is not a mapping
		},
	}, nil
}

// populate has the kernel clear the pages of memory, until it is freed. It asks for one at a time:
// a request locks the address space, so a long one would stall the Go runtime, and Ctrl-C with it.
func populate(memory []byte, freed *atomic.Bool) {
	for page := range slices.Chunk(memory, hugePage) {
		if freed.Load() {
			return
		}
		_ = unix.Madvise(page, unix.MADV_POPULATE_WRITE) // if it fails, the first touch clears the page
	}
}
