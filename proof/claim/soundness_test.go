package claim

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"
)

func TestADeeperRunNeverDoesLess(t *testing.T) {
	for _, limit := range []PerDepth{{Quick: 100}, {Quick: 100, Standard: 5, Deep: 5}} {
		byDraws, bySize, byTerms := sampled(below(25)), exhaustive(below(400)), squares(4)
		byDraws.Cases, byDraws.MaxSize, bySize.To = limit, limit, limit
		byTerms.Methods[0].Checked = PerDepth{Quick: 4}
		for _, check := range []Check{Range{To: limit, Holds: below(40)}, byDraws, bySize, Agreement{Sequence: byTerms}} {
			for _, depth := range []Depth{Quick, Standard, Deep} {
				if result := (Claim{Checks: []Check{check}}).Run(t.Context(), Options{Seed: 1, Depth: depth}); result.Verdict != Refuted {
					t.Errorf("%T to %v at the %s depth: got %s", check, limit, depth, summarise(result))
				}
			}
		}
	}
}

func TestADepthWithoutANumberIsNamed(t *testing.T) {
	check := Range{To: PerDepth{Deep: 100}, Holds: below(40)}
	wantInconclusive(t, "only deep", run(t, check), "Range.To is not set for the standard depth")
}

// power is a right counter of n^exponent.
func power(exponent int64) Counter {
	return ClosedForm(nil, func(_ context.Context, n *big.Int) (*big.Int, error) {
		return n.Exp(n, big.NewInt(exponent), nil), nil // it changes n, which must do no harm
	})
}

func against(counter Counter) Agreement {
	return Agreement{Sequence: Sequence{Name: "squares", Methods: []Method{
		{Name: "right", Checked: Always(20), Counter: power(2)}, {Name: "tried", Checked: Always(20), Counter: counter},
	}}}
}

// withoutField returns a copy of a struct with the named field zeroed.
func withoutField[T any](whole T, name string) T {
	reflect.ValueOf(&whole).Elem().FieldByName(name).SetZero()
	return whole
}

// omitEach zeroes each exported field in turn. The claim that is built from the rest is false. So it
// must be refuted still, or else the field must be among the needed ones, and the obstacle must say so.
func omitEach[T any](t *testing.T, whole T, build func(T) Claim, needed map[string]string) {
	t.Helper()
	for field := range reflect.TypeFor[T]().Fields() {
		name := fmt.Sprintf("%T without %s", whole, field.Name)
		result := build(withoutField(whole, field.Name)).Run(t.Context(), standard)
		if obstacle, isNeeded := needed[field.Name]; isNeeded {
			wantInconclusive(t, name, result, obstacle)
		} else if result.Verdict != Refuted {
			t.Errorf("%s: got %s (%s)", name, result.Verdict, result.Obstacle)
		}
	}
}

func claimWith[C Check](check C) Claim { return Claim{Checks: []Check{check}} }

func TestNoFieldThatIsLeftOutMakesAFalseClaimHold(t *testing.T) {
	odd := Class[int]{Name: "odd", Least: 1, Has: func(n int) bool { return n%2 == 1 }}
	fromZero := sampled(below(25), odd)
	fromZero.Draw = func(t *rapid.T, maxSize int) int { return rapid.IntRange(0, maxSize).Draw(t, "n") }
	omitEach(t, fromZero, claimWith, map[string]string{
		"Cases": "Sampled.Cases", "MaxSize": "Sampled.MaxSize", "Draw": "Sampled.Draw", "Holds": "Sampled.Holds",
	})
	omitEach(t, odd, func(c Class[int]) Claim { return claimWith(sampled(below(25), c)) }, map[string]string{"Has": "Class.Has"})

	bySize := exhaustive(below(25))
	bySize.From = 0
	omitEach(t, bySize, claimWith,
		map[string]string{"To": "Exhaustive.To", "Cases": "Exhaustive.Cases", "Holds": "Exhaustive.Holds"})
	omitEach(t, Range{To: Always(30), Holds: below(25)}, claimWith, map[string]string{"To": "Range.To", "Holds": "Range.Holds"})
	omitEach(t, everyKind(below(25))["witness"].(Witness), claimWith, map[string]string{"Holds": "Witness.Holds"})
	omitEach(t, claimWith(bySize), func(c Claim) Claim { return c }, map[string]string{"Checks": "no check"})

	wrong := against(power(1))
	omitEach(t, wrong, claimWith, map[string]string{"Sequence": "Sequence.Methods"})
	omitEach(t, wrong.Sequence, func(s Sequence) Claim { return claimWith(Agreement{Sequence: s}) },
		map[string]string{"Methods": "Sequence.Methods"})
	for place := range wrong.Sequence.Methods {
		omitEach(t, wrong.Sequence.Methods[place], func(m Method) Claim {
			s := wrong.Sequence
			s.Methods = slices.Clone(s.Methods)
			s.Methods[place] = m
			return claimWith(Agreement{Sequence: s})
		}, map[string]string{"Name": "Method.Name", "Checked": "Checked of the method", "Counter": "no Counter"})
	}
}

