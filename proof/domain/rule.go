package domain

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"example.com/openchess.git/internal/batches"
)

// A Rule answers one integer for each object. Where it is read as true or false, all but 0 are true.
type Rule[V any] struct {
	Name string

	// Answers returns the answer for each object. If it cannot answer one, it returns the answers
	// before it, and an error. It must not change an object, and nobody changes its answers.
	Answers func(ctx context.Context, objects []V) ([]*big.Int, error)

	// Texts, if set, takes the place of Answers where answers are only compared, so that they need not be integers.
	// Answers are equal if their texts are, and an integer is written in decimal.
	Texts func(ctx context.Context, objects []V) ([]string, error)
}

// Predicate returns the rule that answers 1 where the function is true, and otherwise 0.
// The function runs on all cores, and must not change its argument.
func Predicate[V any](name string, holds func(V) bool) Rule[V] {
	return Statistic(name, func(object V) int {
		if holds(object) {
			return 1
		}
		return 0
	})
}

// Statistic returns the rule that answers what the function does.
// The function runs on all cores, and must not change its argument.
func Statistic[V any](name string, measure func(V) int) Rule[V] {
	return Rule[V]{Name: name, Answers: onAllCores(func(object V) *big.Int { return big.NewInt(int64(measure(object))) })}
}

// Tuple is like [Statistic] for several numbers at once. Such answers can only be compared.
func Tuple[V any](name string, measure func(V) []int) Rule[V] {
	return Rule[V]{Name: name, Texts: onAllCores(func(object V) string { return fmt.Sprint(measure(object)) })}
}

// Text is like [Statistic] for a string. Such answers can only be compared.
func Text[V any](name string, describe func(V) string) Rule[V] {
	return Rule[V]{Name: name, Texts: onAllCores(func(object V) string { return strconv.Quote(describe(object)) })}
}

// Within returns the rule that answers like r where the filter is true, and elsewhere 0 without asking r.
func (r Rule[V]) Within(filter Rule[V]) Rule[V] {
	return Rule[V]{Name: r.Name, Answers: where(filter, new(big.Int), r.ask)}
}

// onAllCores applies the function to a batch. Where it panics, the results end.
func onAllCores[V, Result any](f func(V) Result) batchFunc[V, Result] {
	return func(ctx context.Context, objects []V) ([]Result, error) {
		return batches.Map(ctx, len(objects), func(i int) (Result, error) { return f(objects[i]), nil })
	}
}

// ask returns an error exactly if it returns fewer answers than there are objects.
func (r Rule[V]) ask(ctx context.Context, objects []V) ([]*big.Int, error) {
	if len(objects) == 0 {
		return nil, nil
	}
	if r.Answers == nil {
		return nil, fmt.Errorf("the field Answers of the rule %s is not set, and integers are needed here", r.Name)
	}
	answers, err := r.Answers(ctx, objects)
	if first := slices.Index(answers, nil); first >= 0 {
		answers = answers[:first]
	}
	return counted("the rule "+r.Name, answers, len(objects), err)
}

// askTexts is like ask, for answers that are only compared.
func (r Rule[V]) askTexts(ctx context.Context, objects []V) ([]string, error) {
	if r.Texts == nil || len(objects) == 0 {
		answers, err := r.ask(ctx, objects)
		return listOf(len(answers), func(i int) string { return answers[i].String() }), err
	}
	texts, err := r.Texts(ctx, objects)
	return counted("the rule "+r.Name, texts, len(objects), err)
}

// counted holds a user's function of one object or more to the contract of a [batchFunc].
func counted[Result any](who string, results []Result, objects int, err error) ([]Result, error) {
	if err != nil {
		return results[:min(len(results), objects-1)], fmt.Errorf("%s: %w", who, err)
	}
	if len(results) != objects {
		return nil, fmt.Errorf("%s gave %d answers for %d objects", who, len(results), objects)
	}
	return results, nil
}
