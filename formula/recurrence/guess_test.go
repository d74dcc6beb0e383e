package recurrence_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/internal/limit"
)

func ExampleGuess() {
	var terms []*big.Int
	for _, term := range []int64{1, 1, 2, 5, 14, 42, 132, 429, 1430, 4862, 16796, 58786} {
		terms = append(terms, big.NewInt(term))
	}
	found, err := recurrence.Guess(context.Background(), 0, terms)
	if err != nil {
		panic(err)
	}
	fmt.Println(found.Formula)
	fmt.Println(found.WellSupported, found.Spare, found.Next[:2])
	// Output:
	// (n+1)*a(n) = 2*(2*n-1)*a(n-1) for n >= 1, with a(0) = 1.
	// true 8 [208012 742900]
}

func tabulate(count int, term func(n int) *big.Int) []*big.Int {
	terms := make([]*big.Int, count)
	for n := range terms {
		terms[n] = term(n)
	}
	return terms
}

func tabulateSmall(count int, term func(n int) int) []*big.Int {
	return tabulate(count, func(n int) *big.Int { return integer(term(n)) })
}

func listOf(terms ...int) []*big.Int {
	return tabulateSmall(len(terms), func(n int) int { return terms[n] })
}

func fibonacciNumbers(count int) []*big.Int { return tabulate(count, classicSequences()["Fibonacci"]) }

// spoiled returns the terms with 1 added at each of the positions.
func spoiled(terms []*big.Int, positions ...int) []*big.Int {
	terms = slices.Clone(terms)
	for _, position := range positions {
		terms[position] = new(big.Int).Add(terms[position], integer(1))
	}
	return terms
}

