package evaluate

import (
	"context"
	"errors"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/formula/notation/internal/tail"
)

// leadingPowers is how many powers of a series are computed to learn how it starts.
const leadingPowers = 32

// usesSeries reports whether a tree mentions a variable that stands for a series, or calls a function that may.
func (e *Evaluator) usesSeries(tree *expr.Node) bool {
	isUsed := func(b binding) bool { return b.value.Series != nil && tree.Mentions(b.name) }
	return tree.Has(expr.Apply) || slices.ContainsFunc(e.variables, isUsed)
}

func (e *Evaluator) analysis() *tail.Analysis {
	return tail.New(e.line, &e.Machine, func(tree *expr.Node, variable string, value Value) (result Value, ok bool) {
		err := e.attempt(func() {
			e.Precision = min(e.Precision, leadingPowers)
			result = e.valueWith(tree, variable, value)
		})
		if errors.Is(err, series.ErrFractional) { // it is all computed again in a root of the variable
			e.Fail(err)
		}
		return result, err == nil
	})
}

// rays returns the values of the variable of a loop that has no upper limit, and perhaps no lower one.
func (e *Evaluator) rays(loop *expr.Node) []tail.Ray {
	from := loop.Args[1]
	if from.Kind == expr.Negate && from.Args[0].Is(expr.Infinity) {
		return []tail.Ray{{Variable: loop.Name, From: 0, Direction: 1}, {Variable: loop.Name, From: -1, Direction: -1}}
	}
	first := e.Small(e.Ceiling(e.Number(from)), "the start of an infinite sum or product")
	return []tail.Ray{{Variable: loop.Name, From: first, Direction: 1}}
}

// at returns a tree at the first value of a ray.
func (e *Evaluator) at(tree *expr.Node, ray tail.Ray) series.Series {
	return e.valueWith(tree, ray.Variable, number(exact.Int(ray.From))).AsSeries()
}

// numbersToTake returns how many parts of an infinite sum or product of numbers come before all are 0, or 1.
func (e *Evaluator) numbersToTake(loop *expr.Node, ray tail.Ray) int64 {
	count, ok := e.analysis().Count(loop, ray, series.Whole)
	if !ok {
		if count, ok = e.countBeforeNegativeTops(loop, ray); ok && e.onCutShort != nil {
			e.onCutShort(loop)
		}
	}
	if !ok {
		e.undecided(loop, "this infinite sum or product of numbers is not known to end; give it an upper limit")
	}
	e.Foresee(25 * float64(count))
	return count
}

// countBeforeNegativeTops returns how many parts come before the falling tops of binomials end a loop. It fails if one
// of those binomials ends sooner than the loop and has a value after that, since the text does not say whether it counts.
func (e *Evaluator) countBeforeNegativeTops(loop *expr.Node, ray tail.Ray) (count int64, ok bool) {
	a := e.analysis()
	a.TopsEnd = true
	count, ok = a.Count(loop, ray, series.Whole)
	outlivesItsTop := func(tree *expr.Node) bool {
		if !tree.Is(expr.Binomial, expr.SymmetricBinomial) {
			return false
		}
		alone := expr.Named(expr.Sum, loop.At, loop.Name, tree)
		end, ends := a.Count(alone, ray, series.Whole)
		for i := end; ends && i < count; i++ {
			if !e.at(tree, ray.After(i)).IsZero() {
				return true
			}
		}
		return false
	}
	return count, ok && loop.Args[0].Find(outlivesItsTop) == nil
}

// seriesToTake returns how many parts of an infinite sum or product of series may change a power below x^known.
func (e *Evaluator) seriesToTake(a *tail.Analysis, loop *expr.Node, ray tail.Ray, known int64) int64 {
	count, ok := a.Count(loop, ray, known)
	if !ok {
		e.undecided(loop, "the parts of this infinite sum or product are not known to begin at ever higher powers")
	}
	return count
}

// infiniteSeries returns a sum or product of series that has no upper limit.
// A product is kept as the sum of the logarithms of its factors that start with 1.
func (e *Evaluator) infiniteSeries(loop *expr.Node) series.Series {
	r, a := e.Ring(), e.analysis()
	var sum series.Sum
	r.Include(&sum, series.Series{Known: e.Precision})
	otherFactors := series.Constant(exact.Int(1))
	for _, ray := range e.rays(loop) {
		for i := range e.seriesToTake(a, loop, ray, e.Precision) {
			var part series.Series
			err := e.attempt(func() { part = e.at(loop.Args[0], ray.After(i)) })
			if errors.Is(err, ErrNoTerm) && i > 0 { // the given terms end here, and so does what is known
				r.Include(&sum, series.Series{Known: max(a.Order(loop, ray.After(i)), -MaxPowers)})
				break
			}
			if err != nil {
				e.Fail(err)
			}
			switch e.At = loop.At; {
			case loop.Kind == expr.Sum:
				r.Include(&sum, part)
			case part.Valuation() == 0 && part.Coefficient(0).Is(1):
				r.Include(&sum, r.Log(part))
			default:
				otherFactors = r.Mul(otherFactors, part)
			}
		}
	}
	if loop.Kind == expr.Product {
		return r.Mul(otherFactors, r.Exp(r.Result(&sum)))
	}
	return r.Result(&sum)
}

// Limits returns the range outside which the parts of an infinite sum in the generating function are O(x^known),
// and those of a product 1 + O(x^known). It must use no variable of a loop around it.
func (d *Definition) Limits(ctx context.Context, loop *expr.Node, known int64) (first, last int64, err error) {
	e := d.evaluator(NewMeter(ctx, MaxWork/10))
	failure := e.Run(d.Variable, ofSeries(series.X()), func() {
		if loop.Has(expr.Series) {
			d.Beginning(e, leadingPowers/4)
		}
		e.X, e.Precision = new(series.X()), leadingPowers
		rays := e.rays(loop)
		first, last = rays[0].From, rays[0].From+e.seriesToTake(e.analysis(), loop, rays[0], known)-1
		if len(rays) == 2 {
			first -= e.seriesToTake(e.analysis(), loop, rays[1], known)
		}
	})
	if failure != nil {
		return 0, 0, failure
	}
	return first, last, nil
}
