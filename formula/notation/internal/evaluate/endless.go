package evaluate

import (
	"errors"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// usesSeries reports whether a tree mentions a variable that stands for a series, or calls a function that may.
func (e *Evaluator) usesSeries(tree *expr.Node) bool {
	isUsed := func(b binding) bool { return b.value.Series != nil && tree.Mentions(b.name) }
	return tree.Has(expr.Apply) || slices.ContainsFunc(e.variables, isUsed)
}

// An endlessLoop is a sum or product of series without an upper limit. A product is kept as
// the sum of the logarithms of its factors.
type endlessLoop struct {
	sum     series.Sum
	outside series.Series // the product of the factors that do not start with 1
}

// endlessSeries returns a sum or product of series that has no upper limit, and perhaps no lower one.
func (e *Evaluator) endlessSeries(tree *expr.Node) series.Series {
	r := e.ring()
	loop := &endlessLoop{outside: series.Constant(exact.Int(1))}
	r.Include(&loop.sum, series.Series{Known: e.Precision})
	if from := tree.Args[1]; from.Kind == expr.Negate && from.Args[0].Is(expr.Infinity) {
		e.walk(loop, tree, exact.Int(0), 1)
		e.walk(loop, tree, exact.Int(-1), -1)
	} else {
		e.walk(loop, tree, e.Ceiling(e.Number(from)), 1)
	}
	if tree.Kind == expr.Product {
		return r.Mul(loop.outside, r.Exp(r.Result(&loop.sum)))
	}
	return r.Result(&loop.sum)
}

// walk takes in the parts of a loop until they no longer matter. It has a meaning as a power series if they
// begin at ever higher powers. That is taken to be so once several in a row begin beyond the precision, each
// no lower than the one before, or once many more than the precision have been 0.
func (e *Evaluator) walk(loop *endlessLoop, tree *expr.Node, first exact.Number, direction int64) {
	const enough, patience = 4, 64
	beyond, zeros := 0, int64(0)
	previous, highest, sinceHighest := -series.Whole, int64(-1), int64(0) // of the powers at which parts begin
	for i := int64(0); beyond < enough && zeros < 2*e.Precision+patience; i++ {
		var part series.Series
		err := e.attempt(func() { part = e.body(tree, e.Add(first, exact.Int(i*direction))).AsSeries() })
		if errors.Is(err, ErrNoTerm) && i > 0 { // the given terms end here, and so does what is known
			e.ring().Include(&loop.sum, series.Series{Known: previous + 1})
			return
		} else if err != nil {
			e.Fail(err)
		}
		lowest := e.takeIn(loop, tree.Kind, part)
		if zeros++; lowest == series.Whole {
			continue
		}
		if beyond++; lowest < previous || lowest < e.Precision && (len(part.Monomials) > 0 || lowest > previous) {
			beyond = 0
		}
		if sinceHighest++; lowest > highest {
			highest, sinceHighest = lowest, 0
		}
		if sinceHighest > patience+4*max(0, highest) {
			e.Failf(exact.ErrUndecided, "the parts of this infinite sum or product do not begin at ever higher powers")
		}
		zeros, previous = 0, lowest
	}
}

// takeIn adds a part to a loop, and returns the lowest power that it may change.
func (e *Evaluator) takeIn(loop *endlessLoop, kind expr.Kind, part series.Series) int64 {
	r := e.ring()
	if kind == expr.Product && (part.Valuation() != 0 || !part.Coefficient(0).Is(1)) {
		loop.outside = r.Mul(loop.outside, part)
		return 0
	}
	if kind == expr.Product {
		part = r.Log(part)
	}
	r.Include(&loop.sum, part)
	return part.Valuation()
}

// endlessSum returns a sum of numbers without an upper limit. It must have a factor that becomes 0
// for good, as binomial(n, 2k) and floor(n/2^k) do.
func (e *Evaluator) endlessSum(tree *expr.Node) (sum exact.Number) {
	factors := vanishingFactors(tree.Args[0], tree.Name)
	if e.at = tree.At; tree.Kind != expr.Sum || factors == nil {
		e.Failf(exact.ErrUndecided, "an infinite sum or product of numbers is not computed")
	}
	for k := e.Ceiling(e.Number(tree.Args[1])); ; k = e.Add(k, exact.Int(1)) {
		if slices.ContainsFunc(factors, func(factor *expr.Node) bool { return e.hasVanished(factor, tree.Name, k) }) {
			return sum
		}
		var part exact.Number
		e.with(tree.Name, number(k), func() { part = e.Number(tree.Args[0]) })
		sum = e.Add(sum, part)
	}
}

// vanishingFactors returns the factors of a product that may become 0 for good as k grows.
func vanishingFactors(tree *expr.Node, k string) []*expr.Node {
	switch {
	case tree.Kind == expr.Multiply:
		return append(vanishingFactors(tree.Args[0], k), vanishingFactors(tree.Args[1], k)...)
	case tree.Kind == expr.Divide || tree.Kind == expr.Negate,
		tree.Kind == expr.Power && tree.Args[1].Kind == expr.Number && tree.Args[1].Value.Sign() > 0:
		return vanishingFactors(tree.Args[0], k)
	case (tree.Is(expr.Binomial) || tree.Is(expr.SymmetricBinomial) || tree.Is(expr.Stirling1) || tree.Is(expr.Stirling2)) &&
		isAffine(tree.Args[0], k) && isAffine(tree.Args[1], k) && tree.Mentions(k):
		return []*expr.Node{tree}
	case tree.Is(expr.Floor) && tree.Args[0].Kind == expr.Divide && !tree.Args[0].Args[0].Mentions(k):
		divisor := tree.Args[0].Args[1]
		if isAffine(divisor, k) || divisor.Kind == expr.Power && !divisor.Args[0].Mentions(k) && isAffine(divisor.Args[1], k) {
			return []*expr.Node{tree}
		}
	}
	return nil
}

// isAffine reports whether a tree is a multiple of k plus something without k.
func isAffine(tree *expr.Node, k string) bool {
	switch tree.Kind {
	case expr.Variable, expr.Add, expr.Negate:
		return !slices.ContainsFunc(tree.Args, func(arg *expr.Node) bool { return !isAffine(arg, k) })
	case expr.Multiply:
		return isAffine(tree.Args[0], k) && !tree.Args[1].Mentions(k) || isAffine(tree.Args[1], k) && !tree.Args[0].Mentions(k)
	default:
		return !tree.Mentions(k)
	}
}

// hasVanished reports whether a factor is 0 from k on. A binomial is taken to be so once its lower
// argument has left the range from 0 to the upper one, and moves further away.
func (e *Evaluator) hasVanished(factor *expr.Node, name string, k exact.Number) bool {
	args := factor.Args
	if factor.Is(expr.Floor) {
		args = factor.Args[0].Args
	}
	var upper, lower [2]exact.Number
	for i := range 2 {
		e.with(name, number(e.Add(k, exact.Int(int64(i)))), func() { upper[i], lower[i] = e.Number(args[0]), e.Number(args[1]) })
	}
	excess, rises := e.Sub(lower[0], upper[0]), e.Cmp(e.Sub(lower[1], upper[1]), e.Sub(lower[0], upper[0]))
	if factor.Is(expr.Floor) {
		return e.Sign(upper[0]) >= 0 && e.Sign(excess) > 0 && rises > 0
	}
	isBelow := e.Sign(lower[0]) < 0 && e.Cmp(lower[1], lower[0]) <= 0
	isAbove := e.Sign(excess) > 0 && rises >= 0 && upper[0].IsInt()
	// Under a negative upper argument that does not fall, as in binomial(k-1, k), the zeros are still to come.
	return isBelow || isAbove && (e.Sign(upper[0]) >= 0 || e.Cmp(upper[1], upper[0]) < 0)
}
