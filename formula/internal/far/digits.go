package far

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/blocks"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

// # A series whose denominators p divides
//
// This is Lucas's theorem, carried over to sums. Write k = p*j + r. A linear factor a*k + b of
// the ratio is a multiple of p at one r, its root, and is then p*(a*j + b'). So the term at k is
//
//	a power of p  *  a unit  *  a term in j, whose ratio has the factors a*j + b'
//
// where the factors whose root is before r are one step further on. Up to a factor z^j, the unit
// is a smooth function of j (see smooth.go). Cut the values of r into pieces at the roots, and
// add up the units over a piece: what is left is a series in j of the same kind, with a p-th of
// the terms. Series with the same factors are added by their weights, and so each digit of k
// leaves only a few of them.

// A branch is p^scale times a series of count terms. Its weight is known modulo p^digits.
// For p = 2 it need not be a polynomial with integer coefficients, and is a list of its first values.
type branch struct {
	factors []poly.Factor // with negative powers for the denominator
	count   *big.Int
	base    padic
	scale   *big.Int
	weight  poly.Word
}

// A piece is the values from <= r < to, among which only the last may be a root.
type piece struct {
	from, to   uint64
	negligible bool // next to its neighbours, because p divides the base or its inverse
}

func (run localRun) sumByDigits(s series, base padic, digits int) padic {
	above, below := s.factors()
	factors := slices.Clone(above.linear)
	for _, f := range below.linear {
		factors = append(factors, poly.Factor{Slope: f.Slope, Offset: f.Offset, Power: -f.Power})
	}
	run.digits = digits
	m := run.word(digits)
	weight := s.weight.Mod(m)
	if run.prime == 2 {
		values := make(poly.Word, 2*run.points(digits))
		for k := range values {
			values[k] = weight.At(uint64(k), m)
		}
		weight = values
	}
	first := branch{factors, plus(s.last, one()), base, new(big.Int), weight}
	if run.plan != nil {
		run.planDigits(first)
		return run.integer(one(), digits)
	}
	total := run.integer(new(big.Int), digits)
	for branches := []branch{first}; len(branches) > 0; {
		var next []branch
		for _, b := range branches {
			if isOne(b.count) {
				total = run.add(total, run.residue(fromWord(b.weight.At(0, m)), digits).timesPower(b.scale))
				continue
			}
			for _, child := range run.dropDigit(b) {
				next = run.merge(next, child)
			}
		}
		branches = next
	}
	return total
}

// planDigits takes the work of one branch for that of all at its digit. They differ only in which factors are one
// step further on, and in the count. That follows from where the digits so far lie among the roots and the end.
func (run localRun) planDigits(b branch) {
	for width := 1; !isOne(b.count); {
		before := *run.plan
		children := run.dropDigit(b)
		run.spend((*run.plan - before) * float64(width-1))
		b, width = children[0], min(width*len(children), len(b.factors)+2)
	}
}

// merge adds a branch to a list, and to the one of its kind if there is one.
func (run localRun) merge(list []branch, b branch) []branch {
	i := slices.IndexFunc(list, func(other branch) bool {
		return other.count.Cmp(b.count) == 0 && other.base.unit.Cmp(b.base.unit) == 0 &&
			slices.EqualFunc(other.factors, b.factors, func(f, g poly.Factor) bool { return f.Offset.Cmp(g.Offset) == 0 })
	})
	if i < 0 {
		return append(list, b)
	}
	m := run.word(run.digits)
	scale, weight := least(list[i].scale, b.scale), make(poly.Word, max(len(list[i].weight), len(b.weight)))
	for _, part := range []branch{list[i], b} {
		factor := toWord(run.lift(padic{part.scale, one(), run.digits}, scale, run.digits), m)
		for power, c := range part.weight {
			weight[power] = modular.Add(weight[power], modular.Mul(c, factor, m), m)
		}
	}
	list[i].scale, list[i].weight = scale, weight
	return list
}

