package notation_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation"
)

// inFull returns a finding with all that it says, and the number of indices that were tested.
func inFull(f notation.Finding) string {
	verdict, says := summary(f)
	return strings.TrimSpace(fmt.Sprintf("%s, %d tested: %s", verdict, f.Tested, says))
}

func TestWhichIndicesAreTestedAndWhatIsSaidOfThem(t *testing.T) {
	squares := func(first, last int64) map[int64]*big.Int {
		terms := map[int64]*big.Int{}
		for n := first; n <= last; n++ {
			terms[n] = big.NewInt(n * n)
		}
		return terms
	}
	const vacuous = "no terms, 0 tested: it holds on all other terms that were tried too, and so the given ones do not test it"
	withGap := squares(0, 4)
	withGap[8], withGap[50] = big.NewInt(64), big.NewInt(2500)
	for _, row := range []struct {
		terms      map[int64]*big.Int
		line, want string
	}{
		{
			squares(0, 9), "a(n+m) = (n+m)^2 + [m = 9]",
			"undecided, 10 tested: it would fail at n = 0, but only assuming that m is any natural number",
		},
		{squares(0, 9), "a(n^2) = n^4", "holds, 4 tested:"},
		{squares(0, 9), "a(2n+3) = (2n+3)^2 + [n = 1] for n >= 2", "holds, 2 tested:"},
		{squares(0, 9), "a(3n-3) = (3n-3)^2 + [n = 2] for n >= 3", "holds, 2 tested:"},
		{squares(0, 9), "a(floor(n/2)) = floor(n/2)^2", "holds, 6 tested:"},
		{squares(0, 9), "Sum_{k=0..n} a(k) = n(n+1)(2n+1)/6", "holds, 10 tested:"},
		{withGap, "a(n^1) = n^2", "holds, 7 tested:"},
		{withGap, "a(n) = a(floor(n/2)) + n^2 - floor(n/2)^2", "holds, 5 tested:"},
		{squares(0, 9), "a(2n+3) = (2n+3)^2 for n >= 2", "holds, 2 tested:"},
		{squares(0, 9), "a(n) = a(n-1) + 2n - 1, a(4) = 16", "holds, 6 tested:"},
		{squares(0, 9), "a(2n) = 4a(n), a(4) = 16", "holds, 5 tested:"},
		{squares(0, 9), "a(n) = 0/n + a(n-1) + 2n - 1", "holds, 9 tested:"},
		{
			squares(1, 9), "a(n) = 0/(n-1) + a(n-1) + 2n - 1, a(0) = 0",
			"undecided, 8 tested: at n = 1, it divides by 0; it holds from n = 2",
		},
		{
			squares(0, 9), "a(0) = 0. a(-n) = a(n)",
			"no terms, 1 tested: \"a(-n) = a(n)\" cannot be tested on the given terms; the rest holds",
		},
		{squares(0, 9), "a(n+9) = (n+9)^2 + a(0)", "holds, 1 tested:"},
		{squares(0, 9), "n^2 = n*n = a(n)", "holds, 10 tested:"},
		{squares(0, 9), "a(n) = n^2 = n^2 + [n = 7] = n^2 + [n = 3]", "refuted, 10 tested: 3"},
		{squares(0, 9), "a(n) = n^2 + [n = 3]; a(k) = k^2 - [k = 3]", "refuted, 10 tested: 3 holds from n = 4"},
		{squares(0, 9), "a(n) = a(n-50)", "no terms, 0 tested: it speaks of none of the given terms"},
		{squares(0, 9), "a(n) = n^2*(n-3)/(n-3)", "undecided, 9 tested: at n = 3, it divides by 0; it holds from n = 4"},
		{
			squares(0, 9), "a(n) = n^2*(n-7)/(n-7)",
			"undecided, 9 tested: at n = 7, it divides by 0; it holds at each index that could be tested, 9 in all",
		},
		{squares(0, 9), "a(n) = n^2/0", "undecided, 0 tested: at n = 0, it divides by 0"},
		{squares(0, 9), "a(n) = n^2*n/[n/2]/2", "refuted, 8 tested: 3"},
		{squares(0, 9), "a(n) = n^2 + [n < 6]", "refuted, 10 tested: 0"},
		{squares(0, 9), "a(n) = n^2 + [n = 2]", "refuted, 10 tested: 2 holds from n = 3"},
		{squares(0, 29), "a(n) = n^2 + [n = 22]", "refuted, 30 tested: 22"},
		{squares(0, 4), "a(n) = (n+1)^2", "refuted, 5 tested: 0 holds with the index shifted by 1: its a(n) is the given a(n+1)"},
		{
			squares(0, 9), "a(n) = (n+1)^2, a(-2) = 1",
			"refuted, 10 tested: 0 holds with the index shifted by 1: its a(n) is the given a(n+1)",
		},
		{squares(0, 9), "a(n) = (n+1)^2, a(-3) = 1", "refuted, 10 tested: 0"},
		{
			squares(0, 9), "a(n) = (n+1)^2, a(-4) = 9, a(-3) = 4, a(-2) = 1",
			"refuted, 10 tested: 0 holds with the index shifted by 1: its a(n) is the given a(n+1)",
		},
		{
			squares(0, 9), "a(n) = n^2. a(n) = (n+1)^2.",
			"refuted, 10 tested: 0 holds with the index shifted by 1: its a(n) is the given a(n+1)",
		},
		{squares(0, 9), "a(0) = 0, a(n) = (n+1)^2.", "refuted, 10 tested: 1"},
		{squares(0, 9), "a(n) = n^2. a(3) = 4.", "refuted, 10 tested: 3"},
		{
			squares(0, 9), "a(n) = F(n)*0 + (n+1)^2",
			"undecided, 10 tested: it would fail at n = 0, but only assuming that F is the manual's Fibonacci function; " +
				"it then holds with the index shifted by 1: its a(n) is the given a(n+1)",
		},
		{
			squares(0, 9), "a(n) = F(n)",
			"undecided, 10 tested: it would fail at n = 2, but only assuming that F is the manual's Fibonacci function",
		},
		{squares(0, 59), "G.f.: x(1+x)/(1-x)^3", "holds, 60 tested:"},
		{squares(0, 59), "G.f.: x(1+x)/(1-x)^3 + x^59", "refuted, 60 tested: 59"},
		{squares(0, 9), "G.f.: (x + 4x^2 + 9x^3 + ...)", "holds, 4 tested:"},
		{squares(0, 9), "G.f.: A(x)/x = (1+x)/(1-x)^3", "holds, 9 tested:"},
		{squares(0, 9), "Sum_{n>=0} a(n)*x^n = x(1+x)/(1-x)^3", "holds, 10 tested:"},
		{squares(0, 9), "Sum_{n>=20} a(n)*x^n = 0", "no terms, 0 tested: it speaks of none of the given terms"},
		{
			squares(0, 9), "G.f.: 1/(1/(1-x) - 1/(1-x))",
			"undecided, 0 tested: at n = 0, too few coefficients of a series are known",
		},
		{squares(1, 9), "G.f.: (1-x)^3*A(x) = x", "refuted, 9 tested: 2 holds from n = 3"},
		{
			squares(2, 9), "G.f.: (1-x)^3*A(x) = x(1+x)",
			"undecided, 8 tested: it would fail at n = 1, but only assuming that the terms before the first given one are 0; " +
				"it then holds from n = 5",
		},
		{squares(20_000, 20_000), "G.f.: 400000000*x^20000", "holds, 1 tested:"},
		{
			squares(20_000, 20_001), "G.f.: 400000000*x^20000",
			"too much work, 1 tested: at n = 20001, a series is expanded only up to x^20000; " +
				"it holds at each index that could be tested, 1 in all",
		},
		{squares(20_000, 20_000), "G.f.: 2*A(x) = 800000000*x^20000", "holds, 1 tested:"},
		{squares(0, 9), "a(2n+3) = (2n+3)^2", "holds, 4 tested:"},
		{squares(0, 3), "a(n) = -n^2", "refuted, 4 tested: 1 holds with the opposite sign"},

		// Only a test that could have failed counts.
		{squares(0, 9), "a(n) = a(n)", vacuous},
		{squares(0, 9), "a(n)^2 >= 0", vacuous},
		{squares(0, 9), "0 <= a(n) mod 4 < 4", vacuous},
		{squares(0, 9), "0 <= abs(a(n)) <= n^3", "holds, 10 tested:"},
		{squares(0, 9), "n^3 >= abs(a(n)) >= 0", "holds, 10 tested:"},
		{squares(0, 9), "a(n)^2 + a(n-1)^2 >= 2a(n)a(n-1)", vacuous},
		{squares(0, 9), "abs(a(n)) + 1 > a(n)", vacuous},
		{squares(0, 9), "a(n) <= 100^(n^2)", "holds, 10 tested:"},
		{squares(1, 9), "a(n)^2 > 0", "holds, 9 tested:"},
		{squares(0, 9), "a(n)^2 + a(n-1) >= 0", "holds, 9 tested:"},
		{squares(0, 9), "G.f.: A(x) = x*A(x) + (1-x)*A(x)", vacuous},
		{squares(0, 9), "a(n) = a(n mod 5) + n^2 - (n mod 5)^2", "holds, 5 tested:"},
		{squares(0, 9), "n*a(n) = n^3", "holds, 9 tested:"},

		// All that is given is tested.
		{withGap, "a(n) = a(n-1) + 2n - 1, a(0) = 0", "holds, 7 tested:"},
		{withGap, "a(n) = a(n-1) + 2n - 1 + [n = 30], a(0) = 0", "refuted, 7 tested: 50"},
		{squares(5, 9), "a(n) = a(n-1) + 2n - 1, a(0) = 1", "refuted, 5 tested: 5"},
		{squares(0, 9), "Sum_{n>=0} a(n)*x^(3n) = x^3*(1+x^3)/(1-x^3)^3 + x^27", "refuted, 10 tested: 27"},
		{squares(0, 9), "G.f.: A(x^2) = x^2*(1+x^2)/(1-x^2)^3 + x^18", "refuted, 10 tested: 18"},
		{squares(0, 9), "a(n) = log(n+2) = n^2 + [n = 8]", "refuted, 10 tested: 8"},
		{squares(0, 9), "a(n) = Sum_{k=1..10^12} k = n^2 + [n = 8]", "refuted, 10 tested: 8"},
		{
			squares(0, 9), "G.f.: 2/x + x(1+x)/(1-x)^3",
			"undecided, 10 tested: it holds apart from its coefficient 2 of x^-1, which comes before the first term",
		},

		{nil, "a(n) = n^2", "no terms, 0 tested: it speaks of none of the given terms"},
		{map[int64]*big.Int{1 << 62: big.NewInt(1), 1<<62 + 1: big.NewInt(2)}, "a(n) = 1", "holds, 1 tested:"},
	} {
		if got := inFull(check(t, row.line, row.terms, "")); got != row.want {
			t.Errorf("%s\n\tgot  %s\n\twant %s", row.line, got, row.want)
		}
	}
}

func TestTermsThatNoTestUsedAreNamed(t *testing.T) {
	terms := termsFrom(0, "7", "1", "1", "2", "3", "5")
	terms[10] = big.NewInt(999)
	f := check(t, "a(n) = a(n-1) + a(n-2) for n > 2", terms, "")
	if f.Verdict != notation.Holds || !slices.Equal(f.Untouched(), []int64{0, 10}) {
		t.Errorf("got %+v", f)
	}
}
