package notation

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sync"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/method"
	"example.com/openchess.git/formula/notation/internal/prose"
)

// A term is given only if it follows from what was written. So a text whose reading rests on a guess gives none;
// one that people read in different ways gives those on which the readings agree; and where a convention of the
// manual decides, a note says so.

// refuseGuess returns an error if the reading of a line rests on a guess.
func refuseGuess(line *expr.Line) error {
	for _, assumption := range line.Assumptions {
		if assumption.Remedy != "" {
			cause := fmt.Errorf("it would have to be assumed that %s; %s", assumption.Meaning, assumption.Remedy)
			return placed(&expr.Error{Text: line.Text, At: assumption.At, Cause: cause})
		}
	}
	return nil
}

// otherReadings defines the line as it is under each of its doubts of some standings, and under all of them together.
// It leaves out a reading that gives no terms.
func (o Options) otherReadings(ctx context.Context, line *expr.Line, standings ...expr.Standing) (others []*evaluate.Definition) {
	var readings []expr.Reading
	var all expr.Reading
	for _, doubt := range line.Doubts {
		if slices.Contains(standings, doubt.Standing) {
			readings, all = append(readings, doubt.Reading), all|doubt.Reading
		}
	}
	if len(readings) > 1 {
		readings = append(readings, all)
	}
	for _, reading := range readings {
		if other, err := prose.Read(line.Text, prose.Options{Reading: reading}); err == nil {
			if d, err := o.define(ctx, other); err == nil {
				others = append(others, d)
			}
		}
	}
	return others
}

// undisputed keeps the methods of a line to the terms that no reading that is as usual as the manual's would change.
func (o Options) undisputed(ctx context.Context, line *expr.Line, methods []*method.Method) []*method.Method {
	for _, other := range o.otherReadings(ctx, line, expr.Disputed) {
		rivals := method.All(ctx, other, method.Digits(other))
		dispute := fmt.Errorf("people read this formula in two ways, which differ here; write either '%s' or '%s'",
			shown(line), shown(other.Line))
		for i, m := range methods {
			methods[i] = m.Agreeing(rivals, dispute)
		}
	}
	return methods
}

func shown(line *expr.Line) string { return expr.Excerpt(line.String(), 1000) }

// notes returns [Formula.Note]. It shows the line's reading if another one would change the term.
func (o Options) notes(d *evaluate.Definition) func(ctx context.Context, n *big.Int, modulus uint64) string {
	others := sync.OnceValue(func() []*evaluate.Definition {
		return o.otherReadings(context.Background(), d.Line, expr.Slip, expr.Divided)
	})
	return func(ctx context.Context, n *big.Int, _ uint64) string {
		sum := d.CutShort.Load()
		if slices.ContainsFunc(others(), func(other *evaluate.Definition) bool { return method.Differ(ctx, d, other, n) }) {
			return "Read as " + shown(d.Line)
		} else if sum == nil {
			return ""
		}
		cause := errors.New("the infinite sum was taken to end before the top of its binomial turns negative")
		return (&expr.Error{Text: d.Line.Text, At: sum.At, Cause: cause}).Error()
	}
}
