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

// PerDepth holds a size or a number of cases for each depth. A deeper run never does less than a shallower one, so
// PerDepth{Quick: 100} means 100 at every depth. If a depth and all shallower ones are 0, the number is not set for
// that depth.
type PerDepth struct{ Quick, Standard, Deep int }

// Always returns the same number for every depth.
func Always(n int) PerDepth { return PerDepth{Quick: n, Standard: n, Deep: n} }

// At returns the number for the depth, or 0 if it is not set.
func (p PerDepth) At(depth Depth) int {
	switch depth {
	case Quick:
		return p.Quick
	case Deep:
		return max(p.Quick, p.Standard, p.Deep)
	default:
		return max(p.Quick, p.Standard)
	}
}

// require returns an error that names the field, if the field has no number for the depth.
func (p PerDepth) require(field string, depth Depth) error {
	if p.At(depth) == 0 {
		return fmt.Errorf("the field %s is not set for the %s depth", field, depth)
	}
	return nil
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
