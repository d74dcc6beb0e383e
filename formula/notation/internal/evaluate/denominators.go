package evaluate

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// FirstFraction returns an error that names a term that is no integer, if a cheap search finds one. It looks at the
// first terms, and at those where a part of the formula may only begin to count.
func (d *Definition) FirstFraction(ctx context.Context) error {
	const count, work, countAtOnset, workAtOnsets = 256, 5_000_000, 32, 100_000_000
	term, n := d.Sampler(exact.NewMeter(ctx, work, MaxDigits)), d.First
	search := func(end int64) error {
		for ; n < end; n++ {
			value, err := term(n)
			if err == nil && !value.IsInt() {
				return d.notInteger(big.NewInt(n), value)
			} else if errors.Is(err, limit.Err) {
				break
			}
		}
		return nil
	}
	err := search(n + count)
	term = d.Sampler(exact.NewMeter(ctx, workAtOnsets, MaxDigits))
	for _, onset := range d.onsets() {
		if err == nil && onset+countAtOnset > d.First+count {
			n = max(n, onset)
			err = search(onset + countAtOnset)
		}
	}
	return err
}

// onsets returns, rising, the modest numbers in exponents and arguments, as in x^1000, n > 1000 and binomial(n, 1000).
func (d *Definition) onsets() (indices []int64) {
	for _, s := range d.Used {
		trees := append([]*expr.Node{s.When}, s.Sides...)
		for _, tree := range slices.Concat(nodesOf(expr.Power, trees), nodesOf(expr.Call, trees)) {
			args := tree.Args
			if tree.Kind == expr.Power {
				args = args[1:]
			}
			for _, arg := range args {
				if _, shift, ok := expr.Linear(arg, s.Variable); ok && -MaxPowers < shift && shift < MaxPowers {
					indices = append(indices, max(shift, -shift))
				}
			}
		}
	}
	slices.Sort(indices)
	return slices.Compact(indices)
}

// Denominators returns primes among which are all those of the denominator of the term at n, if the formula shows them.
func (d *Definition) Denominators(ctx context.Context, n *big.Int) (primes []uint64, ok bool) {
	s := denominators{d.evaluator(ctx, MaxWork/1000), map[uint64]bool{}}
	if _, below, isFraction := d.Fraction(ctx); isFraction {
		ok = s.attempt(func() { s.add(below[0]) }) == nil
	} else if d.Series == nil && len(d.Line.Functions) == 0 {
		ok = !slices.ContainsFunc(d.Rules, func(r Rule) bool { return !s.rule(r, n, d.Last() == nil && !d.mayLeap()) })
	}
	return slices.Sorted(maps.Keys(s.primes)), ok
}

// denominators collects the primes that a formula divides by. Its methods report whether they found them all.
type denominators struct {
	*Evaluator
	primes map[uint64]bool
}

// rule looks at the given index alone in a closed form. In a recurrence, what it finds must be true of every index.
func (s denominators) rule(r Rule, index *big.Int, isClosed bool) (ok bool) {
	if s.variables = nil; isClosed && r.Step == 1 {
		s.variables = []binding{{r.Index, number(exact.FromInt(new(big.Int).Sub(index, big.NewInt(r.Shift))))}}
	}
	if r.isOutright() {
		return s.of(r.Right)
	}
	return r.coefficient != nil && s.of(r.rest) && s.ofInverse(r.coefficient)
}

func (s denominators) add(x *big.Int) {
	size := new(big.Int).Abs(x)
	if size.Sign() == 0 || !size.IsUint64() {
		s.Fail(exact.ErrUndecided)
	}
	for _, power := range s.Factor(size.Uint64()) {
		s.primes[power.Prime] = true
	}
}

// fraction calls use with the value of a tree, if that is a fraction and is quick to compute.
func (s denominators) fraction(tree *expr.Node, use func(x exact.Number)) bool {
	return s.attempt(func() {
		x := s.Number(tree)
		if !x.IsRational() {
			s.Fail(exact.ErrUndecided)
		}
		use(x)
	}) == nil
}

