package domain

import (
	"context"
	"errors"

	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

// Same returns a check that the rules give the same answer for every object. If they only
// ever give one answer, it is inconclusive, since they may agree for no reason.
func (k Kind[V]) Same(first, second Rule[V], more ...Rule[V]) claim.Steered[V] {
	return k.steered(same(append([]Rule[V]{first, second}, more...)))
}

// Always returns a check that the rule is true for every object.
func (k Kind[V]) Always(rule Rule[V]) claim.Steered[V] { return k.steered(always(rule)) }

// Implies returns a check that the conclusion is true wherever the premise is. The conclusion
// is asked only there. If the premise is never true, the check is inconclusive.
func (k Kind[V]) Implies(premise, conclusion Rule[V]) claim.Steered[V] {
	return k.steered(implies(premise, conclusion))
}

func (k Kind[V]) steered(l law[V]) claim.Steered[V] {
	sizes := k.shape.Sizes()
	return claim.Steered[V]{
		Over: k.Name(), From: sizes.least, To: sizes.listed, MaxSize: sizes.sampled,
		Cases: k.Every, Size: k.Size, Guide: k.guide, Smaller: k.Smaller,
		Judge: picturing(l.judge, k.Boards), Enough: l.enough, Premise: l.premise,
	}
}

// picturing adds the boards of its object to each refutation by the judge.
func picturing[V any](judge batchFunc[V, string], boards func(V) []reports.Board) batchFunc[V, string] {
	return func(ctx context.Context, objects []V) ([]string, error) {
		classes, err := judge(ctx, objects)
		if refutation, ok := errors.AsType[*claim.Refutation](err); ok {
			return classes, refutation.Showing(boards(objects[len(classes)])...)
		}
		return classes, err
	}
}

// Same is like [Kind.Same].
func (f Family[V]) Same(first, second Rule[V], more ...Rule[V]) claim.Check {
	return f.steered(same(append([]Rule[V]{first, second}, more...)))
}

// Always is like [Kind.Always].
func (f Family[V]) Always(rule Rule[V]) claim.Check { return f.steered(always(rule)) }

// Implies is like [Kind.Implies].
func (f Family[V]) Implies(premise, conclusion Rule[V]) claim.Check {
	return f.steered(implies(premise, conclusion))
}

func (f Family[V]) steered(l law[V]) claim.Check {
	check := claim.Steered[item[V]]{
		Over: f.Name, From: f.From, To: f.To,
		Survey: f.survey(l.classOf), Size: func(c item[V]) int { return c.size }, Show: f.showItem,
		Enough: l.enough, Premise: l.premise,
	}
	if f.source != nil {
		check.MaxSize, check.Guide, check.Smaller = f.MaxSize, f.source.guide, f.source.smaller
		if f.source.isDecoded {
			check.Survey.Decoded = f.Name + " decoded from " + f.source.name
		} else {
			l.judge = picturing(l.judge, f.source.boards)
		}
	}
	if !f.IsCountable() {
		check.Over = check.Survey.Decoded
	}
	check.Judge = onMembers(f, shortcut.Outside, l.judge)
	return check
}
