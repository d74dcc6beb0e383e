// Package tail derives where an infinite sum, product or continued fraction may be cut off.
//
// To learn about all parts from k = K on at once, it computes one part at k = K + t, with t >= 0 left open.
// A number is then enclosed by a polynomial in t with intervals for coefficients, and a series by such
// enclosures of its constant term and of its least power of x. What cannot be enclosed may be anything,
// so that a cut-off is either true or not found. It speaks of the parts that have a value.
package tail

import (
	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// An Analysis derives cut-offs at one place of a computation. Its methods fail as those of its machine do.
type Analysis struct {
	spans
	functions map[string][]expr.Case
	x         *series.Series
	plain     Plain
	fixed     map[*expr.Node]germ // the trees that do not depend on t
	depth     int                 // of the line's own functions

	// TopsEnd takes a binomial such as binomial(n-k, k) for 0 once its falling top is below its bottom.
	TopsEnd bool
}

// Plain returns the value of a tree, with one more variable bound, or false if it has none.
type Plain func(tree *expr.Node, variable string, value builtin.Value) (builtin.Value, bool)

// New returns an analysis of the trees of a line.
func New(line *expr.Line, m *builtin.Machine, plain Plain) *Analysis {
	return &Analysis{spans: spans{m.Meter}, functions: line.Functions, x: m.X, plain: plain, fixed: map[*expr.Node]germ{}}
}

// A Ray is the values From, From + Direction, From + 2*Direction, ... of a variable.
type Ray struct {
	Variable        string
	From, Direction int64
}

// After returns the ray without so many values.
func (r Ray) After(count int64) Ray { return Ray{r.Variable, r.From + count*r.Direction, r.Direction} }

func (r Ray) scope() scope {
	return scope{r.Variable: number(append(whole(r.From), whole(r.Direction)...), true)}
}

// Order returns a power of x below which no part of a loop on the ray changes the result.
// It is [series.Whole] if they all are 0, or for a product 1.
func (a *Analysis) Order(loop *expr.Node, ray Ray) int64 {
	part := a.germ(loop.Args[0], ray.scope())
	if loop.Kind == expr.Product {
		part = a.add(part, integer(-1))
	}
	least := part.order.extent().low
	if least.infinity != 0 {
		return int64(least.infinity) * series.Whole
	}
	order, isSmall := a.Ceiling(least.value).Int64()
	if !isSmall {
		order = int64(least.sign()) * series.Whole
	}
	return max(-series.Whole, min(order, series.Whole-1))
}

// Count returns how many parts of a loop on the ray must be taken for the rest to have at least the given order.
func (a *Analysis) Count(loop *expr.Node, ray Ray, order int64) (count int64, ok bool) {
	return search(ray, func(rest Ray) bool { return a.Order(loop, rest) >= order })
}

// search returns a count of values after which the rest of a ray has a property. It is the least, if
// a shorter rest always keeps the property.
func search(ray Ray, holds func(rest Ray) bool) (count int64, ok bool) {
	const most = 1 << 40
	if !holds(ray.After(most)) {
		return 0, false
	}
	tooFew := int64(-1)
	for count < most && !holds(ray.After(count)) {
		tooFew, count = count, max(1, 4*count)
	}
	for tooFew+1 < count {
		if middle := (tooFew + count) / 2; holds(ray.After(middle)) {
			count = middle
		} else {
			tooFew = middle
		}
	}
	return count, true
}

// Keeps returns how many levels of a continued fraction come before the map T -> (a*T + b)/(c*T + d) is known
// to take each power series to a power series, with no pole among them.
func (a *Analysis) Keeps(matrix [4]*expr.Node, ray Ray) (count int64, ok bool) {
	return search(ray, func(rest Ray) bool {
		var orders [4]span
		for i, entry := range matrix {
			orders[i] = a.germ(entry, rest.scope()).order
		}
		d := orders[3]
		return d.at(0).high.infinity == 0 && a.isAtMost(d, orders[0]) && a.isAtMost(d, orders[1]) && a.isLess(d, orders[2])
	})
}

// KeepsNested is [Analysis.Keeps] for any tree, in which a variable stands for T.
func (a *Analysis) KeepsNested(tree *expr.Node, variable string, ray Ray) (count int64, ok bool) {
	return search(ray, func(rest Ray) bool {
		anySeries := germ{constant: anything(), rest: whole(1).orMore(), order: whole(0).orMore()}
		return a.germ(tree, rest.scope().with(variable, anySeries)).order.isNatural()
	})
}
