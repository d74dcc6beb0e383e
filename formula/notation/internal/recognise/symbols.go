package recognise

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// terms is a function of j = 0, 1, 2, ...: a polynomial in the symbols of a stretch.
type terms = holonomic.Polynomial

func rational(r poly.Ratio) terms { return holonomic.Rational(r) }

func fraction(x *big.Rat) terms { return rational(poly.Constant(x)) }

func constant(x int64) poly.Ratio { return poly.Of(x).Ratio() }

// A stretch holds the symbols of an analysis. They are right for 0 <= j < until.
type stretch struct {
	until *big.Int // nil if the stretch never ends

	// These have an entry for each symbol.
	system   holonomic.System
	start    []far.Number // nil where it is no fraction, or is not needed
	meanings []holonomic.Meaning
	ratios   []*termRatio        // nil unless it is hypergeometric
	roots    holonomic.Extension // the squares of those that are square roots

	// pending sets the steps of symbols that may depend on terms that are still being solved for.
	pending []func()

	pairs  []pair
	tracks []*track

	// These serve a derivation: its index n as a function of j, its blocks, and those of an earlier try.
	index            poly.Poly
	blocks, expected []*block
}

// A termRatio is what each step multiplies a hypergeometric term by: a ratio of polynomials, and a base
// unless that is nil. A base is too large to be written down, so the system lacks it.
type termRatio struct {
	poly.Ratio
	base far.Number
}

// unknown is the symbol that stands for a term while its equation is being solved.
const unknown = 0

// add returns a new symbol, whose step is yet to be set.
func (s *stretch) add(text string, start far.Number) int {
	s.system, s.start, s.ratios = append(s.system, nil), append(s.start, start), append(s.ratios, nil)
	s.meanings, s.roots = append(s.meanings, holonomic.Meaning{Text: text}), append(s.roots, holonomic.Function{})
	return len(s.system) - 1
}

// hypergeometric returns the tree, which has the given value at j = 0 and the given ratio from one j to the next.
// It adds no symbol for a constant, or for a small multiple of a symbol.
func (a analysis) hypergeometric(tree *expr.Node, first far.Number, ratio poly.Ratio, base far.Number) terms {
	if value := a.written(first); value != nil && base == nil {
		if value.Sign() == 0 || ratio.Equal(constant(1)) {
			return fraction(value)
		}
		for _, i := range a.symbolsWithRatio(ratio) {
			if other := a.written(a.start[i]); other != nil {
				return holonomic.Only(i).Scale(poly.Constant(new(big.Rat).Quo(value, other)))
			}
		}
	}
	i := a.add(a.describe(tree), first)
	a.system[i], a.ratios[i] = holonomic.Only(i).Scale(ratio), &termRatio{ratio, base}
	return holonomic.Only(i)
}

func (s *stretch) symbolsWithRatio(ratio poly.Ratio) (symbols []int) {
	for i, r := range s.ratios {
		if r != nil && r.base == nil && r.Equal(ratio) {
			symbols = append(symbols, i)
		}
	}
	return symbols
}

// ratioOf returns the ratio of a monomial, or nil unless all its symbols are hypergeometric.
func (s *stretch) ratioOf(m holonomic.Monomial) *termRatio {
	product := &termRatio{constant(1), far.Int(1)}
	for _, p := range m {
		r := s.ratios[p.Symbol]
		if r == nil {
			return nil
		}
		product.Ratio = product.Mul(poly.Ratio{Above: r.Above.Pow(p.Exponent), Below: r.Below.Pow(p.Exponent)})
		if r.base != nil {
			product.base = far.Product(product.base, far.Power(r.base, big.NewInt(int64(p.Exponent))))
		}
	}
	return product
}

func (s *stretch) hasBase(symbol int) bool {
	return s.ratios[symbol] != nil && s.ratios[symbol].base != nil
}

func (s *stretch) lacksStart(symbol int) bool { return s.start[symbol] == nil }

// finish sets the pending steps. It fails unless the values lead to only finitely many monomials.
func (a analysis) finish(values ...terms) {
	for ; len(a.pending) > 0; a.pending = a.pending[1:] { // each may add more
		a.pending[0]()
	}
	a.require(a.system.IsLinear() && !slices.ContainsFunc(a.system.Needed(values...), a.hasBase))
}

// linearise returns the sequence that interleaves some values.
func (a analysis) linearise(values ...terms) far.Linear {
	a.finish(values...)
	a.require(!slices.ContainsFunc(a.system.Needed(values...), a.lacksStart))
	linear, err := far.Linearise(a.ctx, a.system, a.start, a.meter.Spend, values...)
	a.check(err)
	return linear
}

// first returns the value of some terms at j = 0.
func (a analysis) first(ts terms) far.Number {
	a.require(!slices.ContainsFunc(ts.Symbols(), a.lacksStart))
	var parts []far.Number
	for _, t := range ts {
		parts = append(parts, far.Product(far.Constant(t.Coefficient.First()), far.MonomialAt(t.Monomial, a.start)))
	}
	return far.Sum(parts...)
}
