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
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/prose"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// A Formula is a sequence that a text defines.
type Formula struct {
	Title string // the text on one line, cut short if it is long
	First int    // the first index
	Given []int  // the indices of the starting values, rising: the text states these terms, and computes the others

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
	return defineSurely(ctx, line, options)
}

// define returns the sequence of a line, with each method that applies to it.
func define(ctx context.Context, line *expr.Line, options Options) (*Formula, error) {
	fractions := options.Fractions || line.Modulus != nil
	d, err := evaluate.Define(ctx, line, evaluate.Options{Library: termsIn(options.Library), Fractions: fractions})
	if err != nil {
		return nil, withPlace(err)
	}
	f := &Formula{Title: title(line.Text), First: int(d.First), Digits: estimateDigits(d)}
	for _, index := range slices.Sorted(maps.Keys(d.Given)) {
		f.Given = append(f.Given, int(index))
	}
	f.Used, f.HasException = only(line, d.Used...), d.HasException
	for _, s := range d.Unused {
		f.Unused = append(f.Unused, only(line, s))
	}
	f.Cheaply = func(ctx context.Context, n int) iter.Seq2[*big.Int, error] {
		return d.TermsSharing(ctx, big.NewInt(int64(n)), evaluate.MaxWork/10)
	}
	f.Note = func(context.Context, *big.Int, uint64) string {
		if sum := d.CutShort.Load(); sum != nil {
			cause := errors.New("the infinite sum was taken to end before the top of its binomial turns negative")
			return (&expr.Error{Text: line.Text, At: sum.At, Cause: cause}).Error()
		}
		return ""
	}
	f.Methods = methods(ctx, plain{d, f.Digits})
	return f, nil
}

// only returns the text of a line with these statements alone.
func only(line *expr.Line, statements ...expr.Statement) string {
	part := *line
	part.Statements = statements
	return part.String()
}

func methods(ctx context.Context, literal plain) []Method {
	d := literal.definition
	all := []Method{{"plain", "the formula as it is written, in exact arithmetic", literal}}
	if d.HasResidues() {
		all = append(all, Method{"stepwise", "the formula as it is written, reduced at each step", stepwise{literal}})
	}
	var far []Method // these compute with residues throughout
	if evaluate.Citations(d.Line) == nil {
		far = append(seriesMethods(literal), fastMethods(ctx, d)...)
	}
	switch {
	case d.Line.Modulus != nil:
		return ofResidues(ctx, d, all[len(all)-1], far)
	case !d.Fractions:
		far = ofIntegers(d, far)
	}
	return append(all, far...)
}

// withPlace returns an error as an [*Error], if it has a place in the text.
func withPlace(err error) error {
	if place, ok := errors.AsType[*expr.Error](err); ok {
		return placed(place)
	}
	return err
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
	var value exact.Number
	e := evaluate.New(&expr.Line{Text: text}, exact.NewMeter(context.Background(), evaluate.MaxWork, scan.MaxDigits))
	if err := e.Run("", evaluate.Value{}, func() { value = e.Number(tree) }); err != nil {
		return nil, err.Cause
	}
	if !value.IsInt() {
		return nil, errors.New("it is not a whole number")
	}
	return new(big.Int).Set(value.Num()), nil
}
