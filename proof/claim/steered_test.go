package claim

import (
	"context"
	"errors"
	"iter"
	"os"
	"slices"
	"strconv"
	"testing"
)

// tens offers 10, 20, ... twice each, one a round.
type tens struct{}

func (tens) Rounds() int    { return 20 }
func (tens) Learn(int, int) {}

func (tens) Propose(round int, offer func(int) bool) {
	offer(10 * (round + 1))
	offer(10 * (round + 1))
}

// steered tries 1..15, and then the tens up to 100. The classes are the residues of a modulus.
func steered(modulus int, holds func(context.Context, int) error) Steered[int] {
	return Steered[int]{
		Over: "numbers", From: 1, To: Always(15), MaxSize: Always(100),
		Cases:   func(n int) []iter.Seq[int] { return []iter.Seq[int]{slices.Values([]int{n})} },
		Size:    func(n int) int { return n },
		Guide:   func(Options, int, int) Guide[int] { return tens{} },
		Smaller: func(n int) iter.Seq[int] { return slices.Values([]int{n, n - 1}) },
		Judge: func(ctx context.Context, cases []int) (classes []string, err error) {
			for _, n := range cases {
				if err := holds(ctx, n); err != nil {
					return classes, err
				}
				classes = append(classes, strconv.Itoa(n%modulus))
			}
			return classes, nil
		},
	}
}

func TestASteeredCheckRecordsBothStagesAndEachClass(t *testing.T) {
	result := run(t, steered(2, below(1000)))
	if result.Verdict != Holds || len(result.Evidence) != 2 {
		t.Fatalf("got %s (%s)", result.Verdict, result.Obstacle)
	}
	small, large := result.Evidence[0], result.Evidence[1]
	want := []Coverage{{Class: "1", Drawn: 8, Largest: 15}, {Class: "0", Drawn: 7, Largest: 14}}
	if !slices.Equal(small.Coverage, want) {
		t.Errorf("got %v, want %v", small.Coverage, want)
	}
	if large.Cases != 9 || large.Distinct != 9 || !slices.Equal(large.Coverage, []Coverage{{Class: "0", Drawn: 9, Largest: 100}}) {
		t.Errorf("got %+v", large)
	}
	many := run(t, steered(1000, below(1000))).Evidence[0].Coverage
	if len(many) != mostClasses || many[mostClasses-1] != (Coverage{Class: otherClasses, Drawn: 4, Largest: 15}) {
		t.Errorf("got %v", many)
	}
}

func TestASteeredCheckRefutesAtTheLeastCase(t *testing.T) {
	for _, least := range []int{7, 43} {
		if got := run(t, steered(2, below(least))).Counterexample; got == nil || got.Case != strconv.Itoa(least) {
			t.Errorf("got %v, want %d", got, least)
		}
	}
}

func TestASteeredCheckNeedsEvidence(t *testing.T) {
	omitEach(t, steered(2, below(25)), claimWith, map[string]string{
		"To": "Steered.To", "MaxSize": "Steered.MaxSize", "Cases": "Steered.Cases",
		"Size": "Steered.Size", "Guide": "Steered.Guide", "Judge": "Steered.Judge",
	})
	for obstacle, spoil := range map[string]func(*Steered[int]){
		"too few":           func(c *Steered[int]) { c.Enough = func([]string) error { return errors.New("too few") } },
		"no case of size 1": func(c *Steered[int]) { c.Cases = func(int) []iter.Seq[int] { return nil } },
		"no case ran":       func(c *Steered[int]) { c.MaxSize = Always(19) },
		"did not fail again": func(c *Steered[int]) {
			c.Judge = steered(2, failingOn(func(call int64) bool { return call == 17 })).Judge
		},
		"a class for each case": func(c *Steered[int]) {
			c.Judge = func(context.Context, []int) ([]string, error) { return nil, nil }
		},
	} {
		check := steered(2, below(1000))
		spoil(&check)
		wantInconclusive(t, obstacle, run(t, check), obstacle)
	}
}

