package expr_test

import (
	"fmt"
	"testing"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/prose"
)

func TestAffineForms(t *testing.T) {
	const none = "[] 0 false"
	for text, want := range map[string]string{
		"(2n + 1)*3": "[6 0] 3 true", "4 - 3*(n - k)": "[-3 3] 4 true", "2*3*k - (1 + 1)*n": "[-2 6] 0 true",
		"n*k": none, "n/2": none, "2^n": none, "99999*(99999*(99999*(99999*n)))": none,
	} {
		line, err := prose.Read("T(n,k) = "+text, prose.Options{Triangle: true})
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(expr.Affine(line.Functions["T"][0].Body, "n", "k")); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
