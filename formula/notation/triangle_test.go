package notation

import (
	"strings"
	"testing"
)

func TestATriangleGivesItsEntries(t *testing.T) {
	for text, want := range map[string]string{ // at n = 5 and k = 2
		"T(n,k) = binomial(n,k)":                                 "10",
		"binomial(n,k)*binomial(n,k-1)/n":                        "10",
		"A(m,j) = Sum_{k=0..j} (-1)^k*binomial(m+1,k)*(j+1-k)^m": "66",
		"T(n,k) = b(k,n) where b(i,j) = i - j":                   "-3",
		"T(n,k) = n/k":                                           "5/2",

		"T(n,k) = 1/(k-2)":                           "divides by",
		"T(n,k) = T(n-1,k) + T(n-1,k-1), T(0,0) = 1": "closed form",
		"a(n) = n":             "two arguments",
		"T(n,k) = 2^n mod k+7": "brackets",
	} {
		var got string
		triangle, err := ParseTriangle(text)
		if err == nil {
			entry, errEntry := triangle.Entry(t.Context(), 5, 2)
			if err = errEntry; err == nil {
				got = entry.RatString()
			}
		}
		if got != want && (err == nil || !strings.Contains(err.Error(), want) || want[len(want)-1] <= '9') {
			t.Errorf("%s: got %q, %v, want %s", text, got, err, want)
		}
	}
}
