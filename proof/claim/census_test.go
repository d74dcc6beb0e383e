package claim

import (
	"context"
	"errors"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/reports"
)

func scope(name string) Scope { return Scope{Name: name, From: 1, To: Always(6)} }

// pascal counts the subsets of n things by their size. From the size wrong on, it counts the empty one twice.
func pascal(name string, wrong int) Census {
	return Census{Rule: name, Over: scope(name + "s"), Tally: func(_ context.Context, n int) (map[string]uint64, uint64, error) {
		tally := map[string]uint64{}
		for k := range n + 1 {
			tally[strconv.Itoa(k)] = new(big.Int).Binomial(int64(n), int64(k)).Uint64()
		}
		if n >= wrong {
			tally["0"]++
		}
		return tally, 1 << n, nil
	}}
}

func always(name string, answers map[string]uint64) Census {
	return Census{Rule: name, Over: scope(name + "s"), Tally: func(context.Context, int) (map[string]uint64, uint64, error) {
		return answers, 0, nil
	}}
}

func binomial(_ context.Context, n, k int) (*big.Int, error) {
	return new(big.Int).Binomial(int64(n), int64(k)), nil
}

func missing(from int) Bijection {
	match := func(_ context.Context, n int) (shortcut.Matching, error) {
		if n >= from {
			return shortcut.Matching{Objects: 1, Targets: 2, Missed: new("y")}, nil
		}
		return shortcut.Matching{Objects: 1, Targets: 1, Examples: []shortcut.Pair{{Object: "<x>", Image: "<y>"}}}, nil
	}
	return Bijection{Rule: "f", Over: scope("as"), Onto: scope("bs"), Match: match}
}

func outcomeOf(result Result) string {
	if result.Counterexample != nil {
		return "refuted " + result.Counterexample.Error()
	}
	return string(result.Verdict) + " " + result.Obstacle
}

func TestChecksOfFamiliesHaveTheirVerdicts(t *testing.T) {
	const never = 99
	a, b, wrong := pascal("a", never), pascal("b", never), pascal("c", 4)
	calls := 0
	fickle := pascal("d", never)
	fickle.Tally = func(ctx context.Context, n int) (map[string]uint64, uint64, error) {
		calls++
		return pascal("d", 1+calls/4).Tally(ctx, n)
	}
	one, text := map[string]uint64{"7": 2}, map[string]uint64{"'x'": 1, "'y'": 1}
	for _, test := range []struct {
		check Check
		want  string
	}{
		{Equinumerous{a, b}, "holds"},
		{Equidistributed{a, b}, "holds"},
		{Distribution{a, binomial}, "holds"},
		{missing(never), "holds"},

		{Equinumerous{a, b, wrong}, "refuted n = 4: as has 16, bs has 16, cs has 17"},
		{Equidistributed{a, wrong}, "refuted n = 4: for the answer 0, a over as gives it 1 time, c over cs gives it 2 times"},
		{Distribution{wrong, binomial}, "refuted n = 4: for k = 0, c gives that answer 2 times, but T(4,0) = 1"},
		{Distribution{always("a", map[string]uint64{"0": 1, "2": 0}), binomial}, "refuted n = 1: for k = 1, a gives that answer 0"},
		{Distribution{always("a", map[string]uint64{"0": 1, "1": 2}), binomial}, "refuted n = 1: for k = 1, a gives that answer 2"},
		{missing(3), "refuted n = 3: f maps nothing to y"},

		{Equinumerous{}, "inconclusive it takes two"},
		{Equidistributed{a}, "inconclusive it takes two"},
		{Equinumerous{a, a}, "inconclusive the family as is compared with itself"},
		{Equidistributed{a, b, a}, "inconclusive the rule a over as is compared with itself"},
		{Equinumerous{always("a", nil), always("b", nil)}, "inconclusive there are no as and bs"},
		{Distribution{always("a", nil), binomial}, "inconclusive there are no as"},
		{Equidistributed{always("a", one), always("b", one)}, "inconclusive the rule a only ever gave one answer"},
		{Distribution{always("a", map[string]uint64{"0": 1}), binomial}, "inconclusive the rule a only ever gave one answer"},
		{Distribution{always("a", text), binomial}, "inconclusive at n = 1: the rule a answered 'x'"},
		{Equinumerous{a, fickle}, "inconclusive at n = 1: the check failed once"},
	} {
		if got := outcomeOf(run(t, test.check)); !strings.HasPrefix(got, test.want) {
			t.Errorf("%T: got %q, want %q", test.check, got, test.want)
		}
	}
}

func TestNoFieldThatIsLeftOutMakesAFalseClaimOfFamiliesHold(t *testing.T) {
	right, wrong := pascal("a", 99), pascal("b", 4)
	for _, build := range []func(Census) Claim{
		func(c Census) Claim { return claimWith(Equinumerous{right, c}) },
		func(c Census) Claim { return claimWith(Equidistributed{right, c}) },
		func(c Census) Claim { return claimWith(Distribution{c, binomial}) },
	} {
		omitEach(t, wrong, build, map[string]string{"Over": "Scope.To", "Tally": "Census.Tally"})
		omitEach(t, wrong.Over, func(s Scope) Claim { return build(Census{"b", s, wrong.Tally}) }, map[string]string{"To": "Scope.To"})
	}
	omitEach(t, Distribution{wrong, binomial}, claimWith,
		map[string]string{"Census": "Census.Tally", "Formula": "Distribution.Formula"})
	omitEach(t, missing(3), claimWith, map[string]string{"Over": "Scope.To", "Onto": "Scope.To", "Match": "Bijection.Match"})
}

