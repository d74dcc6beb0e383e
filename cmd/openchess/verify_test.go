package main

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/proof/claim"
)

func execute(t *testing.T, problems []claim.Problem, args ...string) (string, error) {
	t.Helper()
	var out strings.Builder
	cmd := verifyCommand(&lookup.Finder{}, func() []claim.Problem { return problems })
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetOut(&out)
	cmd.SetArgs(args)
	err := cmd.ExecuteContext(t.Context())
	return out.String(), err
}

func TestARefutedClaimFailsAndReplays(t *testing.T) {
	// The counterexample cannot shrink far, so it depends on the seed.
	scattered := claim.Sampled[int]{
		Over: "numbers", Cases: claim.Always(5000),
		Draw: func(t *rapid.T, _ int) int { return rapid.IntRange(1, 1e9).Draw(t, "n") },
		Holds: func(_ context.Context, n int) error {
			if n > 1e6 && n%101 < 5 {
				return claim.Refutef("scattered")
			}
			return nil
		},
	}
	problems := []claim.Problem{{ID: "demo", Claims: []claim.Claim{
		{ID: "demo/unchecked"}, {ID: "demo/false", Checks: []claim.Check{scattered}},
	}}}
	evidence := regexp.MustCompile(`- Sampled.*\n.*Counterexample.*`)

	first, err := execute(t, problems, "--all", "--depth", "quick")
	replay := regexp.MustCompile(`openchess verify (demo/false .*)`).FindStringSubmatch(first)
	if !errors.Is(err, statusRefuted) || replay == nil || !evidence.MatchString(first) {
		t.Fatalf("got %v and\n%s", err, first)
	}
	second, err := execute(t, problems, strings.Fields(replay[1])...)
	if !errors.Is(err, statusRefuted) || evidence.FindString(first) != evidence.FindString(second) {
		t.Errorf("first\n%s\nthen %v and\n%s", first, err, second)
	}
}
