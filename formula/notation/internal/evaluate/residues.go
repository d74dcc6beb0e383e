package evaluate

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// Reducing modulo m respects sums, products and natural powers of integers. So where the terms of a
// sequence go only through those, each can be reduced at once, and a(n) = a(n-1)^2 + 1 never grows.

// ErrNoResidue means that a fraction or a root turned up where an integer was to be reduced.
var ErrNoResidue = errors.New("a part of it is no integer, and so cannot be reduced on its own")

// HasResidues reports whether [Definition.Residues] applies: each rule gives its term outright, and
// uses earlier terms only in sums, products and the bases of powers.
func (d *Definition) HasResidues() bool {
	return d.Series == nil && len(d.Line.Functions) == 0 && !slices.ContainsFunc(d.Rules, func(r Rule) bool {
		step, shift := Highest(r.Index, r.Left)
		return r.Left.Kind != expr.Term || step != r.Step || shift != r.Shift || TermsOf(r.When) != nil ||
			!isPolynomial(r.Right) || slices.ContainsFunc(TermsOf(r.Right), func(term *expr.Node) bool { return sameIndex(term, r) })
	})
}

func sameIndex(term *expr.Node, r Rule) bool {
	step, shift, ok := expr.Linear(term.Args[0], r.Index)
	return ok && step == r.Step && shift == r.Shift
}

// isPolynomial reports whether a tree is a polynomial in the terms, whose coefficients look like integers.
func isPolynomial(tree *expr.Node) bool {
	args := tree.Args
	switch tree.Kind {
	case expr.Add, expr.Negate, expr.Multiply:
		return !slices.ContainsFunc(args, func(arg *expr.Node) bool { return !isPolynomial(arg) })
	case expr.Power, expr.Sum, expr.Product, expr.DivisorSum, expr.DivisorProduct:
		return !args[len(args)-1].Is(expr.Infinity) && isPolynomial(args[0]) && TermsOf(args[1:]...) == nil
	case expr.If:
		return TermsOf(args[0]) == nil && isPolynomial(args[1]) && isPolynomial(args[2])
	default:
		return TermsOf(args...) == nil && tree.Kind != expr.Divide && !tree.Is(expr.Sqrt)
	}
}

// Residues is [Definition.TermsWithin] modulo m, for a definition that has them.
func (d *Definition) Residues(ctx context.Context, from *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return d.run(ctx, from, MaxWork, exact.Uint(modulus))
}

// wholeResidue is [Evaluator.residue] for the right side of a rule. Where a function is given a fraction, only exact
// values can tell whether a factor of 0 excuses that, as in (1 + (-1)^n) * binomial(n, n/2).
func (e *Evaluator) wholeResidue(tree *expr.Node, m exact.Number) (result exact.Number) {
	err := e.attempt(func() { result = e.residue(tree, m) })
	if errors.Is(err, builtin.ErrNotWhole) {
		err = ErrNoResidue
	}
	if err != nil {
		e.Fail(err)
	}
	return result
}

// residue returns the value of a polynomial in the terms modulo m.
func (e *Evaluator) residue(tree *expr.Node, m exact.Number) exact.Number {
	result := builtin.Truth(tree.Kind != expr.Add && tree.Kind != expr.Sum && tree.Kind != expr.DivisorSum)
	isSum := result.IsZero()
	include := func(part *expr.Node) {
		if isSum {
			result = e.Add(result, e.residue(part, m))
		} else {
			result = e.Mod(e.Mul(result, e.residue(part, m)), m)
		}
	}
	switch tree.Kind {
	case expr.Add, expr.Multiply:
		for _, part := range tree.Args {
			include(part)
		}
	case expr.Negate:
		result = e.Neg(e.residue(tree.Args[0], m))
	case expr.Sum, expr.Product, expr.DivisorSum, expr.DivisorProduct:
		e.each(tree, func(k exact.Number) { e.with(tree.Name, number(k), func() { include(tree.Args[0]) }) })
	case expr.If:
		if e.Holds(tree.Args[0]) {
			return e.residue(tree.Args[1], m)
		}
		return e.residue(tree.Args[2], m)
	case expr.Power:
		result = e.powerResidue(tree, m)
	default:
		result = e.Number(tree)
	}
	if e.At = tree.At; !result.IsInt() {
		e.Fail(ErrNoResidue)
	}
	return e.Mod(result, m)
}

func (e *Evaluator) powerResidue(tree *expr.Node, m exact.Number) exact.Number {
	exponent := e.Number(tree.Args[1])
	if !exponent.IsInt() || e.Sign(exponent) < 0 {
		if tree.Has(expr.Term) {
			e.Fail(ErrNoResidue)
		}
		return e.Number(tree)
	}
	base := e.residue(tree.Args[0], m)
	e.Spend(200 + 60*int64(exponent.Num().BitLen()))
	return exact.FromInt(new(big.Int).Exp(base.Num(), exponent.Num(), m.Num()))
}
