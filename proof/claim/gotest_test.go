package claim

import (
	"context"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestChild is the test that the others run in a process of their own, to see it pass or fail.
func TestChild(t *testing.T) {
	even := Class[int]{Name: "even", Least: 40, Has: func(n int) bool { return n%2 == 0 }}
	// Shrinking cannot get far between these, so the counterexample depends on the seed.
	scattered := func(_ context.Context, n int) error {
		if n > 100 && n*n%97 < 8 {
			return Refutef("scattered")
		}
		return nil
	}
	claims := map[string][]Claim{
		"true":         {{ID: "a/true", Checks: []Check{sampled(below(2000), even)}}},
		"false":        {{ID: "a/false", Checks: []Check{sampled(scattered)}}},
		"mistake":      {{ID: "a/mistake", KnownFalse: true, Checks: []Check{sampled(scattered)}}},
		"survivor":     {{ID: "a/survivor", KnownFalse: true, Checks: []Check{sampled(below(2000))}}},
		"inconclusive": {{ID: "a/inconclusive"}},
		"none":         {},
	}
	chosen, isChild := claims[os.Getenv("CLAIM_TEST_CHILD")]
	if !isChild {
		t.Skip("runs only as a child")
	}
	Test(t, chosen...)
}

// child takes flags and, with "=" but no "-", variables.
func child(t *testing.T, name string, settings ...string) (output string, passed bool) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, "-test.run=^TestChild$", "-test.v")
	if deadline, ok := t.Deadline(); ok { // or a looping child would outlive a parent that timed out
		cmd.Args = append(cmd.Args, "-test.timeout="+time.Until(deadline).String())
	}
	cmd.Dir = t.TempDir()
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "RAPID_") })
	cmd.Env = append(cmd.Env, "CLAIM_TEST_CHILD="+name, "GORACE=atexit_sleep_ms=0")
	for _, setting := range settings {
		if strings.HasPrefix(setting, "-") {
			cmd.Args = append(cmd.Args, setting)
		} else {
			cmd.Env = append(cmd.Env, setting)
		}
	}
	out, err := cmd.CombinedOutput()
	if files, _ := os.ReadDir(cmd.Dir); len(files) > 0 {
		t.Errorf("%s left %v behind", name, files)
	}
	return string(out), err == nil
}

func TestGoTestPassesOnlyWhatIsAsExpected(t *testing.T) {
	for _, c := range []struct {
		name, settings string
		passes         bool
		says           string
	}{
		{"true", "", true, "--- PASS: TestChild/a/true"},
		{"mistake", "", true, "refuted, as expected"},
		{"false", "", false, "refuted; replay with: go test -run 'TestChild/a/false' -rapid.seed=1\n"},
		{"survivor", "-test.short -rapid.checks=9", false, "-rapid.seed=1 -rapid.checks=9 -short\n"},
		{"inconclusive", "", false, "inconclusive (the claim has no check)"},
		{"none", "", false, "no claim to test"},
		{"true", "-test.short", true, "200 cases"},
		{"true", "-rapid.checks=50", true, "50 cases"},
		{"true", "-rapid.checks=50", true, "/10)"},
		{"true", "-rapid.checks=400", true, "/40)"},
		{"true", "RAPID_CHECKS=1234", true, "1,234 cases"},
		{"true", "-rapid.checks=0", false, "no case ran"},
		{"true", "-rapid.v", true, "[rapid] test #1 start"},
		{"false", "RAPID_SEED=9", false, "-rapid.seed=9\n"},
	} {
		if output, passed := child(t, c.name, strings.Fields(c.settings)...); passed != c.passes || !strings.Contains(output, c.says) {
			t.Errorf("%+v: passed is %v, with\n%s", c, passed, output)
		}
	}
}

func TestFewerChecksLowerTheMinimums(t *testing.T) {
	options := Options{Seed: 3, Depth: Quick, goTest: &goTest{userSet: map[string]string{"rapid.checks": "50"}}}
	check := sampled(below(2000), Class[int]{Name: "any", Least: 40, Has: func(int) bool { return true }})
	check.Cases = PerDepth{Quick: 200}
	if coverage := (Claim{Checks: []Check{check}}).Run(t.Context(), options).Evidence[0].Coverage[0]; coverage.Least != 10 {
		t.Errorf("got %+v", coverage)
	}
	if got := replayFlags(options); got != "-rapid.seed=3 -rapid.checks=50 -short" {
		t.Errorf("got %s", got)
	}
}

func TestTheReplayCommandGivesTheSameCounterexample(t *testing.T) {
	evidence, replay := regexp.MustCompile(`- Sampled.*\n.*Counterexample.*`), regexp.MustCompile(`-rapid.seed=[1-9]\d*`)
	found := map[string]bool{}
	for _, seed := range []string{"0", "100", "20000", "3000000"} { // 0 asks for a random one
		first, _ := child(t, "false", "-rapid.checks=2000", "-rapid.seed="+seed)
		second, _ := child(t, "false", "-rapid.checks=2000", replay.FindString(first))
		if got := evidence.FindString(first); got == "" || got != evidence.FindString(second) {
			t.Errorf("first\n%s\nthen\n%s", first, second)
		}
		found[evidence.FindString(first)] = true
	}
	if len(found) < 3 {
		t.Errorf("the seed makes no difference: %v", found)
	}
}
