//go:build !linux || purego || race

package arena

// allocate takes the words from the Go heap, where the race detector sees them.
func allocate(words int, _ bool) (*Arena, error) {
	return &Arena{rest: make([]uint64, words), free: func() {}}, nil
}
