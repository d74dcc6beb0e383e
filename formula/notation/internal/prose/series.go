package prose

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
)

// seriesStatement reads "G.f.: ...", "E.g.f. A(x) satisfies ..." or "Expansion of ...".
func (r *reader) seriesStatement(earlier []clause) expr.Statement {
	in, at := r.in, r.in.Peek().At
	own, isExponential := r.seriesLabel(earlier)
	r.math.InSeries = true
	if in.Peek().Text == r.names.Series {
		in.Accept("<word> <brackets>? satisfies|where")
	}
	in.Skip(":|=|,|;|then|is|satisfies|where|the|thus")
	s := r.chain()
	if in.Accept("inpowersof") && (!in.Take().IsLetter() || in.Sees("^")) {
		in.Failf(in.Last().At, "only powers of the variable itself are understood")
	}
	if len(s.Sides) == 1 && in.Sees("satisfies") {
		in.Unexpected(in.Peek())
	}
	if !slices.ContainsFunc(s.Sides, speaksOfSequence) || len(s.Sides) == 1 && s.Sides[0].Kind != expr.Series {
		s = withLeft(own, s)
	}
	if len(s.Sides) == 1 && in.Accept(",|: where|with") { // as in "G.f.: A(x), where A(x) = ..."
		s = r.chain()
	}
	if len(s.Sides) == 1 || !s.IsEquation() {
		in.Failf(at, "this is no equation for the generating function")
	}
	s.IsSeries, s.Exponential = true, isExponential
	return s
}

// seriesLabel takes the words that say which series is meant. It returns that as a tree, whose variable comes later.
func (r *reader) seriesLabel(earlier []clause) (own *expr.Node, isExponential bool) {
	in, at := r.in, r.in.Peek().At
	own = expr.New(expr.Series, at)
	isExpansion := in.Accept("expansion")
	labelled := slices.IndexFunc(earlier, func(c clause) bool { return c.IsSeries })
	switch {
	case in.Accept(logarithmic):
		k, x := expr.Named(expr.Variable, at, "k"), expr.Named(expr.Variable, at, "x")
		monomial := expr.New(expr.Multiply, at, expr.New(expr.Term, at, k), expr.New(expr.Power, at, x, k))
		part := expr.New(expr.Divide, at, monomial, k)
		return expr.Named(expr.Sum, at, k.Name, part, expr.Integer(at, 1), expr.Infinity.Of(at)), false
	case in.Accept(letSeries), in.Accept(ordinary + "|" + exponential):
		isExponential = in.Last().Is(exponential)
		in.Accept("( <letter> ) =") // as in GF(x) = ...
		return own, isExponential
	case labelled >= 0 && !isExpansion:
		return own, earlier[labelled].Exponential
	}
	return own, r.math.Reads(parse.Exponential, at, "it is read as an e.g.f.")
}

// eulerTransform reads the rest of "Euler transform of period 2 sequence [2, 1, ...]": the product of 1/(1-x^k)^c(k).
func (r *reader) eulerTransform(at int) expr.Statement {
	in := r.in
	isPeriodic := in.Sees("of period")
	if !in.Accept("of period|length -? <numeral>") {
		in.Failf(in.Peek().At, "an Euler transform is understood only of a periodic sequence or a list")
	}
	length := in.Last()
	in.Expect("sequence")
	parts := in.Split(in.Brackets(), ",")
	if last := parts[len(parts)-1]; isPeriodic && in.Has(last.From, "...") {
		parts = parts[:len(parts)-1]
	}
	if !length.Digits.IsInt64() || length.Digits.Int64() != int64(len(parts)) || len(parts) == 0 {
		in.Failf(length.At, "the list has %d numbers", len(parts))
	}
	x, k, one := expr.Named(expr.Variable, at, "x"), expr.Named(expr.Variable, at, "k"), expr.Integer(at, 1)
	choice := expr.Choice.Of(at, k)
	for _, part := range parts {
		choice.Args = append(choice.Args, in.Whole(part, r.math.Expression))
	}
	last := expr.Integer(at, int64(len(parts)))
	if isPeriodic {
		last = expr.Infinity.Of(at)
	}
	factor := expr.New(expr.Power, at, expr.Minus(one, expr.New(expr.Power, at, x, k)), expr.New(expr.Negate, at, choice))
	r.math.Assume(at, "the transform begins with a(0) = 1")
	product := expr.Named(expr.Product, at, k.Name, factor, one, last)
	return withLeft(expr.New(expr.Series, at), expr.Statement{Sides: []*expr.Node{product}, IsSeries: true})
}
