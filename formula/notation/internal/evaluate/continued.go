package evaluate

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/formula/notation/internal/tail"
)

// A function such as Q(k) = 1 - x/Q(k+1) never stops calling itself. Each level is a map T -> (a*T + b)/(c*T + d)
// of the rest T, and so are the first levels together. Suppose that every later level keeps power series, so that
// T is one, and that c starts at a higher power of x than d. Then the value differs from b/d by
//
//	(a*d - b*c) * T / (d * (c*T + d)),
//
// whose least power is at least that of the determinant less twice that of d. That says how deep to go.
// Most fractions keep instead the inverses of power series. The same then holds of 1/T, with the matrix turned round.

// rest is the variable that stands for the next level. No text can name it.
const rest = "the rest"

// continuedFraction returns the value of a function whose parameter is bound, if it calls itself without end.
func (e *Evaluator) continuedFraction(name string, c expr.Case) (value series.Series, isOne bool) {
	if e.X == nil || c.Variable == "" || len(e.line.Functions[name]) != 1 || len(c.Parameters) != 1 || c.Body.Has(expr.If) {
		return value, false
	}
	k, step := c.Parameters[0].Name, int64(0)
	body := c.Body.Rewrite(func(n *expr.Node) *expr.Node {
		if n.Kind != expr.Apply || n.Name != name || len(n.Args) != 1 {
			return n
		}
		slope, shift, _ := expr.Linear(n.Args[0], k)
		if slope != 1 || shift < 1 || step != 0 && shift != step {
			return n
		}
		step = shift
		return expr.Named(expr.Variable, n.At, rest)
	})
	_, condition := Range(c.When, k)
	if step == 0 || c.Parameters[0] != (expr.Parameter{Name: k, Step: 1}) || condition != nil {
		return value, false
	}
	levels := tail.Ray{Variable: k, From: e.Small(e.Number(expr.Named(expr.Variable, body.At, k)), "the level"), Direction: step}
	a := e.analysis()
	if m, ok := levelOf(body, 0); ok {
		for _, isTurned := range []bool{true, false} {
			if depth, ok := a.Keeps(m.turned(isTurned), levels); ok {
				return e.convergent(m, isTurned, levels, depth), true
			}
		}
	}
	depth, ok := a.KeepsNested(body, rest, levels)
	if !ok {
		e.undecided(body, "the depth that this continued fraction needs does not follow from its powers of the variable")
	}
	for i := depth + e.Precision; i >= 0; i-- { // from a rest of which nothing is known
		e.with(rest, ofSeries(value), func() { value = e.at(body, levels.After(i)) })
	}
	return value, true
}

// convergent multiplies the levels, at least so many, until the rest no longer matters or they stop gaining powers.
func (e *Evaluator) convergent(m level, isTurned bool, levels tail.Ray, depth int64) series.Series {
	const patience = 64
	r, zero, one := e.Ring(), series.Constant(exact.Number{}), series.Constant(exact.Int(1))
	a, b, c, d := one, zero, zero, one
	determinant, known, lastGain := int64(0), -series.Whole, depth // the first two are powers of x
	top, bottom := zero, one
	for i := int64(0); known < e.Precision && i < lastGain+patience; i++ {
		var next [4]series.Series
		for j, entry := range m.matrix {
			next[j] = e.at(entry, levels.After(i))
		}
		a, b = r.Add(r.Mul(a, next[0]), r.Mul(b, next[2])), r.Add(r.Mul(a, next[1]), r.Mul(b, next[3]))
		c, d = r.Add(r.Mul(c, next[0]), r.Mul(d, next[2])), r.Add(r.Mul(c, next[1]), r.Mul(d, next[3]))
		determinant = min(determinant+e.at(m.determinant, levels.After(i)).Valuation(), series.Whole)
		above, below, other := b, d, c
		if isTurned {
			above, below, other = a, c, d
		}
		reach := determinant - 2*below.Valuation()
		if i+1 >= depth && len(below.Monomials) > 0 && other.Valuation() > below.Valuation() && reach > known {
			top, bottom, known, lastGain = above, below, reach, i
		}
	}
	return r.Quo(top, bottom).Truncate(max(min(known, e.Precision), -MaxPowers))
}

// A level is the map T -> (a*T + b)/(c*T + d). Its determinant is right but for its sign.
type level struct {
	matrix      [4]*expr.Node // a, b, c, d
	determinant *expr.Node
}

// turned returns the matrix, or that of the map from 1/T to the inverse of its image.
func (l level) turned(isTurned bool) [4]*expr.Node {
	if isTurned {
		slices.Reverse(l.matrix[:])
	}
	return l.matrix
}

// levelOf returns a tree as a map of the rest, if that stands once, within sums, products and quotients.
func levelOf(tree *expr.Node, depth int) (l level, ok bool) {
	const deepest = 24 // the entries may double in size with every few steps
	zero, one := expr.Integer(tree.At, 0), expr.Integer(tree.At, 1)
	if tree.Kind == expr.Variable {
		return level{[4]*expr.Node{one, zero, zero, one}, one}, true
	}
	hasRest := func(n *expr.Node) bool { return n.Mentions(rest) }
	i := slices.IndexFunc(tree.Args, hasRest)
	others := slices.Delete(slices.Clone(tree.Args), i, i+1)
	if l, ok = levelOf(tree.Args[i], depth+1); !ok || depth > deepest || slices.ContainsFunc(others, hasRest) {
		return l, false
	}
	a, b, c, d := l.matrix[0], l.matrix[1], l.matrix[2], l.matrix[3]
	u := expr.New(expr.Add, tree.At, others...)
	times := func(entry *expr.Node) *expr.Node { return expr.New(expr.Multiply, tree.At, u, entry) }
	switch {
	case tree.Kind == expr.Add:
		a, b = expr.New(expr.Add, tree.At, a, times(c)), expr.New(expr.Add, tree.At, b, times(d))
		return level{[4]*expr.Node{a, b, c, d}, l.determinant}, true
	case tree.Kind == expr.Negate:
		u = expr.Integer(tree.At, -1)
		fallthrough
	case tree.Kind == expr.Multiply:
		return level{[4]*expr.Node{times(a), times(b), c, d}, times(l.determinant)}, true
	case tree.Kind == expr.Divide && i == 0:
		return level{[4]*expr.Node{a, b, times(c), times(d)}, times(l.determinant)}, true
	}
	return level{[4]*expr.Node{times(c), times(d), a, b}, times(l.determinant)}, tree.Kind == expr.Divide
}
