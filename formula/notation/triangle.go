package notation

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/prose"
)

// A Triangle is a function of two integers that a text defines, such as T(n,k) = binomial(n,k).
type Triangle struct {
	Title string // the text on one line, cut short if it is long

	line *expr.Line
	name string // of the function, among those of the line
}

// ParseTriangle reads a triangle. It fails if the text is not wholly understood, or can be read only by a guess.
func ParseTriangle(text string) (*Triangle, error) {
	line, err := prose.Read(text, prose.Options{Triangle: true})
	if err != nil {
		return nil, withPlace(err)
	}
	if err := refuseGuess(line); err != nil {
		return nil, err
	}
	for _, doubt := range line.Doubts {
		if doubt.Standing == expr.Disputed {
			return nil, errors.New("people read it in different ways; add brackets to say which is meant")
		}
	}
	t, first := &Triangle{Title: title(text), line: line}, len(text)+1
	for name, cases := range line.Functions { // helpers come after the function that uses them
		if len(cases[0].Parameters) == 2 && cases[0].Body.At < first {
			t.name, first = name, cases[0].Body.At
		}
	}
	if t.name == "" || len(line.Statements) > 0 || line.Modulus != nil {
		return nil, errors.New("it must define one function of two arguments, as in T(n,k) = binomial(n,k)")
	}
	isItself := func(n *expr.Node) bool { return n.Kind == expr.Apply && n.Name == t.name }
	for _, c := range line.Functions[t.name] {
		if c.Body.Find(isItself) != nil {
			return nil, errors.New("it is a recurrence, but a closed form is needed")
		}
	}
	return t, nil
}

// Entry returns T(n,k), which may be a fraction.
func (t *Triangle) Entry(ctx context.Context, n, k int) (*big.Rat, error) {
	call := expr.Named(expr.Apply, 0, t.name, expr.Integer(0, int64(n)), expr.Integer(0, int64(k)))
	value, err := evaluate.New(t.line, evaluate.NewMeter(ctx, evaluate.MaxWork)).Evaluate(call)
	if err != nil {
		return nil, placed(err)
	}
	if !value.IsRational() {
		return nil, fmt.Errorf("the formula gives %v, which is not rational", value)
	}
	return value.Rat(), nil
}
