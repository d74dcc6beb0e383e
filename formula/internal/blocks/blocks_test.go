package blocks

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/modular"
)

// A dense is a step with all its entries, for any modulus.
type dense [][]poly.Word

func (d dense) mod(m uint64) stepper {
	s := stepper{Step{make([]Row, len(d)), m}, factor.Of(m)[0]}
	for i, row := range d {
		for j, p := range row {
			var reduced poly.Word
			for _, c := range p {
				reduced = append(reduced, c%m)
			}
			if p != nil {
				s.Rows[i] = append(s.Rows[i], Entry{j, reduced})
			}
		}
	}
	return s
}

func factorials() dense { return dense{{{1, 1}, nil}, {{1}, {1}}} }

// systems have each kind of entry: zero, constant, of a high degree, and zero only in some products.
func systems() map[string]dense {
	return map[string]dense{
		"factorials":  factorials(),
		"motzkin":     {{{5, 2}, {3, 3}, nil}, {{4, 1}, nil, nil}, {nil, nil, {4, 1}}},
		"involutions": {{{1}, {1, 1}}, {{1}, nil}},
		"cycle":       {{nil, {1, 1}, nil}, {nil, nil, {2}}, {{3, 0, 1}, {0, 0}, nil}},
		"cubic":       {{{7, 1, 0, 1}}},
		"power sum":   {{{1}, nil}, {{0, 0, 1}, {1}}},
		"constant":    {{{1}, {1}}, {{1}, nil}},
		"nilpotent":   {{nil, {1, 1}}, {nil, nil}},
	}
}

func count(steps uint64) *big.Int { return new(big.Int).SetUint64(steps) }

// plainStep shares nothing with Advance but the arithmetic of single residues.
func (d dense) plainStep(next, state []uint64, x, m uint64) {
	for i, row := range d {
		next[i] = 0
		for j, p := range row {
			var value uint64
			for _, coefficient := range slices.Backward(p) {
				value = modular.Add(modular.Mul(value, x, m), coefficient%m, m)
			}
			next[i] = modular.Add(next[i], modular.Mul(value, state[j], m), m)
		}
	}
}

// checkSteps compares Advance with the plain loop after each of the given numbers of steps.
// They start just below the modulus, so that the index wraps round.
func checkSteps(t *testing.T, name string, d dense, m uint64, counts []uint64) {
	t.Helper()
	start, from := []uint64{2 % m, 3 % m, 5 % m}, m-1-7%m
	want, next, x, done := slices.Clone(start), slices.Clone(start), from, uint64(0)
	for _, steps := range slices.Sorted(slices.Values(counts)) {
		for ; done < steps; done, x = done+1, (x+1)%m {
			d.plainStep(next, want, x, m)
			want, next = next, want
		}
		if got, err := d.mod(m).Advance(t.Context(), start, from, count(steps)); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%s, %d steps modulo %d: got %v, %v; want %v", name, steps, m, got, err, want)
		}
	}
}

// The steps x -> (k+1)x + 1 repeat after m of them, and each such lap gives the same x.
func TestMoreStepsThanAWordCounts(t *testing.T) {
	for _, m := range []uint64{101, 1 << 10, 343} {
		step, start := dense{{{1, 1}, {1}}, {nil, {1}}}.mod(m), []uint64{4, 1}
		want, wantErr := step.Advance(t.Context(), start, 0, count(m+17))
		many := new(big.Int).Lsh(count(m), 100)
		got, err := step.Advance(t.Context(), start, 0, many.Add(many, count(17)))
		if err := errors.Join(err, wantErr); err != nil || !slices.Equal(got, want) {
			t.Errorf("modulo %d: got %v, %v; want %v", m, got, err, want)
		}
	}
}

// The counts sit at each change in the number of windows and of doublings. The moduli need one, two and three primes.
func TestBlocksAgainstSteps(t *testing.T) {
	for name, s := range systems() {
		for _, m := range []uint64{1_000_003, 1_008_691_207, 1_000_003 * 1_000_003 * 1_000_033, math.MaxUint64 - 58} {
			counts, first := []uint64{0, 1, 127, 128, 129}, s.mod(m).firstPlan()
			for unit := first.length * uint64(first.firstBlocks); unit < 30_000; unit *= 4 {
				for ratio := uint64(1); ratio <= leastRatio; ratio++ {
					counts = append(counts, ratio*unit-1, ratio*unit, ratio*unit+unit/uint64(first.firstBlocks))
				}
			}
			checkSteps(t, name, s, m, counts)
		}
	}
}

// Small primes take the periods, or have too few reciprocals for windows.
func TestEveryKindOfModulus(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	moduli := []uint64{2, 64, 3486784401, 10007, 1_000_000_000, 1 << 63, 5003 * 5003 * 5003, 211 * 1_000_003, math.MaxUint64}
	for name, s := range systems() {
		for _, m := range moduli {
			checkSteps(t, name, s, m, []uint64{0, 5, 125, 126, 127, 5002, 5003, 15009, 15012, random.Uint64N(300), random.Uint64N(50_000)})
		}
	}
}

// Past the limit on memory the blocks stop growing, and more windows follow. A small limit takes that path early.
func TestBlocksThatStopGrowing(t *testing.T) {
	const p, mostWords = 1_000_000_007, 50_000
	s := factorials().mod(p)
	plan, ok := s.planWindows(p-1, mostWords)
	if !ok || plan.blocks < 100*uint64(plan.known()) || plan.words(p) > mostWords {
		t.Fatalf("the plan is %+v", plan)
	}
	product, err := s.multiplyBlocks(t.Context(), plan, 0)
	if err != nil {
		t.Fatal(err)
	}
	got, err := s.apply(t.Context(), product, plan.steps(), count(p-1-plan.steps()))
	want, wantErr := s.apply(t.Context(), identity(2), 0, count(p-1))
	if err := errors.Join(err, wantErr); err != nil || got[0][0] != p-1 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v, with -1 in the corner by Wilson's theorem", got, err, want)
	}
}

// By Wilson's theorem, (p-1)! is -1 modulo a prime p. These reach the sizes that use all cores.
func TestWilsonsTheorem(t *testing.T) {
	for _, p := range []uint64{8209, 1<<31 - 1, 4294967311, 100_000_000_003} {
		if state, err := factorials().mod(p).Advance(t.Context(), []uint64{1, 0}, 0, count(p-1)); err != nil || state[0] != p-1 {
			t.Errorf("p = %d: got %d, %v", p, state, err)
		}
	}
}

func TestFarRunsNeverGoStepByStep(t *testing.T) {
	for _, m := range []uint64{1<<61 - 1, 1_000_000_007, 1 << 63, 1953125} {
		for steps := uint64(1e6); steps <= 1e16; steps *= 10 {
			if cost := factorials().mod(m).Cost(count(steps)); cost > 1e-9*float64(steps)/4+0.01 {
				t.Errorf("%d steps modulo %d cost %g s", steps, m, cost)
			}
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range [][2]uint64{{1000, 1<<61 - 1}, {1e8, 1<<61 - 1}, {1e8, 4}} {
		if _, err := factorials().mod(c[1]).Advance(ctx, []uint64{1, 0}, 0, count(c[0])); !errors.Is(err, context.Canceled) {
			t.Errorf("%d steps modulo %d: got %v", c[0], c[1], err)
		}
	}
}
