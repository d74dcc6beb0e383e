package domain

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"example.com/openchess.git/internal/growth"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
)

// Sum adds up the rule's answers for all objects of size n. For a [Predicate], that counts
// the objects for which it is true. The size must be one that [Kind.Every] can list.
func (k Kind[V]) Sum(ctx context.Context, rule Rule[V], n int) (*big.Int, error) {
	sum, _, err := k.Family().Sum(ctx, rule, n)
	return sum, err
}

// Census is like [Family.Census].
func (k Kind[V]) Census(rule Rule[V]) claim.Census { return k.Family().Census(rule) }

// Sum is like [Kind.Sum]. It also returns how many objects were listed to find those of the family.
func (f Family[V]) Sum(ctx context.Context, rule Rule[V], n int) (sum *big.Int, listed uint64, err error) {
	sum = new(big.Int)
	answer, count := new(big.Int), new(big.Int)
	rule.Texts = nil
	listed, err = f.eachAnswer(ctx, rule, n, func(text string, times uint64) error {
		if _, ok := answer.SetString(text, 10); !ok {
			return fmt.Errorf("the rule %s answered %s, which is no integer", rule.Name, text)
		}
		sum.Add(sum, answer.Mul(answer, count.SetUint64(times)))
		return nil
	})
	if err != nil {
		return nil, 0, err
	}
	return sum, listed, nil
}

// Census counts the family's objects by the rule's answers, for [claim.Equidistributed] and [claim.Distribution].
func (f Family[V]) Census(rule Rule[V]) claim.Census {
	tally := func(ctx context.Context, n int) (map[string]uint64, uint64, error) {
		counts := map[string]uint64{}
		listed, err := f.eachAnswer(ctx, rule, n, func(answer string, times uint64) error {
			if counts[answer] += times; len(counts) > growth.MostListed {
				return limit.Errorf("the rule %s has over %d different answers", rule.Name, growth.MostListed)
			}
			return nil
		})
		return counts, listed, err
	}
	return claim.Census{Rule: rule.Name, Over: f.Scope, Tally: tally}
}

// Headcount counts the family's objects, for [claim.Equinumerous].
func (f Family[V]) Headcount() claim.Census {
	return f.Census(Statistic("one", func(V) int { return 1 }))
}

// All returns the objects of size n, and how many were listed to find them.
func (f Family[V]) All(ctx context.Context, n int) (objects []V, listed uint64, err error) {
	keep := Rule[V]{Texts: func(_ context.Context, members []V) ([]string, error) {
		objects = append(objects, members...)
		return make([]string, len(members)), nil
	}}
	f.Shortcut = nil
	listed, err = f.eachAnswer(ctx, keep, n, func(string, uint64) error {
		if len(objects) > growth.MostListed {
			return limit.Errorf("the family %s has over %d objects of size %d", f.Name, growth.MostListed, n)
		}
		return nil
	})
	return objects, listed, err
}

// eachAnswer hands take the rule's answers for the objects of size n, each with how often it came. An answer may
// come in several calls. It returns how many objects were listed.
func (f Family[V]) eachAnswer(
	ctx context.Context, rule Rule[V], n int, take func(string, uint64) error,
) (listed uint64, err error) {
	if !f.IsCountable() && f.source != nil {
		return 0, fmt.Errorf("the family %s is decoded from %s, so it cannot be counted: an object may have many sources",
			f.Name, f.source.name)
	}
	type group = shortcut.Group[V]
	ask := onMembers(f, group{IsOutside: true, Count: 1}, func(ctx context.Context, objects []V) ([]group, error) {
		answers, err := rule.askTexts(ctx, objects)
		return listOf(len(answers), func(i int) group { return group{Answer: answers[i], Count: 1} }), err
	})
	count := func(g group) error {
		if listed += g.Count; g.IsOutside {
			return nil
		}
		return take(g.Answer, g.Count)
	}
	err = f.list(ctx, n, n, shortcut.Taker[V, item[V]]{Group: count, Batch: func(items []item[V]) error {
		groups, err := ask(ctx, items)
		if err != nil && ctx.Err() == nil {
			return fmt.Errorf("at %s: %w", f.showItem(ctx, items[len(groups)]), err)
		}
		for _, g := range groups {
			err = cmp.Or(err, count(g))
		}
		return cmp.Or(ctx.Err(), err)
	}})
	return listed, err
}
