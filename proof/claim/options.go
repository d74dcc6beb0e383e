package claim

import (
	"errors"
	"fmt"
)

// A Depth sets sizes and numbers of cases, never seconds, so that a seed and a depth
// give the same evidence on every machine.
type Depth string

// The depths.
const (
	Quick    Depth = "quick"
	Standard Depth = "standard"
	Deep     Depth = "deep"
)

// PerDepth holds a size or a number of cases for each depth.
type PerDepth struct{ Quick, Standard, Deep int }

// Always returns the same number for every depth.
func Always(n int) PerDepth { return PerDepth{Quick: n, Standard: n, Deep: n} }

func (p PerDepth) at(depth Depth) int {
	switch depth {
	case Quick:
		return p.Quick
	case Deep:
		return p.Deep
	default:
		return p.Standard
	}
}

// Options determine a run completely.
type Options struct {
	Seed  uint64 // not 0
	Depth Depth

	goTest *goTest // nil unless the run comes from [Test]
}

func (o Options) validate() error {
	if o.Seed == 0 {
		return errors.New("the seed must be at least 1")
	}
	if o.Depth != Quick && o.Depth != Standard && o.Depth != Deep {
		return fmt.Errorf("unknown depth %q; the depths are quick, standard and deep", o.Depth)
	}
	return nil
}
