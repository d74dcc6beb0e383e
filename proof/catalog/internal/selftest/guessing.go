package selftest

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/internal/arith"
)

// guessing returns the claims that test the search for a formula.
func guessing() []claim.Claim {
	return []claim.Claim{{
		ID:        "self-test/guess-predicts",
		Gist:      "A guess gives a recurrence's next terms",
		Statement: "From enough terms of a linear recurrence, the guess is well supported, and gives the later terms.",
		Note:      "The terms come from a plain loop that shares no code with the search.",
		Checks:    []claim.Check{guessPredicts()},
	}, {
		ID:        "self-test/guess-finds-none",
		Gist:      "Random terms yield no guess",
		Statement: "No guess is well supported by 30 or more random terms; if they have 8 bits or more, there is no guess at all.",
		Checks:    []claim.Check{guessFindsNone()},
	}}
}

// A hiddenRecurrence is b(n) = lags[0](n) b(n-1) + lags[1](n) b(n-2) + ... + free(n), in disguise.
// Each polynomial has its lowest power first.
type hiddenRecurrence struct {
	lags  [][]int
	free  []int
	start []int // b(0), b(1), ..., one for each lag

	// With a root, the terms are (n - root) b(n), and so a leading coefficient vanishes after it.
	root *int

	prefix []int // terms that stand before n = 0, and follow no rule
}

func (h hiddenRecurrence) String() string {
	text := fmt.Sprintf("coefficients %v, free term %v, starting values %v, after %v", h.lags, h.free, h.start, h.prefix)
	if h.root != nil {
		text += fmt.Sprintf(", times n - %d", *h.root)
	}
	return text
}

func (h hiddenRecurrence) degree() int { return len(h.lags[0]) - 1 }

// terms returns the first terms, from the prefix on.
func (h hiddenRecurrence) terms(count int) []*big.Int {
	at := func(polynomial []int, n int) (value int) {
		for _, coefficient := range slices.Backward(polynomial) {
			value = value*n + coefficient
		}
		return value
	}
	var terms, b []*big.Int
	for _, term := range h.prefix {
		terms = append(terms, arith.Int(term))
	}
	for n := 0; len(terms) < count; n++ {
		if n < len(h.start) {
			b = append(b, arith.Int(h.start[n]))
		} else {
			earlier := arith.SumOver(1, len(h.lags), func(i int) *big.Int { return arith.Times(at(h.lags[i-1], n), b[n-i]) })
			b = append(b, arith.Total(earlier, arith.Int(at(h.free, n))))
		}
		weight := 1
		if h.root != nil {
			weight = n - *h.root
		}
		terms = append(terms, arith.Times(weight, b[n]))
	}
	return terms
}

func drawHiddenRecurrence(t *rapid.T, maxOrder int) hiddenRecurrence {
	small := func(least, most int) *rapid.Generator[[]int] {
		return rapid.SliceOfN(rapid.IntRange(-9, 9), least, most)
	}
	order, size := rapid.IntRange(1, maxOrder).Draw(t, "order"), rapid.IntRange(1, 3).Draw(t, "degree + 1")
	h := hiddenRecurrence{
		lags:  rapid.SliceOfN(small(size, size), order, order).Draw(t, "lags"),
		free:  small(0, 2).Draw(t, "free"),
		start: small(order, order).Draw(t, "start"),
		root:  rapid.Ptr(rapid.IntRange(2, 4), true).Draw(t, "root"),
	}
	if rapid.Bool().Draw(t, "irregular") {
		h.prefix = small(1, 3).Draw(t, "prefix")
	}
	return h
}

