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
	total := run.integer(new(big.Int), digits)
	weight := s.weight.Mod(m)
	if run.prime == 2 {
		values := make(poly.Word, 2*run.points(digits))
		for k := range values {
			values[k] = weight.At(uint64(k), m)
		}
		weight = values
	}
	for branches := []branch{{factors, plus(s.last, one()), base, new(big.Int), weight}}; len(branches) > 0; {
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
func (run localRun) dropDigit(b branch) (children []branch) {
	p, m, pieces := run.prime, run.word(run.digits), run.pieces(b)
	run.spend(float64(len(pieces)*run.digits) * (4e-6 + 5*float64(run.digits)*wordSeconds))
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
	for i, piece := range pieces {
		if !piece.negligible {
			children = append(children, run.child(b, piece.from, z, sums[i]))
		}
	}
	return children
}

// unitStep returns the step of the series without the power of p in its base.
func (b branch) unitStep(m uint64) blocks.Step {
	above, below := poly.New(b.base.unit), poly.Of(1)
	for _, f := range b.factors {
		linear := poly.New(fromWord(toWord(f.Offset, m)), f.Slope)
		above, below = above.Mul(linear.Pow(max(f.Power, 0))), below.Mul(linear.Pow(max(-f.Power, 0)))
	}
	weight := make([]*big.Int, len(b.weight))
	for i, c := range b.weight {
		weight[i] = fromWord(c)
	}
	return seriesStep(poly.New(weight...), above, below).mod(m)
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

// child returns the branch for the piece that starts at r = from.
func (run localRun) child(b branch, from, z uint64, sums []uint64) branch {
	p, m := fromWord(run.prime), run.word(run.digits)
	child := branch{count: plus(b.count, fromWord(run.prime-1-from))}
	child.count.Quo(child.count, p)
	child.base = padic{times(b.base.valuation, p), fromWord(z), run.digits}
	carried := padic{plus(b.scale, times(b.base.valuation, fromWord(from))), one(), run.digits}
	for _, f := range b.factors {
		r, ok := root(f.Offset, f.Slope, run.prime)
		if !ok {
			continue
		}
		multiple, power := plus(f.Offset, times(f.Slope, fromWord(r))), big.NewInt(int64(f.Power))
		f.Offset = new(big.Int).Quo(multiple, p)
		if r < from {
			carried = run.mul(carried, run.pow(run.integer(multiple, run.digits), power))
			f.Offset.Add(f.Offset, f.Slope)
		}
		child.factors, child.base = append(child.factors, f), child.base.timesPower(power)
	}
	for j, sum := range sums {
		sums[j] = modular.Mul(sum, carried.unit.Uint64(), m)
	}
	if child.scale = carried.valuation; run.prime == 2 {
		child.weight = poly.Extrapolate(sums, 2*run.points(run.digits), func(x, y uint64) uint64 { return modular.Sub(x, y, m) })
	} else {
		child.weight = poly.Interpolate(0, sums, m)
	}
	return child
}
