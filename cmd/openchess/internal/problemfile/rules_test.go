package problemfile

import (
	"fmt"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/proof/claim"
)

func TestAMissingProgramIsReportedBeforeAnyRuns(t *testing.T) {
	present, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	for rule, want := range map[string]string{
		fmt.Sprintf("[%q]", present): "",
		"'missing.py:f'":             "mine.toml, line 3: cannot run the function f in missing.py: ",
		"['./missing']":              "; paths start at the folder of the problem file, and a script needs its interpreter first",
		"['missing --flag']":         "; give each word its own quotes",
	} {
		if err := mustRead(t, "[[sequences]]\nname = 's'\nterm = "+rule).Ready(); !says(err, want) {
			t.Errorf("%s: got %v, want %q", rule, err, want)
		}
	}
}

func TestWhatATermsProgramMayDo(t *testing.T) {
	needs(t, "sh")
	const loop = "while read n; do %s; done"
	for _, c := range []struct{ script, keys, want string }{
		{fmt.Sprintf(loop, "echo $((n * n))"), "", "holds"},
		{"read n; echo $((n * n))", "", "holds"},
		{"read n; echo $((n * n + n / 9))", "", "refuted n = 9"},
		{"n=$(cat); echo $((n * n + n / 9))", "", "refuted n = 9"},
		{"read n; echo $((n * n)); [ $n != 4 ]", "", "inconclusive at n = 4: .*crashed"},
		{"read n; echo $((n * n)); [ $n != 10 ]", "", "inconclusive at n = 10: .*crashed"},
		{"read n; echo $((n * n)); echo 0", "", "inconclusive .*more lines than it read"},
		{"read n; [ $n = 4 ] || echo $((n * n))", "", "inconclusive at n = 4: .*too few lines"},
		{fmt.Sprintf(loop, "echo none"), "", `inconclusive .*answered "none", which is no integer`},
		{fmt.Sprintf(loop, "calls=$((calls + 1)); echo $calls"), "", "inconclusive .*it answered 1 and then 2"},

		{"read n; echo $((n * n % 97))", "", "refuted n = 10"},
		{"read n; echo $((n * n % 97))", "modulus = '10^2-3'", "holds"},
		{"read n; echo $((n * n % 97))", "modulus = 89", "refuted n = 10"},
		{"read n; echo $((n * n - 97))", "modulus = 97", "inconclusive .*answered -96, but a residue runs from 0 to 96"},
	} {
		const sequence = "sizes.terms = 10\n[[sequences]]\nname = 's'\nformula = 'a(n) = n^2'\nterm = ['sh', 'term']\n"
		f, err := readBeside(t, sequence+c.keys, map[string]string{"term": c.script})
		if err != nil {
			t.Fatal(err)
		}
		if got := outcomeOf(t.Context(), f.Problem.Claims[0]); !regexp.MustCompile("^" + c.want).MatchString(got) {
			t.Errorf("%s, %s: got %q, want %s", c.script, c.keys, got, c.want)
		}
	}
}

func TestAStrayLineIsNotTakenForATerm(t *testing.T) {
	needs(t, "sh")
	for stray := 1; stray <= 4; stray++ {
		script := fmt.Sprintf("read n; [ $n = %d ] && echo 77 && sleep 0.05; echo $n", stray)
		f, err := readBeside(t, "sequences = [{name = 's', term = ['sh', 'term']}]", map[string]string{"term": script})
		if err != nil {
			t.Fatal(err)
		}
		var given int
		for _, err = range f.Problem.Sequences[0].Terms(t.Context(), "", big.NewInt(1), big.NewInt(5), 0) {
			if err == nil {
				given++
			}
		}
		if given != stray-1 || !says(err, "more lines than it read") {
			t.Errorf("a stray line at n = %d: got %d terms, and then %v", stray, given, err)
		}
	}
}

func TestAResidueIsNeverGivenAsATerm(t *testing.T) {
	s := mustRead(t, "sequences = [{name = 's', term = 'r.py:r', modulus = 1_009}]").Problem.Sequences[0]
	for modulus, isAllowed := range map[uint64]bool{1009: true, 0: false, 1013: false} {
		if _, err := s.Choose("", big.NewInt(5), modulus); (err == nil) != isAllowed {
			t.Errorf("modulo %d: got %v", modulus, err)
		}
	}
}

func TestASlowTermLeavesTheEarlierOnesCompared(t *testing.T) {
	skipIfShort(t)
	needs(t, "sh")
	t.Parallel()
	f, err := readBeside(t, "timeout = 2\nsequences = [{name = 's', formula = 'a(n) = n', term = ['sh', 'term']}]",
		map[string]string{"term": "while read n; do [ $n = 4 ] && sleep 60; echo $n; done"})
	if err != nil {
		t.Fatal(err)
	}
	result := f.Problem.Claims[0].Run(t.Context(), claim.Options{Seed: 1, Depth: claim.Quick})
	if result.Verdict != claim.Inconclusive || result.Evidence[0].Cases != 3 ||
		!strings.Contains(result.Obstacle, "with terms under") {
		t.Errorf("got %+v", result)
	}
}

func TestADefinitionShowsEachHelperOnce(t *testing.T) {
	needs(t, "python3")
	f, err := readBeside(t, "objects = 'words'\nclaims = [{id = 'c', same = ['r.py:f', 'r.py:g']}]", map[string]string{
		"r.py": "K = 2\ndef unused(): pass\ndef half(n): return n // K\ndef f(w): return half(g(w))\ndef g(w): 'Doc'; return half(0)",
	})
	if err != nil {
		t.Fatal(err)
	}
	want := []claim.Definition{
		{Text: "The rule f is the function f in r.py.", Source: "def f(w): return half(g(w))\n\ndef half(n): return n // K\n\nK = 2"},
		{Text: "The rule g is the function g in r.py.", Source: "def g(w): 'Doc'; return half(0)", Doc: "Doc"},
	}
	if got := f.Problem.Define(t.Context()); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestATermMustBeAResidueAtEachPublishedIndex(t *testing.T) {
	needs(t, "python3")
	for body, want := range map[string]string{
		"n * n % 997": "holds",
		"n * n":       "inconclusive at n = 40: the rule f answered 1600, but a residue runs from 0 to 996",
	} {
		f, err := readBeside(t, "sequences = [{name = 's', term = 'r.py:f', modulus = 997, published = 'b.txt'}]",
			map[string]string{"r.py": "def f(n): return " + body, "b.txt": "1 1\n2 4\n40 1600"})
		if err != nil {
			t.Fatal(err)
		}
		if got := outcomeOf(t.Context(), f.Problem.Claims[0]); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %s", body, got, want)
		}
	}
}
