package blocks

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

func factorials() System { return System{Step: [][]poly.Word{{{1, 1}, nil}, {{1}, {1}}}} }

// systems have each kind of entry: zero, constant, of a high degree, and zero only in some products.
func systems() map[string]System {
	return map[string]System{
		"factorials":  factorials(),
		"motzkin":     {Step: [][]poly.Word{{{5, 2}, {3, 3}}, {{4, 1}, nil}}, Divisor: poly.Word{4, 1}},
		"involutions": {Step: [][]poly.Word{{{1}, {1, 1}}, {{1}, nil}}},
		"cycle":       {Step: [][]poly.Word{{nil, {1, 1}, nil}, {nil, nil, {2}}, {{3, 0, 1}, {0, 0}, nil}}},
		"cubic":       {Step: [][]poly.Word{{{7, 1, 0, 1}}}, Divisor: poly.Word{2}},
		"power sum":   {Step: [][]poly.Word{{{1}, nil}, {{0, 0, 1}, {1}}}},
		"constant":    {Step: [][]poly.Word{{{1}, {1}}, {{1}, nil}}},
		"nilpotent":   {Step: [][]poly.Word{{nil, {1, 1}}, {nil, nil}}},
	}
}

// plainAdvance shares nothing with Advance but the arithmetic of single residues.
func plainAdvance(s System, state []uint64, from, to, m uint64) (next []uint64, divisor uint64) {
	value := func(p poly.Word, x uint64) (sum uint64) {
		for _, coefficient := range slices.Backward(p) {
			sum = modular.Add(modular.Mul(sum, x, m), coefficient%m, m)
		}
		return sum
	}
	state, next, divisor = slices.Clone(state), make([]uint64, len(state)), 1%m
	for x := from; x < to; x++ {
		for i, row := range s.Step {
			next[i] = 0
			for j, p := range row {
				next[i] = modular.Add(next[i], modular.Mul(value(p, x), state[j], m), m)
			}
		}
		if state, next = next, state; s.Divisor != nil {
			divisor = modular.Mul(divisor, value(s.Divisor, x), m)
		}
	}
	return state, divisor
}

// checkSteps compares Advance with the plain loop after each of the given numbers of steps.
func checkSteps(t *testing.T, name string, s System, m uint64, counts []uint64) {
	t.Helper()
	start := []uint64{2 % m, 3 % m, 5 % m}[:len(s.Step)]
	want, wantDivisor, done := start, 1%m, uint64(0)
	for _, steps := range slices.Sorted(slices.Values(counts)) {
		var divisor uint64
		want, divisor = plainAdvance(s, want, done, steps, m)
		wantDivisor, done = modular.Mul(wantDivisor, divisor, m), steps
		got, gotDivisor, err := s.Advance(t.Context(), start, steps, m)
		if err != nil || !slices.Equal(got, want) || gotDivisor != wantDivisor {
			t.Fatalf("%s, %d steps modulo %d: got %v, %d, %v; want %v, %d", name, steps, m, got, gotDivisor, err, want, wantDivisor)
		}
	}
}

// The counts sit at each change in the number of windows and of doublings. The moduli need one, two and three primes.
func TestBlocksAgainstSteps(t *testing.T) {
	for name, s := range systems() {
		for _, m := range []uint64{1_000_003, 1_008_691_207, 1_000_003 * 1_000_003 * 1_000_033, math.MaxUint64 - 58} {
			counts, first := []uint64{0, 1, 127, 128, 129}, newStepper(s, m, m).firstPlan()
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
	moduli := []uint64{1, 2, 64, 3486784401, 10007, 1_000_000_000, 1 << 63, 5003 * 5003 * 5003, 211 * 1_000_003, math.MaxUint64}
	for name, s := range systems() {
		for _, m := range moduli {
			checkSteps(t, name, s, m, []uint64{0, 5, 125, 126, 127, 5002, 5003, 15009, 15012, random.Uint64N(300), random.Uint64N(50_000)})
		}
	}
}

// Past the limit on memory the blocks stop growing, and more windows follow. A small limit takes that path early.
func TestBlocksThatStopGrowing(t *testing.T) {
	const p, mostWords = 1_000_000_007, 50_000
	s := newStepper(factorials(), p, p)
	plan, ok := s.planWindows(p-1, mostWords)
	if !ok || plan.blocks < 100*uint64(plan.known()) || plan.words(p) > mostWords {
		t.Fatalf("the plan is %+v", plan)
	}
	product, err := s.multiplyBlocks(t.Context(), plan, 0)
	if err != nil {
		t.Fatal(err)
	}
	got, err := s.apply(t.Context(), product, plan.steps(), p-1-plan.steps())
	want, wantErr := s.apply(t.Context(), identity(2), 0, p-1)
	if err := errors.Join(err, wantErr); err != nil || got[0][0] != p-1 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v, with -1 in the corner by Wilson's theorem", got, err, want)
	}
}

// By Wilson's theorem, (p-1)! is -1 modulo a prime p. These reach the sizes that use all cores.
func TestWilsonsTheorem(t *testing.T) {
	for _, p := range []uint64{8209, 1<<31 - 1, 4294967311, 100_000_000_003} {
		if state, _, err := factorials().Advance(t.Context(), []uint64{1, 0}, p-1, p); err != nil || state[0] != p-1 {
			t.Errorf("p = %d: got %d, %v", p, state, err)
		}
	}
}

func TestFarRunsNeverGoStepByStep(t *testing.T) {
	for _, m := range []uint64{1<<61 - 1, 1_000_000_007, 1 << 63, 1_000_000_000, 4294967291 * 4294967279} {
		for steps := uint64(1e6); steps <= 1e16; steps *= 10 {
			if cost := factorials().Cost(steps, m); cost > 1e-9*float64(steps)/4+0.01 {
				t.Errorf("%d steps modulo %d cost %g s", steps, m, cost)
			}
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range [][2]uint64{{1000, 1<<61 - 1}, {1e8, 1<<61 - 1}, {1e8, 4}} {
		if _, _, err := factorials().Advance(ctx, []uint64{1, 0}, c[0], c[1]); !errors.Is(err, context.Canceled) {
			t.Errorf("%d steps modulo %d: got %v", c[0], c[1], err)
		}
	}
}
