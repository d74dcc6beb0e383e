package prose

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/seeded"
)

// A grower draws trees in the variables that are bound so far.
type grower struct {
	t         *rapid.T
	variables []string
}

func (g grower) pick(count int) int { return rapid.IntRange(0, count-1).Draw(g.t, "choice") }

func (g grower) trees(count, depth int) []*expr.Node {
	trees := make([]*expr.Node, count)
	for i := range trees {
		trees[i] = g.tree(depth)
	}
	return trees
}

func (g grower) leaf() *expr.Node {
	switch g.pick(5) {
	case 0:
		return expr.Pi.Of(0)
	case 1, 2:
		return expr.Integer(0, int64(g.pick(2000)))
	}
	return expr.Named(expr.Variable, 0, g.variables[g.pick(len(g.variables))])
}

func (g grower) tree(depth int) *expr.Node {
	if depth--; depth < 0 {
		return g.leaf()
	}
	switch g.pick(11) {
	case 0:
		return g.leaf()
	case 1:
		return expr.New(expr.Add, 0, g.trees(2+g.pick(2), depth)...)
	case 2:
		return expr.New([]expr.Kind{expr.Negate, expr.Term}[g.pick(2)], 0, g.tree(depth))
	case 3, 4:
		return expr.New([]expr.Kind{expr.Multiply, expr.Divide, expr.Power}[g.pick(3)], 0, g.trees(2, depth)...)
	case 5:
		return expr.New(expr.If, 0, g.condition(depth), g.tree(depth), g.tree(depth))
	case 6:
		return g.condition(depth)
	case 7:
		return expr.Named(expr.Cited, 0, "A999999", g.tree(depth))
	case 8:
		return g.loop(depth)
	}
	return g.call(depth)
}

func (g grower) call(depth int) *expr.Node {
	functions := slices.DeleteFunc(slices.Collect(expr.Functions()), func(f expr.Function) bool { return f.Row().Definition != "" })
	f := functions[g.pick(len(functions))]
	count := slices.IndexFunc([]int{0, 1, 2, 3}, f.Takes)
	if f.Row().Folds || f.Row().Form == expr.Subscripted {
		count += g.pick(2)
	}
	args := g.trees(count, depth)
	if f == expr.Hypergeom {
		args[0], args[1] = expr.List.Of(0, g.trees(g.pick(3), depth)...), expr.List.Of(0, g.trees(g.pick(3), depth)...)
	}
	return f.Of(0, args...)
}

func (g grower) loop(depth int) *expr.Node {
	name := []string{"j", "k", "m"}[g.pick(3)]
	inner := grower{g.t, append(slices.Clip(g.variables), name)}
	switch body := inner.tree(depth); g.pick(3) {
	case 0:
		return expr.Named([]expr.Kind{expr.DivisorSum, expr.DivisorProduct}[g.pick(2)], 0, name, body, g.tree(depth))
	case 1:
		return expr.Named(expr.Coefficient, 0, "z", grower{g.t, []string{"z"}}.tree(depth), grower{g.t, []string{"n"}}.tree(depth))
	default:
		return expr.Named([]expr.Kind{expr.Sum, expr.Product}[g.pick(2)], 0, name, body, g.tree(depth), g.tree(depth))
	}
}

func (g grower) condition(depth int) *expr.Node {
	switch choice := g.pick(6); {
	case depth > 0 && choice == 0:
		return expr.Not.Of(0, g.condition(depth-1))
	case depth > 0 && choice == 1:
		return []expr.Function{expr.And, expr.Or}[g.pick(2)].Of(0, g.condition(depth-1), g.condition(depth-1))
	case choice == 2:
		return expr.Between.Of(0, g.trees(3, depth)...)
	}
	relations := []expr.Function{expr.Equal, expr.Less, expr.AtMost, expr.Greater, expr.AtLeast, expr.Divides}
	return relations[g.pick(len(relations))].Of(0, g.trees(2, depth)...)
}

func TestATreeIsReadBackFromHowItPrints(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		for range 10 {
			tree := grower{t, []string{"n"}}.tree(4)
			text := "a(n) = " + tree.String()
			line, err := Read(text, Options{})
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			if got := line.Statements[0].Sides[1]; !got.Equal(tree) {
				t.Fatalf("%s is read as %s", text, got)
			}
			if slices.ContainsFunc(line.Doubts, func(d expr.Doubt) bool { return d.Standing == expr.Disputed }) {
				t.Fatalf("%s has a disputed reading: %v", text, line.Doubts)
			}
		}
	})
}
