package formula

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"strings"
	"testing"

	"example.com/openchess.git/internal/progress"
)

func number(t testing.TB, digits string) *big.Int {
	t.Helper()
	n, ok := new(big.Int).SetString(digits, 10)
	if !ok {
		t.Fatalf("%q is not a number", digits)
	}
	return n
}

func TestReferenceResidues(t *testing.T) { checkReferenceResidues(t, 1e11) }

func checkReferenceResidues(t *testing.T, mostSteps uint64) {
	data, err := os.ReadFile("testdata/residues.tsv")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	if len(lines) != 28 {
		t.Fatalf("read %d residues, want 28", len(lines))
	}
	for _, line := range lines {
		fields := strings.Fields(line)
		n, modulus := number(t, fields[0]), number(t, fields[1]).Uint64()
		if steps := min(saturate(n), vanishingPoint(modulus)); steps > mostSteps || testing.Short() && steps > 5e9 {
			continue
		}
		if got, err := Open(t.Context(), n, modulus); err != nil || got.String() != fields[2] {
			t.Errorf("f(%v) mod %d: got %v, %v, want %s", n, modulus, got, err, fields[2])
		}
	}
}

func TestSmallValues(t *testing.T) {
	for i, want := range []int64{0, 0, 2, 12, 70, 464, 3498, 29572, 277406, 2863800} {
		if got, err := Open(t.Context(), big.NewInt(int64(i+1)), Exact); err != nil || got.Int64() != want {
			t.Errorf("f(%d): got %v, %v, want %d", i+1, got, err, want)
		}
	}
	for n, want := range []int64{0, 1, 2, 4, 10, 34, 154} {
		if got, err := LeftFactorial(t.Context(), big.NewInt(int64(n)), Exact); err != nil || got.Int64() != want {
			t.Errorf("!%d: got %v, %v, want %d", n, got, err, want)
		}
	}
}

func describe(t *testing.T, m Method, n int64, modulus uint64) string {
	t.Helper()
	row, err := m.Row(t.Context(), big.NewInt(n), modulus)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%v: %x, %x", row.N(), row.Factorial(), row.LeftFactorial())
}

func TestFastAgainstLoopAtEachThreshold(t *testing.T) {
	moduli := []uint64{
		Exact, 1, 2, 720, 1 << 63, 8191, 8209, 1621 * 1621 * 1621 * 1621 * 1621, 1361 * 1361 * 1361 * 1361 * 1361 * 1361,
		2 * 8209 * 8219 * 8219, math.MaxUint64,
	}
	for _, modulus := range moduli {
		for _, centre := range []int64{1, leafSteps, parallelSteps, 8192, 8209, 2 * 8219} {
			for n := centre - 1; n <= centre+1; n++ {
				if describe(t, Fast, n, modulus) != describe(t, Loop, n, modulus) {
					t.Errorf("n = %d, modulus %d: the methods differ", n, modulus)
				}
			}
		}
	}
}

func TestEachRowFollowsFromTheLast(t *testing.T) {
	for _, modulus := range []uint64{Exact, 1, 12, 97, math.MaxUint64} {
		n := int64(1)
		for row, err := range Loop.Rows(t.Context(), big.NewInt(n), modulus) {
			if err != nil {
				t.Fatal(err)
			}
			got, _ := row.Open()
			want, err := Open(t.Context(), big.NewInt(n), modulus)
			if err != nil || got.Cmp(want) != 0 || row.N().Int64() != n {
				t.Errorf("f(%d) mod %d: got %v, want %v, %v", n, modulus, got, want, err)
			}
			if n++; n > 120 {
				break
			}
		}
	}
}

func TestVanishingPointIsTheFirstZero(t *testing.T) {
	for modulus := uint64(1); modulus <= 3000; modulus++ {
		var k uint64
		for factorial := 1 % modulus; factorial != 0; factorial = factorial * k % modulus {
			k++
		}
		if got := vanishingPoint(modulus); got != k {
			t.Errorf("modulus %d: got %d, want %d", modulus, got, k)
		}
	}
}

func TestPlanRunsOnceForPowersThatNeedEveryStep(t *testing.T) {
	if got := fmt.Sprint(plan(11, 8*7*11*13)); got != "[{8 4} {7 7} {143 11}]" {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(plan(100, 7)); got != "[{7 7}]" {
		t.Errorf("got %s", got)
	}
}

func TestLimits(t *testing.T) {
	const largePrime = 1<<61 - 1
	for _, c := range []struct {
		method  Method
		last    int64
		modulus uint64
	}{{Fast, 1e7, Exact}, {Loop, 1e5, Exact}, {Fast, 1e16, largePrime}, {Loop, 1e11, largePrime}} {
		if err := c.method.Check(big.NewInt(c.last), c.modulus); err != nil {
			t.Errorf("%+v: %v", c, err)
		}
		if err := c.method.Check(big.NewInt(c.last+1), c.modulus); !errors.Is(err, ErrLimit) {
			t.Errorf("%+v, one past: got %v", c, err)
		}
		if want := fmt.Sprintf("n = 10^%d", len(fmt.Sprint(c.last))-1); !strings.Contains(c.method.Reach(), want) {
			t.Errorf("%+v: the reach is given as %q", c, c.method.Reach())
		}
	}
	if err := Loop.Check(number(t, strings.Repeat("9", 50)), 1e18); err != nil {
		t.Errorf("a huge n with a smooth modulus: %v", err)
	}
}

func TestBadArguments(t *testing.T) {
	for _, n := range []*big.Int{nil, big.NewInt(-1), big.NewInt(0)} {
		if got, err := Open(t.Context(), n, 7); err == nil {
			t.Errorf("f(%v) = %v", n, got)
		}
	}
	if got, err := LeftFactorial(t.Context(), big.NewInt(-1), 7); err == nil {
		t.Errorf("!(-1) = %v", got)
	}
	if err := Method("quick").Check(big.NewInt(1), 7); err == nil {
		t.Error("an unknown method was accepted")
	}
}

func TestEveryMethodStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, m := range []Method{Loop, Fast} {
		for modulus, n := range map[uint64]uint64{Exact: 1e5, 1<<61 - 1: 1e8} {
			if _, _, err := m.factorials(ctx, n, modulus); !errors.Is(err, context.Canceled) {
				t.Errorf("%s, modulus %d: got %v", m, modulus, err)
			}
		}
	}
}

func TestProgressEndsNearItsTotal(t *testing.T) {
	for _, c := range []struct {
		method     Method
		n, modulus uint64
	}{{Fast, 2 * parallelSteps, Exact}, {Loop, 1000, Exact}, {Loop, 1 << 22, 1<<61 - 1}, {Fast, 1e8, 1<<61 - 1}} {
		var shares []float64
		ctx := progress.Watch(t.Context(), func(done, total uint64) { shares = append(shares, float64(done)/float64(total)) })
		if _, _, err := c.method.factorials(ctx, c.n, c.modulus); err != nil || len(shares) != 1 || math.Abs(shares[0]-1) > 0.1 {
			t.Errorf("%+v: ended at %v, with %v", c, shares, err)
		}
	}
}

func TestRowsEndWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range Fast.Rows(ctx, big.NewInt(1), 7) {
		cancel()
		if errs = append(errs, err); len(errs) > 2 {
			break
		}
	}
	if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
		t.Errorf("got %v", errs)
	}
}

// The SHA-256 of the line that a program on GMP prints.
