package decide

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/recognise"
)

// A Side is a sequence, or a tree in one variable that may use its terms.
type Side struct {
	recognise.Side
	HasRange bool // whether the text says where it starts
}

// A Claim says that two sides are equal from an index on. A side without a range starts where it first has a value.
type Claim struct {
	Left, Right Side
	First       int64
	When        *expr.Node // a further condition on the index, or nil. Where it is false, both sides are 0.

	// Terms are those of the sequence that the sides use at every index. No verdict rests on their values,
	// which show a reader why the sides cancel.
	Terms []Side
}

// Equal returns the claim that two sequences are equal where both are defined.
func Equal(left, right *evaluate.Definition) Claim {
	side := func(d *evaluate.Definition) Side {
		hasRange := slices.ContainsFunc(d.Rules, func(r evaluate.Rule) bool { return r.From != math.MinInt64 })
		return Side{recognise.Side{Definition: d}, hasRange || len(d.Given) > 0}
	}
	return Claim{Left: side(left), Right: side(right), First: max(left.First, right.First)}
}

// Identity returns the claim of an equation that speaks of no sequence.
func Identity(line *expr.Line) Claim {
	return link(&evaluate.Definition{Line: line}, line.Statements[0], 0)
}

// Satisfies returns the claim that a sequence satisfies one link of a statement of another line.
func Satisfies(d *evaluate.Definition, line *expr.Line, s expr.Statement, i int) (Claim, error) {
	both, joined := *d, *d.Line
	both.Line = &joined
	if len(line.Text) > len(joined.Text) { // each place in either line must lie in the text
		joined.Text += strings.Repeat(" ", len(line.Text)-len(joined.Text))
	}
	joined.Functions = map[string][]expr.Case{}
	maps.Copy(joined.Functions, d.Line.Functions)
	for _, name := range slices.Sorted(maps.Keys(line.Functions)) {
		if joined.Functions[name] != nil {
			return Claim{}, fmt.Errorf("both formulas define %s; give one of the two another name", name)
		}
		joined.Functions[name] = line.Functions[name]
	}
	if s.IsSeries || s.Second != "" || s.Variable == "" || !s.IsEquation() {
		return Claim{}, errors.New("only an equation in one index can be proved")
	}
	return link(&both, s, i), nil
}

// link returns the claim that a side of a statement equals the next. Without a range, it starts where all its terms exist.
func link(d *evaluate.Definition, s expr.Statement, i int) Claim {
	var c Claim
	c.First, c.When = evaluate.Range(s.When, s.Variable)
	hasRange := c.First != math.MinInt64
	if !hasRange {
		c.First = min(0, d.First)
		for _, term := range evaluate.TermsOf(s.Sides[i], s.Sides[i+1]) {
			if step, shift, ok := expr.Linear(term.Args[0], s.Variable); ok && step > 0 {
				c.First = max(c.First, -hyper.FloorDiv(shift-d.First, step))
			}
		}
	}
	side := func(tree *expr.Node) Side {
		if c.When != nil {
			tree = expr.New(expr.If, tree.At, c.When, tree, expr.Integer(tree.At, 0))
		}
		return Side{recognise.Side{Definition: d, Tree: tree, Variable: s.Variable}, hasRange}
	}
	c.Left, c.Right = side(s.Sides[i]), side(s.Sides[i+1])
	for _, term := range unconditionalTerms(s.Sides[i : i+2]) {
		c.Terms = append(c.Terms, side(term))
	}
	return c
}

// unconditionalTerms returns the different terms of the sequence that the trees have outside any case, loop or call.
func unconditionalTerms(trees []*expr.Node) (terms []*expr.Node) {
	for ; len(trees) > 0; trees = trees[1:] {
		switch tree := trees[0]; {
		case tree.Kind == expr.Term && !slices.ContainsFunc(terms, tree.Equal):
			terms = append(terms, tree)
		case expr.Add <= tree.Kind && tree.Kind <= expr.Power:
			trees = append(slices.Clip(trees), tree.Args...)
		}
	}
	return terms
}
