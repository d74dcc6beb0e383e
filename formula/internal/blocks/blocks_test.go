package blocks

import (
	"context"
	"errors"
	"math"
	"testing"

	"example.com/openchess.git/formula/internal/modular"
)

// Each n sits at a change in the length of the blocks, in the number of windows, or in the
// length of the last window. The moduli need one, two and three primes.
func TestBlocksAgainstSteps(t *testing.T) {
	for _, m := range []uint64{1_000_003, 1_008_691_207, 1_000_003 * 1_000_003 * 1_000_033, math.MaxUint64 - 58} {
		ring := modular.NewRing(m)
		total, done := block{p: ring.Element(1)}, uint64(0)
		for d := uint64(firstLength); 24*d*d < 8*min(m, 1_000_003); d *= 2 {
			for ratio := uint64(leastRatio); ratio < 4*leastRatio; ratio++ {
				for _, n := range []uint64{ratio*d*d - 1, ratio * d * d, ratio*d*d + d} {
					if n < MinSteps {
						continue
					}
					total, done = total.then(steps(ring, done, n), ring), n
					factorial, left, err := Factorials(t.Context(), n, m)
					if err != nil || factorial != ring.Number(total.p) || left != ring.Number(total.q) {
						t.Fatalf("n = %d, m = %d: got %d, %d, %v", n, m, factorial, left, err)
					}
				}
			}
		}
	}
}

// By Wilson's theorem, (p-1)! is -1 modulo a prime p. These reach the sizes that use all cores.
func TestWilsonsTheorem(t *testing.T) {
	for _, p := range []uint64{8209, 1<<31 - 1, 4294967311, 100_000_000_003} {
		if factorial, _, err := Factorials(t.Context(), p-1, p); factorial != p-1 || err != nil {
			t.Errorf("p = %d: got %d, %v", p, factorial, err)
		}
	}
}

func TestDivisorsStayBelowAnEighthOfN(t *testing.T) {
	for n := uint64(MinSteps); n < 2e16; n += n / 100 {
		if d := uint64(blockLength(n)); n/d+4*d >= n/8 || n/d < d {
			t.Errorf("n = %d has d = %d", n, d)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, n := range []uint64{MinSteps, 1e8} {
		if _, _, err := Factorials(ctx, n, 1<<61-1); !errors.Is(err, context.Canceled) {
			t.Errorf("n = %d: got %v", n, err)
		}
	}
}