func guessFrom(t testing.TB, first int, terms []*big.Int) recurrence.Conjecture {
	t.Helper()
	found, err := recurrence.Guess(t.Context(), first, terms)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// mustContinue requires a well-supported guess from the given number of terms that gives the rest.
func mustContinue(t *testing.T, first int, terms []*big.Int, given int) recurrence.Conjecture {
	t.Helper()
	found := guessFrom(t, first, terms[:given])
	later := terms[given:]
	if !found.WellSupported || len(found.Next) < len(later) || fmt.Sprint(found.Next[:len(later)]) != fmt.Sprint(later) {
		t.Errorf("got %+v, want %v next", found, later)
	}
	return found
}

func TestGuessWritesTheFormulaAsAnEntryWould(t *testing.T) {
	classic := func(name string) []*big.Int { return tabulate(40, classicSequences()[name]) }
	small := func(term func(n int) int) []*big.Int { return tabulateSmall(40, term) }
	for _, c := range []struct {
		first    int
		terms    []*big.Int
		formula  string
		evidence string
	}{
		{0, classic("Fibonacci"), "a(n) = a(n-1) + a(n-2) for n >= 2, with a(0) = a(1) = 1.", "G.f.: 1/(1 - x - x^2)."},
		{3, classic("Fibonacci"), "a(n) = a(n-1) + a(n-2) for n >= 5, with a(3) = a(4) = 1.", "G.f.: x^3/(1 - x - x^2)."},
		{0, classic("Motzkin"), "(n+2)*a(n) = (2*n+1)*a(n-1) + 3*(n-1)*a(n-2) for n >= 2, with a(0) = a(1) = 1.", "28 to spare"},
		{-2, classic("factorials"), "a(n) = (n+2)*a(n-1) for n >= -1, with a(-2) = 1.", "3 unknowns"},
		{0, classic("arrangements"), "a(n) = n*a(n-1) + 1 for n >= 1, with a(0) = 1.", "a free term"},
		{1, small(func(n int) int { return (n + 1) * (n + 2) / 2 }), "a(n) = n*(n+1)/2 for n >= 1.", "G.f.: x/(1 - x)^3."},
		{0, small(func(n int) int { return n*n + n + 41 }), "a(n) = n^2 + n + 41 for n >= 0.", "polynomial of degree 2"},
		{0, small(func(n int) int { return -n }), "a(n) = -n for n >= 0.", "G.f.: -x/(1 - x)^2."},
		{0, small(func(int) int { return 7 }), "a(n) = 7 for n >= 0.", "G.f.: 7/(1 - x)."},
		{0, small(func(n int) int { return max(1, 4*n) }), "a(n) = 4*n for n >= 1, with a(0) = 1.", "G.f.: (1 + x)^2/(1 - x)^2."},
		{0, tabulate(40, func(n int) *big.Int { return productOf(integer(n%2), catalanNumber(n/2)) }),
			"(n+1)*a(n) = 4*(n-2)*a(n-2) for n >= 2, with a(0) = 0, a(1) = 1.", "3 unknowns, and 16 equations"},
		{0, tabulate(40, func(n int) *big.Int { return choose(2*n, n-3) }),
			"(n-3)*(n+3)*a(n) = 2*n*(2*n-1)*a(n-1) for n >= 4, with a(0) = a(1) = a(2) = 0, a(3) = 1.", "Order 1, degree 2"},
		{0, tabulate(40, func(n int) *big.Int { return productOf(choose(n+4, 4), powerOf(2, n)) }),
			"a(n) = 10*a(n-1) - 40*a(n-2) + 80*a(n-3) - 80*a(n-4) + 32*a(n-5) for n >= 5, " +
				"with a(0) = 1, a(1) = 10, a(2) = 60, a(3) = 280, a(4) = 1120.", "G.f.: 1/(1 - 2*x)^5."},
		{0, slices.Concat(listOf(0, 0, 0), tabulate(37, func(n int) *big.Int { return powerOf(-3, n) })),
			"a(n) = -3*a(n-1) for n >= 4, with a(0) = a(1) = a(2) = 0, a(3) = 1.", "G.f.: x^3/(1 + 3*x)."},
	} {
		found := mustContinue(t, c.first, c.terms, 35)
		if evidence := strings.Join(found.Evidence, "\n"); found.Formula != c.formula || !strings.Contains(evidence, c.evidence) {
			t.Errorf("got %s\n%s\nwant %s\nand %q", found.Formula, evidence, c.formula, c.evidence)
		}
	}
}

func TestGuessSeesThroughDisguises(t *testing.T) {
	motzkin := tabulate(45, classicSequences()["Motzkin"])
	huge := powerOf(7, 2000)
	for name, terms := range map[string][]*big.Int{
		"irregular first terms": slices.Concat(listOf(9, -4, 77, 3, 3), motzkin[:20]),
		"many leading zeros":    slices.Concat(listOf(make([]int, 40)...), motzkin[:20]),
		"a wrong early term":    spoiled(motzkin, 9),
		"a late singular index": tabulate(50, func(n int) *big.Int { return productOf(integer(n-24), choose(3*n, n)) }),
		"a periodic tail":       slices.Concat(listOf(5, 3), tabulateSmall(30, func(n int) int { return n % 4 })),
		"a long level start":    tabulate(70, summed(func(n, k int) *big.Int { return choose(n-11*k, k) })),
		"interleaved":           tabulate(45, func(n int) *big.Int { return powerOf(2+n%2, n/2) }),
		"a quasi-polynomial":    tabulateSmall(45, func(n int) int { return (n*n + 6) / 12 }),
		"degree 6":              tabulate(20, func(n int) *big.Int { return powerOf(n, 6) }),
		"degree 12":             tabulate(27, func(n int) *big.Int { return powerOf(n+20, 12) }),
		"degree 40":             tabulate(160, func(n int) *big.Int { return powerOf(n, 40) }),
		"a huge coefficient":    tabulate(20, func(n int) *big.Int { return new(big.Int).Exp(huge, integer(n), nil) }),
		"multiples of well-known primes": tabulate(30, func(n int) *big.Int {
			return productOf(motzkin[n], big.NewInt(1<<61-1), big.NewInt(math.MaxInt64-24), big.NewInt(1_000_000_007))
		}),
	} {
		t.Run(name, func(t *testing.T) { mustContinue(t, 0, terms, len(terms)-5) })
	}
}

func primeNumbers(count int) (primes []*big.Int) {
	for n := 2; len(primes) < count; n++ {
		if integer(n).ProbablyPrime(0) {
			primes = append(primes, integer(n))
		}
	}
	return primes
}

func partitionNumbers(count int) []*big.Int {
	ways := make([]int, count)
	ways[0] = 1
	for part := 1; part < count; part++ {
		for n := part; n < count; n++ {
			ways[n] += ways[n-part]
		}
	}
	return listOf(ways...)
}

func TestGuessIsNotFooled(t *testing.T) { mustNotBeFooled(t, 31, 18) }

// None of these sequences has a recurrence, though stretches of them do. A guess is given so many of their terms.
func mustNotBeFooled(t *testing.T, lengths ...int) {
	t.Helper()
	const count = 70
	small := func(term func(n int) int) []*big.Int { return tabulateSmall(count, term) }
	length := func(n int) int { return bits.Len(uint(n)) }
	isPowerOfTwo := func(n int) int { return length(n) - length(max(n-1, 0)) }
	beatty := func(n int) int { return int(float64(n+1) * math.Phi) }
	random := rand.New(rand.NewPCG(1, 2))
	for name, terms := range map[string][]*big.Int{
		"primes":                 primeNumbers(count),
		"partitions":             partitionNumbers(count),
		"floor(n*phi)":           small(beatty),
		"floor(n*phi), scaled":   small(func(n int) int { return 1_000_003*beatty(n) + n*n }),
		"floor(n*sqrt(2))":       small(func(n int) int { return int(float64(n+1) * math.Sqrt2) }),
		"floor(sqrt(n))":         small(func(n int) int { return int(math.Sqrt(float64(n))) }),
		"binary digits":          small(length),
		"decimal digits":         small(func(n int) int { return len(fmt.Sprint(n + 1)) }),
		"Thue-Morse":             small(func(n int) int { return bits.OnesCount(uint(n)) % 2 }),
		"Josephus":               small(func(n int) int { return 2*(n+1) - 1<<length(n+1) + 1 }),
		"ones at powers of 2":    small(isPowerOfTwo),
		"2^floor(n*phi)":         tabulate(count, func(n int) *big.Int { return powerOf(2, beatty(n)) }),
		"n^n":                    tabulate(count, func(n int) *big.Int { return powerOf(n, n) }),
		"2^(n^2)":                tabulate(count, func(n int) *big.Int { return powerOf(2, n*n) }),
		"3^n, but for powers":    tabulate(count, func(n int) *big.Int { return productOf(powerOf(3, n), integer(1+isPowerOfTwo(n))) }),
		"random between zeros":   small(func(n int) int { return n % 2 * random.IntN(1000) }),
		"random between squares": small(func(n int) int { return n*n + n%3/2*random.IntN(1000) }),
	} {
		for _, given := range lengths {
			if found := guessFrom(t, 0, terms[:given]); found.WellSupported {
				t.Errorf("%s, %d terms: %s", name, given, found.Formula)
			}
		}
	}
}

func TestGuessSaysWhyItHasNoWellSupportedFormula(t *testing.T) {
	catalan := tabulate(30, catalanNumber)
	halves := tabulate(20, func(n int) *big.Int { return powerOf(2, 19-n) })
	for _, c := range []struct {
		terms  []*big.Int
		isWeak bool
		says   string
	}{
		{listOf(0, 1), false, "No recurrence was found for the 2 terms a(0)..a(1)"},
		{listOf(make([]int, 30)...), false, "Zeros fit every recurrence"},
		{listOf(1, 4, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), false, "No recurrence"},
		{listOf(0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1), false, "No recurrence"},
		{listOf(1, 2, 4, 8, 16), true, "3 spare equations could be luck"},
		{listOf(1, 2, 4, 8, 16, 31), true, "1 spare equation could be luck"},
		{listOf(1, 1, 1, 1, 1, 1, 1), true, "needs 8 spare equations"},
		{halves, true, "at n = 20 is no integer"},
		{primeNumbers(30), false, "order <= 14; 8 more terms would reach order 15, and 1 could give a weak guess"},
		{spoiled(catalan, 29), false, "fails at n = 29, where it gives 1002242216651368 and the term is 1002242216651369"},
		{spoiled(catalan, 27, 28, 29), false, "holds for n = 1..26"},
		{spoiled(catalan, 27), false, "fails at n = 27"},
		{spoiled(fibonacciNumbers(60), 25), true, "It holds again soon after, so that term may be wrong."},
		{spoiled(fibonacciNumbers(60), 45), false, "It holds again soon after, so that term may be wrong."},
		{slices.Concat(listOf(8, 8, 8), spoiled(catalan, 29)), false, "That last term may be wrong"},
		{slices.Concat(fibonacciNumbers(30), primeNumbers(15)), false, "The terms from there on may be wrong"},
	} {
		found := guessFrom(t, 0, c.terms)
		evidence := strings.Join(found.Evidence, "\n")
		if found.WellSupported || (found.Formula != "") != c.isWeak || !strings.Contains(evidence, c.says) {
			t.Errorf("%v: got %s\n%s\nwant %q", c.terms, found.Formula, evidence, c.says)
		}
	}
}

func TestGuessDoesNotExplainAWrongTerm(t *testing.T) { mustNotExplainAWrongTerm(t, 7) }

// Wherever the wrong term is, the guess must not build it into a larger recurrence. Every step-th place is tried.
func mustNotExplainAWrongTerm(t *testing.T, step int) {
	t.Helper()
	terms := tabulate(36, classicSequences()["Motzkin"])
	for wrong := 0; wrong < len(terms); wrong += step {
		found := guessFrom(t, 0, spoiled(terms, wrong))
		isNamed := strings.Contains(strings.Join(found.Evidence, " "), fmt.Sprintf("It fails at n = %d,", wrong))
		isPlain := strings.HasPrefix(found.Formula, "(n+2)*a(n) = (2*n+1)*a(n-1) + 3*(n-1)*a(n-2) for")
		if found.Formula != "" && !isPlain || found.WellSupported != (wrong < 12) || wrong >= 14 && !isNamed {
			t.Errorf("with a(%d) wrong: %s %v", wrong, found.Formula, found.Evidence)
		}
	}
}

func TestGuessWarnsOfASingularIndexAhead(t *testing.T) {
	found := guessFrom(t, 0, tabulate(20, func(n int) *big.Int { return productOf(integer(n-24), choose(3*n, n)) }))
	if len(found.Next) != 5 || !strings.Contains(strings.Join(found.Evidence, " "), "vanishes at n = 25") {
		t.Errorf("got %+v", found)
	}
}

func TestGuessRefuses(t *testing.T) {
	if _, err := recurrence.Guess(t.Context(), 0, nil); err == nil {
		t.Error("no terms were accepted")
	}
	for _, first := range []int{-1_000_000_001, 1_000_000_000} {
		if _, err := recurrence.Guess(t.Context(), first, listOf(1, 2)); !errors.Is(err, limit.Err) {
			t.Errorf("two terms from n = %d: got %v", first, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := recurrence.Guess(ctx, 0, fibonacciNumbers(20)); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: got %v", err)
	}
}

// The second sequence has too few terms to support its constant coefficients, but enough for a shorter recurrence.
func TestGuessLeadsWithTheFormulaThatGoesFurthest(t *testing.T) {
	const far, prime = 1e18, 1_000_000_007
	for _, c := range []struct {
		given int
		term  func(n *big.Int) *big.Int
	}{
		{60, func(n *big.Int) *big.Int { return over(productOf(n, n, n), integer(4)) }},
		{16, func(n *big.Int) *big.Int {
			term := new(big.Int).Exp(integer(3), n, integer(prime))
			if n.IsInt64() && n.Int64() < 100 {
				term = powerOf(3, int(n.Int64()))
			}
			for i := range 9 {
				term.Mul(term, new(big.Int).Add(n, integer(i+1)))
			}
			return term
		}},
	} {
		found := guessFrom(t, 0, tabulate(c.given, func(n int) *big.Int { return c.term(integer(n)) }))
		want := new(big.Int).Mod(c.term(big.NewInt(far)), integer(prime))
		got, err := found.Recurrence.Term(t.Context(), big.NewInt(far), prime)
		if err != nil || got.Cmp(want) != 0 || !found.WellSupported {
			t.Errorf("%s %v: got %v, %v, want %v", found.Formula, found.Evidence, got, err, want)
		}
	}
}

// drawnRecurrence returns terms of a recurrence of the shape, with small random coefficients. Only
// the last lag has the whole degree, so that the terms grow about as n! does.
func drawnRecurrence(order, degree, count int) []*big.Int {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(int) int { return random.IntN(5) - 2 }
	lags := make([]recurrence.Polynomial, order)
	for i := range lags {
		lags[i] = append(tabulateSmall(degree*(i+1)/order, draw), integer(1-2*random.IntN(2)))
	}
	terms := tabulateSmall(order, draw)
	for n := order; n < count; n++ {
		var term, product big.Int
		for i, lag := range lags {
			term.Add(&term, product.Mul(lag.At(integer(n)), terms[n-1-i]))
		}
		terms = append(terms, &term)
	}
	return terms
}

func TestGuessReachesLargeShapes(t *testing.T) {
	mustContinue(t, 0, drawnRecurrence(100, 0, 220), 215)
	mustContinue(t, 0, drawnRecurrence(6, 6, 70), 65)
}

func BenchmarkGuess(b *testing.B) {
	for _, c := range []struct {
		name  string
		terms func() []*big.Int
	}{
		{"50 terms, none", func() []*big.Int { return primeNumbers(50) }},
		{"50 terms, order 2, degree 3", func() []*big.Int { return tabulate(50, classicSequences()["Domb"]) }},
		{"10000 terms, none", func() []*big.Int { return primeNumbers(10_000) }},
		{"10000 terms, order 1000", func() []*big.Int { return drawnRecurrence(1000, 0, 10_000) }},
		{"10000 terms, order 12, degree 12", func() []*big.Int { return drawnRecurrence(12, 12, 10_000) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			terms := c.terms()
			for b.Loop() {
				guessFrom(b, 0, terms)
			}
		})
	}
}