func TestABudgetEndsTheSizes(t *testing.T) {
	census := pascal("a", 99)
	census.Over.To, census.Over.Budget = Always(60), Always(1000)
	if sizes := run(t, Distribution{census, binomial}).Evidence[0].Sizes; sizes.To != 8 { // 510 subsets, and then 1022
		t.Errorf("got %v", sizes)
	}
}

func TestAnInterruptedRunSaysWhichSizeItFinished(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	check := Distribution{pascal("a", 99), func(ctx context.Context, n, k int) (*big.Int, error) {
		if n == 4 {
			cancel()
		}
		return binomial(ctx, n, k)
	}}
	_, err := Verify(ctx, standard, Problem{Claims: []Claim{{ID: "p/c", Checks: []Check{check}}}})
	if !errors.Is(err, context.Canceled) || !strings.Contains(err.Error(), "p/c had finished n = 1..3") {
		t.Errorf("got %v", err)
	}
}

func TestAPageStatesTheProblemFirstAndShowsWhatWasSeen(t *testing.T) {
	report, err := Verify(t.Context(), standard, Problem{
		Claims: []Claim{
			{ID: "d", Statement: "Pascal was right.", Checks: []Check{Distribution{pascal("a", 99), binomial}}},
			claimWith(missing(99)), claimWith(steered(1000, below(1000))),
		},
		Define: func(context.Context) []Definition {
			return []Definition{{Text: "The rule a.", Doc: "Its size.", Source: "return x<y"}}
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	page := write(t, report, reports.HTML)
	for _, want := range []string{
		"Pascal was right.", "The rule a. Its size.", "<details>", "return x&lt;y", "<table", ">20<", "<svg", "&lt;x&gt;", "<details>",
	} {
		var found bool
		if _, page, found = strings.Cut(page, want); !found {
			t.Fatalf("the page lacks %s, or has it too early", want)
		}
	}
}

func TestTheReportSaysWhereAFormulaCountsObjectsThatAreMissing(t *testing.T) {
	for lost, want := range map[string]string{
		"0": "but no object was listed for T(1,0) = 1", "3": "but no object was listed for T(3,3) = 1", "": "none at random",
	} {
		census := pascal("a", 99)
		census.Over.To = Always(3)
		census.Tally = func(ctx context.Context, n int) (map[string]uint64, uint64, error) {
			tally, listed, err := pascal("a", 99).Tally(ctx, n)
			delete(tally, lost)
			return tally, listed, err
		}
		if result := run(t, Distribution{census, binomial}); result.Verdict != Holds || !strings.HasSuffix(result.extent(), want) {
			t.Errorf("without the answer %q: got %s, %s", lost, result.Verdict, result.extent())
		}
	}
	fromTable := func(_ context.Context, _, k int) (*big.Int, error) { return big.NewInt([]int64{1, 1}[k]), nil }
	if result := run(t, Distribution{always("a", map[string]uint64{"0": 1, "1": 1}), fromTable}); result.Verdict != Holds {
		t.Errorf("a formula that panics beyond the answers: got %s", outcomeOf(result))
	}
}

func TestAHandoutOpensWithItsTopicAndShowsTheObjectsToBlame(t *testing.T) {
	clash := missing(99)
	clash.Match = func(ctx context.Context, n int) (shortcut.Matching, error) {
		if n == 3 {
			pairs := [2]shortcut.Pair{{Object: "one", Image: "image"}, {Object: "other", Image: "image"}}
			return shortcut.Matching{Objects: 2, Targets: 2, Clash: &pairs}, nil
		}
		return missing(99).Match(ctx, n)
	}
	report, err := Verify(t.Context(), standard, Problem{
		Title: "Week 5", Claims: []Claim{{KnownFalse: true, Checks: []Check{clash}}},
		Define: func(context.Context) []Definition { return []Definition{{Text: "The rule f."}} },
	})
	page := write(t, report, reports.Markdown)
	if err != nil || !strings.HasPrefix(page, "# Week 5\n") || !strings.Contains(page, "| other") || strings.Contains(page, "<x") {
		t.Errorf("got %v, and\n%s", err, page)
	}
}

func TestAffordsIsAskedOfTheNextSize(t *testing.T) {
	census := pascal("a", 4)
	for last, want := range map[int]Verdict{3: Holds, 4: Refuted} {
		census.Over.Affords = func(_ context.Context, _ Depth, n int) bool { return n <= last }
		if result := run(t, Distribution{census, binomial}); result.Verdict != want {
			t.Errorf("up to %d: got %s", last, outcomeOf(result))
		}
	}
}

func TestAFailureOfOneSizeMustComeAgainHoweverManyObjectsItHas(t *testing.T) {
	for objects := uint64(1); objects < 1<<20; objects *= 2 {
		steady, extra := always("a", map[string]uint64{"0": objects}), uint64(1)
		fickle := always("b", nil)
		fickle.Tally = func(context.Context, int) (map[string]uint64, uint64, error) {
			defer func() { extra = 0 }()
			return map[string]uint64{"0": objects + extra}, 0, nil
		}
		wantInconclusive(t, strconv.FormatUint(objects, 10), run(t, Equinumerous{steady, fickle}), "did not fail again")
	}
}

func TestADistributionMayLieFarFromZero(t *testing.T) {
	once := func(context.Context, int, int) (*big.Int, error) { return big.NewInt(1), nil }
	if result := run(t, Distribution{always("a", map[string]uint64{"9000000": 1, "9000001": 1}), once}); result.Verdict != Holds {
		t.Error(outcomeOf(result))
	}
}
