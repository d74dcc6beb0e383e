package domain

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"example.com/openchess.git/proof/claim"
)

// A law is what a claim says of each single object.
type law[V any] struct {
	// judge returns the class of each object. If it returns an error, that is for the next object.
	judge func(ctx context.Context, objects []V) (classes []string, err error)

	classOf func(answer string) string // of an object that obeys the law, from its first rule's answer
	enough  func(classes []string) error
	premise string
}

func same[V any](rules []Rule[V]) law[V] {
	judge := func(ctx context.Context, objects []V) (classes []string, obstacle error) {
		answers, obstacle := askEach(ctx, rules, objects)
		for i, answer := range answers[0] {
			if slices.ContainsFunc(answers[1:], func(other []string) bool { return other[i] != answer }) {
				said := listOf(len(rules), func(r int) string { return rules[r].Name + " gives " + answers[r][i] })
				return classes, claim.Refutef("%s", strings.Join(said, ", "))
			}
			classes = append(classes, classOf(answer))
		}
		return classes, obstacle
	}
	enough := func(classes []string) error {
		if len(classes) == 1 {
			return fmt.Errorf("the rules only ever gave one answer (%s), so they may agree for no reason",
				strings.TrimPrefix(classes[0], answerPrefix))
		}
		return nil
	}
	return law[V]{judge: judge, classOf: classOf, enough: enough}
}

// askEach asks every rule about the objects, and returns each rule's answers up to the first object that some rule
// could not answer. If there is such an object, it also returns the error for it.
func askEach[V any](ctx context.Context, rules []Rule[V], objects []V) (answers [][]string, obstacle error) {
	for _, rule := range rules {
		answered, err := rule.askTexts(ctx, objects)
		if err != nil {
			objects, obstacle = objects[:len(answered)], err
		}
		answers = append(answers, answered)
	}
	return listOf(len(rules), func(r int) []string { return answers[r][:len(objects)] }), obstacle
}

// truly judges that the rule is true, and names the class of each answer for which it is.
func truly[V any](rule Rule[V], fault string, classOf func(answer string) string) batchFunc[V, string] {
	return func(ctx context.Context, objects []V) (classes []string, obstacle error) {
		answers, obstacle := rule.ask(ctx, objects)
		for _, answer := range answers {
			if answer.Sign() == 0 {
				return classes, claim.Refutef("%s", fault)
			}
			classes = append(classes, classOf(answer.String()))
		}
		return classes, obstacle
	}
}

func always[V any](rule Rule[V]) law[V] {
	return law[V]{judge: truly(rule, rule.Name+" is false", classOf), classOf: classOf}
}

func implies[V any](premise, conclusion Rule[V]) law[V] {
	met, unmet := premise.Name+" true", premise.Name+" false"
	concludes := truly(conclusion, premise.Name+" is true, but "+conclusion.Name+" is false", func(string) string { return met })
	return law[V]{
		judge: where(premise, unmet, concludes), premise: met,
		classOf: func(answer string) string {
			if answer == "0" {
				return unmet
			}
			return met
		},
		enough: func(classes []string) error {
			if !slices.Contains(classes, met) {
				return errors.New("the premise " + premise.Name + " was never true, so the conclusion was never tested")
			}
			return nil
		},
	}
}

// A batchFunc returns a result for each object, or else the results before some object and the error for that one.
type batchFunc[V, Result any] = func(ctx context.Context, objects []V) ([]Result, error)

// where returns a function that applies f where the rule is true, and gives the result otherwise elsewhere.
func where[V, Result any](rule Rule[V], otherwise Result, f batchFunc[V, Result]) batchFunc[V, Result] {
	choose := func(ctx context.Context, objects []V) ([]*V, error) {
		answers, err := rule.ask(ctx, objects)
		chosen := make([]*V, len(answers))
		for i, answer := range answers {
			if answer.Sign() != 0 {
				chosen[i] = &objects[i]
			}
		}
		return chosen, err
	}
	return compose(choose, otherwise, f)
}

// compose returns a function that applies f to what choose makes of each object, and gives the result otherwise where
// that is nil.
func compose[S, V, Result any](choose batchFunc[S, *V], otherwise Result, f batchFunc[V, Result]) batchFunc[S, Result] {
	return func(ctx context.Context, objects []S) ([]Result, error) {
		chosen, obstacle := choose(ctx, objects)
		var places []int
		for i, object := range chosen {
			if object != nil {
				places = append(places, i)
			}
		}
		results := slices.Repeat([]Result{otherwise}, len(chosen))
		given, err := f(ctx, listOf(len(places), func(j int) V { return *chosen[places[j]] }))
		for j, result := range given {
			results[places[j]] = result
		}
		if err != nil {
			return results[:places[len(given)]], err
		}
		return results, obstacle
	}
}

const answerPrefix = "answer "

// classOf names the class of the objects that have this answer. It puts a hash in place of the middle of a long
// answer, so that different answers stay in different classes.
func classOf(answer string) string {
	const kept = 10
	if len(answer) > 4*kept {
		head, tail := strings.ToValidUTF8(answer[:kept], ""), strings.ToValidUTF8(answer[len(answer)-kept:], "")
		answer = fmt.Sprintf("%s...%s (#%08x)", head, tail, crc32.ChecksumIEEE([]byte(answer)))
	}
	return answerPrefix + answer
}
