// Package notation reads formulas as people write them, in the OEIS or in a forum:
//
//	a(n) = binomial(2*n, n)/(n+1)
//	(n+2)*a(n) = (2n+1)*a(n-1) + 3(n-1)*a(n-2) for n >= 2; a(0) = a(1) = 1
//	G.f.: x/(1 - x - x^2)
//
// [Parse] gives the methods that compute such a sequence, [Check] tests a line against known
// terms, and [Integer] reads a number. docs/formulas.md has the notation and its conventions.
package notation

import (
	"context"
	"errors"
	"iter"
	"maps"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/method"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/prose"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// A Formula is a sequence that a text defines.
type Formula struct {
	Title string // the text on one line, cut short if it is long
	First int    // the first index
	Given []int  // the indices of the starting values, rising: the text states these terms, and computes the others

	// Modulus is 0 unless the text names one, as a guess from residues does. It then gives only residues modulo that.
	Modulus uint64

	// Methods run from the plainest to the quickest. The first evaluates the text literally.
	Methods []Method

	// Digits estimates how many digits the term at n has, from how the first terms grow.
	Digits func(n float64) float64

	// Used is the part of the text that gives the terms, and Unused has each equation that says it in another way,
	// without starting values. They are written with every bracket.
	Used   string
	Unused []string

	// HasException is set for a text such as "a(n) = X; a(n) = Y for n even", where Y gives terms that X speaks of too.
	HasException bool

	// Cheaply yields the exact terms from n on by the plain method, until about two seconds' work is spent on them all.
	Cheaply func(ctx context.Context, n int) iter.Seq2[*big.Int, error]

	// Note, if set, says how the text was read if a convention decided the term at n, and else returns "".
	// Call it after computing that term.
	Note func(ctx context.Context, n *big.Int, modulus uint64) string
}

// A Method is one way to compute a formula's terms.
type Method struct {
	Name    string
	How     string // its reasoning, in a phrase
	Counter Counter
}

// A Counter computes terms. A modulus of 0 asks for exact values.
type Counter interface {
	// Reach says in words which terms it can compute.
	Reach() string

	// Refuse returns an error, at once, if the term is beyond its reach.
	Refuse(n *big.Int, modulus uint64) error

	// From yields the terms at n, n+1, ..., and ends after its first error. The caller
	// takes only terms that Refuse allows, and neither keeps nor changes them.
	From(ctx context.Context, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error]
}

// Options say what a formula may use and give.
type Options struct {
	Library Library // or nil

	// Fractions lets a term be a fraction u/v. Its residue is that of u times the inverse of v.
	Fractions bool
}

// ErrFraction matches the refusal of a term that is a fraction, or may be one. [Options.Fractions] allows those.
var ErrFraction = evaluate.ErrFraction

// Parse reads a formula. It fails if the text is not wholly understood, or lacks a starting value.
// If the cause has a place in the text, the error is an [*Error].
func Parse(ctx context.Context, text string) (*Formula, error) {
	return ParseWith(ctx, text, Options{})
}

// ParseWith is [Parse] with options.
func ParseWith(ctx context.Context, text string, options Options) (*Formula, error) {
	line, err := prose.Read(text, prose.Options{})
	if err != nil {
		return nil, withPlace(err)
	}
	if err := refuseGuess(line); err != nil {
		return nil, err
	}
	d, err := options.define(ctx, line)
	if err != nil {
		return nil, withPlace(err)
	}
	f := &Formula{
		Title: title(line.Text), First: int(d.First), Digits: method.Digits(d), Note: options.notes(d),
		Used: only(line, d.Used...), HasException: d.HasException,
		Cheaply: func(ctx context.Context, n int) iter.Seq2[*big.Int, error] {
			return d.Terms(ctx, big.NewInt(int64(n)), evaluate.Plan{Work: evaluate.MaxWork / 10, IsShared: true})
		},
	}
	if line.Modulus != nil && line.Modulus.IsUint64() {
		f.Modulus = line.Modulus.Uint64()
	}
	for _, index := range slices.Sorted(maps.Keys(d.Given)) {
		f.Given = append(f.Given, int(index))
	}
	for _, s := range d.Unused {
		f.Unused = append(f.Unused, only(line, s))
	}
	for _, m := range options.undisputed(ctx, line, method.All(ctx, d, f.Digits)) {
		f.Methods = append(f.Methods, Method{m.Name, m.How, m})
	}
	return f, nil
}

func (o Options) define(ctx context.Context, line *expr.Line) (*evaluate.Definition, error) {
	return evaluate.Define(ctx, line, evaluate.Options{Library: termsIn(o.Library), Fractions: o.Fractions || line.Modulus != nil})
}

// only returns the text of a line with these statements alone.
func only(line *expr.Line, statements ...expr.Statement) string {
	part := *line
	part.Statements = statements
	return part.String()
}

func title(text string) string {
	const longest = 200
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	return expr.Excerpt(strings.Join(lines, " "), longest)
}

// Integer reads a whole number as people type one: 10^8, 1e9+7, 2**61-1 or 1,000,003.
// It, and each step on the way to it, may have a million digits.
func Integer(text string) (*big.Int, error) {
	tree, err := parse.Integer(text)
	if err != nil {
		return nil, errors.Unwrap(err) // so short a text needs no mark at the place
	}
	meter := exact.NewMeter(context.Background(), evaluate.MaxWork, scan.MaxDigits)
	value, failure := evaluate.New(&expr.Line{Text: text}, meter).Evaluate(tree)
	if failure != nil {
		return nil, failure.Cause
	}
	if !value.IsInt() {
		return nil, errors.New("it is not a whole number")
	}
	return new(big.Int).Set(value.Num()), nil
}
