package method

import (
	"context"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/factor"
)

// denominators returns primes among which are all those of the denominator of the term at n, if the formula shows them.
// Unless it is a closed form, they serve for every index.
func denominators(ctx context.Context, d *evaluate.Definition, n *big.Int) (primes []uint64, ok bool) {
	anywhere := divisorSearch{e: evaluate.New(d.Line, evaluate.NewMeter(ctx, slightWork)), primes: &primes}
	if d.Series != nil {
		_, below, isFraction := d.Fraction(ctx)
		ok = isFraction && anywhere.add(below[0])
		return primes, ok
	}
	for _, cases := range d.Line.Functions {
		if slices.ContainsFunc(cases, func(c expr.Case) bool { return !anywhere.of(c.Body) }) {
			return nil, false
		}
	}
	for _, r := range d.Rules {
		s := anywhere
		if d.IsClosed() && r.Step == 1 {
			s.index, s.value = r.Index, exact.FromInt(new(big.Int).Sub(n, big.NewInt(r.Shift)))
		}
		if r.Solved == nil || !s.of(r.Solved) {
			return nil, false
		}
	}
	return primes, true
}

// A divisorSearch collects the primes that a formula divides by. Its methods report whether they found them all.
type divisorSearch struct {
	e      *evaluate.Evaluator
	index  string // the one variable that has a value, or ""
	value  exact.Number
	primes *[]uint64
}

// add takes in the primes of an integer.
func (s divisorSearch) add(x *big.Int) bool {
	size := new(big.Int).Abs(x)
	if size.Sign() == 0 || !size.IsUint64() {
		return false
	}
	for _, power := range factor.Of(size.Uint64()) {
		if !slices.Contains(*s.primes, power.Prime) {
			*s.primes = append(*s.primes, power.Prime)
		}
	}
	return true
}

// fraction returns the value of a tree, if that is a fraction and is quick to compute.
func (s divisorSearch) fraction(tree *expr.Node) (x exact.Number, ok bool) {
	err := s.e.Run(s.index, evaluate.Value{Number: s.value}, func() { x = s.e.Number(tree) })
	return x, err == nil && x.IsRational()
}

// of takes in the denominator of a tree.
func (s divisorSearch) of(tree *expr.Node) (ok bool) {
	switch args := tree.Args; tree.Kind {
	case expr.Add, expr.Negate, expr.Multiply:
		ok = !slices.ContainsFunc(args, func(arg *expr.Node) bool { return !s.of(arg) })
	case expr.Divide:
		ok = s.of(args[0]) && s.ofInverse(args[1])
	case expr.If:
		ok = s.of(args[1]) && s.of(args[2])
	case expr.Sum, expr.Product, expr.DivisorSum, expr.DivisorProduct:
		ok = divisorSearch{e: s.e, primes: s.primes}.of(args[0]) // no variable has one value there
	case expr.Power:
		exponent, isKnown := s.fraction(args[1])
		isInteger, isNatural := isKnown && exponent.IsInt() || isWhole(args[1]), isKnown && exponent.Num().Sign() >= 0
		ok = isInteger && s.of(args[0]) && (isNatural || s.ofInverse(args[0]))
	case expr.Term: // an earlier term has no other primes
		ok = true
	case expr.Apply: // nor has a function of the line, at integers
		ok = areWhole(args)
	default:
		ok = isWhole(tree)
	}
	if ok {
		return true
	}
	x, ok := s.fraction(tree)
	return ok && s.add(x.Denom())
}

// ofInverse takes in the numerator of a tree.
func (s divisorSearch) ofInverse(tree *expr.Node) bool {
	if args := tree.Args; tree.Kind == expr.Multiply && s.ofInverse(args[0]) && s.ofInverse(args[1]) ||
		tree.Kind == expr.Power && isWhole(args[1]) && s.of(args[0]) && s.ofInverse(args[0]) {
		return true
	}
	x, ok := s.fraction(tree)
	return ok && s.add(x.Num())
}

// isWhole reports whether a tree is an integer by its form.
func isWhole(tree *expr.Node) bool {
	switch yields := tree.Function.Row().Yields; {
	case tree.Kind == expr.Number, tree.Kind == expr.Variable, yields >= expr.Integers:
		return true
	case tree.Kind == expr.Add, tree.Kind == expr.Negate, tree.Kind == expr.Multiply, yields == expr.Closed:
		return areWhole(tree.Args)
	}
	return tree.Kind == expr.Power && tree.Args[1].Kind == expr.Number && isWhole(tree.Args[0])
}

func areWhole(trees []*expr.Node) bool {
	return !slices.ContainsFunc(trees, func(tree *expr.Node) bool { return !isWhole(tree) })
}