// listener is a guide that offers the least size that it may, and notes the classes that it is told.
type listener struct {
	from    int
	classes []int
}

func (*listener) Rounds() int                           { return 1 }
func (l *listener) Learn(_, class int)                  { l.classes = append(l.classes, class) }
func (l *listener) Propose(_ int, offer func(int) bool) { offer(l.from); offer(l.from - 1) }

func TestTheGuideStartsJustAboveTheSmallCases(t *testing.T) {
	var guide listener
	check := steered(2, below(1000))
	check.To = Always(4)
	check.Guide = func(_ Options, from, _ int) Guide[int] {
		guide.from = from
		return &guide
	}
	large := run(t, check).Evidence[1]
	if large.Cases != 1 || large.Sizes.From != 5 || !slices.Equal(guide.classes, []int{0, 1, 0, 1, 0}) {
		t.Errorf("got %+v, and the classes %v", large, guide.classes)
	}
	check.MaxSize = check.To
	if result := run(t, check); result.Verdict != Holds || len(result.Evidence) != 1 {
		t.Errorf("with no larger sizes: got %s, in %d stages", result.Verdict, len(result.Evidence))
	}
}

func TestTheCounterexampleCountsAsACase(t *testing.T) {
	if got := run(t, steered(2, below(7))).Evidence[0].Cases; got != 7 {
		t.Errorf("got %d cases, want 7", got)
	}
}

func TestShrinkingKeepsToItsBounds(t *testing.T) {
	const start = 3 * mostCandidates
	oneLess := func(n int) iter.Seq[int] { return slices.Values([]int{n - 1}) }
	everyLess := func(n int) iter.Seq[int] {
		return func(yield func(int) bool) {
			for smaller := 1; smaller < n && yield(smaller); smaller++ {
				continue
			}
		}
	}
	brokenAtFive := func(ctx context.Context, n int) error {
		if n == 5 {
			return errors.New("broken")
		}
		return below(100)(ctx, n)
	}
	for _, test := range []struct {
		name            string
		holds           func(context.Context, int) error
		smaller         func(int) iter.Seq[int]
		first, smallest int
	}{
		{"down to From", below(0), oneLess, 9, 1},
		{"until the candidates are used up", below(0), oneLess, start, start - mostCandidates},
		{"past batches that hold", below(100), everyLess, 500, 100},
		{"until a candidate cannot be judged", brokenAtFive, everyLess, 500, 500},
	} {
		check := steered(2, test.holds)
		check.Smaller = test.smaller
		if got, err := check.shrink(t.Context(), test.first, Refutef("false")); got != test.smallest || !isRefutation(err) {
			t.Errorf("%s: got %d and %v, want %d", test.name, got, err, test.smallest)
		}
	}
}

func TestACaseThatCannotBeJudgedIsShrunkUnlessItHangs(t *testing.T) {
	for cause, want := range map[error]string{errors.New("broken"): "at 43: broken", os.ErrDeadlineExceeded: "at 50: "} {
		wantInconclusive(t, want, run(t, steered(2, func(_ context.Context, n int) error {
			if n >= 43 {
				return cause
			}
			return nil
		})), want)
	}
}

func TestTheRowSaysWhatWasNotTested(t *testing.T) {
	unsampled, early, late := steered(2, below(1000)), steered(2, below(1000)), steered(2, below(1000))
	unsampled.Guide, unsampled.MaxSize = nil, PerDepth{}
	early.Premise, late.Premise = "1", "0"
	for want, check := range map[string]Check{
		"n = 1..15, none at random":                                    unsampled,
		"n = 1..15, random to 100":                                     late,
		"n = 1..15, random to 100, but the premise is true only to 15": early,
	} {
		if result := run(t, check); result.Verdict != Holds || result.extent() != want {
			t.Errorf("got %s and %q, want %q", result.Verdict, result.extent(), want)
		}
	}
}
