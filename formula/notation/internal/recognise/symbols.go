package recognise

import (
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// The limits of what is recognised.
const (
	mostDegree = 1000 // of a polynomial factor
	mostRatio  = 64   // the degree of one function's ratio, or of a denominator
	mostTerms  = 4096 // of a product of two sums, once it is multiplied out
	nearby     = 64   // how far apart two indices of one sequence may be, and still share symbols
)

// terms is a function of j = 0, 1, 2, ...: a polynomial in the symbols of a stretch.
type terms = holonomic.Polynomial

// A stretch holds the symbols of an analysis. They are right for 0 <= j < until.
type stretch struct {
	until   *big.Int // nil if the stretch never ends
	system  holonomic.System
	start   []far.Number
	symbols []symbol
	roots   holonomic.Extension // the squares of the symbols that are square roots

	// pending sets the steps of symbols that may depend on terms that are still being solved for.
	pending []func() error

	shared map[string][]int // symbols that others of their kind can be written in
	pairs  []pair
	tracks []*track

	// These serve a derivation: its index n as a function of j, its blocks, and those of an earlier try.
	index            poly.Poly
	blocks, expected []*block
}

// A symbol is what the stretch knows beyond a symbol's step and first value.
type symbol struct {
	holonomic.Meaning

	// If ratio is set, the symbol is hypergeometric: each step multiplies it by the ratio, and by the
	// base unless that is nil. A base is too large to be written down, so the system lacks it.
	ratio *poly.Ratio
	base  far.Number
}

// unknown is the symbol that stands for a term while its equation is being solved.
const unknown = 0

// add returns a new symbol, whose step is yet to be set.
func (s *stretch) add(about symbol, start far.Number) int {
	s.symbols, s.start = append(s.symbols, about), append(s.start, start)
	s.system, s.roots = append(s.system, nil), append(s.roots, holonomic.Function{})
	return len(s.system) - 1
}

func called(text string) symbol { return symbol{Meaning: holonomic.Meaning{Text: text}} }

func unit() poly.Ratio { return poly.Of(1).Ratio() }

func rational(r poly.Ratio) terms { return holonomic.Rational(r) }

func fraction(x *big.Rat) terms { return rational(poly.Constant(x)) }

// hypergeometric returns the tree, which has the given value at j = 0 and the given ratio from one j to the next.
func (a *analysis) hypergeometric(tree *expr.Node, first far.Number, ratio poly.Ratio, base far.Number) terms {
	if base == nil {
		if ts, ok := a.multipleOfKnown(first, ratio); ok {
			return ts
		}
	}
	about := called(a.describe(tree))
	about.ratio, about.base = &ratio, base
	i := a.add(about, first)
	if a.system[i] = holonomic.Only(i).Scale(ratio); base == nil {
		a.shared[fmt.Sprint(ratio)] = append(a.shared[fmt.Sprint(ratio)], i)
	}
	return holonomic.Only(i)
}

// multipleOfKnown returns a hypergeometric term as a constant, or as a small multiple of a symbol, if it is one.
func (a *analysis) multipleOfKnown(first far.Number, ratio poly.Ratio) (terms, bool) {
	value, isSmall := a.written(first)
	if !isSmall {
		return nil, false
	} else if value.Sign() == 0 || ratio.Equal(unit()) {
		return fraction(value), true
	}
	for _, i := range a.shared[fmt.Sprint(ratio)] {
		if other, ok := a.written(a.start[i]); ok {
			return holonomic.Only(i).Scale(poly.Constant(new(big.Rat).Quo(value, other))), true
		}
	}
	return nil, false
}

// ratioOf returns the ratio and the base of a monomial, if all its symbols are hypergeometric.
func (s *stretch) ratioOf(m holonomic.Monomial) (ratio poly.Ratio, base far.Number, ok bool) {
	ratio, base = unit(), integer(1)
	for _, p := range m {
		about := s.symbols[p.Symbol]
		if about.ratio == nil {
			return ratio, nil, false
		}
		ratio = ratio.Mul(poly.Ratio{Above: about.ratio.Above.Pow(p.Exponent), Below: about.ratio.Below.Pow(p.Exponent)})
		if about.base != nil {
			base = far.Product(base, far.Power(about.base, big.NewInt(int64(p.Exponent))))
		}
	}
	return ratio, base, true
}

func (s *stretch) hasBase(symbol int) bool { return s.symbols[symbol].base != nil }

// finish sets the pending steps. It fails unless the values lead to only finitely many monomials.
func (a *analysis) finish(values ...terms) error {
	for ; len(a.pending) > 0; a.pending = a.pending[1:] { // each may add more
		if err := a.pending[0](); err != nil {
			return err
		}
	}
	if !a.system.IsLinear() || slices.ContainsFunc(a.system.Needed(values...), a.hasBase) {
		return errShape
	}
	return nil
}

// linearise returns the sequence that interleaves some values.
func (a *analysis) linearise(values ...terms) (far.Linear, error) {
	if err := a.finish(values...); err != nil {
		return far.Linear{}, err
	} else if slices.ContainsFunc(a.system.Needed(values...), func(symbol int) bool { return a.start[symbol] == nil }) {
		return far.Linear{}, errShape
	}
	return far.Linearise(a.ctx, a.system, a.start, a.meter.Spend, values...)
}

// first returns the value of some terms at j = 0.
func (a *analysis) first(ts terms) (far.Number, error) {
	var parts []far.Number
	for _, t := range ts {
		if slices.ContainsFunc(t.Monomial, func(p holonomic.Power) bool { return a.start[p.Symbol] == nil }) {
			return nil, errShape
		}
		parts = append(parts, far.Product(far.Constant(t.Coefficient.At(new(big.Int))), far.MonomialAt(t.Monomial, a.start)))
	}
	return far.Sum(parts...), nil
}
