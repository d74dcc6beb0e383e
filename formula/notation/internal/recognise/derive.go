package recognise

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// A Side is a sequence to be derived: a tree in a variable, in which a term is one of the definition's
// sequence. Without a tree, it is that sequence itself.
type Side struct {
	Definition *evaluate.Definition
	Tree       *expr.Node
	Variable   string
}

// A Finder knows recurrences for further trees. It writes a tree at variable = stride*t + residue,
// where 0 <= residue < stride, as a sum of sequences in t. It returns nil for a tree that it does not
// know, and may fail with a [Period]. It is asked first about each tree that has only that variable.
type Finder func(tree *expr.Node, variable string, stride, residue int64) ([]holonomic.Multiple, error)

// A search is what all the analyses of one call of [Derive] share.
type search struct {
	sides    []Side
	formulas map[*evaluate.Definition]*formula
	find     Finder
	asked    map[question]answer
}

type question struct {
	tree            *expr.Node
	stride, residue int64
}

type answer struct {
	multiples []holonomic.Multiple
	err       error
}

// Derive writes the sides as polynomials in the symbols of one system, for all large n. It returns a
// derivation for each residue class. Together they cover every n from some index on, which is at
// least the given one, and past the last change of shape. The finder may be nil.
//
// If a tree is not recognised, the error is an [*expr.Error] with its place.
func Derive(ctx context.Context, from int64, find Finder, sides ...Side) (derivations []holonomic.Derivation, err error) {
	work := holonomic.Affordable(ctx, evaluate.MaxWork/4)
	s := newScope(ctx, nil, work, mostListed)
	s.shapeOnly, s.search = true, &search{sides, map[*evaluate.Definition]*formula{}, find, map[question]answer{}}
	err = s.meter.Run(func() {
		for _, side := range sides {
			if s.formulas[side.Definition] == nil {
				s.formula = newFormula(side.Definition)
				if s.formulas[side.Definition] = s.formula; s.Series != nil {
					s.own.fact = s.seriesFact()
				}
			}
		}
		derivations = s.derive(big.NewInt(from))
	})
	return derivations, cmp.Or(holonomic.Spend(ctx, work-max(0, s.meter.Left())), err)
}

// derive starts anew at each change of shape, and at each wider period.
func (s scope) derive(from *big.Int) (derivations []holonomic.Derivation) {
	for stride := int64(1); int64(len(derivations)) < stride; {
		if from.BitLen() > 60 {
			s.check(limit.Errorf("the formula changes its shape beyond n = 10^18"))
		}
		index := poly.New(plus(from, int64(len(derivations))), big.NewInt(stride))
		a, d, err := s.deriveClass(index, nil)
		if err == nil && a.until == nil && len(a.blocks) > 1 { // again, so that blocks can share their symbols
			a, d, err = s.deriveClass(index, a.blocks)
		}
		if a.until != nil {
			from, derivations = plus(index.At(a.until), 1-stride), nil
		} else if wider, ok := a.widened(stride, err); ok {
			stride, derivations = wider, nil
		} else {
			s.check(err)
			derivations = append(derivations, d)
		}
	}
	return derivations
}

func (s scope) deriveClass(index poly.Poly, expected []*block) (a analysis, d holonomic.Derivation, err error) {
	a = s.analysis()
	a.index, a.expected = index, expected
	err = s.try(func() {
		for _, side := range s.sides {
			if side.Tree == nil {
				side.Tree, side.Variable = expr.New(expr.Term, 0, variable("n")), "n"
			}
			a.formula, a.tree = s.formulas[side.Definition], side.Tree
			value := a.bind(side.Variable, index.Ratio()).terms(side.Tree)
			a.finish(value)
			d.Values = append(d.Values, value)
		}
	})
	d.From, d.Stride, d.System, d.Meanings = index[0].Int64(), index[1].Int64(), a.system, a.meanings
	for _, b := range a.blocks {
		d.Shifts = max(d.Shifts, len(b.terms))
	}
	return a, d, err
}

// found returns what the finder knows of a tree, and whether it knows anything.
func (a analysis) found(tree *expr.Node) (sum terms, isFound bool) {
	if a.search == nil || a.find == nil || len(tree.FreeVariables()) != 1 || tree.Has(expr.Term, expr.Apply) {
		return nil, false
	}
	name := tree.FreeVariables()[0].Name
	x := a.moving[name]
	if x.Degree() != 1 || !x.IsPoly() || x.Above[1].Sign() < 0 || x.Above.Bits() > 60 {
		return nil, false
	}
	t, residue := new(big.Int).DivMod(x.Above[0], x.Above[1], new(big.Int))
	q := question{tree, x.Above[1].Int64(), residue.Int64()}
	known, ok := a.asked[q]
	if !ok {
		known.multiples, known.err = a.find(tree, name, q.stride, q.residue)
		a.asked[q] = known
	}
	a.check(known.err)
	for _, multiple := range known.multiples {
		sum = sum.Add(a.ofFact(multiple.Fact, a.describe(tree), t, 1).Scale(multiple.Coefficient.Shift(t)))
	}
	return sum, known.multiples != nil
}

// A block holds the terms of a fact's sequence at first + slope*j + i, for i = 0, 1, 2, ...
// The first are symbols, and the others follow from the fact.
type block struct {
	fact         *holonomic.Fact
	first, slope int64
	terms        []terms
}

// ofFact returns the term of a fact's sequence at start + slope*j. It leaves any roots of the
// leading coefficient in the denominators.
func (a analysis) ofFact(fact *holonomic.Fact, text string, start *big.Int, slope int64) terms {
	a.require(a.natural(poly.New(plus(start, -fact.From), big.NewInt(slope))) && start.BitLen() <= 60)
	first := start.Int64()
	serves := func(b *block) bool {
		return b.fact == fact && b.slope == slope && b.first <= first && first <= b.first+nearby
	}
	if i := slices.IndexFunc(a.blocks, serves); i >= 0 {
		return a.inBlock(a.blocks[i], first)
	}
	b := &block{fact: fact, first: first, slope: slope}
	for _, other := range a.expected {
		if serves(other) {
			b.first = min(b.first, other.first)
		}
	}
	a.blocks = append(a.blocks, b)
	lowest, size := len(a.system), max(1, fact.Operator.Order())
	for i := range size {
		meaning := holonomic.Meaning{Text: text, Fact: fact, Step: slope, Shift: b.first + int64(i)}
		if meaning.Shift != first {
			meaning.Text = fmt.Sprintf("%s, shifted by %d", text, meaning.Shift-first)
		}
		b.terms = append(b.terms, holonomic.Only(a.add("", nil)))
		a.meanings[lowest+i] = meaning
	}
	for i := range size {
		a.system[lowest+i] = a.inBlock(b, b.first+int64(i)+slope)
	}
	return a.inBlock(b, first)
}

// inBlock returns the term at start + slope*j.
func (a analysis) inBlock(b *block, start int64) terms {
	l := b.fact.Operator
	for b.first+int64(len(b.terms)) <= start {
		oldest := len(b.terms) - l.Order()
		n := poly.Of(b.first+int64(oldest), b.slope)
		var next terms
		for k, c := range l[:l.Order()] {
			weight := rational(poly.NewRatio(c.Compose(n).Neg(), l.Lead().Compose(n)))
			a.meter.Spend(holonomic.Work(weight, b.terms[oldest+k]))
			next = next.Add(weight.Mul(b.terms[oldest+k]))
		}
		b.terms = append(b.terms, next)
	}
	return b.terms[start-b.first]
}
