package series

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"strconv"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/internal/limit"
)

// parse reads terms with spaces between them, as in "3 -1/2x^2 O(x^5)". Without an O, it is a polynomial.
func parse(text string) Series {
	s := Series{Known: Whole}
	for term := range strings.FieldsSeq(text) {
		front, power, _ := strings.Cut(strings.TrimSuffix(term, ")"), "x^")
		exponent, _ := strconv.ParseInt(power, 10, 64) // 0 if there is none
		if fraction, ok := new(big.Rat).SetString(front); front == "O(" {
			s.Known = exponent
		} else if !ok {
			s.Monomials = append(s.Monomials, Monomial{exponent, exact.Pi()})
		} else if fraction.Sign() != 0 {
			s.Monomials = append(s.Monomials, Monomial{exponent, exact.FromRat(fraction)})
		}
	}
	return s
}

func show(s Series) string {
	var terms []string
	for _, m := range s.Monomials {
		terms = append(terms, strings.TrimSuffix(fmt.Sprintf("%vx^%d", m.Coefficient, m.Exponent), "x^0"))
	}
	if s.Known != Whole {
		terms = append(terms, fmt.Sprintf("O(x^%d)", s.Known))
	}
	if len(terms) == 0 {
		return "0"
	}
	return strings.Join(terms, " ")
}

func apply(r Ring, operation string, a, b Series) Series {
	half := exact.FromRat(big.NewRat(-1, 2))
	part := func(hyperbolic bool, i int) Series {
		sin, cos := r.SinCos(a, hyperbolic)
		return [...]Series{sin, cos}[i]
	}
	return map[string]func() Series{
		"+":          func() Series { return r.Add(a, b) },
		"-":          func() Series { return r.Sub(a, b) },
		"*":          func() Series { return r.Mul(a, b) },
		"/":          func() Series { return r.Quo(a, b) },
		"^":          func() Series { return r.Pow(a, b.Coefficient(0)) },
		"scale":      func() Series { return r.Scale(a, b.Coefficient(b.Degree()), b.Degree()) },
		"contract":   func() Series { return r.Contract(a, b.Degree()) },
		"of":         func() Series { return r.Compose(a, b) },
		"derivative": func() Series { return r.Derivative(a) },
		"integral":   func() Series { return r.Integral(a) },
		"reversion":  func() Series { return r.Reversion(a) },
		"exp":        func() Series { return r.Exp(a) },
		"log":        func() Series { return r.Log(a) },
		"sin":        func() Series { return part(false, 0) },
		"cos":        func() Series { return part(false, 1) },
		"sinh":       func() Series { return part(true, 0) },
		"cosh":       func() Series { return part(true, 1) },
		"arcsin":     func() Series { return r.Arc(a, -1, half) },
		"arctan":     func() Series { return r.Arc(a, 1, exact.Int(-1)) },
	}[operation]()
}

func TestResults(t *testing.T) {
	kinds := map[string]error{
		"imprecise": ErrImprecise, "fractional": ErrFractional,
		"undefined": exact.ErrUndefined, "undecided": exact.ErrUndecided, "limit": limit.Err,
	}
	text, err := os.ReadFile("testdata/results.txt")
	if err != nil {
		t.Fatal(err)
	}
	names := strings.NewReplacer("far-4", fmt.Sprint(far-4), "far-3", fmt.Sprint(far-3), "far-2", fmt.Sprint(far-2),
		"far-1", fmt.Sprint(far-1), "far", fmt.Sprint(far), "half", fmt.Sprint(far/2))
	for line := range strings.SplitSeq(string(text), "\n") {
		cells := strings.Split(names.Replace(line), "|")
		if len(cells) == 1 || strings.HasPrefix(cells[0], "#") {
			continue
		}
		r, want := Ring{exact.NewMeter(t.Context(), 1e6, 1000), 6}, strings.TrimSpace(cells[3])
		var got Series
		err := r.Run(func() { got = apply(r, strings.TrimSpace(cells[1]), parse(cells[0]), parse(cells[2])) })
		if !errors.Is(err, kinds[want]) || err == nil && show(got) != want {
			t.Errorf("%s: got %s and %v", line, show(got), err)
		}
	}
}

// The work follows the number of terms, and not the size of their exponents.
func TestSparseSeriesAreCheap(t *testing.T) {
	for _, row := range [][4]string{
		{"1 1x^1", "*", "1 1x^900000", "1 1x^1 1x^900000 1x^900001"},
		{"1 1x^1 O(x^900000)", "*", "1 1x^1", "1 2x^1 1x^2 O(x^900000)"},
		{"1 1x^1", "*", "1 1x^800000 O(x^800001)", "1 1x^1 1x^800000 O(x^800001)"},
		{"1 1x^1 O(x^5000)", "*", "1 1x^4000 1x^6000", "1 1x^1 1x^4000 1x^4001 O(x^5000)"},
		{"1x^1", "/", "1 -1x^400000", "1x^1 1x^400001 1x^800001 O(x^1000001)"},
		{"1 1x^300000", "^", "3", "1 3x^300000 3x^600000 1x^900000"},
		{"1x^400000", "exp", "", "1 1x^400000 1/2x^800000 O(x^1000000)"},
	} {
		r := Ring{exact.NewMeter(t.Context(), 1_000_000, 1000), 1_000_000}
		var got Series
		if err := r.Run(func() { got = apply(r, row[1], parse(row[0]), parse(row[2])) }); err != nil || show(got) != row[3] {
			t.Errorf("%q: got %s and %v", row, show(got), err)
		}
	}
}

func TestTheLimitOnMemory(t *testing.T) {
	eighthOfAMegabyte := exact.FromInt(new(big.Int).Lsh(big.NewInt(1), 1<<20))
	for count, want := range map[int64]string{1000: "<nil>", 1100: "the coefficients of a series take more than 128 MB"} {
		r := Ring{exact.NewMeter(t.Context(), 1e6, 1e6), count}
		err := r.Run(func() { r.FromCoefficients(func(int64, []exact.Number) exact.Number { return eighthOfAMegabyte }) })
		if fmt.Sprint(err) != want {
			t.Errorf("%d coefficients: got %v", count, err)
		}
	}
}
