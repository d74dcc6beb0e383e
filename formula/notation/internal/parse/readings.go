package parse

import (
	"fmt"
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// Each of these is the reading that the conventions do not choose.
const (
	tightNumber      expr.Reading = 1 << iota // 1/2n is 1/(2n)
	looseDivisor                              // 1/(1-x)(1+x) is (1+x)/(1-x)
	factorialOfPower                          // 2^n! is (2^n)!
	longLoop                                  // Sum_{k=1..n} k + 1 is Sum_{k=1..n} (k + 1)
	shortLoop                                 // Product_{k=1..n} k/n is (Product_{k=1..n} k)/n
	Exponential                               // "Expansion of" gives an e.g.f.

	congruence // a(n) = 1 mod 3 says only that a(n) - 1 is a multiple of 3

	otherExponent     // 2^2n is 4n, and n^2k is n^(2k)
	subfactorial      // !n counts derangements
	symmetricBinomial // binomial(-1, -1) is 1
	plainBrackets     // [n/2] is n/2
	floorBrackets     // [n*sqrt(2)] is its floor

	wholeSumBefore // n + 1 mod 2 is (n + 1) mod 2
	wholeSumAfter  // 2^n mod n + 1 is 2^n mod (n + 1)
	shortModulus   // n mod 2*3 is (n mod 2)*3
	modInLoop      // Sum_{k=1..n} k mod 2 is Sum_{k=1..n} (k mod 2)
	truncation     // int(-1/2) is 0
	piTimes        // Pi(n+1) is Pi*(n+1), and does not count primes
	shortRoot      // √2n is sqrt(2)*n
)

// standing follows the groups in which the readings are listed.
func standing(other expr.Reading) expr.Standing {
	switch {
	case other < congruence:
		return expr.Slip
	case other < otherExponent:
		return expr.Loose
	case other < wholeSumBefore:
		return expr.Divided
	}
	return expr.Disputed
}

// Reads notes that the text has a second reading here, and reports whether that is the one asked for.
func (p *Parser) Reads(other expr.Reading, at int, format string, args ...any) bool {
	if !slices.ContainsFunc(p.Line.Doubts, func(d expr.Doubt) bool { return d.Reading == other }) {
		meaning := fmt.Sprintf(format, args...)
		p.Line.Doubts = append(p.Line.Doubts, expr.Doubt{Reading: other, Standing: standing(other), At: at, Meaning: meaning})
	}
	return p.Reading&other != 0
}

// Assume notes a meaning that is the manual's, but that the writer of a line may not have had in mind.
func (p *Parser) Assume(at int, meaning string) { p.Guess(at, meaning, "") }

// Guess notes a meaning that is only likely, and how to write it so that it is sure.
func (p *Parser) Guess(at int, meaning, remedy string) {
	const most = 100 // nobody reads more, but one guess must always be kept
	isNoted := func(a expr.Assumption) bool {
		return a.Meaning == meaning || len(p.Line.Assumptions) >= most && (remedy == "" || a.Remedy != "")
	}
	if !slices.ContainsFunc(p.Line.Assumptions, isNoted) {
		p.Line.Assumptions = append(p.Line.Assumptions, expr.Assumption{At: at, Meaning: meaning, Remedy: remedy})
	}
}
