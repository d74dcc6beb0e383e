// Package method has the ways to compute the terms of a formula, from the plainest to the quickest.
//
// The plain evaluator gives only what follows from the text. The quick methods compute with residues throughout, and so
// cannot see that a term is a fraction, or that the residues do not determine it. Guards round them see to that.
package method

import (
	"context"
	"iter"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expand"
)

type stream = iter.Seq2[*big.Int, error]

// A Method is one way to compute the terms. A modulus of 0 asks for exact values.
type Method struct {
	Name string
	How  string // its reasoning, in a phrase

	reach  string
	refuse func(n *big.Int, modulus uint64) error
	terms  func(ctx context.Context, from, to *big.Int, modulus uint64) stream
}

// Reach says in words which terms it can compute.
func (m *Method) Reach() string { return m.reach }

// Refuse returns an error, at once, if the term is beyond its reach.
func (m *Method) Refuse(n *big.Int, modulus uint64) error { return m.refuse(n, modulus) }

// From yields the terms at n, n+1, ..., and ends after its first error.
func (m *Method) From(ctx context.Context, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return m.terms(ctx, n, n, modulus)
}

// Range is From for a caller that knows its last index. A series is then expanded only once.
func (m *Method) Range(ctx context.Context, from, to *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return m.terms(ctx, from, to, modulus)
}

// All returns each method that applies to a definition. The function estimates the length of its terms.
func All(ctx context.Context, d *evaluate.Definition, digits func(n float64) float64) []*Method {
	literal := []*Method{plain(d, digits)}
	if d.HasResidues() {
		literal = append(literal, stepwise(d, literal[0]))
	}
	var quick []*Method
	if evaluate.Citations(d.Line) == nil {
		if expand.Applies(d) {
			quick = append(quick, bySeries(d, literal[0]))
		}
		if m := byRecurrences(ctx, d); m != nil {
			quick = append(quick, m)
		}
	}
	switch {
	case d.Line.Modulus != nil:
		return ofResidues(ctx, d, literal[len(literal)-1], quick)
	case !d.Fractions:
		quick = ofIntegers(d, quick)
	}
	return append(literal, quick...)
}
