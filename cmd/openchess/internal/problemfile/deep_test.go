//go:build deep

package problemfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/openchess.git/proof/claim"
)

func verifyExamples(t *testing.T, folder string) {
	for text, name := range exampleTexts(t, folder) {
		t.Run(name, func(t *testing.T) {
			want := claim.Holds
			if strings.HasPrefix(name, "false-") {
				want = claim.Refuted
			}
			report, err := claim.Verify(t.Context(), claim.Options{Seed: 1, Depth: claim.Quick}, readIn(t, examples, text).Problem)
			if err != nil || report.Verdict() != want {
				t.Errorf("got %v, %v", report.Problems, err)
			}
		})
	}
}

func TestDeepTheFirstVersionOfTheFormatKeepsItsMeaning(t *testing.T) { verifyExamples(t, firstVersion) }

func TestDeepEachExampleHasItsVerdict(t *testing.T) { verifyExamples(t, examples) }

func TestDeepAFaultPlantedInAnExampleIsRefuted(t *testing.T) {
	for name, fault := range map[string][3]string{
		"macmahon": {"sum(i for i in", "sum(min(i, 3) for i in", "n = 5: for the answer 3, inv gives it 15 times"},
		"euler":    {"while part in parts", "if part in parts", "n = 4: glaisher maps (1, 1, 1, 1) to [2], which is not"},
		"dyck":     {`count("UD")`, `count("UD") - path.count("UUUDDD")`, "n = 3: for k = 0, peaks gives that answer 1 time"},
		"cayley":   {"sum(edge) - leaf", "leaf", "n = 3: pruefer maps both"},
		"ramsey":   {"    return any(", "    return n != 8 and any(", "(8, set()): six is true, but trio is false"},
	} {
		folder, texts := t.TempDir(), map[string]string{}
		for _, extension := range []string{".toml", ".py"} {
			text, err := os.ReadFile(filepath.Join(examples, name+extension))
			if err != nil {
				t.Fatal(err)
			}
			texts[extension] = string(text)
		}
		write(t, filepath.Join(folder, name+".py"), strings.Replace(texts[".py"], fault[0], fault[1], 1))
		var outcomes string
		for _, c := range readIn(t, folder, texts[".toml"]).Problem.Claims {
			if !c.KnownFalse && !strings.Contains(outcomes, "refuted") {
				outcomes += outcomeOf(t.Context(), c)
			}
		}
		if !strings.Contains(outcomes, "refuted "+fault[2]) {
			t.Errorf("%s: got %s", name, outcomes)
		}
	}
}

// There are 20! objects of size 20 to pick from, and one is kept. A budget of objects alone would never end this.
func TestDeepTheDepthBoundsTheWorkOfAFamilyThatPicksFromMany(t *testing.T) {
	t.Parallel()
	f := readIn(t, "testdata", strings.ReplaceAll(`families = {few.every = '@sorted_orders'}
		claims = [{id = 'a', always = '@constant', over = 'few'}, {id = 'b', bijection = '@itself', over = 'few', onto = 'few'}]
		sequences = [{name = 's', count = 'few', formula = 'a(n) = 1'}]`, "@", "awkward.py:"))
	for _, c := range f.Problem.Claims {
		if got := outcomeOf(t.Context(), c); !strings.HasPrefix(got, "holds") {
			t.Errorf("%s: %s", c.ID, got)
		}
	}
}
