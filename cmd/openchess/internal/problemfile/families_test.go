package problemfile

import (
	"context"
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/openchess.git/proof/claim"
)

func needs(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts Python many times, or waits for it")
	}
}

func readIn(t testing.TB, folder, content string) *File {
	t.Helper()
	needs(t, "python3")
	f, err := parse(t.Context(), "mine.toml", folder, content)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(f.Close)
	return f
}

func outcomeOf(ctx context.Context, c claim.Claim) string {
	result := c.Run(ctx, claim.Options{Seed: 1, Depth: claim.Quick})
	if result.Counterexample != nil {
		return "refuted " + result.Counterexample.Error()
	}
	return string(result.Verdict) + " " + result.Obstacle
}

func TestTheSecondVersionOfTheFormatKeepsItsMeaning(t *testing.T) {
	needs(t, "python3")
	for _, name := range []string{"families", "paving", "residues"} {
		f, err := Read(t.Context(), "testdata/second-version/"+name+Extension)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(f.Close)
		for _, c := range f.Problem.Claims {
			got := outcomeOf(t.Context(), c)
			if strings.HasPrefix(got, "inconclusive") || strings.HasPrefix(got, "refuted") != c.KnownFalse {
				t.Errorf("%s: %s", c.ID, got)
			}
		}
	}
}

func TestAwkwardFamiliesAndRulesHaveTheirVerdicts(t *testing.T) {
	skipIfShort(t)
	needs(t, "sed")
	cases := [][2]string{
		{`bijection = "@turn", over = "necklaces", onto = "necklaces"`, "holds"},
		{`same = ["@spoil", "@ones"], over = "lists"`, "holds"},
		{`equidistributed = ["@spoil", "@zeros"], over = ["lists", "words"]`, "holds"},
		{`bijection = "@itself", over = "words", onto = "lists"`, "holds"},
		{`same = ["@spelled", ["sed", "s/.*/[\"it's\", &]/"]], over = "lists"`, "holds"},
		{`same = ["@ones_as_text", ["sed", "s/[^0-9,]//g; s/,/ /g; s/.*/\"&\"/"]], over = "nested"`, "holds"},
		{`bijection = "flip", over = "nonzero", onto = "nonzero"`, `refuted n = 1: flip maps \[1\] to \[0\], which is not in nonzero`},
		{`bijection = "flip", over = "lists", onto = "lists"`, "holds"},

		{`bijection = "@blank", over = "necklaces", onto = "necklaces"`, `refuted n = 1: .*both Necklace\(beads=\[0\]\) and`},
		{`bijection = "@itself", over = "nonzero", onto = "lists"`, `refuted n = 1: itself maps nothing to \[0\]`},
		{`same = ["@cached_ones", "@cached_zeros"], over = "words"`, `refuted \[0\]: `},

		{`equinumerous = ["twice", "lists"]`, `inconclusive at n = 1: twice\(1\): it yields \[1, 2\] twice`},
		{`always = "@constant", over = "rotations"`, `inconclusive .*yields Necklace.* twice`},
		{`always = "@constant", over = "nothing"`, "inconclusive there are no nothing"},
		{`always = "@constant", over = "incomparable"`, "inconclusive .*has no =="},
		{`always = "flip", over = "necklaces"`, "inconclusive .*JSON cannot hold"},
		{`always = "@itself", over = "lists"`, `inconclusive at \[0\]: .*returned \(0,\), which is no integer`},
		{`same = ["@ones", "@alias"], over = "words"`, "inconclusive the rules ones and alias are both the function ones"},
		{`equidistributed = ["@ones", "@alias"], over = "lists"`, "inconclusive .*are both the function"},
		{`equinumerous = ["lists", "also_words"]`, "inconclusive .*same definition"},
		{`equidistributed = ["@ones", "@alias"], over = ["lists", "also_words"]`, "inconclusive .*same definition"},
		{`equidistributed = ["@ones", "@zeros"], over = ["lists", "also_words"]`, "holds"},
		{`equidistributed = ["@ones", "@ones"], over = "lists"`, "inconclusive .*compared with itself"},
		{`equidistributed = ["@constant", "@constant"], over = ["lists", "words"]`, "inconclusive .*only ever gave one answer"},
		{`equidistributed = ["@stops", "@stops"], over = ["lists", "words"]`, `inconclusive at n = 2: at \[1, 0\]: .*StopIteration`},
		{`always = "@dies", over = "lists"`, `inconclusive at \[0, 1, 1\]: the rule dies: it crashed`},
		{`bijection = "@stops", over = "lists", onto = "lists"`, `refuted n = 1: stops maps \[0\] to 0 \(of type int, where .* list\)`},
		{`bijection = "@forgetful", over = "lists", onto = "lists"`, "inconclusive .*returned None"},
		{`bijection = "@turn", over = "lists", onto = "lists"`, `inconclusive at n = 1: at \[0\]: .*AttributeError`},
	}
	text := "sizes = {exhaustive = 3, sampled = 3}\nrules.flip = ['sed', 'y/01/10/']\nfamilies.lists.every = '@words'\n" +
		"families.nonzero = {source = 'lists', where = ['sed', 's/.*1.*/1/; s/.*0.*/0/']}\n"
	for name := range strings.FieldsSeq("necklaces rotations nested twice nothing incomparable also_words") {
		text += fmt.Sprintf("families.%s.every = '@%[1]s'\n", name)
	}
	text += "claims = [\n"
	for i, c := range cases {
		text += fmt.Sprintf("{id = 'c%d', %s},\n", i, c[0])
	}
	f := readIn(t, "testdata", strings.ReplaceAll(text, "@", "awkward.py:")+"]")
	for i, c := range cases {
		if got := outcomeOf(t.Context(), f.Problem.Claims[i]); !regexp.MustCompile("^" + c[1]).MatchString(got) {
			t.Errorf("%s: got %q, want %s", c[0], got, c[1])
		}
	}
}

