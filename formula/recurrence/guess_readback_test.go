package recurrence_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation"
)

// drawTerms returns terms that often have a recurrence, with whatever makes one awkward to write:
// signs, fractions, zeros, vanishing coefficients and irregular first terms.
func drawTerms(random *rand.Rand) []*big.Int {
	small := func(int) int { return random.IntN(7) - 3 }
	a, b, period := small(0), random.IntN(5), 1+random.IntN(3)
	factors := []func(n int) *big.Int{
		func(n int) *big.Int { return integer(a*n + b) },
		func(n int) *big.Int { return integer(a*n*n + 1) },
		func(n int) *big.Int { return choose(n, b) },
		func(n int) *big.Int { return powerOf(a, n/period) },
		func(n int) *big.Int { return integer(n % (period + 1)) },
		func(n int) *big.Int { return choose(2*n, n-b) },
		factorialOf,
	}
	f, g, added := factors[random.IntN(len(factors))], factors[random.IntN(len(factors))], small(0)*random.IntN(2)
	terms := tabulate(8+random.IntN(20), func(n int) *big.Int {
		term := productOf(f(n), g(n))
		return term.Add(term, integer(added))
	})
	return slices.Concat(tabulateSmall(random.IntN(2)*random.IntN(4), small), terms)
}

func TestEveryGuessedFormulaReadsBackAsTheTerms(t *testing.T) { mustReadBack(t, 60) }

func mustReadBack(t *testing.T, draws int) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	read := map[string]int{}
	for range draws {
		first, terms := random.IntN(6)-2, drawTerms(random)
		found := guessFrom(t, first, terms)
		if found.Formula == "" {
			continue
		}
		kind := "weak"
		if found.WellSupported {
			kind = "well supported"
		}
		read[kind]++
		if begins := mustGive(t, found.Formula, first, terms); begins != first {
			t.Errorf("%s begins at n = %d, want %d", found.Formula, begins, first)
		}
		for n, term := range found.Recurrence.Steps() {
			all := slices.Concat(terms, found.Next)
			if n-first == len(all) {
				break
			}
			if term.Cmp(new(big.Rat).SetInt(all[n-first])) != 0 {
				t.Fatalf("%s as data gives %v at n = %d, want %v", found.Formula, term, n, all[n-first])
			}
		}
		for _, line := range found.Evidence {
			if strings.HasPrefix(line, "G.f.:") {
				read["generating function"]++
				mustGive(t, line, first, terms)
			}
		}
	}
	for _, kind := range []string{"weak", "well supported", "generating function"} {
		if read[kind] < draws/15 {
			t.Errorf("only %d formulas were of the kind %q", read[kind], kind)
		}
	}
}

// mustGive requires that the formula gives the terms from the index first on. It returns the formula's first index.
func mustGive(t *testing.T, text string, first int, terms []*big.Int) int {
	t.Helper()
	formula, err := notation.Parse(t.Context(), text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	n := first
	for term, err := range formula.Methods[0].Counter.From(t.Context(), integer(first), 0) {
		if want := terms[n-first]; err != nil || term.Cmp(want) != 0 {
			t.Fatalf("%s at n = %d: got %v, %v, want %v", text, n, term, err, want)
		}
		if n++; n == first+len(terms) {
			return formula.First
		}
	}
	t.Fatalf("%s ends before n = %d", text, n)
	return 0
}