func TestAProblemWithoutClaimsIsNoPass(t *testing.T) {
	holding := Problem{Claims: []Claim{claimWith(sampled(below(2000)))}}
	if report, err := Verify(t.Context(), standard, holding, Problem{}); err != nil || report.Verdict() != Inconclusive {
		t.Errorf("got %s, %v", report.Verdict(), err)
	}
}

func TestMaxSizeMayBeLeftOutIfDrawIgnoresIt(t *testing.T) {
	check := withoutField(sampled(below(2000)), "MaxSize")
	wantInconclusive(t, "an empty range", run(t, check), "Sampled.MaxSize")
	check.Draw = func(t *rapid.T, _ int) int { return rapid.IntRange(1, 1000).Draw(t, "n") }
	if result := run(t, check); result.Verdict != Holds {
		t.Errorf("got %s (%s)", result.Verdict, result.Obstacle)
	}
}

// A faultyCounter spoils the squares where its fault says so.
type faultyCounter struct {
	Counter
	isFaulty func(start, n int64, modulus uint64) bool
}

func (c faultyCounter) From(ctx context.Context, start *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		n := start.Int64()
		for term, err := range c.Counter.From(ctx, start, modulus) {
			if c.isFaulty(start.Int64(), n, modulus) {
				term = big.NewInt(7)
			}
			if n++; !yield(term, err) {
				return
			}
		}
	}
}

