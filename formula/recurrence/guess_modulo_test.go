package recurrence_test

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/internal/modular"
)

func guessModulo(t testing.TB, terms []*big.Int, prime uint64) recurrence.Conjecture {
	t.Helper()
	found, err := recurrence.GuessModulo(t.Context(), 0, terms, prime)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func residuesOf(terms []*big.Int, modulus uint64) []*big.Int {
	return tabulate(len(terms), func(n int) *big.Int { return new(big.Int).Mod(terms[n], new(big.Int).SetUint64(modulus)) })
}

// drawnResidues returns terms of a recurrence of the order, whose coefficients are any residues.
func drawnResidues(order, count int, modulus uint64) []*big.Int {
	random := rand.New(rand.NewPCG(1, modulus))
	lags, terms := make([]uint64, order), make([]uint64, count)
	for i := range lags {
		lags[i], terms[i] = random.Uint64N(modulus), random.Uint64N(modulus)
	}
	for n := order; n < count; n++ {
		for i, lag := range lags {
			terms[n] = modular.Add(terms[n], modular.Mul(lag, terms[n-1-i], modulus), modulus)
		}
	}
	return tabulate(count, func(n int) *big.Int { return new(big.Int).SetUint64(terms[n]) })
}

func TestAGuessFromResiduesHasSmallCoefficientsAndNamesItsModulus(t *testing.T) {
	const prime = 1_000_000_007
	for want, term := range map[string]func(n int) *big.Int{
		"a(n) = a(n-1) + a(n-2) for n >= 2, with a(0) = a(1) = 1": classicSequences()["Fibonacci"],
		"(n+1)*a(n) = 2*(2*n-1)*a(n-1) for n >= 1, with a(0) = 1": catalanNumber,
		"a(n) = n*a(n-1) + 1 for n >= 1, with a(0) = 1":           classicSequences()["arrangements"],
		"a(n) = n*(n-1)/2 for n >= 0":                             func(n int) *big.Int { return choose(n, 2) },
		"a(n) = 123456789*a(n-1) for n >= 1, with a(0) = 1":       func(n int) *big.Int { return powerOf(123456789, n) },
	} {
		found := guessModulo(t, residuesOf(tabulate(40, term), prime), prime)
		if want += " (mod 1000000007)."; found.Formula != want || !found.WellSupported || found.Modulus != prime {
			t.Errorf("got %+v, want %s", found, want)
		}
	}
}

func TestAGuessFromResiduesContinuesThem(t *testing.T) {
	mustContinue := func(name string, terms []*big.Int, prime uint64) {
		given := len(terms) - 20
		found := guessModulo(t, terms[:given], prime)
		if want := residuesOf(terms[given:], prime); !found.WellSupported || fmt.Sprint(found.Next) != fmt.Sprint(want) {
			t.Errorf("%s modulo %d: got %+v, want %v next", name, prime, found, want)
		}
	}
	for name, term := range classicSequences() {
		mustContinue(name, tabulate(55, term), 998_244_353)
	}
	for _, prime := range []uint64{2, 3, 7, 97, 10_007, 1<<64 - 59} {
		mustContinue("order 12", drawnResidues(12, 100, prime), prime)
		mustContinue("cubes", tabulate(100, func(n int) *big.Int { return choose(n, 3) }), prime)
	}
	mustContinue("order 50", drawnResidues(50, 170, 97), 97)
	mustContinue("order 300", drawnResidues(300, 630, 1_000_000_007), 1_000_000_007)
}

func TestEvidenceIsWeighedByTheModulus(t *testing.T) {
	for prime, want := range map[uint64]bool{2: false, 5: false, 1_000_000_007: true} {
		if found := guessModulo(t, drawnResidues(3, 18, prime), prime); found.WellSupported != want {
			t.Errorf("modulo %d: got %+v", prime, found)
		}
	}
}

func TestAGuessFromResiduesIsNotFooled(t *testing.T) { mustNotBeFooledByResidues(t, 30) }

func mustNotBeFooledByResidues(t *testing.T, lengths ...int) {
	t.Helper()
	const count = 60
	random := rand.New(rand.NewPCG(1, 2))
	for name, terms := range map[string][]*big.Int{
		"random":       tabulateSmall(count, func(int) int { return random.Int() }),
		"partitions":   partitionNumbers(count),
		"floor(n*phi)": tabulateSmall(count, func(n int) int { return int(float64(n+1) * math.Phi) }),
		"binary ones":  tabulateSmall(count, func(n int) int { return bits.OnesCount(uint(n)) }),
	} {
		for _, prime := range []uint64{2, 3, 7, 101, 1_000_000_007} {
			for _, given := range lengths {
				if found := guessModulo(t, terms[:given], prime); found.WellSupported {
					t.Errorf("%s, %d terms: %s", name, given, found.Formula)
				}
			}
		}
	}
}

func TestACompositeModulusIsRefusedWithAdvice(t *testing.T) {
	for modulus, want := range map[uint64]string{1: "exact terms", 1e9: "exact terms", 1001: "such as 13"} {
		if _, err := recurrence.GuessModulo(t.Context(), 0, listOf(1, 2), modulus); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("modulo %d: got %v, want %q", modulus, err, want)
		}
	}
}

func BenchmarkGuessModulo(b *testing.B) {
	const prime = 1_000_000_007
	terms := drawnResidues(5000, 10_100, prime)
	for b.Loop() {
		if !guessModulo(b, terms, prime).WellSupported {
			b.Fatal("order 5000 was not found")
		}
	}
}
