package proof

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The evidence is worth something only because brute and formula cannot see each other.
func TestImportsRunOneWay(t *testing.T) {
	const module = "example.com/openchess.git/"
	layers := []struct {
		folder    string
		mayImport []string // besides its own folder and internal
	}{
		{"brute", nil}, {"reports", nil}, {"internal", nil},
		{"formula", []string{"reports"}},
		{"formula/recurrence", []string{"formula/internal"}},
		{"formula/notation", []string{"formula/recurrence", "formula/internal"}},
		{"formula/internal", nil},
		{"formula/notation/internal/evaluate", []string{ // the plain evaluator checks the fast method, so it cannot see it
			"formula/notation/internal/exact", "formula/notation/internal/series", "formula/notation/internal/expr",
			"formula/notation/internal/builtin",
		}},
		{"proof/claim", []string{"reports"}},
		{"proof/domain", []string{"proof/claim", "reports"}},
		{"proof/internal/arith", []string{"proof/claim"}},
		{"proof/internal/shape", []string{"brute", "proof/claim", "reports"}},
		{"proof/internal/generate", []string{
			"brute", "proof/claim", "proof/domain", "proof/internal/arith", "proof/internal/shape",
		}},
		{"proof/catalog", []string{"proof", "formula/recurrence", "proof/claim", "proof/domain", "reports"}},
	}
	for _, layer := range layers {
		imports := importsUnder(t, filepath.Join("..", layer.folder))
		for _, path := range imports {
			folder, ours := strings.CutPrefix(path, module)
			allowed := strings.HasPrefix(folder, layer.folder) || strings.HasPrefix(folder, "internal/")
			allowed = allowed || slices.Contains(layer.mayImport, folder) ||
				strings.HasPrefix(folder, "formula/internal/") && slices.Contains(layer.mayImport, "formula/internal")
			if ours && !allowed {
				t.Errorf("%s imports %s", layer.folder, folder)
			}
		}
		if len(imports) == 0 {
			t.Errorf("no import was found under %s", layer.folder)
		}
	}
}

func importsUnder(t *testing.T, root string) (imports []string) {
	t.Helper()
	everyPlatform := build.Default
	everyPlatform.UseAllFiles = true
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			found, _ := everyPlatform.ImportDir(path, 0) // a folder without Go files has no imports
			imports = slices.Concat(imports, found.Imports, found.TestImports)
		}
		return err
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
	for _, path := range paths {
		data, err := os.ReadFile(path)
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