func TestAgreementComparesResiduesAndRuns(t *testing.T) {
	for want, isFaulty := range map[string]func(start, n int64, modulus uint64) bool{
		"n = 0, modulo 1":                        func(_, _ int64, m uint64) bool { return m != 0 },
		"n = 20, modulo 18446744073709551615":    func(start, _ int64, m uint64) bool { return m > 1<<63 && start == 20 },
		"n = 20, in a run from n = 0":            func(start, n int64, _ uint64) bool { return n == start+20 },
		"n = 11, in a run from n = 10":           func(start, n int64, _ uint64) bool { return n > start && start > 0 },
		"n = 1, modulo 360, in a run from n = 0": func(start, n int64, m uint64) bool { return n > start && m == 360 },
	} {
		if got := run(t, against(faultyCounter{power(2), isFaulty})).Counterexample; got == nil || got.Case != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	right := run(t, against(faultyCounter{power(2), func(int64, int64, uint64) bool { return false }}))
	if moduli := right.Evidence[0].json().Moduli; right.Verdict != Holds || len(moduli) != 1 || len(moduli["tried"]) != 6 {
		t.Errorf("got %s, with the moduli %v", right.Verdict, moduli)
	}
}

// failingOn fails on the calls that the rule picks, whatever the case.
func failingOn(isFailing func(call int64) bool) func(context.Context, int) error {
	var calls atomic.Int64
	return func(context.Context, int) error {
		if isFailing(calls.Add(1)) {
			return Refutef("by chance")
		}
		return nil
	}
}

func TestAFailureThatDoesNotComeAgainRefutesNothing(t *testing.T) {
	for kind := range everyKind(nil) {
		once := map[bool]int64{true: 1, false: 5}[kind == "witness"]
		check := everyKind(failingOn(func(call int64) bool { return call == once }))[kind]
		wantInconclusive(t, kind, run(t, check), "did not fail again")
	}
	for name, isFailing := range map[string]func(int64) bool{
		"every other call": func(call int64) bool { return call%2 == 0 },
		"for a while":      func(call int64) bool { return call == 5 || call == 6 },
	} {
		wantInconclusive(t, name, run(t, sampled(failingOn(isFailing))), "did not fail again")
	}
	for name, wrongCalls := range map[string][]int{"once": {5}, "at two places": {5, 21 + 9}} {
		calls := 0
		flaky := faultyCounter{power(2), func(int64, int64, uint64) bool { calls++; return slices.Contains(wrongCalls, calls) }}
		wantInconclusive(t, name, run(t, against(flaky)), "did not fail again")
	}
}

func TestShrinkingIgnoresTheMessage(t *testing.T) {
	calls := 0
	check := sampled(func(_ context.Context, n int) error {
		if calls++; n >= 1000 {
			return Refutef("on call %d", calls)
		}
		return nil
	})
	check.MaxSize = Always(1_000_000_000)
	if got := run(t, check).Counterexample; got == nil || got.Case != "1000" {
		t.Errorf("got %v", got)
	}
}

func TestShrinkingEndsThoughSmallerGoesInCircles(t *testing.T) {
	check := sampled(below(25))
	check.Smaller = func(n int) iter.Seq[int] { return slices.Values([]int{55 - n}) }
	if got := run(t, check).Counterexample; got == nil || got.Case != "25" {
		t.Errorf("got %v", got)
	}
}

func TestAPanicNamesItsCaseAndPlace(t *testing.T) {
	want := regexp.MustCompile(`^at (n = )?\d+: the check panicked: .*index out of range.* at soundness_test.go:\d+$`)
	for kind, check := range everyKind(func(_ context.Context, n int) error { return make([]error, 25)[n] }) {
		if result := run(t, check); result.Verdict != Inconclusive || !want.MatchString(result.Obstacle) {
			t.Errorf("%s: got %s (%s)", kind, result.Verdict, result.Obstacle)
		}
	}
}

func TestAClaimMayRunASampledClaim(t *testing.T) {
	inner := sampled(below(900))
	inner.Cases = Always(50)
	alone := summarise(run(t, inner))
	for kind, outer := range everyKind(func(context.Context, int) error {
		if nested := summarise(run(t, inner)); nested != alone {
			return Refutef("got %s, want %s", nested, alone)
		}
		return nil
	}) {
		if result := run(t, outer); result.Verdict != Holds || kind == "sampled" && result.cases() != 200 {
			t.Errorf("%s: got %s", kind, summarise(result))
		}
	}
}

func TestDistinctCasesAreCounted(t *testing.T) {
	met := map[int]bool{}
	result := run(t, sampled(func(_ context.Context, n int) error { met[n] = true; return nil }))
	if got := result.Evidence[0].Distinct; got != uint64(len(met)) || got >= 200 {
		t.Errorf("got %d distinct cases, want %d", got, len(met))
	}
}

func TestAFailedPreconditionIsNoVerdict(t *testing.T) {
	c := claimWith(Range{To: Always(30), Holds: below(25)})
	c.Precondition = func(context.Context) error { return Refutef("the rules are one") }
	wantInconclusive(t, "a precondition", c.Run(t.Context(), standard), "the rules are one")
}

func TestOnlyAProofThatWasFoundIsAPass(t *testing.T) {
	ending := func(err error) Proof {
		return Proof{Prove: func(context.Context) ([]string, error) { return nil, err }}
	}
	optional := ending(ErrUnproved)
	optional.Optional = true
	for want, proof := range map[string]Proof{
		"holds every n": ending(nil), "refuted false": ending(Refutef("false")), "inconclusive not proved": ending(ErrUnproved),
		"inconclusive no case ran": optional, "inconclusive the field Proof.Prove": {},
	} {
		if result := run(t, proof); !strings.HasPrefix(outcomeOf(result)+result.extent(), want) {
			t.Errorf("got %s, want %s", outcomeOf(result), want)
		}
	}
}
