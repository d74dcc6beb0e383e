package problemfile

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"
)

func TestASequenceIsFoundByItsName(t *testing.T) {
	f := mustRead(t, "sequences = [{name = 'a', term = 'r.py:r'}, {name = 'b', term = 'r.py:r'}]")
	for name, want := range map[string]string{"": "a", "a": "a", "B": "b"} {
		if s, err := f.Sequence(name); s.Name != want || err != nil {
			t.Errorf("%q: got %q, %v", name, s.Name, err)
		}
	}
	if _, err := f.Sequence("c"); !says(err, `mine.toml has no sequence "c"; it has a, b`) {
		t.Errorf("got %v", err)
	}
	if _, err := mustRead(t, threeRules+"claims = [{id = 'c', always = 'a'}]").Sequence(""); !says(err, "add one under") {
		t.Errorf("without sequences: got %v", err)
	}
}

func TestASequenceStartsWhereItsObjectsDo(t *testing.T) {
	for head, want := range map[string]int{"": 1, "objects = 'integers'": 0, "objects = 'grids'\nsizes.from = 2": 2} {
		if got := mustRead(t, oneSequence+head).Problem.Sequences[0].First; got != want {
			t.Errorf("%q: got %d, want %d", head, got, want)
		}
	}
}

func TestPublishedTerms(t *testing.T) {
	for _, c := range []struct{ text, want, failure string }{
		{text: "2 5\n3 7\n2 5", want: "b.txt. map[2:5 3:7]"},
		{text: "1 3\n2 5", want: "b.txt, without its terms before n = 2. map[2:5]"},
		{text: "5, 7, 9", want: "b.txt, read as a list from n = 2. map[2:5 3:7 4:9]"},
		{text: "My terms\n2 5\n3 7", want: "b.txt; skipped as text: line 1. map[2:5 3:7]"},
		{text: fmt.Sprintf("2 5\n%d 7", math.MaxInt), want: fmt.Sprintf("b.txt. map[2:5 %d:7]", math.MaxInt)},
		{text: fmt.Sprintf("2 5\n%d 7", uint(math.MaxInt)+1), failure: "in b.txt: line 2: an index here is at most"},
		{text: "2 5\n3 7\n2 6", failure: "in b.txt: line 3: a second, different term for n = 2"},
	} {
		f, err := readBeside(t, "sequences = [{name = 's', first = 2, published = 'b.txt'}]", map[string]string{"b.txt": c.text})
		var got string
		if err == nil {
			published := f.Problem.Sequences[0].Publication
			got = fmt.Sprint(published.Credit, " ", published.Terms)
		}
		if got != c.want || !says(err, c.failure) {
			t.Errorf("%q: got %q, %v", c.text, got, err)
		}
	}
}

func TestOnlyACountAdvisesToRaiseItsReach(t *testing.T) {
	f := mustRead(t, "objects = 'permutations'\nsequences = [{name = 's', count = 'r.py:r', term = 'r.py:t'}]")
	for n, want := range map[int64]string{10: "", 11: "unless the problem file raises count under [sizes]"} {
		if _, err := f.Problem.Sequences[0].Choose("count", big.NewInt(n), 0); !says(err, want) {
			t.Errorf("n = %d: got %v, want %q", n, err, want)
		}
	}
	formula := mustRead(t, "sequences = [{name = 's', formula = 'a(n) = a(n-1)^2 + 1, a(1) = 1'}]").Problem.Sequences[0]
	if _, err := formula.Choose("", big.NewInt(1e15), 0); err == nil || strings.Contains(err.Error(), "[sizes]") {
		t.Errorf("a formula: got %v", err)
	}
}

func TestARuleCannotVouchForItselfAsCountAndTerm(t *testing.T) {
	needs(t, "sh")
	const echo = "while read n; do echo $n; done"
	for keys, want := range map[string]string{
		"term = ['sh', './f']":              "would test nothing",
		"term = ['sh', 'g']":                "holds",
		"term = ['sh', 'f'], formula = 'n'": "holds",
	} {
		const start = "objects = 'integers'\nsizes.exhaustive = 9\nsequences = [{name = 's', count = ['sh', 'f'], "
		f, err := readBeside(t, start+keys+"}]", map[string]string{"f": echo, "g": echo})
		if err != nil {
			t.Fatal(err)
		}
		if got := outcomeOf(t.Context(), f.Problem.Claims[0]); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}

func TestAGuessFromResiduesIsComparedModuloItsPrime(t *testing.T) {
	for formula, want := range map[string]string{
		"a(n) = 2*a(n-1) for n >= 2, with a(1) = 2 (mod 11).":  "holds",
		"a(n) = 13*a(n-1) for n >= 2, with a(1) = 2 (mod 11).": "holds",
		"a(n) = 3*a(n-1) for n >= 2, with a(1) = 2 (mod 11).":  "refuted n = 2",
	} {
		f := mustRead(t, "families.all.source = 'words'\nsequences = [{name = 's', count = 'all', formula = '"+formula+"'}]")
		if got := outcomeOf(t.Context(), f.Problem.Claims[0]); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", formula, got, want)
		}
	}
}
