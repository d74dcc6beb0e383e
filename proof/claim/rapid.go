package claim

import (
	"flag"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// rapidTurn guards rapid's settings, which are process-wide flags.
var rapidTurn sync.Mutex

// checkWithRapid runs the property under the harness's settings, restores the old
// ones, and returns what rapid had to complain of.
func checkWithRapid(options Options, cases int, property func(*rapid.T)) error {
	rapidTurn.Lock()
	defer rapidTurn.Unlock()

	// rapid calls testing.Short, which panics until both of these have happened.
	testing.Init()
	if !flag.Parsed() {
		_ = flag.CommandLine.Parse(nil) // no arguments, so no error
	}
	settings := map[string]string{
		"rapid.seed":       strconv.FormatUint(options.Seed, 10),
		"rapid.checks":     strconv.Itoa(max(cases, 0)),
		"rapid.nofailfile": "true",
		"rapid.failfile":   "",
		"rapid.shrinktime": "30s", // never reached, or the counterexample would depend on the clock
		"rapid.log":        "false",
		"rapid.v":          "false",
		"rapid.debug":      "false",
		"rapid.debugvis":   "false",
		"test.short":       "false", // or rapid runs a fifth of the cases
	}
	for name, value := range settings {
		// Unlike flag.Set, this does not mark the flag as set by the user.
		setting := flag.Lookup(name).Value
		old := setting.String()
		if old == value || options.goTest.keeps(name) {
			continue
		}
		if err := setting.Set(value); err != nil {
			return err
		}
		defer setting.Set(old) //nolint:errcheck // a flag accepts its own text
	}
	tb := &recorder{goTest: options.goTest}
	rapid.Check(tb, property)
	return tb.complaint
}

// A recorder stands in for a test. It has only the methods that rapid.Check calls.
type recorder struct {
	rapid.TB
	goTest    *goTest
	complaint error
}

// Name is one that no test has, since rapid replays any failure files under it.
func (*recorder) Name() string   { return "claim.Sampled" }
func (*recorder) Helper()        {}
func (*recorder) FailNow()       {}
func (r *recorder) Failed() bool { return r.complaint != nil }

func (r *recorder) Log(args ...any) { r.Logf("%s", fmt.Sprint(args...)) }

func (r *recorder) Logf(format string, args ...any) {
	if r.goTest.keeps("rapid.v") || r.goTest.keeps("rapid.debug") {
		r.goTest.t.Logf(format, args...)
	}
}

func (r *recorder) Errorf(format string, args ...any) {
	firstLine, _, _ := strings.Cut(fmt.Sprintf(format, args...), "\n")
	r.complaint = fmt.Errorf("the generator failed: %s", firstLine)
}
