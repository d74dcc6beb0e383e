package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// mostOrder is how far back a recurrence may look.
const mostOrder = 100_000

// A track holds the terms of recursive functions at the indices base + slope*j + offset. A term
// with a negative offset is a symbol, and its step is the term one slope further on. Any other term
// comes from its rule. That serves one recurrence, several that define each other, and every m-th term.
type track struct {
	base  *big.Int
	slope int64
	terms map[place]terms
}

// A place is one term on a track.
type place struct {
	*function
	track  *track
	offset int64
}

func (p place) index() poly.Poly {
	return poly.New(plus(p.track.base, p.offset), big.NewInt(p.track.slope))
}

// zeroLead says that the coefficient of the term that a rule is solved for is 0.
type zeroLead struct{ place }

func (zeroLead) Error() string { return "the leading coefficient is 0" }

func (s *stretch) newTrack(base *big.Int, slope int64) *track {
	s.tracks = append(s.tracks, &track{base, slope, map[place]terms{}})
	return s.tracks[len(s.tracks)-1]
}

// term returns the term of a recursive function at a linear index.
func (a *analysis) term(tree *expr.Node, f *function, index poly.Poly) (terms, error) {
	first, slope := index.Coefficient(0), index.Coefficient(1)
	switch {
	case slope.Sign() == 0 && f.fact == nil:
		return a.constant(tree)
	case slope.Sign() <= 0 || slope.Cmp(big.NewInt(mostDegree)) > 0:
		return nil, errShape
	case f.fact != nil:
		return a.ofFact(f.fact, a.describe(tree), first, slope.Int64())
	}
	for _, t := range append([]*track{a.solving.track}, a.tracks...) {
		if t == nil {
			continue
		}
		offset, least := minus(first, t.base), int64(-nearby)
		if t == a.solving.track {
			least = -mostOrder
		}
		if t.slope == slope.Int64() && offset.Cmp(big.NewInt(least)) >= 0 && offset.Cmp(big.NewInt(t.slope+nearby)) <= 0 {
			return a.termAt(place{f, t, offset.Int64()})
		}
	}
	if a.depth > mostDepth || f == a.solving.function { // as in a(n) = a(2n), where tracks would never end
		return nil, errShape
	}
	return a.termAt(place{f, a.newTrack(plus(first, 1), slope.Int64()), -1})
}

// mostDepth is how many rules may wait for one another.
const mostDepth = 500

func (a *analysis) termAt(p place) (terms, error) {
	ts, isKnown := p.track.terms[p]
	switch {
	case isKnown && ts.Equal(holonomic.Only(unknown)) && p != a.solving, a.depth > mostDepth:
		return nil, errShape // two terms need each other, or each needs a later one
	case isKnown:
		return ts, nil
	case p.offset < 0:
		return a.earlier(p)
	}
	inner := *a
	inner.solving, inner.depth, p.track.terms[p] = p, a.depth+1, holonomic.Only(unknown)
	ts, err := inner.byRule(p.function, []poly.Ratio{p.index().Ratio()})
	if p.track.terms[p] = ts; len(ts.ByPowersOf(unknown)) > 1 {
		return nil, errShape
	}
	return ts, err
}

// earlier returns a new symbol for a term that comes before those that the rules give.
func (a *analysis) earlier(p place) (_ terms, err error) {
	var start far.Number
	if !a.shapeOnly {
		if start, err = a.at(p.function, p.index().Coefficient(0)); err != nil {
			return nil, err
		} else if value, ok := a.written(start); ok {
			start = far.Constant(value)
		} else if len(p.stretches) > mostStretches/4 { // each would hold all those before it
			return nil, errShape
		}
	}
	call := expr.Named(expr.Apply, 0, p.name, expr.Named(expr.Variable, 0, "n"))
	i := a.add(called(a.bind("n", p.index().Ratio()).describe(call)), start)
	p.track.terms[p] = holonomic.Only(i)
	a.pending = append(a.pending, func() error {
		next, err := a.outside().termAt(place{p.function, p.track, p.offset + p.track.slope})
		a.system[i] = next
		return err
	})
	return holonomic.Only(i), nil
}

// outside returns the analysis for work that is done when no rule is being solved any more.
func (a *analysis) outside() *analysis {
	later := *a
	later.solving = place{track: a.solving.track}
	return &later
}