// pieces cuts the values of the last digit after each root, and where the series ends.
func (run localRun) pieces(b branch) []piece {
	end := least(b.count, fromWord(run.prime)).Uint64()
	cuts := []uint64{0, toWord(b.count, run.prime), end}
	if run.prime == 2 { // a weight that is a list allows only pieces of one value
		cuts = append(cuts, 1)
	}
	for _, f := range b.factors {
		if r, ok := root(f.Offset, f.Slope, run.prime); ok {
			cuts = append(cuts, min(r+1, end))
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)

	var pieces []piece
	for i, to := range cuts[1:] {
		from := cuts[i]
		if b.base.valuation.Sign() == 0 {
			pieces = append(pieces, piece{from: from, to: to})
			continue
		}
		// Each term has its own power of p, and only those with the lowest powers count.
		low, high := from, from+min(to-from, uint64(run.digits))
		if b.base.valuation.Sign() < 0 {
			low, high = to-(high-low), to
		}
		pieces = append(pieces, piece{from, low, true})
		for r := low; r < high; r++ {
			pieces = append(pieces, piece{from: r, to: r + 1})
		}
		pieces = append(pieces, piece{high, to, true})
	}
	return slices.DeleteFunc(pieces, func(p piece) bool { return p.from == p.to })
}

// dropDigit returns branches of a p-th of the terms, which add up to b.
func (run localRun) dropDigit(b branch) []branch {
	p, m, pieces := run.prime, run.word(run.digits), run.pieces(b)
	run.spend(float64(len(pieces)) * (float64(run.digits)*(4e-6+5*float64(run.digits)*wordSeconds) + 3e-7*float64(len(b.factors))))
	step := b.unitStep(m)
	sums := make([][]uint64, len(pieces)) // of the units in each piece, for j = 0, 1, ..., over z^j
	term, z := uint64(1), uint64(1)
	for j := range uint64(run.points(run.digits)) {
		for i, piece := range pieces {
			if fromWord(p*j+piece.from).Cmp(b.count) >= 0 {
				break
			}
			sum, next := run.crossPiece(b, step, term, p*j+piece.from, p*j+piece.to-1)
			sums[i], term = append(sums[i], sum), next
		}
		if j == 0 {
			z = term % p // modulo p, all branches agree on it
		}
		term = modular.Mul(term, modular.Inverse(z, m), m)
	}
	return run.children(b, pieces, z, sums)
}

// unitStep returns the step of the sum so far, the term and their divisor, without the power of p in the base.
func (b branch) unitStep(m uint64) blocks.Step {
	sides := [2]poly.Word{{toWord(b.base.unit, m)}, {1}}
	for _, f := range b.factors {
		for side, power := range [2]int{f.Power, -f.Power} {
			for range power {
				sides[side] = sides[side].Mul(poly.New(f.Offset, f.Slope).Mod(m), m)
			}
		}
	}
	above, below := sides[0], sides[1]
	return blocks.Step{Modulus: m, Rows: []blocks.Row{
		{{Column: 0, Value: below}, {Column: 1, Value: b.weight.Mul(below, m)}},
		{{Column: 1, Value: above}},
		{{Column: 2, Value: below}},
	}}
}

// crossPiece adds up the weighted units from first to last, given the first of them. It also
// returns the unit after the last, for which it leaves out the factors that p divides.
func (run localRun) crossPiece(b branch, step blocks.Step, term, first, last uint64) (sum, next uint64) {
	m, state := step.Modulus, run.advance(step, []uint64{0, term, 1}, first, fromWord(last-first))
	var weight uint64
	if run.prime == 2 {
		weight = b.weight[last]
	} else {
		weight = b.weight.At(last, m)
	}
	sum = modular.Add(state[0], modular.Mul(weight, state[1], m), m)
	above, below := modular.Mul(state[1], toWord(b.base.unit, m), m), state[2]
	for _, f := range b.factors {
		value := poly.Word{toWord(f.Offset, m), toWord(f.Slope, m)}.At(last, m)
		if value%run.prime == 0 {
			continue
		}
		for range f.Power {
			above = modular.Mul(above, value, m)
		}
		for range -f.Power {
			below = modular.Mul(below, value, m)
		}
	}
	return modular.Mul(sum, modular.Inverse(state[2], m), m), modular.Mul(above, modular.Inverse(below, m), m)
}

// children returns a branch for each piece that counts, given the sums of its units.
func (run localRun) children(b branch, pieces []piece, z uint64, sums [][]uint64) (children []branch) {
	p, m := fromWord(run.prime), run.word(run.digits)
	base, carried := padic{times(b.base.valuation, p), fromWord(z), run.digits}, padic{b.scale, one(), run.digits}
	var factors []poly.Factor
	after := map[uint64][]int{} // at each r, the factors whose root is r-1
	for _, f := range b.factors {
		if r, ok := root(f.Offset, f.Slope, run.prime); ok {
			f.Offset = new(big.Int).Quo(plus(f.Offset, times(f.Slope, fromWord(r))), p)
			after[r+1], factors = append(after[r+1], len(factors)), append(factors, f)
			base = base.timesPower(big.NewInt(int64(f.Power)))
		}
	}
	for i, piece := range pieces {
		for _, j := range after[piece.from] {
			f := factors[j]
			carried = run.mul(carried, run.pow(run.integer(times(f.Offset, p), run.digits), big.NewInt(int64(f.Power))))
			factors[j].Offset = plus(f.Offset, f.Slope)
		}
		if piece.negligible {
			continue
		}
		weight := poly.Word(sums[i]).Scale(carried.unit.Uint64(), m)
		if run.prime == 2 {
			weight = poly.Extrapolate(weight, 2*run.points(run.digits), func(x, y uint64) uint64 { return modular.Sub(x, y, m) })
		} else {
			weight = poly.Interpolate(0, weight, m)
		}
		count := new(big.Int).Quo(plus(b.count, fromWord(run.prime-1-piece.from)), p)
		scale := plus(carried.valuation, times(b.base.valuation, fromWord(piece.from)))
		children = append(children, branch{slices.Clone(factors), count, base, scale, weight})
	}
	return children
}
