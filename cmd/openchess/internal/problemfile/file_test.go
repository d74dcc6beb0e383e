package problemfile

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const examples = "../../../../docs/examples"

func readString(ctx context.Context, content string) (*File, error) {
	return parse(ctx, "mine.toml", examples, content)
}

// firstVersion has the examples that came with the first version of the format. They must never be edited: a file
// that was read once stays readable. The same goes for testdata/second-version.
const firstVersion = "testdata/first-version"

// exampleTexts returns the names of the problem files in the folder, by their text.
func exampleTexts(t testing.TB, folder string) map[string]string {
	t.Helper()
	names := map[string]string{}
	paths, _ := filepath.Glob(folder + "/*.toml") // the pattern is sound
	if len(paths) < 5 {
		t.Fatalf("%s has only %v", folder, paths)
	}
	for _, path := range paths {
		text, err := readText(path)
		if err != nil {
			t.Fatal(err)
		}
		names[text] = filepath.Base(path)
	}
	return names
}

func TestEachExampleOpens(t *testing.T) {
	for _, folder := range []string{firstVersion, examples} {
		for text, name := range exampleTexts(t, folder) {
			if err := readIn(t, examples, text).Ready(); err != nil {
				t.Errorf("%s/%s: %v", folder, name, err)
			}
		}
	}
}

func TestAnErrorNamesItsLineAndCause(t *testing.T) {
	const head = "objects = 'words'\n[rules]\nr = 'r.py:r'\ns = ['./s']\n"
	const claims, sequences = head + "[[claims]]\nid = 'c'\n", head + "[[sequences]]\nname = 's'\n"
	for text, want := range map[string]string{
		"":                                             `line 1: .*no \[\[claims\]\]`,
		"\ntitle = 'a":                                 "line 2: not valid TOML",
		"title = 'a'\n\ntitle = 'b'":                   "line 3: not valid TOML",
		"[[sequences]]\nletters = 3":                   "line 2: the key letters belongs at the top",
		"\n\nobjcts = 'words'":                         `line 3: unknown key "objcts"; did you mean "objects"`,
		"objects = 'permutation'":                      `line 1: .*did you mean "permutations"`,
		"objects = 'integers'\nletters = 2":            "line 2: only words and grids",
		"objects = 'words'\nletters = 1":               "line 2: letters must be a whole number from 2",
		"objects = 'words'\nletters = '2'":             "line 2: .*without quotes",
		"\ntitle =\u00A0'a'":                           "line 2: .*no-break space",
		"title = 3":                                    "line 1: title must be some text",
		"[rules]\nr = './program'":                     "line 2: r must be a Python function",
		"[rules]\nr = []":                              "line 2: r must be a Python function",
		"[rules]\nr = ['a', 1]":                        "line 2: each word",
		"[rules]\n'<b>' = 'r.py:r'":                    "line 2: the name .* only letters",
		"[[claims]]\nid = 'c'\nalways = 'r'":           "line 3: always needs to know the objects",
		"claims = [{id = 'c'},\n{idd = 'd'}]":          "line 1: the claim c needs exactly one",
		head + "[claims]\nid = 'c'":                    `line 5: claims must be a list, as in \[\[claims\]\]`,
		head + "[[claim]]\nid = 'c'":                   `line 5: .*did you mean "claims"`,
		head + "[[claims]]\nalways = 'r'":              "line 5: .*needs the key id",
		head + "[sizes]\nexhaustive = 40":              "line 6: exhaustive must be .* to 33",
		head + "[sizes]\nfrom = 5\nsampled = 4":        "line 7: sampled must be .* from 5",
		claims + "statements = 'x'":                    `line 7: .*did you mean "statement"`,
		claims + "always = 'r'\nsame = []":             "line 5: .*exactly one",
		claims + "always = 'rr'":                       `line 7: there is no rule "rr" .*did you mean "r"`,
		claims + "always = ['r']":                      "line 7: always takes one rule",
		claims + "same = ['r']":                        "line 7: same takes two",
		claims + "same = ['r', 'r']":                   "line 7: .*twice",
		claims + "implies = ['r', 's', 'r']":           "line 7: implies takes two",
		sequences:                                      "line 5: .*needs one or more",
		sequences + "formula = 'a(n) = (n'":            "line 7: cannot use the formula",
		sequences + "formula = '@none.txt'":            "line 7: cannot read the formula",
		sequences + "modulus = 7":                      "line 7: .*has no term",
		sequences + "term = 's'\nmodulus = 1":          "line 8: modulus must be",
		sequences + "term = 's'\nmodulus = '2^64'":     "line 8: modulus must be",
		sequences + "term = 's'\nmodulus = 2024-01-01": "line 8: modulus must be",
		"mod = 1000000007":                             `line 1: .*write modulus = `,
		sequences + "published = 'none.txt'":           "line 7: cannot read",
		sequences + "first = -1\ncount = 'r'":          "line 8: count reaches only",

		sequences + "first = 99\npublished = 'b000108.txt'":         "line 8: .*no term from n = 99",
		sequences + "formula = 'a(n) = 2*a(n-1), a(3) = 1'":         "line 7: .*set first = 3",
		sequences + "count = 'r'\n[[sequences]]\nname = 'S'":        "line 8: .*two sequences",
		claims + "always = 'r'\n[[claims]]\nid = 'C'\nalways = 's'": "line 8: .*two claims",
	} {
		if _, err := readString(t.Context(), text); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestSizesHoldAtEveryDepth(t *testing.T) {
	const head = "sequences = [{name = 's', formula = 'a(n) = n'}]\n[families.f]\n"
	for text, want := range map[string]string{
		"source = 'permutations'":                                    "1 {7 8 10}",
		"source = 'permutations'\n[sizes]\nexhaustive = 11":          "1 {11 11 11}",
		"source = 'permutations'\n[sizes]\nfrom = 8\nsampled = 9":    "8 {8 8 9}",
		"every = 'r.py:f'":                                           "1 {20 40 80}",
		"every = 'r.py:f'\nexhaustive = 99\n[sizes]\nexhaustive = 3": "1 {99 99 99}",
	} {
		if scope := mustRead(t, head+text).families[0].Scope; fmt.Sprint(scope.From, scope.To) != want {
			t.Errorf("%q: got %+v, want %s", text, scope, want)
		}
	}
}

func TestAFileAsNotepadSavesItReadsTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(path, []byte("\uFEFF"+strings.ReplaceAll(starterProblem, "\n", "\r\n")), 0o666); err != nil {
		t.Fatal(err)
	}
	if f, err := Read(t.Context(), path); err != nil || len(f.Problem.Claims) != 2 {
		t.Errorf("got %v, %v", f, err)
	}
}

func FuzzRead(f *testing.F) {
	for text := range exampleTexts(f, examples) {
		f.Add(strings.ReplaceAll(text, "published", "# published")) // a changed path could name any file
	}
	f.Add("a.b = {c = [1, {d = 2}]}\n[[e]]\n[[e.f]]\n[e.g]")
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "\npublished") || strings.Contains(text, "@") {
			return
		}
		if _, err := readString(t.Context(), text); err != nil && !strings.HasPrefix(err.Error(), "mine.toml, line ") {
			t.Errorf("the error names no line: %v", err)
		}
	})
}
