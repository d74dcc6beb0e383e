package decide

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/internal/telescope"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/recognise"
	"example.com/openchess.git/formula/notation/internal/summand"
)

// A Source is the tree that a fact is about a part of. The fact's n is the t of Variable = At(t).
type Source struct {
	Tree     *expr.Node
	Variable string
	At       hyper.Linear
}

// A finder gives the facts of sums, and of products of binomials, factorials and powers.
type finder struct {
	ctx      context.Context
	onlySums bool
	sources  map[*holonomic.Fact]Source
	declined error // why the last sum in two variables was left to package recognise
}

// find is a [recognise.Finder].
func (f *finder) find(tree *expr.Node, variable string, stride, residue int64) ([]holonomic.Multiple, error) {
	isSum := tree.Kind == expr.Sum || tree.Is(expr.Hypergeom)
	if !isSum && f.onlySums {
		return nil, nil
	}
	at := hyper.Linear{N: stride, C: residue}
	parts, from, err := summand.Parts(f.ctx, tree, variable, at)
	hasAtoms := slices.ContainsFunc(parts, func(p summand.Part) bool { return len(p.F.Atoms) > 0 })
	isZero := len(parts) == 0 && tree.Kind == expr.Multiply // which may excuse a factor that has no value
	if !isSum && (err != nil || !hasAtoms && !isZero) {
		return nil, f.ctx.Err()
	}
	if period, ok := errors.AsType[summand.Period](err); ok {
		return nil, recognise.Period(period)
	}
	if err == nil && len(parts) == 0 {
		parts = []summand.Part{{Denominator: poly.Of(1)}}
	}
	var multiples []holonomic.Multiple
	for i := 0; err == nil && i < len(parts); i++ {
		fact := &holonomic.Fact{From: from}
		fact.Operator, fact.Origin, err = f.recurrence(parts[i])
		f.sources[fact] = Source{tree, variable, at}
		multiples = append(multiples, holonomic.Multiple{Coefficient: poly.NewRatio(poly.Of(1), parts[i].Denominator), Fact: fact})
	}
	if err != nil {
		if isSum && (tree.Args[0].Mentions(variable) || tree.Args[1].Mentions(variable)) {
			f.declined = fmt.Errorf("in %s, %w", expr.Excerpt(tree.String(), 80), err)
		}
		return nil, f.ctx.Err()
	}
	return multiples, nil
}

// recurrence returns an operator for a part, and the origin that the checker will hold it against.
func (f *finder) recurrence(part summand.Part) (holonomic.Operator, any, error) {
	if !part.IsSum {
		l, err := telescope.Term(f.ctx, part.F)
		return l, part.F, err
	}
	t, err := telescope.Sum(f.ctx, part.Sum)
	if err != nil {
		return nil, nil, err
	}
	t.Sum = part.Sum // what is summed is not for the search to say
	l, _ := holonomic.Operator(t.Product()).Primitive()
	return l, *t, nil
}
