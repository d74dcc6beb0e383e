package catalog

import (
	"math/big"
	"os"
	"strings"
	"testing"

	"example.com/openchess.git/proof/claim"
)

// The theorem has its own test in package proof. The deep run takes these claims to the standard depth.
func TestClaims(t *testing.T) {
	for _, problem := range Problems()[1:] {
		for _, c := range problem.Claims {
			t.Run(c.ID, func(t *testing.T) {
				if result := c.Run(t.Context(), claim.Options{Seed: 1, Depth: claim.Quick}); !result.AsExpected() {
					t.Errorf("the verdict is %q; see why with: openchess verify %s --seed 1 --depth quick", result.Verdict, c.ID)
				}
			})
		}
	}
}

func TestEveryNameLeadsToItsOwner(t *testing.T) {
	claims := map[string]bool{}
	for _, problem := range Problems() {
		if found, err := Problem(strings.ToUpper(problem.ID)); err != nil || found.ID != problem.ID {
			t.Errorf("%s leads to %q, %v", problem.ID, found.ID, err)
		}
		for _, c := range problem.Claims {
			if claims[c.ID] || !strings.HasPrefix(c.ID, problem.ID+"/") {
				t.Errorf("the ID %s is repeated, or not under %s", c.ID, problem.ID)
			}
			claims[c.ID] = true
		}
		for _, s := range problem.Sequences {
			for _, name := range strings.Fields(s.Name + " " + strings.ToLower(s.OEIS)) {
				if found, err := Sequence(name); err != nil || found.Title != s.Title {
					t.Errorf("%s leads to %q, %v", name, found.Name, err)
				}
			}
		}
	}
	if _, err := Sequence(""); err == nil {
		t.Error("the empty name leads to a sequence")
	}
}

func TestEverySequenceHasTwoMethodsAndCredit(t *testing.T) {
	for _, problem := range Problems() {
		for _, s := range problem.Sequences {
			if len(s.Methods) < 2 || s.OEIS != "" && !strings.HasPrefix(s.Published, "# OEIS "+s.OEIS) {
				t.Errorf("%s lacks a second method, or the credit for its terms", s.Name)
			}
			for _, method := range s.Methods {
				checkDepths(t, s, method)
			}
		}
	}
}

func checkDepths(t *testing.T, s claim.Sequence, method claim.Method) {
	t.Helper()
	c := method.Checked
	if _, err := s.Choose(method.Name, big.NewInt(int64(c.Deep)), 0); err != nil || c.Quick > c.Standard || c.Standard > c.Deep {
		t.Errorf("%s, %s: the depths %v do not rise within its reach: %v", s.Name, method.Name, c, err)
	}
}

func TestTheManualListsEverySequence(t *testing.T) {
	manual, err := os.ReadFile("../../docs/catalog.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range Problems() {
		for _, s := range problem.Sequences {
			for _, name := range []string{"`" + problem.ID + "`", "`" + s.Name + "`", s.OEIS} {
				if !strings.Contains(string(manual), name) {
					t.Errorf("docs/catalog.md lacks %s", name)
				}
			}
		}
	}
}