// of takes in the denominator of a tree.
func (s denominators) of(tree *expr.Node) (ok bool) {
	args := tree.Args
	switch {
	case isWhole(tree):
		return true
	case tree.Kind == expr.Add, tree.Kind == expr.Negate, tree.Kind == expr.Multiply:
		ok = !slices.ContainsFunc(args, func(arg *expr.Node) bool { return !s.of(arg) })
	case tree.Kind == expr.Divide:
		ok = s.of(args[0]) && s.ofInverse(args[1])
	case tree.Kind == expr.If:
		ok = s.of(args[1]) && s.of(args[2])
	case tree.Kind == expr.Sum, tree.Kind == expr.Product, tree.Kind == expr.DivisorSum, tree.Kind == expr.DivisorProduct:
		inner := denominators{New(s.line, s.Meter), s.primes} // no variable has a value there
		ok = inner.of(args[0])
	case tree.Kind == expr.Power:
		isInteger, isNatural := isWhole(args[1]), false
		s.fraction(args[1], func(x exact.Number) { isInteger, isNatural = x.IsInt(), s.Sign(x) >= 0 })
		ok = isInteger && s.of(args[0]) && (isNatural || s.ofInverse(args[0]))
	case tree.Kind == expr.Term:
		ok = true // an earlier term has no other primes
	}
	return ok || s.fraction(tree, func(x exact.Number) { s.add(x.Denom()) })
}

// ofInverse takes in the numerator of a tree.
func (s denominators) ofInverse(tree *expr.Node) bool {
	args := tree.Args
	return tree.Kind == expr.Multiply && s.ofInverse(args[0]) && s.ofInverse(args[1]) ||
		tree.Kind == expr.Power && isWhole(args[1]) && s.of(args[0]) && s.ofInverse(args[0]) ||
		s.fraction(tree, func(x exact.Number) { s.add(x.Num()) })
}

// isWhole reports whether a tree is an integer by its form.
func isWhole(tree *expr.Node) bool {
	switch yields := tree.Function.Row().Yields; {
	case tree.Kind == expr.Number, tree.Kind == expr.Variable, yields >= expr.Integers:
		return true
	case tree.Kind == expr.Add, tree.Kind == expr.Negate, tree.Kind == expr.Multiply, yields == expr.Closed:
		return !slices.ContainsFunc(tree.Args, func(arg *expr.Node) bool { return !isWhole(arg) })
	}
	return tree.Kind == expr.Power && tree.Args[1].Kind == expr.Number && isWhole(tree.Args[0])
}

// Divisors returns, for a formula of residues, the sequence of the products of all that its rules have divided by.
// That is nil if they divide only by constants. It fails for a formula in which the divisors are not plain to see.
func (d *Definition) Divisors() (products *Definition, ok bool) {
	for _, r := range d.Rules {
		divides := func(n *expr.Node) bool { return n.Kind == expr.Divide && n.Args[1].Mentions(r.Index) }
		switch {
		case !r.IsRecurrence():
		case expr.Minus(r.Left, r.Right).Find(divides) != nil, !r.isOutright() && r.coefficient == nil:
			return nil, false
		case r.coefficient != nil && r.coefficient.Mentions(r.Index):
			return d.productsOf(r), len(d.Rules) == 1 && r.Step == 1 && r.When == nil
		}
	}
	return nil, true
}

// productsOf returns the sequence that is 1 at the last starting value, and is then multiplied by a rule's coefficient.
func (d *Definition) productsOf(r Rule) *Definition {
	term := func(shift int64) *expr.Node {
		return expr.New(expr.Term, 0, expr.New(expr.Add, 0, expr.Named(expr.Variable, 0, r.Index), expr.Integer(0, shift)))
	}
	step := Rule{Index: r.Index, Step: 1, Shift: r.Shift, From: math.MinInt64}
	step.Left, step.Right = term(r.Shift), expr.New(expr.Multiply, 0, r.coefficient, term(r.Shift-1))
	start := slices.Max(append(slices.Collect(maps.Keys(d.Given)), d.First))
	given := map[int64]*big.Rat{start: big.NewRat(1, 1)}
	return &Definition{Options: d.Options, Line: d.Line, First: start, Given: given, Rules: []Rule{step}}
}
