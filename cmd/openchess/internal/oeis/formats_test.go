package oeis

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesOfTheInternalFormat(t *testing.T) {
	const stray = ` may hold terms, but is no line of the entry; if it is a remark, start it with #`
	for input, want := range map[string]string{
		"%S 1,2\n%N A000045 doubled.":          ` "A000045 doubled." 1 2`,
		"%S 1,2\n%I A999001\n%S A999001 3":     ` "" 1 2` + "\n" + `A999001 "" 3`,
		"%S 1,2\n%S 3,4":                       ` "" 1 2` + "\n" + ` "" 3 4`,
		"%S 1,\n%T 2,\n%T 3,\n%U 4":            ` "" 1 2 3 4`,
		"%S 1,2\n%V 1,\n-2":                    ` "" 1 -2`,
		"%S 1,2\n%V 1,\n%X -2":                 ` "" 1 -2 broken: line 3: the terms of %X have no %W before them`,
		"%S 1,2\n%F\nA remark.":                ` "" 1 2`,
		"%S 1,2\n%C The next are\n3, 4":        ` "" 1 2`,
		"%S 1,2\n%O 0,2\n3, 4":                 ` "" from 0: 1 2 broken: line 3: "3, 4"` + stray,
		"a(0) = 7\n%S 1,2\n%S 3,4":             ` "" 1 2 broken: line 1: "a(0) = 7"` + stray + "\n" + ` "" 3 4`,
		"%S 1,2\n%F X\n%F 1) Y.":               ` "" 1 2 | X | 1) Y.`,
		"%S 1,2\n%F X = (1\n%F Y.":             ` "" 1 2 | X = (1 | Y.`,
		"%S 1,2\n%F ((1\n%F 2)\n%F 3)\n%F 4).": ` "" 1 2 | ((1 2) 3) | 4).`,
	} {
		if got := describe(t, input); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

func TestTheTopOfAPageIsFoundFromItsOffset(t *testing.T) {
	const noTerms = " broken: the entry has no terms"
	for top, want := range map[string]string{
		"":                                  ` "" from 0:` + noTerms,
		"A999001 Name.\n":                   `A999001 "Name." from 0:` + noTerms,
		"1, 2,\n3, 4,\n5\n":                 ` "" from 0: 1 2 3 4 5`,
		"Greetings!\nName.\n1, 2\n":         ` "Name." from 0: 1 2`,
		"A999001\nA000045 doubled.\n1, 2\n": `A999001 "A000045 doubled." from 0: 1 2`,
		"Welcome\nA999001 Name.\n1, 2\n":    `A999001 "Name." from 0: 1 2`,
	} {
		if got := describe(t, top+"OFFSET 0,2"); got != want {
			t.Errorf("%q: got %s, want %s", top, got, want)
		}
	}
}

func TestEachPartKnowsItsLine(t *testing.T) {
	// The lines are those of the entry, its name, its four terms and its two formulas.
	for input, want := range map[string][]int{
		internal: {1, 5, 2, 2, 3, 4, 7, 8}, page: {3, 3, 5, 5, 5, 5, 12, 14},
		inJSON: {1, 1, 1, 1, 1, 1, 2, 3},
	} {
		var got []int
		for e := range Read(strings.NewReader(input)) {
			got = append(got, e.Line, e.Name.Line)
			for _, term := range e.Terms {
				got = append(got, term.Line)
			}
			for _, formula := range e.Formulas {
				got = append(got, formula.Line)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", input, got, want)
		}
	}
}

func TestAnUnreadableInputEndsTheReading(t *testing.T) {
	broken := errors.New("broken")
	var got []error
	for _, err := range Read(iotest.ErrReader(broken)) {
		got = append(got, err)
	}
	if len(got) != 1 || !errors.Is(got[0], broken) {
		t.Errorf("got %v", got)
	}
}