func guessPredicts() claim.Check {
	class := func(name string, has func(hiddenRecurrence) bool) claim.Class[hiddenRecurrence] {
		return claim.Class[hiddenRecurrence]{Name: name, Least: 2, Has: func(h hiddenRecurrence) bool {
			return has(h) && !diesOut(h.terms(20))
		}}
	}
	return claim.Sampled[hiddenRecurrence]{
		Over:    "recurrences",
		Cases:   claim.PerDepth{Quick: 70, Standard: 100, Deep: 2000},
		MaxSize: claim.PerDepth{Quick: 2, Standard: 3, Deep: 4},
		Draw:    drawHiddenRecurrence,
		Classes: []claim.Class[hiddenRecurrence]{
			class("constant coefficients", func(h hiddenRecurrence) bool { return h.degree() == 0 }),
			class("polynomial coefficients", func(h hiddenRecurrence) bool { return h.degree() > 0 }),
			class("a free term", func(h hiddenRecurrence) bool { return len(h.free) > 0 && h.free[0] != 0 }),
			class("a leading coefficient that vanishes", func(h hiddenRecurrence) bool { return h.root != nil }),
			class("irregular first terms", func(h hiddenRecurrence) bool { return len(h.prefix) > 0 }),
		},
		Holds: guessGivesLaterTerms,
	}
}

// diesOut reports whether the terms end in a run of zeros, which is no evidence for anything.
func diesOut(terms []*big.Int) bool {
	return !slices.ContainsFunc(terms[len(terms)-5:], func(term *big.Int) bool { return term.Sign() != 0 })
}

func guessGivesLaterTerms(ctx context.Context, h hiddenRecurrence) error {
	// The factor n - root adds up to the order to the degree, and so to the free term's as well.
	order := len(h.lags)
	unknowns := (order+1)*(h.degree()+1+order) + len(h.free) + order + 1
	given, later := len(h.prefix)+order+unknowns+25, 20
	terms := h.terms(given + later)
	found, err := recurrence.Guess(ctx, -len(h.prefix), terms[:given])
	switch {
	case err != nil:
		return err
	case !found.WellSupported && diesOut(terms[:given]):
		return nil
	case !found.WellSupported || len(found.Next) == 0:
		return claim.Refutef("from %d terms: %s", given, found.Evidence[0])
	}
	for i, term := range found.Next {
		predicted := arith.Named("the term that follows from "+found.Formula, term)
		if err := arith.Equal(predicted, arith.Named("the true one", terms[given+i])); err != nil {
			return err
		}
	}
	return nil
}

// randomTerms are drawn evenly from the numbers of up to that many bits. They come from a seed,
// as rapid's own lists favour runs and repeats, which do have recurrences.
type randomTerms struct {
	count, bits int
	seed        uint64
}

func (r randomTerms) String() string { return fmt.Sprint(r.terms()) }

func (r randomTerms) terms() []*big.Int {
	source := rand.NewPCG(r.seed, uint64(r.count))
	terms := make([]*big.Int, r.count)
	for i := range terms {
		terms[i] = new(big.Int).SetUint64(source.Uint64() >> (64 - r.bits))
	}
	return terms
}

func guessFindsNone() claim.Check {
	return claim.Sampled[randomTerms]{
		Over:    "lists of random terms",
		Cases:   claim.PerDepth{Quick: 30, Standard: 40, Deep: 1000},
		MaxSize: claim.PerDepth{Quick: 35, Standard: 40, Deep: 100},
		Draw: func(t *rapid.T, maxCount int) randomTerms {
			return randomTerms{
				count: rapid.IntRange(30, maxCount).Draw(t, "count"),
				bits:  rapid.SampledFrom([]int{1, 64, 2, 8}).Draw(t, "bits"),
				seed:  rapid.Uint64().Draw(t, "seed"),
			}
		},
		Size: func(r randomTerms) int { return r.count },
		Classes: []claim.Class[randomTerms]{
			{Name: "terms below 4", Least: 2, Has: func(r randomTerms) bool { return r.bits <= 2 }},
			{Name: "terms of 8 bits or more", Least: 2, Has: func(r randomTerms) bool { return r.bits >= 8 }},
		},
		Holds: func(ctx context.Context, r randomTerms) error {
			found, err := recurrence.Guess(ctx, 0, r.terms())
			if found.WellSupported || found.Formula != "" && r.bits >= 8 {
				return claim.Refutef("the guess is %s", found.Formula)
			}
			return err
		},
	}
}
