package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
)

const (
	mostOrder = 100_000 // how far back a recurrence may look
	mostDepth = 500     // how many rules may wait for one another
)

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

func (p place) index() poly.Ratio {
	return poly.New(plus(p.track.base, p.offset), big.NewInt(p.track.slope)).Ratio()
}

func (s *stretch) newTrack(base *big.Int, slope int64) *track {
	s.tracks = append(s.tracks, &track{base, slope, map[place]terms{}})
	return s.tracks[len(s.tracks)-1]
}

// placeOf returns the place of the term at first + slope*j, on a track that is near if there is one.
func (a analysis) placeOf(f *function, first *big.Int, slope int64) place {
	isOn := func(t *track, back int64) bool {
		return t.slope == slope && isWithin(minus(first, t.base), -back, slope+nearby)
	}
	if t := a.solving.track; t != nil && isOn(t, mostOrder) {
		return place{f, t, minus(first, t.base).Int64()}
	}
	for _, t := range a.tracks {
		if isOn(t, nearby) {
			return place{f, t, minus(first, t.base).Int64()}
		}
	}
	a.require(f != a.solving.function) // as in a(n) = a(2n), where tracks would never end
	return place{f, a.newTrack(plus(first, 1), slope), -1}
}

func (a analysis) termAt(p place) terms {
	ts, isKnown := p.track.terms[p]
	a.require(a.depth <= mostDepth)                                 // else each term may need a later one
	a.require(p == a.solving || !ts.Equal(holonomic.Only(unknown))) // else two terms need each other
	switch {
	case isKnown:
	case p.offset < 0:
		i := a.add(a.bind("n", p.index()).describe(p.call()), a.startAt(p))
		a.later(i, func(a analysis) terms { return a.termAt(place{p.function, p.track, p.offset + p.track.slope}) })
		p.track.terms[p] = holonomic.Only(i)
	default:
		a.solving, a.depth, p.track.terms[p] = p, a.depth+1, holonomic.Only(unknown)
		p.track.terms[p] = a.byRule(p.function, []poly.Ratio{p.index()})
		a.require(len(p.track.terms[p].ByPowersOf(unknown)) <= 1)
	}
	return p.track.terms[p]
}

// startAt returns the term at a place for j = 0.
func (a analysis) startAt(p place) far.Number {
	if a.shapeOnly {
		return nil
	}
	start := a.term(p.function, plus(p.track.base, p.offset))
	if value := a.written(start); value != nil {
		return far.Constant(value)
	}
	a.require(len(p.stretches) <= mostStretches/4) // each would hold all those before it
	return start
}

// later sets the step of a symbol once no rule is being solved any more.
func (a analysis) later(symbol int, step func(analysis) terms) {
	a.solving = place{track: a.solving.track}
	a.pending = append(a.pending, func() {
		next := step(a) // which may add symbols, and so move the system
		a.system[symbol] = next
	})
}
