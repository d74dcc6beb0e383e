package parse

import "example.com/openchess.git/formula/notation/internal/expr"

// Dots stand for the steps between what is written before and after them. In
//
//	2*a(n-1) + 3*a(n-2) + ... + n*a(1)
//
// the parts differ in two places, which go up by 1 and down by 1, and both take n-2 steps to the end.

// A progression is how the places in which some trees differ move from each tree to the next.
type progression struct {
	variable string
	moves    bool // whether a place has been found
	widened  bool // whether a tree had to be written out, as x to x^1

	// The last tree is (slope*variable + offset)/divisor steps after the first.
	slope, offset, divisor int64
}

// steps returns how many lead from the first tree to the last.
func (g *progression) steps(at int) *expr.Node {
	if g.slope == 0 {
		return expr.Integer(at, g.offset/g.divisor)
	}
	rise := expr.New(expr.Multiply, at, expr.Integer(at, g.slope/g.divisor), expr.Named(expr.Variable, at, g.variable))
	if g.offset%g.divisor != 0 {
		return expr.New(expr.Add, at, rise, expr.New(expr.Divide, at, expr.Integer(at, g.offset), expr.Integer(at, g.divisor)))
	}
	return expr.New(expr.Add, at, rise, expr.Integer(at, g.offset/g.divisor))
}

// pattern returns the tree at any step, or nil if the trees follow no pattern. The second may be nil.
func (g *progression) pattern(first, second, last *expr.Node) *expr.Node {
	if first.Equal(last) && (second == nil || first.Equal(second)) {
		return first
	}
	if place := g.place(first, second, last); place != nil {
		return place
	}
	model := last
	if last.Kind != expr.Power && last.Kind != expr.Multiply && last.Kind != expr.Divide {
		model = first
	}
	if len(model.Args) == 0 || model.Binds() && model.Name == expr.StepNumber {
		return nil
	}
	trees := [...]*expr.Node{first, second, last}
	for i, tree := range trees {
		if tree == nil {
			continue
		}
		wide := widen(tree, model, second)
		if wide.Kind != model.Kind || wide.Function != model.Function || wide.Name != model.Name || len(wide.Args) != len(model.Args) {
			return nil
		}
		trees[i], g.widened = wide, g.widened || wide != tree
	}
	result := &expr.Node{Kind: model.Kind, At: first.At, Function: model.Function, Name: model.Name}
	for i := range model.Args {
		if second != nil {
			second = trees[1].Args[i]
		}
		arg := g.pattern(trees[0].Args[i], second, trees[2].Args[i])
		if arg == nil {
			return nil
		}
		result.Args = append(result.Args, arg)
	}
	return result
}

// widen writes out what a tree leaves unsaid, so that it has the shape of the model: x is x^1, and 1 is x^0.
// But 1 is 1^2 in 1 + 2^2 + ... + n^2, where the second tree shows that the base moves. The second may be nil.
func widen(tree, model, second *expr.Node) *expr.Node {
	one := expr.Integer(tree.At, 1)
	keepsBase := model.Kind == expr.Power && second != nil && second.Kind == expr.Power && second.Args[0].Equal(model.Args[0])
	switch {
	case tree.Kind == model.Kind:
		return tree
	case model.Kind == expr.Power && tree.Equal(one) && (keepsBase || model.Args[1].Kind != expr.Number):
		return expr.New(expr.Power, tree.At, model.Args[0], expr.Integer(tree.At, 0))
	case model.Kind == expr.Power && tree.Equal(one):
		return expr.New(expr.Power, tree.At, one, model.Args[1])
	case model.Kind == expr.Power || model.Kind == expr.Divide:
		return expr.New(model.Kind, tree.At, tree, one)
	case model.Kind == expr.Multiply:
		return expr.New(expr.Multiply, tree.At, one, tree)
	}
	return tree
}

// place returns first + step*StepNumber, if the trees are linear and take as many steps as the other places do.
func (g *progression) place(first, second, last *expr.Node) *expr.Node {
	name := g.variable
	if free := expr.Minus(last, first).FreeVariables(); name == "" && len(free) > 0 && !IsSeriesVariable(free[0]) {
		name = free[0].Name
	}
	slope, offset, ok := expr.Linear(expr.Minus(last, first), name)
	step := int64(1)
	if slope < 0 || slope == 0 && offset < 0 {
		step = -1
	}
	if second != nil && ok {
		var secondSlope int64
		secondSlope, step, ok = expr.Linear(expr.Minus(second, first), name)
		ok = ok && secondSlope == 0 && step != 0
	}
	if !ok || slope%step != 0 || offset%step != 0 && slope == 0 || slope/step < 0 || slope == 0 && offset/step <= 0 ||
		g.moves && (slope*g.divisor != g.slope*step || offset*g.divisor != g.offset*step) {
		return nil
	}
	g.variable, g.moves, g.slope, g.offset, g.divisor = name, true, slope, offset, step
	counter := expr.Named(expr.Variable, first.At, expr.StepNumber)
	return expr.New(expr.Add, first.At, first, expr.New(expr.Multiply, first.At, expr.Integer(first.At, step), counter))
}
