package problemfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// readBeside reads a problem file in a folder of its own, which has the other files, given by name.
func readBeside(t *testing.T, content string, others map[string]string) (*File, error) {
	t.Helper()
	folder := t.TempDir()
	for name, text := range others {
		write(t, filepath.Join(folder, name), text)
	}
	f, err := parse(t.Context(), "mine.toml", folder, content)
	if err == nil {
		t.Cleanup(f.Close)
	}
	return f, err
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func mustRead(t *testing.T, content string) *File {
	t.Helper()
	f, err := readString(t.Context(), content)
	if err != nil {
		t.Fatalf("%q: %v", content, err)
	}
	return f
}

// says reports whether the error has the words or, if they are empty, whether there is no error.
func says(err error, words string) bool {
	if err == nil || words == "" {
		return err == nil && words == ""
	}
	return strings.Contains(err.Error(), words)
}

func TestSplit(t *testing.T) {
	for name, want := range map[string][2]string{
		"mine.toml": {"mine.toml", ""}, "a/b.TOML:c": {"a/b.TOML", "c"}, "mine.toml/knuth": {"mine.toml", "knuth"},
		"open-chess": {}, "open-chess/walls": {}, ":mine": {},
	} {
		if path, part, ok := Split(name); [2]string{path, part} != want || ok != (want[0] != "") {
			t.Errorf("%s: got %q, %q, %v", name, path, part, ok)
		}
	}
}

const oneSequence = "sequences = [{name = 's', term = 'r.py:r'}]\n"

func TestAFileHasAtMost256KiB(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.toml")
	if _, err := Read(t.Context(), path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("without a file: got %v", err)
	}
	for length, want := range map[int]string{256 * 1024: "", 256*1024 + 1: "has at most 256 KiB"} {
		write(t, path, oneSequence+strings.Repeat("#", length-len(oneSequence)))
		if _, err := Read(t.Context(), path); !says(err, want) {
			t.Errorf("%d bytes: got %v, want %q", length, err, want)
		}
	}
}

func TestWhatIsJustAllowedAndJustRefused(t *testing.T) {
	const counted = "objects = 'permutations'\n[[sequences]]\nname = 's'\ncount = 'r.py:r'\n"
	const claimed = "objects = 'words'\n[[claims]]\nid = 'c'\nalways = 'r'\n"
	for text, want := range map[string]string{
		"timeout = 0":                         "line 1: timeout must be a whole number from 1 to 604800",
		"timeout = 604801":                    "line 1: timeout must be a whole number from 1 to 604800",
		"sizes = 3":                           "line 1: sizes must be a table",
		"[sizes]\nterms = 0":                  "line 2: terms must be a whole number from 1 to 1000000",
		"[sizes]\nsampled = 3":                "line 2: sampled needs to know the objects",
		"[rules]\nr = ':r'":                   "line 2: r must be a Python function",
		"[rules]\nr = 'r.py:'":                `line 2: the name "" may have only`,
		"[rules]\nr = ['']":                   "line 2: r must be a Python function",
		"[rules]\n'r-1_é' = 'r.py:r'":         "line 1: the file has no [[claims]]",
		claimed:                               `line 4: there is no rule "r"; define it under [rules]`,
		claimed + "[rules]":                   `line 4: there is no rule "r"; define it under [rules]`,
		counted + "first = 0":                 "",
		counted + "first = 10":                "",
		counted + "first = 11":                "line 4: count reaches only n = 0..10, but the sequence starts at n = 11",
		counted + "[sizes]\ncount = 13":       "",
		counted + "[sizes]\ncount = 14":       "line 6: count must be a whole number from 1 to 13",
		counted + "[[sequences]]\nname = 'a'": "line 5: the sequence a needs one or more",

		counted + "[[sequences]]\n[sequences.more]":                     `line 6: unknown key "more"`,
		"objects = 'integers'\nsizes.exhaustive = 1000\n" + oneSequence: "",
	} {
		if _, err := readString(t.Context(), text); !says(err, want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

const threeRules = "objects = 'words'\nrules = {a = 'r.py:f', b = ['./p', 'x y'], c = 'r.py:h'}\n"

func TestAClaimSaysWhatIsChecked(t *testing.T) {
	words := "words over 2 letters"
	for keys, want := range map[string][2]string{
		"always = 'a'":                 {"The rule a is true for all " + words + "."},
		"implies = ['a', 'b']":         {"The rule b is true for all " + words + " for which a is."},
		"same = ['a', 'b', 'c']":       {"The rules a, b and c agree on all " + words + "."},
		"same = ['r.py:g', ['bin/q']]": {"The rules g and q agree on all " + words + "."},
		"always = 'a'\nstatement = 'X'\nknown_false = true": {
			"X", "As checked, the claim that is known to be false says: the rule a is true for all " + words + ".",
		},
		"distribution = 'a'\nformula = 'C(n,k)'": {"The rule a gives the answer k for T(n,k) of the " + words +
			" of size n, for each k from the least answer to the greatest, where T(n,k) = C(n,k)."},
		"always = 'a'\nstatement = 'X  Y'": {"X Y", "As checked: the rule a is true for all " + words + "."},
	} {
		c := mustRead(t, threeRules+"[[claims]]\nid = 'c'\n"+keys).Problem.Claims[0]
		if got := [2]string{c.Statement, c.Note}; got != want || c.ID != "mine.toml/c" {
			t.Errorf("%q: %s has %q, want %q", keys, c.ID, got, want)
		}
	}
}

func TestTheSummaryNamesEachRule(t *testing.T) {
	const want = "The rule a is the function f in r.py. The rule b is the program ./p 'x y'. The rule c is the function h in r.py."
	if got := mustRead(t, threeRules+oneSequence).Problem.Summary; got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheStarterOverwritesNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	path := filepath.Join(folder, "first.toml")
	rules, err := WriteStarter(path)
	if err != nil || rules != filepath.Join(folder, "rules.py") {
		t.Fatalf("got %q, %v", rules, err)
	}
	if text, err := readText(path); err != nil || !strings.Contains(text, "openchess verify first.toml") {
		t.Errorf("got %q, %v", text, err)
	}
	write(t, rules, "mine")
	for name, inTheWay := range map[string]string{"first.toml": path, "second.toml": rules} {
		if _, err := WriteStarter(filepath.Join(folder, name)); !says(err, inTheWay+" exists already") {
			t.Errorf("%s: got %v", name, err)
		}
	}
	names, _ := fs.Glob(os.DirFS(folder), "*") // the pattern is sound
	if text, err := readText(rules); err != nil || text != "mine" || !slices.Equal(names, []string{"first.toml", "rules.py"}) {
		t.Errorf("the folder has %v, and the rules are %q, %v", names, text, err)
	}
}
