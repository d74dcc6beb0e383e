package proof

import (
	"go/build"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "example.com/openchess.git/"

// The evidence is worth something only because brute and formula cannot see each other, nor the oracle its rivals.
func TestTheLayoutIsAsContributingSays(t *testing.T) {
	imports := importsByFolder(t)
	folders := map[string]string{} // by the names that the table uses
	for folder := range imports {
		if !strings.HasPrefix(folder, "internal/") && !strings.HasPrefix(folder, "proof/catalog/") {
			if other, taken := folders[path.Base(folder)]; taken {
				t.Errorf("%s and %s have one name", folder, other)
			}
			folders[path.Base(folder)] = folder
		}
	}
	unlisted := maps.Clone(folders)
	_, table, _ := strings.Cut(readAll(t, "../CONTRIBUTING.md"), "| Package | Its job | May not see |")
	table, _, _ = strings.Cut(table, "\n\n")
	for row := range strings.Lines(strings.TrimSpace(table)) {
		cells := strings.Split(row, "|")
		for _, name := range quoted(cells[1]) {
			delete(unlisted, name)
			for _, hidden := range append(quoted(cells[3]), name) {
				if folders[hidden] == "" {
					t.Errorf("there is no package %s", hidden)
				} else if sees(imports, folders[name], folders[hidden], map[string]bool{}) {
					t.Errorf("%s sees %s", name, hidden)
				}
			}
		}
	}
	if len(unlisted) > 0 {
		t.Errorf("the table lacks %v", slices.Sorted(maps.Values(unlisted)))
	}
	for folder, imported := range imports {
		isOutside := func(other string) bool { return !strings.HasPrefix(other, "internal/") }
		if strings.HasPrefix(folder, "internal/") && slices.ContainsFunc(imported, isOutside) {
			t.Errorf("%s imports %v", folder, imported)
		}
	}
}

func quoted(cell string) (names []string) {
	for _, match := range regexp.MustCompile("`(\\w+)`").FindAllStringSubmatch(cell, -1) {
		names = append(names, match[1])
	}
	return names
}

// sees reports whether one package imports another, perhaps through others.
func sees(imports map[string][]string, folder, other string, visited map[string]bool) bool {
	visited[folder] = true
	return slices.ContainsFunc(imports[folder], func(next string) bool {
		return next == other || !visited[next] && sees(imports, next, other, visited)
	})
}

// importsByFolder returns what each package imports of this module, on any platform.
func importsByFolder(t *testing.T) map[string][]string {
	everyPlatform := build.Default
	everyPlatform.UseAllFiles = true
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(folder string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || folder == "." {
			return err
		}
		if strings.ContainsAny(entry.Name()[:1], "._") || entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if found, _ := everyPlatform.ImportDir(filepath.Join("..", folder), 0); len(found.GoFiles) > 0 {
			imports[folder] = nil
			for _, imported := range found.Imports {
				if ours, ok := strings.CutPrefix(imported, module); ok {
					imports[folder] = append(imports[folder], ours)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func readAll(t *testing.T, pattern string) (text string) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no file matches %s: %v", pattern, err)
	}
	for _, file := range paths {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		text += string(data)
	}
	return text
}

func TestBruteHasNeverHeardOfTheTheorem(t *testing.T) {
	if word := regexp.MustCompile(`(?i)wall|diagonal|factorial|formula|lemma`).FindString(readAll(t, "../brute/*.go")); word != "" {
		t.Errorf("package brute speaks of %q", word)
	}
}

func TestEachNamedTheoremIsInTheCoqProof(t *testing.T) {
	source, named := readAll(t, "formal/*.v"), 0
	for _, c := range Problem().Claims {
		if theorem := c.Formal.Theorem; theorem != "" {
			named++
			_, name, _ := strings.Cut(c.ID, "/")
			if !strings.Contains(source, "Theorem "+theorem+" ") || theorem != strings.ReplaceAll(name, "-", "_") {
				t.Errorf("%s: there is no Theorem %s, or the names differ", c.ID, theorem)
			}
		}
	}
	if named != 12 {
		t.Errorf("%d of the 12 steps name a theorem", named)
	}
}
