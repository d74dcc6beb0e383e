package states

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/driver"
)

// plainCounts is the loop that a solver would write.
func plainCounts(next [][]int, accept []*big.Int, last int) (counts []*big.Int) {
	ways := map[int]*big.Int{0: big.NewInt(1)}
	for range last + 1 {
		total, later := new(big.Int), map[int]*big.Int{}
		for state, count := range ways {
			total.Add(total, new(big.Int).Mul(count, accept[state]))
			for _, target := range next[state] {
				if later[target] == nil {
					later[target] = new(big.Int)
				}
				later[target].Add(later[target], count)
			}
		}
		counts, ways = append(counts, total), later
	}
	return counts
}

// randomTable has moves that respect a random period, and some dead ends.
func randomTable(random *rand.Rand, width int) (next [][]int, accept []*big.Int) {
	period := 1 + random.IntN(4)
	for state := range width * period {
		targets := make([]int, random.IntN(5))
		for i := range targets {
			targets[i] = period*random.IntN(width) + (state+1)%period
		}
		next, accept = append(next, targets), append(accept, big.NewInt(random.Int64N(5)-2))
	}
	return next, accept
}

func compare(t *testing.T, m *Machine, want []*big.Int, from, to int, modulus uint64) {
	t.Helper()
	n := from
	for got, err := range m.Range(t.Context(), big.NewInt(int64(from)), big.NewInt(int64(to)), modulus) {
		expected := want[n]
		if modulus != 0 {
			expected = new(big.Int).Mod(expected, new(big.Int).SetUint64(modulus))
		}
		if err != nil || got.Cmp(expected) != 0 {
			t.Fatalf("%s, n = %d, modulo %d: got %v, %v; want %v", m.name, n, modulus, got, err, expected)
		}
		n++
	}
	if n != to+1 {
		t.Fatalf("%s: the counts %d..%d end before %d", m.name, from, to, n)
	}
}

var moduli = []uint64{0, 1, 360, 1_000_000_007, 1 << 63, math.MaxUint64}

func TestWalksAndLeapsAgreeWithThePlainLoop(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		next, accept := randomTable(random, 1+random.IntN(5))
		m, want := FromTable(fmt.Sprint(next, accept), next, accept), plainCounts(next, accept, 250)
		for _, modulus := range moduli {
			compare(t, m, want, 0, 7, modulus)
			compare(t, m, want, 240, 250, modulus)
		}
	}
}

func TestManyStatesAreSharedAmongCores(t *testing.T) {
	const size = 40_000
	next, accept := make([][]int, size), make([]*big.Int, size)
	for state := range next {
		for digit := range 8 {
			next[state] = append(next[state], (8*state+digit*digit)%size)
		}
		accept[state] = big.NewInt(int64(state))
	}
	m, want := FromTable("digits", next, accept), plainCounts(next, accept, 8)
	compare(t, m, want, 0, 8, 0)
	compare(t, m, want, 0, 8, 97)
}

func python(t testing.TB, source string) *Machine {
	t.Helper()
	path := filepath.Join(t.TempDir(), "machine.py")
	if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	program := driver.States(path)
	if program.Missing != nil {
		t.Skip(program.Missing)
	}
	program.Timeout = time.Minute
	t.Cleanup(program.Close)
	return FromPython(source, program)
}

// Each machine has no end, and counts the walks to 0 with steps of weight 2, -3 and 1 that stay at or above it.
func TestEachWayToWriteAMachine(t *testing.T) {
	const last = 30
	ways := []*big.Int{big.NewInt(1)}
	var want []*big.Int
	for range last + 1 {
		later := make([]*big.Int, len(ways)+1)
		for height := range later {
			later[height] = new(big.Int)
			for i, weight := range []int64{2, -3, 1} {
				if from := height - 1 + i; from >= 0 && from < len(ways) {
					later[height].Add(later[height], new(big.Int).Mul(ways[from], big.NewInt(weight)))
				}
			}
		}
		want, ways = append(want, ways[0]), later
	}
	const moves, level = "{h + 1: 2, h: -3, h - 1: h > 0}", "\ndef accept(h): return h == 0"
	for _, source := range []string{
		"def step(h):\n assert 0 <= h < 30\n return " + moves + level,
		"def step(h, i):\n assert 0 <= h <= i\n return " + moves + level,
		"def step(h): return " + moves + "\ndef accept(h, n): return h == 0 and n >= 0",
		"from collections import Counter\nfrom functools import cache\nstep = cache(lambda h: Counter(" + moves + "))" + level,
	} {
		m := python(t, "start = 0\n"+source)
		for _, modulus := range moduli {
			compare(t, m, want, 2, 5, modulus)
			compare(t, m, want, 0, last, modulus)
		}
	}
}

func TestAFaultyMachineIsNamed(t *testing.T) {
	for source, cause := range map[string]string{
		"def step(s): return [s]":                                            "has no start",
		"start = []\ndef step(s): return [s]":                                "not hashable",
		"start = 0\ndef step(s): return [[s]]":                               "[0] from step(0), which is not hashable",
		"start = 0\ndef step(s, i): return [s] if i < 33 else [[s]]":         "from step(0, 33), which is not hashable",
		"start = 0\ndef step(s): return {s: 0.5}":                            "0.5 in step(0), which is no integer",
		"start = 0\ndef step(s, i): return {s: 1.0 if i == 33 else 1}":       "1.0 in step(0, 33), which is no integer",
		"start = 0\ndef step(s): return [s]\ndef accept(s): pass":            "None in accept(0), which is no integer",
		"start = 0\ndef step(s): return 'ab'":                                "return a list of the next states",
		"start = 0\ndef step(s): return [1 // (1 - s)]":                      "in step(1), ZeroDivisionError",
		"start = 0\ndef step(s): return [object()]":                          "equal answers each time",
		"import random\nstart = 0\ndef step(s, i): return [random.random()]": "equal answers each time",
		"start = 0\ndef step(s, width=3): return [s]":                        "step(s, *, width=3)",
		"start = 0\ndef step(s): return [2 * s + 1, 2 * s + 2]":              "more than 100 states",
		"start = 0\ndef step(s, i): return [2 * s + 1, 2 * s + 2]":           "more than 100 states",
	} {
		m := python(t, source)
		m.name = "m"
		for _, err := range m.onward(t.Context(), big.NewInt(40), 0, budget{states: 100, work: 1e9}) {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%s: got %v, want %q", source, err, cause)
			}
			break
		}
	}
}

// BenchmarkDominoes tiles a board of 12 by 1000, a cell at a step. It includes starting Python and exploring.
func BenchmarkDominoes(b *testing.B) {
	const source = `
start = (0, 0)
def step(state):
    x, taken = state
    if taken & 1:
        ahead = [taken]
    else:
        ahead = [taken | 1 << 12] + [taken | 2] * (x < 11 and not taken & 2)
    return [((x + 1) % 12, cells >> 1) for cells in ahead]
def accept(state):
    return state == start
`
	for b.Loop() {
		n := big.NewInt(12_000)
		for count, err := range python(b, source).Range(b.Context(), n, n, 1_000_000_007) {
			if err != nil || count.Int64() != 431695959 {
				b.Fatal(count, err)
			}
		}
	}
}
