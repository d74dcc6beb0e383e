package prose

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// seriesStatement reads "G.f.: ...", "E.g.f. A(x) satisfies ..." or "Expansion of ...".
func (r *reader) seriesStatement(earlier []clause) expr.Statement {
	at := r.Peek().At
	own, isExponential := r.seriesLabel(earlier)
	r.InSeries = true
	if r.Peek().Text == r.Names.Series {
		r.Accept("<word> <brackets>? satisfies|where")
	}
	r.Skip(":|=|,|;|then|is|satisfies|where|the|thus")
	s := r.Chain()
	if r.Accept("inpowersof") && (!r.Take().IsLetter() || r.Sees("^")) {
		scan.Failf(r.Last().At, "only powers of the variable itself are understood")
	}
	if len(s.Sides) == 1 && r.Sees("satisfies") {
		r.Unexpected(r.Peek())
	}
	if !slices.ContainsFunc(s.Sides, speaksOfSequence) || len(s.Sides) == 1 && s.Sides[0].Kind != expr.Series {
		s = withLeft(own, s)
	}
	if len(s.Sides) == 1 && r.Accept(",|: where|with") { // as in "G.f.: A(x), where A(x) = ..."
		s = r.Chain()
	}
	if len(s.Sides) == 1 || !s.IsEquation() {
		scan.Failf(at, "this is no equation for the generating function")
	}
	s.IsSeries, s.Exponential = true, isExponential
	return s
}

// seriesLabel takes the words that say which series is meant. It returns that as a tree, whose variable comes later.
func (r *reader) seriesLabel(earlier []clause) (own *expr.Node, isExponential bool) {
	at := r.Peek().At
	own = expr.New(expr.Series, at)
	isExpansion := r.Accept("expansion")
	labelled := slices.IndexFunc(earlier, func(c clause) bool { return c.IsSeries })
	switch {
	case r.Accept(logarithmic):
		return r.Instantiate("Sum_{k>=1} a(k)*x^k/k", at), false
	case r.Accept(letSeries), r.Accept(ordinary + "|" + exponential):
		isExponential = r.Last().Is(exponential)
		r.Accept("( <letter> ) =") // as in GF(x) = ...
		return own, isExponential
	case labelled >= 0 && !isExpansion:
		return own, earlier[labelled].Exponential
	}
	return own, r.Reads(parse.Exponential, at, "it is read as an e.g.f.")
}

// eulerTransform reads the rest of "Euler transform of period 2 sequence [2, 1, ...]": the product of 1/(1-x^k)^c(k).
func (r *reader) eulerTransform(at int) expr.Statement {
	isPeriodic := r.Sees("of period")
	if !r.Accept("of period|length -? <numeral>") {
		scan.Failf(r.Peek().At, "an Euler transform is understood only of a periodic sequence or a list")
	}
	length := r.Last().Number
	r.Expect("sequence")
	parts := r.Split(r.Brackets(), ",")
	if last := parts[len(parts)-1]; isPeriodic && r.Has(last.From, "...") {
		parts = parts[:len(parts)-1]
	}
	if len(parts) == 0 || !length.Equal(expr.Integer(at, int64(len(parts)))) {
		scan.Failf(length.At, "the list has %d numbers", len(parts))
	}
	choice := expr.Choice.Of(at, expr.Named(expr.Variable, at, "k"))
	for _, part := range parts {
		choice.Args = append(choice.Args, r.Whole(part, r.Expression))
	}
	if isPeriodic {
		length = expr.Infinity.Of(at)
	}
	r.Assume(at, "the transform begins with a(0) = 1")
	product := r.Instantiate("Product_{k=1..v} (1-x^k)^(-u)", at, choice, length)
	return withLeft(expr.New(expr.Series, at), expr.Statement{Sides: []*expr.Node{product}, IsSeries: true})
}
