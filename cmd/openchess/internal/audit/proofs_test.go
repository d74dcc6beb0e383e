package audit

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"example.com/openchess.git/cmd/openchess/internal/oeis"
)

// audited returns the findings for some lines about the powers of 2, by the lines' numbers. The first is the name.
func audited(t *testing.T, lines ...string) map[int]*Line {
	t.Helper()
	input := "%N " + strings.Join(lines, "\n%F ") + "\n%S 1,2,4,8,16,32,64,128\n%O 0,2"
	found := map[int]*Line{}
	err := Run(t.Context(), FromReader(strings.NewReader(input)), nil, &oeis.Library{}, func(e *Entry) error {
		for _, line := range e.lines {
			found[line.Line] = line
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

const (
	closedForm = "a(n) = 2^n."
	series     = "G.f.: 1/(1-2*x)."
	recurrence = "a(n) = 2*a(n-1) for n > 0."
	impostor   = "a(n) = Sum_{k=0..7} binomial(n,k)." // it first differs at n = 8
	words      = "Number of subsets."
)

func TestTheSourceIsTheSurestLine(t *testing.T) {
	for _, c := range []struct {
		lines   []string
		sources map[int]int
	}{
		{[]string{closedForm, series, recurrence}, map[int]int{2: 1, 3: 1}},
		{[]string{words, series, recurrence, closedForm}, map[int]int{3: 2, 4: 2}},
		{[]string{words, "Conjecture: " + recurrence, series}, map[int]int{2: 3}},
		{[]string{words, "Conjectures: (Start)", recurrence, series + " (End)", closedForm}, map[int]int{3: 5, 4: 5}},
		{[]string{words, series}, map[int]int{}},
	} {
		sources := map[int]int{}
		for number, line := range audited(t, c.lines...) {
			if line.isProved() {
				sources[number] = line.source.Line
			}
		}
		if !maps.Equal(sources, c.sources) {
			t.Errorf("%q: got the sources %v, want %v", c.lines, sources, c.sources)
		}
	}
}

func TestAConjectureIsNotSettledByAnother(t *testing.T) {
	if line := audited(t, words, series, "Conjecture: "+recurrence)[3]; line.standing() != provedConjecture {
		t.Errorf("from a stated line: got %s", line.describe())
	}
	line := audited(t, words, "Empirical "+series, "Conjecture: "+recurrence)[3]
	if line.standing() != holds || !strings.Contains(line.describe(), "only conjectured") {
		t.Errorf("from a conjecture: got %s", line.describe())
	}
}

func TestOfTwoLinesThatContradictTheWeakerIsRefuted(t *testing.T) {
	for _, c := range []struct {
		lines   []string
		refuted int
	}{
		{[]string{closedForm, impostor}, 2},
		{[]string{impostor, closedForm}, 2},
		{[]string{words, "Conjecture: " + impostor, series}, 2},
		{[]string{words, impostor, series, recurrence, closedForm}, 2},
		{[]string{words, series, recurrence, impostor}, 4},
	} {
		found := audited(t, c.lines...)
		for number, line := range found {
			if isRefuted := line.standing() == wrong; isRefuted != (number == c.refuted) {
				t.Errorf("%q: line %d: got %s", c.lines, number, line.describe())
			} else if isRefuted && (line.Failure.At != 8 || found[line.contradicts].standing() != holds) {
				t.Errorf("%q: line %d: got %s", c.lines, number, line.describe())
			}
		}
	}
}

func TestALineIsNotBlamedForItsHeading(t *testing.T) {
	found := audited(t, words, "a(n) = 3^n for n >= 0. _A. Name_, Jan 01 2026: (Start)", closedForm)
	if found[3].standing() != holds {
		t.Errorf("got %s", found[3].describe())
	}
}

func TestResultsComeInOrderAndCanBeLeftEarly(t *testing.T) {
	var input strings.Builder
	for i := range 100 {
		fmt.Fprintf(&input, "%%S A%06d %d,%[2]d\n%%F A%06[1]d a(n) = A%06[3]d(n) + 1.\n%%O A%06[1]d 0\n", 999000+i, i, 998999+i)
	}
	count, enough := 0, errors.New("enough")
	err := Run(t.Context(), FromReader(strings.NewReader(input.String())), nil, &oeis.Library{}, func(e *Entry) error {
		if e.ID != fmt.Sprintf("A%06d", 999000+count) || (e.lines[0].standing() == holds) != (count > 0) {
			t.Fatalf("result %d: got %+v", count, e)
		}
		if count++; count == 60 {
			return enough
		}
		return nil
	})
	if count != 60 || !errors.Is(err, enough) {
		t.Errorf("got %d results, and %v", count, err)
	}
}
