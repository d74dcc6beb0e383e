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
	find  Finder
	asked map[question]answer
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
	s.shapeOnly, s.search = true, &search{find, map[question]answer{}}
	failure := s.meter.Run(func() {
		formulas := make([]*formula, len(sides))
		for i, side := range sides {
			if same := slices.IndexFunc(sides[:i], func(other Side) bool { return other.Definition == side.Definition }); same >= 0 {
				s.formula = formulas[same]
			} else if s.formula = newFormula(side.Definition); s.Series != nil {
				if s.own.fact, err = s.seriesFact(); err != nil {
					return
				}
			}
			formulas[i] = s.formula
		}
		derivations, err = s.derive(big.NewInt(from), formulas, sides)
	})
	if failure = cmp.Or(holonomic.Spend(ctx, work-max(0, s.meter.Left())), failure); failure != nil {
		return nil, failure
	}
	return derivations, err
}

// derive starts anew at each change of shape, and at each wider period.
func (s scope) derive(from *big.Int, formulas []*formula, sides []Side) (derivations []holonomic.Derivation, err error) {
	for stride := int64(1); int64(len(derivations)) < stride; {
		if from.BitLen() > 60 {
			return nil, limit.Errorf("the formula changes its shape beyond n = 10^18")
		}
		index := poly.New(plus(from, int64(len(derivations))), big.NewInt(stride))
		a, values, err := s.sides(index, formulas, sides, nil)
		if err == nil && a.until == nil && len(a.blocks) > 1 { // again, so that blocks can share their symbols
			a, values, err = s.sides(index, formulas, sides, a.blocks)
		}
		wider, isPeriodic := a.widened(stride, err)
		switch {
		case a.until != nil:
			from, derivations = plus(index.At(a.until), 1-stride), nil
		case isPeriodic:
			stride, derivations = wider, nil
		case err != nil:
			return nil, err
		default:
			derivations = append(derivations, a.derivation(values))
		}
	}
	return derivations, nil
}

func (s scope) sides(index poly.Poly, formulas []*formula, sides []Side, earlier []*block) (*analysis, []terms, error) {
	a := s.analysis()
	a.index, a.expected = index, earlier
	values := make([]terms, len(sides))
	for i, side := range sides {
		if side.Tree == nil {
			side.Tree, side.Variable = expr.New(expr.Term, 0, expr.Named(expr.Variable, 0, "n")), "n"
		}
		a.formula = formulas[i]
		inner := a.bind(side.Variable, index.Ratio())
		var err error
		if values[i], err = inner.terms(side.Tree); err == nil {
			err = inner.placed(side.Tree, inner.finish(values[i]))
		}
		if err != nil {
			return a, nil, err
		}
	}
	return a, values, nil
}

func (a *analysis) derivation(values []terms) holonomic.Derivation {
	d := holonomic.Derivation{From: a.index.Coefficient(0).Int64(), Stride: a.index[1].Int64(), System: a.system, Values: values}
	for _, about := range a.symbols {
		d.Meanings = append(d.Meanings, about.Meaning)
	}
	for _, b := range a.blocks {
		d.Shifts = max(d.Shifts, len(b.terms))
	}
	return d
}

// found returns what the finder knows of a tree, and whether it knows anything.
func (a *analysis) found(tree *expr.Node) (sum terms, isFound bool, err error) {
	if a.search == nil || a.find == nil || len(tree.FreeVariables()) != 1 || tree.Has(expr.Term, expr.Apply) {
		return nil, false, nil
	}
	variable := tree.FreeVariables()[0].Name
	x := a.moving[variable]
	if x.Degree() != 1 || !x.Below.Equal(poly.Of(1)) || x.Above[1].Sign() < 0 || x.Above.Bits() > 60 {
		return nil, false, nil
	}
	t, residue := new(big.Int).DivMod(x.Above[0], x.Above[1], new(big.Int))
	q := question{tree, x.Above[1].Int64(), residue.Int64()}
	known, ok := a.asked[q]
	if !ok {
		known.multiples, known.err = a.find(tree, variable, q.stride, q.residue)
		a.asked[q] = known
	}
	for _, multiple := range known.multiples {
		ts, err := a.ofFact(multiple.Fact, a.describe(tree), t, 1)
		if err != nil {
			return nil, true, err
		}
		sum = sum.Add(ts.Scale(multiple.Coefficient.Shift(t)))
	}
	return sum, known.multiples != nil || known.err != nil, known.err
}

// A block holds the terms of a fact's sequence at first + slope*j + i, for i = 0, 1, 2, ...
// The first are symbols, and the others follow from the fact.
type block struct {
	fact  *holonomic.Fact
	first *big.Int
	slope int64
	terms []terms
}

// precedes reports whether the block may serve for a term.
func (b *block) precedes(fact *holonomic.Fact, first *big.Int, slope int64) bool {
	distance := minus(first, b.first)
	return b.fact == fact && b.slope == slope && distance.Sign() >= 0 && distance.Cmp(big.NewInt(nearby)) <= 0
}

// ofFact returns the term of a fact's sequence at first + slope*j. It leaves any roots of the
// leading coefficient in the denominators.
func (a *analysis) ofFact(fact *holonomic.Fact, text string, first *big.Int, slope int64) (terms, error) {
	if !a.natural(poly.New(plus(first, -fact.From), big.NewInt(slope))) || first.BitLen() > 60 {
		return nil, errShape
	}
	if i := slices.IndexFunc(a.blocks, func(b *block) bool { return b.precedes(fact, first, slope) }); i >= 0 {
		return a.inBlock(a.blocks[i], minus(first, a.blocks[i].first).Int64()), nil
	}
	b := &block{fact: fact, first: first, slope: slope}
	for _, other := range a.expected {
		if other.precedes(fact, first, slope) && other.first.Cmp(b.first) < 0 {
			b.first = other.first
		}
	}
	a.blocks = append(a.blocks, b)
	lowest, size := len(a.system), max(1, fact.Operator.Order())
	for i := range int64(size) {
		meaning := holonomic.Meaning{Text: text, Fact: fact, Step: slope, Shift: b.first.Int64() + i}
		if distance := meaning.Shift - first.Int64(); distance != 0 {
			meaning.Text = fmt.Sprintf("%s, shifted by %d", text, distance)
		}
		b.terms = append(b.terms, holonomic.Only(a.add(symbol{Meaning: meaning}, nil)))
	}
	for i := range size {
		a.system[lowest+i] = a.inBlock(b, int64(i)+slope)
	}
	return a.inBlock(b, minus(first, b.first).Int64()), nil
}

func (a *analysis) inBlock(b *block, i int64) terms {
	l := b.fact.Operator
	for int64(len(b.terms)) <= i {
		oldest := len(b.terms) - l.Order()
		n := poly.New(plus(b.first, int64(oldest)), big.NewInt(b.slope))
		var next terms
		for k, c := range l[:l.Order()] {
			weight := rational(poly.NewRatio(c.Compose(n).Neg(), l.Lead().Compose(n)))
			a.meter.Spend(holonomic.Work(weight, b.terms[oldest+k]))
			next = next.Add(weight.Mul(b.terms[oldest+k]))
		}
		b.terms = append(b.terms, next)
	}
	return b.terms[i]
}
