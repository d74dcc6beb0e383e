package claim

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"strings"
	"testing"
)

// squareMod gives n^2 modulo the number, but not reduced, and is off by one at the given n.
func squareMod(modulus uint64, wrongAt int64) Counter {
	return Residues(modulus, func(_ context.Context, n *big.Int) (*big.Int, error) {
		term := n.Int64()*n.Int64() - int64(modulus)
		if n.Int64() == wrongAt {
			term++
		}
		return big.NewInt(term), nil
	})
}

func TestResiduesAreComparedModuloTheirNumber(t *testing.T) {
	const never = 99
	agreement := func(published string, counters ...Counter) Agreement {
		s := Sequence{Name: "squares", Published: published}
		for i, counter := range counters {
			s.Methods = append(s.Methods, Method{Name: string(rune('a' + i)), Checked: Always(20), Counter: counter})
		}
		return Agreement{Sequence: s}
	}
	for _, test := range []struct {
		check Agreement
		want  string
	}{
		{agreement("", squareMod(10, never), power(2)), "holds"},
		{agreement("9 81", squareMod(10, never)), "holds"},
		{agreement("", squareMod(10, 5), power(2)), "refuted n = 5: a gives 6 modulo 10, b gives 25"},
		{agreement("", squareMod(10, never), squareMod(10, 5)), "refuted n = 5: a gives 5 modulo 10, b gives 6 modulo 10"},
		{agreement("9 91", squareMod(10, never), power(2)), "refuted n = 9"}, // the exact sources differ, but not modulo 10
		{agreement("", squareMod(1, 5), power(2)), "inconclusive the method a gives residues modulo 1"},
		{agreement("", squareMod(7, 5), squareMod(10, never)), "inconclusive the methods a and b give residues modulo different"},
	} {
		if got := outcomeOf(run(t, test.check)); !strings.HasPrefix(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
	if row := run(t, against(squareMod(10, never))).extent(); row != "n = 0..20, tried modulo 10" {
		t.Errorf("the row says %q", row)
	}
}

func TestResiduesServeOnlyTheDivisorsOfTheirNumber(t *testing.T) {
	s := Sequence{Name: "s", Methods: []Method{{Name: "m", Counter: squareMod(10, 0)}}}
	const refusal = "[s, method m: it gives only residues modulo 10 (limit true)]"
	for modulus, want := range map[uint64]string{10: "[9 6]", 5: "[4 1]", 0: refusal, 3: refusal, 100: refusal} {
		if got := collect(t.Context(), s, "", 3, 4, modulus); got != want {
			t.Errorf("modulo %d: got %s", modulus, got)
		}
	}
}

func TestTheTermsBeforeAFailureAreCompared(t *testing.T) {
	for exponent, want := range map[int64]string{2: "inconclusive, 9 cases", 3: "refuted, 3 cases"} {
		check := against(power(exponent))
		check.Sequence.Methods[0].Counter = UpTo(20, func(_ context.Context, n int) (*big.Int, error) {
			if n >= 9 {
				return nil, errors.New("too slow")
			}
			return big.NewInt(int64(n * n)), nil
		})
		if got := summarise(run(t, check)); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// cheaply yields the squares up to n = 5000, and then the error.
func cheaply(end error) func(context.Context, int) iter.Seq2[*big.Int, error] {
	return func(_ context.Context, n int) iter.Seq2[*big.Int, error] {
		return func(yield func(*big.Int, error) bool) {
			for ; n <= 5000; n++ {
				if !yield(big.NewInt(int64(n*n)), nil) {
					return
				}
			}
			if end != nil {
				yield(nil, end)
			}
		}
	}
}

func TestHooksDecideWhichTermsAreCompared(t *testing.T) {
	const published = "2 4\n30 900\n32 1024\n4000 16000000\n"
	isGivenTo := func(last int) func(int) bool { return func(n int) bool { return n <= last } }
	for _, test := range []struct {
		hooks     Hooks
		published string
		want      string
	}{
		{Hooks{Cheaply: cheaply(ErrLimit)}, published + "6000 0", "holds 4 of n = 2..4000"},
		{Hooks{Cheaply: cheaply(ErrLimit)}, published + "4999 0", "refuted n = 4999"},
		{Hooks{Cheaply: cheaply(errors.New("broken"))}, published + "6000 0", "inconclusive broken"},
		{Hooks{Cheaply: cheaply(nil)}, published + "6000 0", "inconclusive the method m gave no term at n = 6000"},
		{Hooks{Affords: func(_ context.Context, _ Depth, n int) bool { return n <= 2 }}, "2 4\n3 0", "holds n = 2"},
		{Hooks{IsGiven: isGivenTo(1)}, published, "holds n = 2"},
		{Hooks{IsGiven: isGivenTo(2)}, published, "inconclusive the rule of m was never used"},
		{Hooks{Confirm: func(context.Context, int, *big.Int) error { return errors.New("fickle") }}, "2 5", "inconclusive at n = 2"},
	} {
		result := run(t, Agreement{Sequence: Sequence{Published: test.published, Methods: []Method{
			{Name: "m", Checked: Always(20), Counter: power(2), Hooks: &test.hooks},
		}}})
		if got := outcomeOf(result) + result.extent(); !strings.HasPrefix(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestFormulasDoNotVouchForEachOtherBesideACount(t *testing.T) {
	check := against(power(2))
	for i := range check.Sequence.Methods {
		check.Sequence.Methods[i].Hooks = &Hooks{IsGiven: func(n int) bool { return n <= 2 }}
	}
	if result := run(t, check); result.Verdict != Holds {
		t.Errorf("two formulas alone: got %s", outcomeOf(result))
	}
	check.Sequence.Published = "2 4"
	wantInconclusive(t, "a starting value was published", run(t, check), "was never used")
}

func TestAFrugalAgreementGoesAsFarAsASecondSource(t *testing.T) {
	check := against(power(2))
	check.Frugal = true
	for short := range 2 {
		check.Sequence.Methods[short].Checked, check.Sequence.Methods[1-short].Checked = Always(7), Always(20)
		methods := run(t, check).Evidence[0].json().Methods
		if methods["right"] != [2]int{0, 7} || methods["tried"] != [2]int{0, 7} {
			t.Errorf("got %v", methods)
		}
	}
}

func TestAffordsStopsAnIncrementalMethodToo(t *testing.T) {
	s := squares(0)
	s.Methods[1].Hooks = &Hooks{Affords: func(_ context.Context, _ Depth, n int) bool { return n <= 3 }}
	if got := run(t, Agreement{Sequence: s}).Evidence[0].json().Methods["sums"]; got != [2]int{2, 3} {
		t.Errorf("got %v", got)
	}
}
