package check

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

func checkOf(input string) *Check {
	return &Check{Source: terms.Source{Input: bufio.NewReader(strings.NewReader(input))}}
}

// naturals is the sequence a(n) = n, whose one method calls before ahead of each term.
func naturals(hooks *claim.Hooks, before func(n int)) query.Query {
	counter := claim.UpTo(80, func(_ context.Context, n int) (*big.Int, error) {
		before(n)
		return big.NewInt(int64(n)), nil
	})
	return query.Query{Sequence: claim.Sequence{First: 1, Methods: []claim.Method{{Name: "count", Counter: counter, Hooks: hooks}}}}
}

func TestTermsThatAMethodCannotAffordAreLeftUnchecked(t *testing.T) {
	hooks := &claim.Hooks{Affords: func(_ context.Context, _ claim.Depth, n int) bool { return n <= 3 }}
	r, err := checkOf("1, 2, 3, 3, 3, 3").Terms(t.Context(), naturals(hooks, func(int) {}))
	if err != nil || r.Verdict != "inconclusive" || r.Terms.Right != 3 || r.Terms.Unchecked != 3 {
		t.Errorf("got %+v and %v; want only the first 3 judged", r, err)
	}
}

func TestAnInterruptedCheckSaysWhatItFound(t *testing.T) {
	for input, want := range map[string]string{"1, 2, 3, 4, 5, 6": "none was wrong", "1, 7, 3, 4, 5, 6": "at n = 2: given 7"} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := checkOf(input).Terms(ctx, naturals(nil, func(n int) {
			if n == 4 {
				cancel()
			}
		}))
		if stopped, ok := errors.AsType[interruption](err); !ok || !strings.Contains(stopped.Finished(), want) {
			t.Errorf("%s: got %v, want %s", input, err, want)
		}
		cancel()
	}
}

func BenchmarkResiduesOfARecurrence(b *testing.B) {
	const count = 30_000
	formula, err := notation.Parse(b.Context(), "a(n) = n*a(n-1) + (-1)^n, a(0) = 1")
	if err != nil {
		b.Fatal(err)
	}
	q := query.Query{Sequence: problemfile.FormulaSequence(formula), Modulus: 1_000_000_007}
	var rows []string
	for value, err := range q.Terms(b.Context(), "", new(big.Int), big.NewInt(count-1), q.Modulus) {
		if err != nil {
			b.Fatal(err)
		}
		rows = append(rows, fmt.Sprintln(len(rows), value))
	}
	for _, order := range []string{"rising", "falling"} {
		input := strings.Join(rows, "")
		b.Run(order, func(b *testing.B) {
			for b.Loop() {
				if r, err := checkOf(input).Terms(b.Context(), q); err != nil || r.Terms.Right != count {
					b.Fatalf("got %+v and %v", r, err)
				}
			}
		})
		slices.Reverse(rows)
	}
}
