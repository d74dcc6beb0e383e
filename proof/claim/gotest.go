package claim

import (
	"flag"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"example.com/openchess.git/reports"
)

// Test runs each claim as a subtest named by its ID, which fails unless the verdict is the expected one. The depth is
// [Standard], or [Quick] under -short, and the seed is 1. If the user sets rapid's flags or environment variables,
// such as -rapid.seed and -rapid.checks, they override that seed and the claims' own numbers of cases.
//
// It must not run in parallel with a test that calls rapid.Check or testing.Short.
func Test(t *testing.T, claims ...Claim) {
	t.Helper()
	if len(claims) == 0 {
		t.Error("inconclusive: there is no claim to test")
	}
	for _, claim := range claims {
		t.Run(claim.ID, func(t *testing.T) {
			options := testOptions(t)
			result := claim.Run(t.Context(), options)
			page := reports.Document{Blocks: []reports.Block{result.finding()}}
			if err := page.Write(t.Output(), reports.Text); err != nil {
				t.Error(err)
			}
			if !result.AsExpected() {
				t.Errorf("%s; replay with: go test -run '%s' %s", result.verdictText(), t.Name(), replayFlags(options))
			}
		})
	}
}

// A goTest holds the rapid flags that the user set under go test. A nil *goTest is valid, and has none set.
type goTest struct {
	t       *testing.T
	userSet map[string]string // values by flag name
}

func testOptions(t *testing.T) Options {
	rapidFlags.Lock()
	defer rapidFlags.Unlock()

	user := &goTest{t: t, userSet: map[string]string{}}
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	flag.VisitAll(func(f *flag.Flag) {
		setting, isRapids := strings.CutPrefix(f.Name, "rapid.")
		_, inEnvironment := os.LookupEnv("RAPID_" + strings.ToUpper(setting))
		if isRapids && (given[f.Name] || inEnvironment) {
			user.userSet[f.Name] = f.Value.String()
		}
	})

	options := Options{Seed: 1, Depth: Standard, goTest: user}
	if testing.Short() {
		options.Depth = Quick
	}
	if seed, err := strconv.ParseUint(user.userSet["rapid.seed"], 10, 64); err == nil {
		options.Seed = seed
	}
	for options.Seed == 0 { // to rapid, 0 means a random seed; choose one here so that it can be printed
		options.Seed = rand.Uint64()
	}
	return options
}

// keeps reports whether the harness must leave the named flag as the user set it. It is false for the seed, because
// testOptions has already copied the user's seed into the options.
func (g *goTest) keeps(name string) bool {
	if g == nil || name == "rapid.seed" {
		return false
	}
	_, set := g.userSet[name]
	return set
}

// cases returns the user's number of cases, or else the planned one.
func (g *goTest) cases(planned int) int {
	if !g.keeps("rapid.checks") {
		return planned
	}
	cases, _ := strconv.Atoi(g.userSet["rapid.checks"]) // cannot fail: the flag is an int
	return cases
}

func replayFlags(options Options) string {
	flags := "-rapid.seed=" + strconv.FormatUint(options.Seed, 10)
	if options.goTest.keeps("rapid.checks") {
		flags += " -rapid.checks=" + options.goTest.userSet["rapid.checks"]
	}
	if options.Depth == Quick {
		flags += " -short"
	}
	return flags
}
