package selftest

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/proof"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/internal/arith"
)

// farTerms are the claims that test the method that takes a typed formula to far terms.
func farTerms() []claim.Claim {
	exponents := claim.PerDepth{Quick: 8, Standard: 10, Deep: 12}
	return []claim.Claim{{
		ID:        "self-test/typed-recurrences",
		Gist:      "Typed recurrences, for any modulus",
		Statement: "The fast method gives a typed recurrence's exact term, reduced modulo any number.",
		Note:      "The plain evaluator shares only the parser with it.",
		Checks:    []claim.Check{typedRecurrencesAgree()},
	}, {
		ID:        "self-test/typed-theorems",
		Gist:      "Wilson's and Lucas's theorems, typed",
		Statement: "Typed factorials, binomials and sums obey Wilson's and Lucas's theorems at the first prime after 10^k.",
		Checks:    []claim.Check{claim.Range{Over: "values of k", From: 1, To: exponents, Holds: typedTheorems}},
	}, {
		ID:        "self-test/typed-answer",
		Gist:      "The typed formula gives the answer",
		Statement: "The puzzle's formula, typed, gives the known residue of f(10^8).",
		Checks: []claim.Check{claim.Witness{Of: "the puzzle's n and modulus", Holds: func(ctx context.Context) error {
			const typed, published = "a(n) = (n-3)*Sum_{k=0..n-1} k! + 2", 210_286_684
			return fastGives(ctx, typed, arith.Int(proof.PuzzleN), proof.PuzzleModulus, arith.Int(published))
		}}},
	}}
}

// typedTerm computes a term of a formula by the named method.
func typedTerm(ctx context.Context, text, method string, n *big.Int, modulus uint64) (term *big.Int, err error) {
	f, err := notation.Parse(ctx, text)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(f.Methods, func(m notation.Method) bool { return m.Name == method })
	if i < 0 {
		return nil, claim.Refutef("%s has no method %s", text, method)
	}
	for term, err = range f.Methods[i].Counter.From(ctx, n, modulus) {
		break
	}
	return term, err
}

func fastGives(ctx context.Context, text string, n *big.Int, modulus uint64, want *big.Int) error {
	got, err := typedTerm(ctx, text, "fast", n, modulus)
	if err != nil {
		return err
	}
	residue := new(big.Int).Mod(want, new(big.Int).SetUint64(modulus))
	return arith.Equal(arith.Named(text, got), arith.Named("the expected residue", residue))
}

// typedTheorems uses n = 3p + 5. By Lucas's theorem, C(2n, n) is then C(6, 3) * C(10, 5) modulo p.
func typedTheorems(ctx context.Context, k int) error {
	p := arith.NextPrime(new(big.Int).Exp(arith.Int(10), arith.Int(k), nil).Uint64())
	prime := new(big.Int).SetUint64(p)
	if err := fastGives(ctx, "a(n) = (n-1)!", prime, p, arith.Int(-1)); err != nil {
		return err
	}
	for _, text := range []string{
		"a(n) = binomial(2n, n)", "n*a(n) = (4n-2)*a(n-1), a(0) = 1", "a(n) = Sum_{k=0..n} binomial(n, k)^2",
	} {
		if err := fastGives(ctx, text, arith.Total(arith.Times(3, prime), arith.Int(5)), p, arith.Int(20*252)); err != nil {
			return err
		}
	}
	return nil
}

// A typedRecurrence has integer terms b(n), with coefficients u*n + v. With a shift s > 0, the
// sequence is a(n) = (n+s)*b(n), whose recurrence has the leading coefficient (n+s-1)(n+s-2).
type typedRecurrence struct {
	lags    [2]struct{ u, v int }
	shift   int
	added   string
	n       int
	modulus uint64
}

func (r typedRecurrence) text() string {
	first, second := fmt.Sprintf("(%d*n + (%d))", r.lags[0].u, r.lags[0].v), fmt.Sprintf("(%d*n + (%d))", r.lags[1].u, r.lags[1].v)
	if r.shift == 0 {
		return fmt.Sprintf("a(n) = %s*a(n-1) + %s*a(n-2) + %s, a(0) = 1, a(1) = 2", first, second, r.added)
	}
	return fmt.Sprintf("a(n)/(n+%d) = %s*a(n-1)/(n-1+%[1]d) + %[3]s*a(n-2)/(n-2+%[1]d) + %[4]s, a(0) = %[1]d, a(1) = 0",
		r.shift, first, second, r.added)
}

func (r typedRecurrence) String() string {
	return fmt.Sprintf("%s, at n = %d modulo %d", r.text(), r.n, r.modulus)
}

// Near the start the fast method reduces exact terms, so n is drawn far enough out to need residues.
func drawTypedRecurrence(t *rapid.T, maxN int) typedRecurrence {
	r := typedRecurrence{
		shift: rapid.IntRange(0, 2).Draw(t, "shift"),
		added: rapid.SampledFrom([]string{"0", "n^2", "(-1)^n", "n*3^n"}).Draw(t, "added"),
		n:     rapid.IntRange(maxN/2, maxN).Draw(t, "n"), modulus: rapid.Uint64Min(2).Draw(t, "modulus"),
	}
	for i := range r.lags {
		r.lags[i].u, r.lags[i].v = rapid.IntRange(1, 3).Draw(t, "u"), rapid.IntRange(-3, 3).Draw(t, "v")
	}
	if rapid.Bool().Draw(t, "edge") { // the system takes n-2 steps, in blocks whose length is a power of 2
		r.n = maxN + 2
	}
	switch rapid.IntRange(0, 2).Draw(t, "kind of modulus") {
	case 0:
		r.modulus = arith.NextPrime(uint64(1) << rapid.IntRange(20, 63).Draw(t, "bits"))
	case 1:
		r.modulus = arith.NextPrime(uint64(r.n - rapid.IntRange(10, 100).Draw(t, "gap")))
	}
	return r
}

func typedRecurrencesAgree() claim.Check {
	class := func(name string, has func(typedRecurrence) bool) claim.Class[typedRecurrence] {
		return claim.Class[typedRecurrence]{Name: name, Least: 1, Has: has}
	}
	return claim.Sampled[typedRecurrence]{
		Over:    "recurrences with an index and a modulus",
		Cases:   claim.PerDepth{Quick: 50, Standard: 60, Deep: 300},
		MaxSize: claim.PerDepth{Quick: 1 << 10, Standard: 1 << 11, Deep: 1 << 14},
		Draw:    drawTypedRecurrence,
		Classes: []claim.Class[typedRecurrence]{
			class("composite modulus", func(r typedRecurrence) bool { return factor.Of(r.modulus)[0].Prime != r.modulus }),
			class("leading coefficient vanishes modulo m", func(r typedRecurrence) bool {
				return r.shift > 0 && r.modulus < uint64(r.n)
			}),
			class("inhomogeneous", func(r typedRecurrence) bool { return r.added != "0" }),
			class("n at a block's edge", func(r typedRecurrence) bool { return (r.n-2)%256 == 0 }),
		},
		Holds: func(ctx context.Context, r typedRecurrence) error {
			want, err := typedTerm(ctx, r.text(), "plain", arith.Int(r.n), 0)
			if err != nil {
				return err
			}
			return fastGives(ctx, r.text(), arith.Int(r.n), r.modulus, want)
		},
	}
}
