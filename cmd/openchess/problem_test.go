package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// folderWith returns a new folder that has the files.
func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// printed runs openchess in the folder, and returns all that it prints.
func printed(t *testing.T, folder, arguments string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "openchess", strings.Fields(arguments)...)
	cmd.Dir = folder
	output, _ := cmd.CombinedOutput() // a refusal is an output too
	return string(output)
}

func TestOutputSparesTheProgramOfAnUnusedRule(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"p.toml": "rules.spare = ['sh', 'spare.sh']\nsequences = [{name = 's', formula = 'n'}]", "spare.sh": "echo 1",
	})
	if got := printed(t, folder, "answer 5 --seq p.toml -o spare.sh"); !strings.Contains(got, "would replace your input") {
		t.Errorf("got %q", got)
	}
}

func TestPathsStartAtTheRealFolderOfAProblemFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there, .. does not follow links")
	}
	folder := folderWith(t, map[string]string{
		"f.txt": "n", "real/f.txt": "n^2", "real/term.sh": "echo 1",
		"real/p.toml":     "sequences = [{name = 's', formula = '@f.txt'}]",
		"real/sub/q.toml": "sequences = [{name = 's', term = ['sh', '../term.sh']}]",
	})
	link := filepath.Join(folder, "link")
	if err := os.Symlink("real/sub", link); err != nil {
		t.Fatal(err)
	}
	if got := printed(t, link, "answer 5 --seq ../p.toml"); got != "25\n" {
		t.Errorf("got %q, want 25", got)
	}
	if got := printed(t, folder, "answer 5 --seq link/q.toml -o real/term.sh"); !strings.Contains(got, "would replace your input") {
		t.Errorf("got %q", got)
	}
}

func TestAWeakGuessIsCalledWeakInAProblemFile(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"p.toml": "objects = 'words'\nfamilies.all.source = 'words'\nsequences = [{name = 's', count = 'all', formula = '@f.txt'}]",
		"f.txt":  "a(n) = 2*a(n-1) for n >= 2, with a(1) = 2.\n# support: weak\n",
	})
	for flags, isWarned := range map[string]bool{"": true, "--method formula": true, "--method count": false} {
		got := printed(t, folder, "answer 5 --seq p.toml "+flags)
		if !strings.HasSuffix(got, "32\n") || strings.Contains(got, "only a weak guess") != isWarned {
			t.Errorf("%q: got %q", flags, got)
		}
	}
}

func TestAStrayLineOfAKeptProgramIsAnError(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	folder := folderWith(t, map[string]string{
		"p.toml":  "sequences = [{name = 's', term = ['sh', 'term.sh']}]",
		"term.sh": "while read n; do [ $n = 4 ] && echo 77; sleep 0.02; echo $n; done",
		"t.txt":   "1, 2, 3, 4, 5, 6",
	})
	for _, command := range []string{"table 1..6", "check t.txt", "guess"} {
		if got := printed(t, folder, command+" --seq p.toml -o result.txt"); !strings.Contains(got, "more lines than it read") {
			t.Errorf("%s: got %q", command, got)
		}
		if _, err := os.Stat(filepath.Join(folder, "result.txt")); err == nil {
			t.Fatalf("%s: a result from shifted terms was saved", command)
		}
	}
}
