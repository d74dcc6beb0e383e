package problemfile

import (
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"testing"
)

func TestAMissingProgramIsReportedBeforeAnyRuns(t *testing.T) {
	present, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	for rule, want := range map[string]string{
		fmt.Sprintf("[%q]", present): "",
		"'missing.py:f'":             "mine.toml, line 3: cannot run the function f in missing.py: ",
		"['./missing']":              "; paths start at the folder of the problem file, and a script needs its interpreter first",
		"['missing --flag']":         "; give each word its own quotes",
	} {
		if err := mustRead(t, "[[sequences]]\nname = 's'\nterm = "+rule).Ready(); !says(err, want) {
			t.Errorf("%s: got %v, want %q", rule, err, want)
		}
	}
}

func TestRulesAreAsked(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the rules need a shell")
	}
	const problem = "timeout = 600\nsequences = [{name = 's', term = ['sh', 'share']}, {name = 'f', term = ['sh', 'fickle']}]"
	f, err := readBeside(t, problem, map[string]string{
		"share":  "while read n; do if [ $n = 0 ]; then echo none; else echo $((12 / n)); fi; done",
		"fickle": "calls=0; while read n; do echo $calls; calls=$((calls + 1)); done",
	})
	if err != nil {
		t.Fatal(err)
	}
	s, share, fickle := f.Problem.Sequences[0], f.runners[0], f.runners[1]
	if got, err := share.testify(t.Context(), []string{"4"}); err != nil || fmt.Sprint(got) != "[3]" {
		t.Errorf("a steady rule: got %v, %v", got, err)
	}
	if got, err := fickle.testify(t.Context(), []string{"4"}); !says(err, "it answered 0 and then 1") {
		t.Errorf("a fickle rule: got %v, %v", got, err)
	}
	if got, err := s.Term(t.Context(), "", big.NewInt(2), 0); err != nil || got.Int64() != 6 {
		t.Errorf("a term: got %v, %v", got, err)
	}
	if got, err := share.testify(t.Context(), []string{"0"}); !says(err, `it answered "none", which is no integer`) {
		t.Errorf("a rule that fails: got %v, %v", got, err)
	}
}
