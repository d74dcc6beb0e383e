//go:build !purego && !race

package arena

import (
	"fmt"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

const hugePage = 2 << 20

// New returns an arena of so many words.
func New(words int) (*Arena, error) {
	const spare = 2 * hugePage // to start and end on the edge of a huge page
	bytes := 8 * words
	mapping, err := unix.Mmap(-1, 0, bytes+spare, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return nil, fmt.Errorf("%w: this needs %d MiB; allow it more, or take a smaller n", err, bytes>>20+1)
	}
	aligned := mapping[-uintptr(unsafe.Pointer(&mapping[0]))%hugePage:]
	if bytes >= hugePage/16 { // for less, clearing a whole huge page costs more than it saves
		_ = unix.Madvise(aligned, unix.MADV_HUGEPAGE) // only advice: the kernel may have no huge pages
	}
	// A computation starts small, on one core. Another can meanwhile have the pages cleared.
	var clearing sync.WaitGroup
	if bytes > hugePage {
		clearing.Go(func() { _ = unix.Madvise(aligned[:bytes], unix.MADV_POPULATE_WRITE) })
	}
	return &Arena{
		rest: unsafe.Slice((*uint64)(unsafe.Pointer(&aligned[0])), words),
		free: func() {
			clearing.Wait()
			_ = unix.Munmap(mapping) // fails only for what is not a mapping
		},
	}, nil
}
