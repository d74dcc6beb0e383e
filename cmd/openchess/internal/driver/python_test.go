package driver

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func python(t *testing.T, file, function string, argument Argument) *Program {
	t.Helper()
	p := Python(Function{file, function}, Call{Argument: argument})
	if p.Missing != nil {
		t.Skip(p.Missing)
	}
	p.Timeout = time.Minute
	t.Cleanup(p.Close)
	return p
}

const awkward = "testdata/awkward.py"

func TestAFunctionIsUsedAsItStands(t *testing.T) {
	for _, c := range []struct {
		function        string
		argument        Argument
		questions, want []string
	}{
		{"noisy", List, []string{"1 2", "", "5"}, []string{"3", "0", "5"}},
		{"various", List, []string{"0", "1", "2", "3", "4"}, []string{"0", "1", "-2", "1" + strings.Repeat("0", 5000), "2"}},
		{"corner", Rows, []string{"1 2 3 4", "5"}, []string{"2", "5"}},
	} {
		got, err := python(t, awkward, c.function, c.argument).AskAfresh(t.Context(), c.questions)
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %.20q, %v", c.function, got, err)
		}
	}
}

func TestAFunctionThatGivesNoIntegerIsNamed(t *testing.T) {
	for question, want := range map[string]string{
		"1": "it raised SystemExit: 0\nTraceback", "2": "it crashed (exit status 3)", "3": "it raised RecursionError",
		"5": "it returned None, which is no integer", "6": "it returned 1.0, which", "7": "it returned Fraction(1, 2)",
	} {
		got, err := python(t, awkward, "fails", Number).AskAfresh(t.Context(), []string{"0", "0", question, "0"})
		if len(got) != 2 || err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}

func TestAFunctionThatCannotBeLoadedSaysWhy(t *testing.T) {
	broken := filepath.Join(t.TempDir(), "broken.py")
	if err := os.WriteFile(broken, []byte("\ndef f(:\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{broken: "line 2", awkward: "has no function f"} {
		if _, err := python(t, file, "f", Number).Ask(t.Context(), []string{"0"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	t.Setenv("PATH", t.TempDir())
	if err := Python(Function{awkward, "f"}, Call{}).Missing; err == nil || !strings.Contains(err.Error(), "needs Python") {
		t.Errorf("without Python: got %v", err)
	}
}

func TestAFunctionThatHangsIsStopped(t *testing.T) {
	p := python(t, awkward, "fails", Number)
	if _, err := p.Ask(t.Context(), []string{"0"}); err != nil {
		t.Fatal(err)
	}
	p.idle[0].timeout = 100 * time.Millisecond // now that it has started
	if _, err := p.Ask(t.Context(), []string{"4"}); !HasCause(err, Silent) {
		t.Errorf("got %v", err)
	}
}

func TestACachedFunctionRecursesAsDeepAsPromised(t *testing.T) {
	if err := exec.Command("python3", "-c", "import sys; sys.exit(sys.version_info >= (3, 12))").Run(); err != nil {
		t.Skip("from Python 3.12 on, calls through functools.cache have a limit that no program can raise")
	}
	if got, err := python(t, awkward, "deep", Number).Ask(t.Context(), []string{"5000"}); err != nil || got[0] != "5000" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAFileMayBeNamedLikeAModuleThatItImports(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"itertools.py":  "from itertools import repeat\ndef f(n): return len(list(repeat(0, n)))",
		"statistics.py": "from statistics import median\nfrom near import one\ndef f(n): return median([n]) * one",
		"near.py":       "one = 1\ndef f(n): return n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"itertools.py", "statistics.py", "near.py"} {
		got, err := python(t, filepath.Join(folder, name), "f", Number).Ask(t.Context(), []string{"4"})
		if err != nil || got[0] != "4" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	if entries, err := os.ReadDir(folder); len(entries) != 3 {
		t.Errorf("the folder has %v, %v", entries, err)
	}
}

func TestALibraryKeepsItsBytecode(t *testing.T) {
	library, rules := t.TempDir(), filepath.Join(t.TempDir(), "rules.py")
	if err := errors.Join(os.WriteFile(filepath.Join(library, "lib.py"), []byte("f = abs"), 0o666),
		os.WriteFile(rules, []byte("from lib import f"), 0o666)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PYTHONPATH", library)
	t.Setenv("PYTHONDONTWRITEBYTECODE", "")
	t.Setenv("PYTHONPYCACHEPREFIX", "")
	_, errAsk := python(t, rules, "f", Number).Ask(t.Context(), []string{"4"})
	if _, err := os.Stat(filepath.Join(library, "__pycache__")); err != nil || errAsk != nil {
		t.Error(err, errAsk)
	}
}

func TestAPythonInARelativeFolderIsExplained(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", ".")
	if err := errors.Join(os.WriteFile("python3", nil, 0o777), os.WriteFile("python3.exe", nil, 0o777)); err != nil {
		t.Fatal(err)
	}
	if err := Worker().Missing; err == nil || !strings.Contains(err.Error(), "relative folder") {
		t.Errorf("got %v", err)
	}
}

func TestAProgramAndAFunctionWriteEqualAnswersAlike(t *testing.T) {
	lines := []string{`7`, `true`, `-18446744073709551616`, `"it's \\ é\n"`, `[]`, `[1]`, `[false, ["a", null], "true"]`}
	want, err := python(t, awkward, "echo", JSON).AskAfresh(t.Context(), lines)
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range lines {
		if got, err := AnswerText(line); err != nil || got != want[i] {
			t.Errorf("%s: got %q, want %q", line, got, want[i])
		}
	}
}

func TestAProgramsAnswerHasOneText(t *testing.T) {
	for line, want := range map[string]string{
		"+7": "7", "-007": "-7", "TRUE": "1", "False": "0", "+018446744073709551616": "18446744073709551616",
		"-": "", "--1": "", "-true": "", "x1": "", "1.0": "", "1 2": "", "null": "", "[1.5]": "", "{}": "",
	} {
		if got, err := AnswerText(line); (err == nil) != (want != "") || got != want {
			t.Errorf("%q: got %q, %v, want %q", line, got, err, want)
		}
	}
}
