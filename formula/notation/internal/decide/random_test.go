package decide_test

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/openchess.git/formula/internal/certify"
	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/prose"
	"example.com/openchess.git/internal/limit"
)

// A writer makes random formulas, with negative arguments, odd limits and late changes of sign.
type writer struct{ *rand.Rand }

func (w writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w writer) linear(variables ...string) string {
	text := w.pick("0", "0", "0", "1", "1", "2", "-1", "-1", "-3", "4", "17", "-19")
	for _, v := range variables {
		text += w.pick("", "+"+v, "+"+v, "+"+v, "-"+v, "-"+v, "+2*"+v)
	}
	return "(" + text + ")"
}

// fill puts a random form for each L, which may have k, and for each N, which has only n.
func (w writer) fill(pattern string) string {
	var text strings.Builder
	for _, r := range pattern {
		switch r {
		case 'L':
			text.WriteString(w.linear("n", "k"))
		case 'N':
			text.WriteString(w.linear("n"))
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

func (w writer) sum() string {
	summand := "binomial(L,L)"
	for range w.IntN(3) {
		summand += w.pick("*binomial(L,L)", "*(-1)^k", "*2^L", "*L", "/L", "/(k+1)", "*L!", "/L!", "*abs(L)", "*[L > 0]",
			"/binomial(n,k)", "*binomial(1/2,L)", "*floor(L/2)", "*0^abs(L)", "*Pochhammer(N,k)", "*(2*k-1)!!", "*min(L,N)",
			"*(Product_{j=1..L} (2*j-N))")
	}
	lo, hi := w.pick("0", "0", "1", "N", "-2"), w.pick("n", "n", "N", "N", "floor(N/2)", "20", "infinity")
	return w.fill(fmt.Sprintf("Sum_{k=%s..%s} (%s)", lo, hi, summand))
}

func (w writer) series() string {
	f := w.pick("x", "(x+x^2)", "(-2*x)", "x^3", "(x/(1-x))")
	return fmt.Sprintf(w.pick("1/(1-%s)", "(1-%s)^17", "sqrt(1+4*%s)", "(1+%s)^(-1/3)", "exp(%s)", "log(1+%s)", "arctan(%s)"), f)
}

func (w writer) formula() string {
	switch sum := w.sum(); w.IntN(10) {
	case 0:
		return w.fill("a(n) = (" + sum + ")*" + w.pick("Fibonacci(N)", "floor(N/3)", "binomial(N,N)", "1/(2*n-41)"))
	case 1:
		return w.fill("a(0) = 1, a(n) = N*a(n-1) + (" + sum + ")")
	case 2:
		return w.fill("a(n) = " + w.pick("binomial(N,N)*abs(N)", "Product_{j=1..n} (j+17)/(2*j-45)", "Sum_{j=0..N} harmonic(j)") +
			w.pick(" + binomial(N,floor(N/2))", " - max(N,N)^2", " + lucas(N)*[N < 0]", " + (N mod 3)*2^N"))
	case 3:
		return w.fill("a(n) = hypergeom([N, " + w.pick("-n", "-n/2", "17-n") + "], [" + w.pick("N", "1/2", "2") + "], " +
			w.pick("1", "-1", "4") + ")")
	case 4:
		return w.pick("G.f.: ", "E.g.f.: ") + w.series() + w.pick("*", " + ", " + x^23*") + w.series()
	case 5:
		return w.fill("a(0) = 1, a(1) = 2, a(19) = 3, " + w.pick("", "(n-19)*", "(2*n-35)*") + "a(n) = N*a(n-1) + " +
			w.pick("a(n-2)", "abs(N)*a(n-2)", "(-1)^n*a(n-2)", "binomial(N,N)", "floor(N/2)", "if(N > 0, a(n-2), 2^n)"))
	default:
		return "a(n) = " + sum
	}
}

func define(t *testing.T, text string) *evaluate.Definition {
	t.Helper()
	line, err := prose.Read(text, prose.Options{})
	if err != nil {
		t.Fatal(text, err)
	}
	d, err := evaluate.Define(t.Context(), line, evaluate.Options{})
	if err != nil {
		t.Fatal(text, err)
	}
	return d
}

// holdsFarOut holds the recurrence that is proved for a formula against its plain terms, far beyond the
// threshold. It reports whether there was one.
func holdsFarOut(t *testing.T, text string, beyond, work int64) bool {
	t.Helper()
	d, meter := define(t, text), exact.NewMeter(t.Context(), evaluate.MaxWork, evaluate.MaxDigits)
	claim := decide.Equal(d, define(t, "a(n) = 0"))
	classes, err := decide.Classes(t.Context(), claim, exact.NewMeter(t.Context(), work, evaluate.MaxDigits))
	if errors.Is(err, certify.ErrRejected) {
		t.Errorf("%s: %v", text, err)
	}
	for _, c := range classes {
		r, term, terms := c.Sides[0], d.Sampler(meter), map[int64]exact.Number{}
		last := max(r.From+3, (beyond-c.From)/c.Stride)
		for n := d.First; n <= c.Index(last+int64(r.Operator.Order())); n++ {
			if terms[n], err = term(n); err != nil && (d.Last() != nil || errors.Is(err, exact.ErrUndecided)) {
				return false // a recurrence that stops early, or an infinite sum whose end the evaluator does not see
			} else if err != nil && n >= c.Index(r.From) && (n-c.From)%c.Stride == 0 {
				t.Fatalf("%s: %v", text, err)
			}
		}
		for j := r.From; j <= last; j++ {
			var sum exact.Number
			for i, coefficient := range r.Operator {
				sum = meter.Add(sum, meter.Mul(exact.FromInt(coefficient.At(big.NewInt(j))), terms[c.Index(j+int64(i))]))
			}
			if r.Has(j) && (!sum.IsZero() || r.Operator.Lead().At(big.NewInt(j)).Sign() == 0) {
				t.Fatalf("%s: its recurrence fails at n = %d", text, c.Index(j))
			}
		}
	}
	return len(classes) > 0
}

func TestRandomSumsGetRecurrencesThatHoldFarOut(t *testing.T) {
	const formulas = 30
	w, proved := writer{rand.New(rand.NewPCG(1, 2))}, 0
	for range formulas {
		if holdsFarOut(t, w.formula(), 50, 50_000_000) {
			proved++
		}
	}
	if proved < formulas/3 {
		t.Errorf("only %d of %d formulas got a recurrence", proved, formulas)
	}
}

func TestAProofEndsWithItsWork(t *testing.T) {
	claim := decide.Equal(define(t, "Sum_{k=0..n} binomial(n,k)^5"), define(t, "Sum_{k=0..n} binomial(n,n-k)^5"))
	p := decide.Decide(t.Context(), claim, exact.NewMeter(t.Context(), 100_000, evaluate.MaxDigits), false)
	if !errors.Is(p.Obstacle, limit.Err) || p.From != nil || p.Failure != nil {
		t.Errorf("got %+v", p)
	}
}

func FuzzRecurrencesHoldFarOut(f *testing.F) {
	f.Add(uint64(1))
	f.Fuzz(func(t *testing.T, seed uint64) {
		holdsFarOut(t, writer{rand.New(rand.NewPCG(seed, 0))}.formula(), 90, 500_000_000)
	})
}
