package claim

import (
	"context"
	"errors"
	"flag"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/reports"
)

var update = flag.Bool("update", false, "rewrite the expected reports in testdata")

func claimOf(id string, knownFalse bool, checks ...Check) Claim {
	return Claim{ID: "demo/" + id, Statement: "The " + id + " claim.", KnownFalse: knownFalse, Checks: checks}
}

// demo has a result of every kind.
func demo() Problem {
	drawn := Witness{Of: "a board", Holds: func(context.Context) error {
		return Refutef("it is small.").Showing(reports.Board{Columns: 1, Rows: 1})
	}}
	odd := Class[int]{Name: "odd", Least: 3, Has: func(n int) bool { return n%2 == 1 }}
	proved := claimOf("proved", false, sampled(below(2000), odd), Range{From: 1, To: Always(123456), Holds: below(1e6)})
	proved.Topic, proved.Note = "A topic", "A note."
	proved.Gist = "In a few words"
	wordy := claimOf("wordy", false, withoutField(sampled(below(2000)), "Size"))
	wordy.Statement = strings.Repeat("It goes on and on. ", 10)
	proved.Formal = Formal{Assistant: "Coq", Theorem: "t", Command: "make formal"}
	long := squares(0)
	long.Name, long.OEIS, long.Published, long.Methods = "long", "", "", long.Methods[1:]
	long.Methods[1].Checked = Always(26)
	figure := func(caption string) []reports.Illustration { return []reports.Illustration{{Caption: caption}} }
	return Problem{
		ID: "demo", Title: "Demo", Summary: "A summary.", Notes: []string{"An erratum."},
		Answer:     func(ctx context.Context) (string, error) { return "The answer is 4.", ctx.Err() },
		Figures:    func() []reports.Illustration { return figure("figure of the problem") },
		Illustrate: func(r Result) []reports.Illustration { return figure("figure of " + r.Claim.ID) },
		Claims: []Claim{
			proved, claimOf("mistaken", true, drawn), claimOf("false", false, exhaustive(below(12))),
			claimOf("surviving", true, exhaustive(below(99))), claimOf("empty", false, nil),
			claimOf("agreeing", false,
				Agreement{Sequence: squares(0), Methods: []string{"search", "product"}, Shared: "addition."},
				Agreement{Sequence: squares(0), Methods: []string{"sums", "product"}}, Agreement{Sequence: long}),
			wordy,
		},
	}
}

func write(t *testing.T, report Report, format reports.Format) string {
	t.Helper()
	var out strings.Builder
	if err := report.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestReports(t *testing.T) {
	report, err := Verify(t.Context(), standard, demo(), Problem{Title: "Bare"})
	if err != nil {
		t.Fatal(err)
	}
	report.Replay = func(id string) string { return "replay " + id + "!" }
	report.InFull = []string{"demo/proved"}
	for path, format := range map[string]reports.Format{
		"testdata/short.txt": reports.Text, "testdata/demo.txt": reports.Text, "testdata/demo.json": reports.JSON,
	} {
		report.Details = path == "testdata/demo.txt"
		got := write(t, report, format)
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || got != string(want) {
			t.Errorf("%s differs (%v); got\n%s", path, err, got)
		}
	}
	page := write(t, report, reports.HTML)
	if !strings.Contains(page, "figure of the problem") || !strings.Contains(page, "figure of demo/proved") {
		t.Error("the page lacks a figure")
	}
}

func TestAReportOwnsUpOnlyToWhatItLeftOut(t *testing.T) {
	s := squares(0)
	s.Methods[2].Checked = Always(25) // 24 rows, which hold every published term
	report, err := Verify(t.Context(), standard, Problem{Claims: []Claim{claimOf("all", false, Agreement{Sequence: s})}})
	report.Details = true
	text := write(t, report, reports.Text)
	if err != nil || strings.Contains(text, "The first") || strings.Contains(text, "Not rec") {
		t.Errorf("got %v and\n%s", err, text)
	}
}

func TestJSONLeavesOutAMethodThatComputedNothing(t *testing.T) {
	s := squares(0)
	s.Methods[1].Checked = Always(0)
	report, err := Verify(t.Context(), standard, Problem{Claims: []Claim{claimOf("short", false, Agreement{Sequence: s})}})
	text := write(t, report, reports.JSON)
	if err != nil || !strings.Contains(text, `"search"`) || strings.Contains(text, `"sums"`) {
		t.Errorf("got %v and\n%s", err, text)
	}
}

func TestProgressNamesTheClaimAtWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		slow := claimOf("slow", false, Witness{Holds: func(context.Context) error { time.Sleep(time.Minute); return nil }})
		_, err := Verify(progress.Show(t.Context(), &terminal), standard, Problem{Claims: []Claim{{}, slow, {}}})
		if err != nil || !strings.Contains(terminal.String(), "\x1b[K2/3 demo/slow") {
			t.Errorf("got %v and %.40q", err, terminal.String())
		}
	})
}

func TestTheVerdictOfAReport(t *testing.T) {
	claims := demo().Claims
	mistaken, refuted, surviving, empty, holding := claims[1], claims[2], claims[3], claims[4], claims[5]
	for _, c := range []struct {
		claims   []Claim
		verdict  Verdict
		headline string
	}{
		{[]Claim{holding, mistaken}, Holds, "✓ Every claim is as expected."},
		{[]Claim{holding, empty}, Inconclusive, "? Inconclusive: 1 of 2 claims."},
		{nil, Inconclusive, "? Inconclusive: there is nothing to check."},
		{[]Claim{empty, refuted, mistaken}, Refuted, "✗ Not as expected: 2 of 3 claims."},
		{[]Claim{surviving}, Refuted, "✗ Not as expected: 1 of 1 claims."},
	} {
		report, err := Verify(t.Context(), standard, Problem{Claims: c.claims})
		if text := write(t, report, reports.Text); err != nil || report.Verdict() != c.verdict || !strings.Contains(text, c.headline) {
			t.Errorf("want %s and %q; got %s, %v, and\n%s", c.verdict, c.headline, report.Verdict(), err, text)
		}
	}
}

func TestVerifyWhenItCannotFinish(t *testing.T) {
	expired, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	report, err := Verify(expired, standard, demo())
	if err != nil || report.Verdict() != Inconclusive || report.Problems[0].Answer != "" {
		t.Errorf("past the deadline: got %+v, %v", report, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Verify(cancelled, standard, demo()); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	broken := errors.New("broken")
	problem := Problem{Answer: func(context.Context) (string, error) { return "", broken }}
	if _, err := Verify(t.Context(), standard, problem); !errors.Is(err, broken) {
		t.Errorf("a failing answer: got %v", err)
	}
	problem.Answer = func(context.Context) (string, error) { panic("oops") }
	if _, err := Verify(t.Context(), standard, problem); err == nil {
		t.Error("a panicking answer: no error")
	}
	if _, err := Verify(t.Context(), Options{Seed: 1, Depth: "shallow"}); err == nil {
		t.Error("an unknown depth: no error")
	}
}
