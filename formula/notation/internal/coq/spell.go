package coq

import (
	"fmt"
	"maps"

	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A speller rewrites the trees of one line in the few forms that the statement has:
//
//   - A term is made of arithmetic, If, Sum, Product, Factorial, Binomial, Quotient, Mod, and nodes of kind
//     Apply, which name a sequence by its name in Coq.
//   - An index is an integer, made of sums and products, and of Quotient and Mod by a positive number.
//   - A condition is made of Equal, Less and AtMost on indices, and of And, Or and Not.
//
// The index is called n, and the variables of nested loops k, j, i, and so on. No name comes from the user
// but that of a helper, and only its letters and digits.
type speller struct {
	*export
	source    *source
	variables map[string]string
	depth     int
}

// A source is a line, with the names in Coq of its own sequence and of the helpers that were met.
type source struct {
	definition *evaluate.Definition
	first      int64 // the least index at which its rules are stated
	name       string
	helpers    map[string]string
}

func (x *export) spellSides(claim decide.Claim) (trees [2]*expr.Node) {
	var from *source
	for i, side := range []decide.Side{claim.Left, claim.Right} {
		if d := side.Definition; from == nil || from.definition != d {
			from = &source{d, d.First, "ab"[i : i+1], map[string]string{}}
		}
		if side.Tree == nil {
			side.Tree, side.Variable = expr.New(expr.Term, 0, variable("n")), "n"
			if !side.HasRange { // it may have no value before
				from.first = claim.First
			}
		}
		trees[i] = x.speller(from, side.Variable).term(side.Tree)
	}
	return trees
}

func (x *export) speller(from *source, index string) speller {
	return speller{export: x, source: from, variables: map[string]string{index: "n"}}
}

func (s speller) term(tree *expr.Node) *expr.Node {
	switch tree.Kind {
	case expr.Number:
		return tree
	case expr.Variable:
		return s.index(tree)
	case expr.Add, expr.Negate, expr.Multiply, expr.Divide:
		return expr.New(tree.Kind, 0, each(tree.Args, s.term)...)
	case expr.Power:
		return expr.New(expr.Power, 0, s.term(tree.Args[0]), s.index(tree.Args[1]))
	case expr.If:
		return expr.New(expr.If, 0, s.condition(tree.Args[0]), s.term(tree.Args[1]), s.term(tree.Args[2]))
	case expr.Term:
		return apply(s.own(), s.index(tree.Args[0]))
	case expr.Apply:
		return s.helper(tree)
	case expr.Sum, expr.Product:
		return s.loop(tree)
	case expr.Call:
		return s.call(tree)
	default:
		panic(uncovered("%s", brief(tree)))
	}
}

func (s speller) loop(tree *expr.Node) *expr.Node {
	if tree.Args[2].Is(expr.Infinity) {
		panic(uncovered("infinite sums and products; give %s an upper limit", brief(tree)))
	}
	name := fmt.Sprintf("k%d", s.depth)
	if letters := "kji"; s.depth < len(letters) {
		name = letters[s.depth : s.depth+1]
	}
	inner := speller{s.export, s.source, maps.Clone(s.variables), s.depth + 1}
	inner.variables[tree.Name] = name
	lo, hi := s.index(expr.Ceiling.Of(0, tree.Args[1])), s.index(expr.Floor.Of(0, tree.Args[2]))
	return expr.Named(tree.Kind, 0, name, inner.term(tree.Args[0]), lo, hi)
}

func (s speller) call(tree *expr.Node) *expr.Node {
	if builtIn(tree.Function) != "" && len(tree.Args) == 1 {
		return apply(s.named(tree.Function), s.index(tree.Args[0]))
	}
	if same := rephrase(tree); same != nil {
		return s.term(same)
	}
	switch tree.Function {
	case expr.Factorial, expr.Binomial:
		return tree.Function.Of(0, each(tree.Args, s.index)...)
	case expr.Floor, expr.Ceiling, expr.Quotient, expr.Mod:
		return s.index(tree)
	default:
		return expr.New(expr.If, 0, s.relation(tree), number(1), number(0))
	}
}

// rephrase returns a call in terms of simpler functions, or nil.
func rephrase(tree *expr.Node) *expr.Node {
	if len(tree.Args) == 0 {
		return nil
	}
	x, y := tree.Args[0], tree.Args[len(tree.Args)-1]
	rising := func(from *expr.Node) *expr.Node { // from (from+1) ... (from+y-1)
		const name = "factor number" // which no text can have
		return expr.Named(expr.Product, 0, name, expr.New(expr.Add, 0, from, variable(name)), number(0), plus(y, -1))
	}
	switch {
	case tree.Is(expr.Round) && len(tree.Args) == 1:
		return expr.Floor.Of(0, expr.New(expr.Add, 0, x, over(number(1), number(2))))
	case tree.Is(expr.Catalan):
		return over(expr.Binomial.Of(0, times(number(2), x), x), plus(x, 1))
	case tree.Is(expr.Gamma):
		return expr.Factorial.Of(0, plus(x, -1))
	case tree.Is(expr.Abs):
		return expr.New(expr.If, 0, expr.Less.Of(0, x, number(0)), negated(x), x)
	case tree.Is(expr.Min) && len(tree.Args) == 2:
		return expr.New(expr.If, 0, expr.Less.Of(0, x, y), x, y)
	case tree.Is(expr.Max) && len(tree.Args) == 2:
		return expr.New(expr.If, 0, expr.Less.Of(0, x, y), y, x)
	case tree.Is(expr.Pochhammer): // the factorials see to it that y is not negative
		return over(times(rising(x), expr.Factorial.Of(0, y)), expr.Factorial.Of(0, y))
	case tree.Is(expr.Binomial) && y.Kind == expr.Number && y.Value.BitLen() <= 4 && !isIndex(x):
		falling := number(1)
		for i := range y.Value.Int64() {
			falling = times(falling, plus(x, -i))
		}
		return over(falling, expr.Factorial.Of(0, y))
	case tree.Is(expr.Binomial) && !x.Has(expr.Variable) && x.Has(expr.Divide):
		return over(times(expr.New(expr.Power, 0, number(-1), y), rising(negated(x))), expr.Factorial.Of(0, y))
	}
	return nil
}

// isIndex reports whether a tree is plainly linear, with integer coefficients.
func isIndex(tree *expr.Node) bool {
	_, _, ok := expr.Affine(tree, each(tree.FreeVariables(), func(v *expr.Node) string { return v.Name })...)
	return ok
}

// condition returns what says that a tree is not 0.
func (s speller) condition(tree *expr.Node) *expr.Node {
	if tree.Kind == expr.Call && tree.Function.Row().Form == expr.Infix || tree.Is(expr.Not, expr.Between) {
		return s.relation(tree)
	}
	return expr.Not.Of(0, expr.Equal.Of(0, s.index(tree), number(0)))
}

func (s speller) relation(tree *expr.Node) *expr.Node {
	switch args := tree.Args; tree.Function {
	case expr.And, expr.Or, expr.Not:
		return tree.Function.Of(0, each(args, s.condition)...)
	case expr.Equal, expr.Less, expr.AtMost:
		return tree.Function.Of(0, each(args, s.index)...)
	case expr.Greater:
		return s.relation(expr.Less.Of(0, args[1], args[0]))
	case expr.AtLeast:
		return s.relation(expr.AtMost.Of(0, args[1], args[0]))
	case expr.Divides:
		return s.relation(expr.Equal.Of(0, expr.Mod.Of(0, args[1], args[0]), number(0)))
	case expr.Between:
		from := s.relation(expr.AtMost.Of(0, args[1], args[0]))
		if args[2].Is(expr.Infinity) {
			return from
		}
		return expr.Both(from, s.relation(expr.AtMost.Of(0, args[0], args[2])))
	default:
		panic(uncovered("%s", brief(tree)))
	}
}
