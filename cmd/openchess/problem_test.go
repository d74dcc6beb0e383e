package main

import (
	"os"
	"os/exec"
	"path/filepath"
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
