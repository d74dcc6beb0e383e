package domain

import (
	"context"
	"fmt"
	"math/big"
	"slices"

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
	return claim.Census{Rule: rule.Name, Over: f.Scope, Tally: func(ctx context.Context, n int) (claim.Tally, error) {
		answers := map[string]uint64{}
		listed, err := f.eachAnswer(ctx, rule, n, func(answer string, times uint64) error {
			if answers[answer] += times; len(answers) > growth.MostListed {
				return limit.Errorf("the rule %s has over %d different answers", rule.Name, growth.MostListed)
			}
			return nil
		})
		return claim.Tally{Answers: answers, Listed: listed}, err
	}}
}

// Headcount counts the family's objects, for [claim.Equinumerous].
func (f Family[V]) Headcount() claim.Census { return f.Census(One[V]()) }

// One returns the rule that answers 1 for every object.
func One[V any]() Rule[V] {
	return Rule[V]{Name: "one", Answers: func(_ context.Context, objects []V) ([]*big.Int, error) {
		return slices.Repeat([]*big.Int{big.NewInt(1)}, len(objects)), nil
	}}
}

// eachAnswer hands take the rule's answers for the objects of size n, each with how often it came. An answer may
// come in several calls. It returns how many objects were listed.
func (f Family[V]) eachAnswer(
	ctx context.Context, rule Rule[V], n int, take func(string, uint64) error,
) (listed uint64, err error) {
	if !f.IsCountable() && f.source != nil {
		return 0, f.uncountable()
	}
	ask := onMembers(f, shortcut.Group[V]{IsOutside: true, Count: 1}, func(ctx context.Context, objects []V) ([]shortcut.Group[V], error) {
		answers, err := rule.askTexts(ctx, objects)
		return listOf(len(answers), func(i int) shortcut.Group[V] { return shortcut.Group[V]{Answer: answers[i], Count: 1} }), err
	})
	for stint, err := range f.stints(ctx, n, n) {
		if len(stint.cases) > 0 {
			stint.groups, err = naming(ctx, f, stint.cases, ask)
		}
		if err != nil {
			return 0, err
		}
		for _, group := range stint.groups {
			if listed += group.Count; group.IsOutside {
				continue
			}
			if err := take(group.Answer, group.Count); err != nil {
				return 0, err
			}
		}
	}
	return listed, nil
}

// All returns the objects of size n, and how many were listed to find them.
func (f Family[V]) All(ctx context.Context, n int) (objects []V, listed uint64, err error) {
	if !f.IsCountable() && f.source != nil {
		return nil, 0, f.uncountable()
	}
	keep := onMembers(f, struct{}{}, func(_ context.Context, members []V) ([]struct{}, error) {
		objects = append(objects, members...)
		return make([]struct{}, len(members)), nil
	})
	f.Shortcut = nil
	for stint, err := range f.stints(ctx, n, n) {
		if err == nil {
			_, err = naming(ctx, f, stint.cases, keep)
		}
		if err != nil {
			return nil, 0, err
		}
		if listed += uint64(len(stint.cases)); len(objects) > growth.MostListed {
			return nil, 0, limit.Errorf("the family %s has over %d objects of size %d", f.Name, growth.MostListed, n)
		}
	}
	return objects, listed, nil
}

// naming applies g to the cases, and names the case in an error.
func naming[V, Result any](ctx context.Context, f Family[V], cases []Case[V], g batchFunc[Case[V], Result]) ([]Result, error) {
	results, err := g(ctx, cases)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("at %s: %w", f.showCase(ctx, cases[len(results)]), err)
	}
	return results, nil
}

func (f Family[V]) uncountable() error {
	return fmt.Errorf("the family %s is decoded from %s, so it cannot be counted: an object may have many sources",
		f.Name, f.source.name)
}
