package audit

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/oeis"
	"example.com/openchess.git/formula/notation"
)

// A Line is a formula with what was found of it.
type Line struct {
	oeis.Formula
	notation.Finding
	isName         bool
	statement      string // the text that was tested, if it stands by itself: with its context, if it has one
	isShortOfBFile bool   // whether the b-file would have taken too much work

	premise     *notation.Premise
	source      *Line  // the line that it was derived from, or nil
	from        *int64 // the index from which it follows, or nil if it does on its whole range
	contradicts int    // if it is refuted by another line and not by the terms, the number of that line
}

// A standing sorts lines by what an editor should do about them, the most pressing first.
type standing int

const (
	wrong standing = iota
	lacksRange
	provedConjecture
	holds
	notChecked
)

func (l *Line) standing() standing {
	switch {
	case l.Verdict == notation.Refuted && l.Failure.From != nil:
		return lacksRange
	case l.Verdict == notation.Refuted:
		return wrong
	case l.isProved() && l.isConjecture() && !l.root().isConjecture():
		return provedConjecture
	case l.Verdict == notation.Holds:
		return holds
	}
	return notChecked
}

func (l *Line) isConjecture() bool { return l.Formula.IsConjecture || l.Finding.IsConjecture }

// test finds the line's verdict. A heading such as "For even n:" is a part of the line. An earlier sentence such as
// "Let b(n) = ..." only may be, so it is used where the line does not hold without it.
func (l *Line) test(ctx context.Context, terms map[int64]*big.Int, options notation.CheckOptions) {
	check := func(text string) notation.Finding {
		finding, _ := notation.Check(ctx, text, terms, options) // it fails only if ctx ends, which Run reports
		return finding
	}
	l.Finding, l.statement = check(l.Text), l.Text
	if l.Context == "" {
		return
	}
	hasHeading := strings.HasSuffix(l.Context, ":")
	if l.statement = ""; l.Verdict == notation.Holds && !hasHeading {
		return
	}
	joined := check(l.InContext())
	failsHere := joined.Verdict == notation.Refuted && !strings.Contains(l.Context, joined.Failure.Formula) // not in the context
	switch {
	case joined.Verdict == notation.Holds, failsHere && (hasHeading || l.Verdict == notation.Refuted):
		l.Finding, l.statement = joined, l.InContext()
	case l.Verdict == notation.Refuted:
		reason := fmt.Sprintf("by itself it fails at %s = %d, but it may depend on %q", l.Failure.Index, l.Failure.At, l.Context)
		l.Finding = notation.Finding{Cause: notation.Undecided, Reason: reason}
	}
}

// Values says in a phrase what the two sides of a refuted line are where it fails, and which cited terms they used.
func (l *Line) Values() string {
	left, right := shortenBoth(l.Failure.Left, l.Failure.Right)
	phrase := fmt.Sprintf("the left side is %s, but the right side is %s", left, right)
	if l.Failure.GivesTerm {
		phrase = fmt.Sprintf("the term is %s, but the formula gives %s", left, right)
	}
	var cited []string
	for _, term := range l.Failure.Cited() {
		cited = append(cited, fmt.Sprintf("%s(%d) = %s", term.Entry, term.At, shorten(term.Value.String())))
	}
	if cited != nil {
		phrase += ", using " + strings.Join(cited, ", ")
	}
	return phrase
}

// shortenBoth shortens two numbers that differ, and says where if that no longer shows.
func shortenBoth(a, b string) (string, string) {
	if shorten(a) != shorten(b) || a == b {
		return shorten(a), shorten(b)
	}
	same := 0
	for a[same] == b[same] {
		same++
	}
	return shorten(a), fmt.Sprintf("%s, which differs at character %d", shorten(b), same+1)
}

// shorten leaves only the two ends of a number that would swamp a sentence. JSON has the whole of it.
func shorten(number string) string {
	const longest, end = 80, 12
	if len(number) <= longest {
		return number
	}
	return fmt.Sprintf("%s...%s (%d characters)", number[:end], number[len(number)-end:], len(number))
}