func TestARuleForEveryIndexIsComparedWithItsException(t *testing.T) {
	for formula, want := range map[string]string{
		"a(n) = n; a(n) = 0 for n odd":                  "refuted",
		"a(n) = n mod 2; a(n) = 0 for n even":           "holds",
		"a(n) = a(n-1) for n >= 3; a(n) = n for n <= 2": "holds",
	} {
		f := readIn(t, "testdata", fmt.Sprintf("sequences = [{name = 's', formula = %q}]", formula))
		if got := outcomeOf(t.Context(), f.Problem.Claims[0]); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %s", formula, got, want)
		}
	}
}

func TestAHangInPythonNamesItsObject(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	f := readIn(t, "testdata", "objects = 'words'\ntimeout = 2\nsequences = [{name = 's', count = 'awkward.py:hangs'}]")
	if _, err := f.Problem.Sequences[0].Term(t.Context(), "", big.NewInt(2), 0); !says(err, "at [1 0]: the rule hangs: it hangs") {
		t.Errorf("got %v", err)
	}
}

func TestAnErrorInAFamilyOrItsClaimNamesItsLine(t *testing.T) {
	const head = "rules = {r = 'r.py:r', s = './r.py:r', p = ['./p']}\n[families.f]\n"
	const claims = head + "every = 'r.py:f'\n[families.g]\nsource = 'grids'\ndecode = 'r.py:g'\n[[claims]]\nid = 'c'\n"
	for text, want := range map[string]string{
		head:                                      "line 2: the family f needs the key every",
		head + "evry = 'r'":                       `line 3: unknown key "evry"; did you mean "every"`,
		head + "every = 'p'":                      "line 3: every must be a Python function",
		head + "every = 'r'\ndecode = 's'":        "line 4: decode needs a source",
		head + "every = 'r'\nsource = 'words'":    "line 4: with every, a source needs decode",
		head + "source = 'graphs'":                `line 3: unknown source "graphs"`,
		head + "every = 'r'\nletters = 3":         "line 4: only words and grids",
		head + "source = 'grids'\nexhaustive = 6": "line 4: exhaustive must be a whole number from 1 to 5",
		head + "every = 'r'\n[families.r]":        "line 4: r is the name of both",

		claims + "always = 'r'":                                 "line 9: always needs to know its family",
		claims + "always = 'r'\nover = 'ff'":                    `line 10: there is no family "ff" under [families]; did you mean "f"`,
		claims + "always = 'g'\nover = 'f'":                     "line 9: g is a family",
		claims + "always = 'r'\nonto = 'f'":                     "line 10: the key onto does not go with always",
		claims + "always = 'r'\nover = 'f'\nknown_false = 'no'": "line 11: known_false must be true or false",
		claims + "same = ['r', 's']\nover = 'f'":                "line 9: the rules r and s are both the function r",
		claims + "same = ['p', ['./p']]\nover = 'f'":            "line 9: same names the rule p twice",
		claims + "equidistributed = ['r', 's']\nover = 'f'":     "line 9: the rules r and s are both",
		claims + "equidistributed = ['r', 'p']\nover = ['f']":   "line 10: over must name one family, or one for each",
		claims + "equinumerous = ['f']":                         "line 9: equinumerous takes two families",
		claims + "equinumerous = ['f', 'g']":                    "line 9: the family g has decode and no every",
		claims + "bijection = 'r'\nover = 'f'":                  "line 9: bijection needs the key onto",
		claims + "distribution = 'r'\nover = 'f'":               "line 9: distribution needs either",

		claims + "distribution = 'r'\nover = 'f'\nformula = 'T(n,k) = ('":    "line 11: cannot use the formula",
		claims + "equinumerous = ['f', 'h']\n[families.h]\nevery = 'r.py:f'": "line 9: the families f and h have the same definition",
	} {
		if _, err := readString(t.Context(), text); !says(err, want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// BenchmarkCount counts the 3^14 words that have no two equal letters in a row: as a built-in kind, as a listed family, and by
// the loop that the rule's author would write.
func BenchmarkCount(b *testing.B) {
	const n, want = 14, 3 << 13
	folder := b.TempDir()
	const source = `from itertools import product
def words(n): return product(range(3), repeat=n)
def rule(w): return all(a != b for a, b in zip(w, w[1:]))
`
	if err := os.WriteFile(filepath.Join(folder, "r.py"), []byte(source), 0o666); err != nil {
		b.Fatal(err)
	}
	for name, objects := range map[string]string{
		"file": "objects = 'words'\nletters = 3", "listed": "families.f.every = 'r.py:words'",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				f := readIn(b, folder, objects+"\nsizes.count = 14\nsequences = [{name = 's', count = 'r.py:rule'}]")
				if got, err := f.Problem.Sequences[0].Term(b.Context(), "", big.NewInt(n), 0); err != nil || got.Int64() != want {
					b.Fatal(got, err)
				}
				f.Close()
			}
		})
	}
	b.Run("loop", func(b *testing.B) {
		loop := fmt.Sprintf("%sprint(sum(rule(w) for w in words(%d)))", source, n)
		for b.Loop() {
			if got, err := exec.Command("python3", "-c", loop).Output(); err != nil || strings.TrimSpace(string(got)) != fmt.Sprint(want) {
				b.Fatal(string(got), err)
			}
		}
	})
}
