package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import (
	"fmt"
	"slices"
)

// Each of these is the reading that the conventions do not choose.
const (
	TightNumber       Reading = 1 << iota // 1/2n is 1/(2n)
	LooseDivisor                          // 1/(1-x)(1+x) is (1+x)/(1-x)
	FactorialOfPower                      // 2^n! is (2^n)!
	OtherExponent                         // 2^2n is 4n, and n^2k is n^(2k)
	LongLoop                              // Sum_{k=1..n} k + 1 is Sum_{k=1..n} (k + 1)
	ShortProduct                          // Product_{k=1..n} k/n is (Product_{k=1..n} k)/n
	Exponential                           // "Expansion of" gives an e.g.f.
	Subfactorial                          // !n counts derangements
	SymmetricBinomial                     // binomial(-1, -1) is 1
	LooseMod                              // n + 1 mod 2 is (n + 1) mod 2
	PlainBrackets                         // [n/2] is n/2
	FloorBrackets                         // [n*sqrt(2)] is its floor
)

// Unsettled are the readings where usage is so divided that neither counts as a writer's slip.
const Unsettled = OtherExponent | Subfactorial | SymmetricBinomial | LooseMod | PlainBrackets | FloorBrackets

// reads notes that the text has a second reading here, and reports whether that is the one asked for.
func (p *parser) reads(other Reading, format string, args ...any) bool {
	standing := expr.Slip
	if other&Unsettled != 0 {
		standing = expr.Divided
	}
	if !slices.ContainsFunc(p.line.Doubts, func(d Doubt) bool { return d.Reading == other }) {
		p.line.Doubts = append(p.line.Doubts, Doubt{Reading: other, Standing: standing, Meaning: fmt.Sprintf(format, args...)})
	}
	return p.options.Reading&other != 0
}
