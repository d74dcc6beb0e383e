package blocks

import (
	"math"

	"example.com/openchess.git/formula/internal/ntt"
)

const (
	// maxSize is the size of the largest matrix that is taken in blocks. Their cost grows as its cube.
	maxSize = 48

	// A doubling costs about as much as folding 4K blocks, and halves the blocks that remain. So it
	// pays while there are 8K or more. Once the memory outgrows the caches, it pays only from 16K.
	leastRatio, leastLongRatio = 8, 16
	cachedWords                = 8 << 20

	// maxWords bounds the memory, at 2.6 GiB or, with 32-bit addresses, a quarter of that.
	// Longer runs take more windows.
	maxWords = 350_000_000 / (1 + 3*(math.MaxInt32/math.MaxInt))

	// The seconds for one product of residues: on its own, in a slice, and through the transforms of one prime.
	plainCost, sliceCost, transformCost = 5e-9, 1e-9, 5e-9
)

// A plan says how a run of steps is cut into blocks.
type plan struct {
	blocks uint64 // how many; 0 if the steps are best taken one by one
	length uint64 // B: the steps in each

	// The first blocks are computed directly. Unless they are all, each doubling doubles
	// both their number, K, and their length.
	firstBlocks, doublings int

	degrees degrees // at the end or after any doubling
	cost    float64 // in seconds, roughly
}

func (p plan) steps() uint64 { return p.blocks * p.length }

// known returns the last K.
func (p plan) known() int { return p.firstBlocks << p.doublings }

func (p plan) shape(modulus uint64) ntt.Shape {
	return ntt.Shape{Modulus: modulus, Sequences: max(len(p.degrees.places(1)), 1), Terms: p.known()}
}

// words returns the memory for the convolver, the constant entries of the known blocks, and the reciprocals.
func (p plan) words(modulus uint64) int64 {
	constants := len(p.degrees.places(0)) - len(p.degrees.places(1))
	return p.shape(modulus).Words() + int64(constants+2)*int64(p.known())
}

// choosePlan returns the cheapest way to apply the steps to so many columns.
func (s stepper) choosePlan(steps uint64, columns int) plan {
	best := plan{cost: float64(steps) * float64(columns) * s.WalkCost()}
	if s.Modulus%2 == 0 || len(s.Rows) > maxSize || steps < 2*ntt.MinTerms {
		return best
	}
	direct := plan{blocks: ntt.MinTerms, length: steps / ntt.MinTerms, firstBlocks: ntt.MinTerms}
	if direct.cost = s.directCost(steps); direct.cost < best.cost {
		best = direct
	}
	if windowed, ok := s.planWindows(steps, maxWords); ok && windowed.cost < best.cost {
		best = windowed
	}
	return best
}

// products returns how many it takes to evaluate a step, and to multiply so many columns by it.
func (s Step) products(columns int) float64 {
	products := 1
	for _, row := range s.Rows {
		for _, e := range row {
			products += len(e.Value) - 1 + columns
		}
	}
	return float64(products)
}

func (s stepper) directCost(steps uint64) float64 {
	return float64(steps) * s.products(len(s.Rows)) * sliceCost
}

// planWindows fails if the steps are too few for a window, or the reciprocals do not exist.
func (s stepper) planWindows(steps uint64, mostWords int64) (plan, bool) {
	p := s.firstPlan()
	if p.blocks = steps / p.length; p.blocks <= uint64(p.firstBlocks) {
		return plan{}, false
	}
	firstCost := s.directCost(p.length * uint64(p.firstBlocks))
	for latest := p.degrees; p.known() < ntt.MaxTerms; {
		latest = latest.times(latest)
		next := plan{
			blocks: p.blocks / 2, length: 2 * p.length,
			firstBlocks: p.firstBlocks, doublings: p.doublings + 1, degrees: p.degrees.or(latest),
		}
		ratio, words := uint64(leastRatio), next.words(s.Modulus)
		if words > cachedWords {
			ratio = leastLongRatio
		}
		if p.blocks < ratio*uint64(p.known()) || words > mostWords {
			break
		}
		p = next
	}
	shape, size := p.shape(s.Modulus), float64(len(s.Rows))
	perBlock := float64((shape.Sequences+1)*shape.Primes())*transformCost + float64(len(p.degrees.places(0)))*size*sliceCost
	p.cost = firstCost + perBlock*float64(p.blocks+4*uint64(p.known()))

	// The last window of the fold, and that of the last doubling, both end below blocks + K.
	return p, p.blocks+uint64(p.known()) <= s.least.Prime && p.words(s.Modulus) <= mostWords
}

// firstPlan takes enough first blocks for some 30 steps in each, so that their degrees come close to
// K, and then the longest blocks whose degrees are below K.
func (s stepper) firstPlan() plan {
	const leastSteps, mostSteps = 30, 256
	step := s.degrees()
	p := plan{length: 1, firstBlocks: ntt.MinTerms, degrees: step}
	for p.firstBlocks <= leastSteps*step.greatest() {
		p.firstBlocks *= 2
	}
	for p.length < mostSteps {
		longer := step.times(p.degrees)
		if longer.greatest() >= p.firstBlocks {
			break
		}
		p.length, p.degrees = p.length+1, longer
	}
	return p
}
