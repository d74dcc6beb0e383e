//go:build !purego && !race

package arena

import (
	"math"
	"math/bits"
	"strings"
	"testing"
)

func TestMemoryThatTheSystemDeniesIsAnError(t *testing.T) {
	if bits.UintSize < 64 {
		t.Skip("no int is surely too large here")
	}
	if _, err := New(math.MaxInt / 16); err == nil || !strings.Contains(err.Error(), "this needs 4398046511104 MiB") {
		t.Errorf("got %v", err)
	}
}
