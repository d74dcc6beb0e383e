package evaluate

import (
	"errors"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// Reducing modulo m respects sums, products and natural powers of integers. So where the terms of a
// sequence go only through those, each can be reduced at once, and a(n) = a(n-1)^2 + 1 never grows.
// If terms may be fractions, it also respects division by a number that is coprime to m.

// ErrNoResidue means that a part of a formula could not be reduced, though the whole term may have a residue.
var ErrNoResidue = errors.New("a part of it has no residue, or a divisor has no inverse")

// HasResidues reports whether a [Plan] may be stepwise: each rule gives its term outright, and uses earlier terms
// only in sums, products and the bases of powers. If terms may be fractions, it may divide, and be any linear equation.
func (d *Definition) HasResidues() bool {
	return d.Series == nil && len(d.Line.Functions) == 0 && !slices.ContainsFunc(d.Rules, func(r Rule) bool {
		return r.Solved == nil || TermsOf(r.When) != nil || !d.reduces(r.Solved)
	})
}

// reduces reports whether a tree is a polynomial in the terms whose coefficients look like integers, or else
// a quotient where those are allowed.
func (d *Definition) reduces(tree *expr.Node) bool {
	args := tree.Args
	switch tree.Kind {
	case expr.Add, expr.Negate, expr.Multiply, expr.Divide:
		isAllowed := tree.Kind != expr.Divide || d.Fractions
		return isAllowed && !slices.ContainsFunc(args, func(arg *expr.Node) bool { return !d.reduces(arg) })
	case expr.Power, expr.Sum, expr.Product, expr.DivisorSum, expr.DivisorProduct:
		return !isInfinite(tree) && d.reduces(args[0]) && TermsOf(args[1:]...) == nil
	case expr.If:
		return TermsOf(args[0]) == nil && d.reduces(args[1]) && d.reduces(args[2])
	default:
		return TermsOf(args...) == nil && !tree.Is(expr.Sqrt)
	}
}

// residues evaluates trees modulo m.
type residues struct {
	*Evaluator
	m         exact.Number
	fractions bool
}

// solve returns the term that a rule gives. Where a function is given a fraction, only exact values can tell
// whether a factor of 0 excuses that, as in (1 + (-1)^n) * binomial(n, n/2).
func (e residues) solve(tree *expr.Node) (result exact.Number) {
	err := e.attempt(func() { result = e.residue(tree) })
	if errors.Is(err, builtin.ErrNotWhole) {
		err = ErrNoResidue
	}
	if err != nil {
		e.Fail(err)
	}
	return result
}

func (e residues) inverse(x exact.Number) exact.Number {
	e.Spend(1500)
	inverse := new(big.Int).ModInverse(x.Num(), e.m.Num())
	if inverse == nil || !e.fractions {
		e.Fail(ErrNoResidue)
	}
	return exact.FromInt(inverse)
}

// residue returns the value of a polynomial in the terms modulo m.
func (e residues) residue(tree *expr.Node) (result exact.Number) {
	switch tree.Kind {
	case expr.Add, expr.Sum, expr.DivisorSum:
		e.each(tree, func(part *expr.Node) { result = e.Add(result, e.residue(part)) })
	case expr.Multiply, expr.Product, expr.DivisorProduct:
		result = exact.Int(1)
		e.each(tree, func(part *expr.Node) { result = e.Mod(e.Mul(result, e.residue(part)), e.m) })
	case expr.Negate:
		result = e.Neg(e.residue(tree.Args[0]))
	case expr.If:
		return e.residue(e.branch(tree))
	case expr.Divide:
		top, bottom := e.residue(tree.Args[0]), e.residue(tree.Args[1])
		if e.At = tree.At; !tree.Has(expr.Term) && !e.GCD(bottom.Num(), e.m.Num()).Is(1) { // it may cancel, as in n*(n+1)/2
			result = e.Number(tree)
		} else {
			result = e.Mul(top, e.inverse(bottom))
		}
	case expr.Power:
		result = e.power(tree)
	default:
		result = e.Number(tree)
	}
	if e.At = tree.At; !result.IsRational() {
		e.Fail(ErrNoResidue)
	} else if !result.IsInt() {
		result = e.Mul(exact.FromInt(result.Num()), e.inverse(exact.FromInt(result.Denom())))
	}
	return e.Mod(result, e.m)
}

func (e residues) power(tree *expr.Node) exact.Number {
	exponent := e.Number(tree.Args[1])
	if !exponent.IsInt() || e.Sign(exponent) < 0 && !e.fractions {
		if tree.Has(expr.Term) {
			e.Fail(ErrNoResidue)
		}
		return e.Number(tree)
	}
	base := e.residue(tree.Args[0])
	if e.Sign(exponent) < 0 {
		base, exponent = e.inverse(base), e.Neg(exponent)
	}
	e.Spend(200 + 60*int64(exponent.Num().BitLen()))
	return exact.FromInt(new(big.Int).Exp(base.Num(), exponent.Num(), e.m.Num()))
}
