package coq

import (
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// nameLoops returns a tree with a sequence in place of each sum and product. To Coq, it is the same tree.
func (x *export) nameLoops(tree *expr.Node) *expr.Node {
	return tree.Rewrite(func(loop *expr.Node) *expr.Node {
		if !loop.Binds() {
			return loop
		}
		// The loops inside it have names, so it has no variable but its own and the free ones.
		renamed := func(part *expr.Node) *expr.Node {
			return part.Rewrite(func(use *expr.Node) *expr.Node {
				if use.Kind != expr.Variable {
					return use
				} else if use.Name == loop.Name {
					return variable("k")
				}
				return variable("n")
			})
		}
		body, lo, hi := renamed(loop.Args[0]), loop.Args[1], loop.Args[2]
		switch free := loop.FreeVariables(); {
		case !body.Mentions("n") && isConstant(lo):
			return apply(x.partial(loop, body, point{}.index(lo).C), hi)
		case loop.Kind == expr.Product:
			panic(uncovered("a product whose factors or lower limit change with the index"))
		case len(free) != 1:
			panic(uncovered("double sums"))
		default:
			return apply(x.definiteSum(body, renamed(lo), renamed(hi)), free[0])
		}
	})
}

// once returns the name of the sequence with the given definition, and has it filled in if it is new.
func (x *export) once(definition, stem string, fill func(*sequence)) string {
	if x.loops[definition] == "" {
		x.loops[definition] = x.fresh(stem)
		fill(x.declare(x.loops[definition]))
	}
	return x.loops[definition]
}

// partial returns the name of the partial sums or products of a body in k, from lo up to the index.
func (x *export) partial(loop, body *expr.Node, lo int64) string {
	n := variable("n")
	definition := term(expr.Named(loop.Kind, 0, "k", body, number(lo), n))
	return x.once(definition, "partial", func(s *sequence) {
		x.write("Definition %s (n : Z) := %s.", s.name, definition)
		empty, join := number(0), expr.Add
		if loop.Kind == expr.Product {
			empty, join = number(1), expr.Multiply
		}
		before, last := apply(s.name, plus(n, -1)), body.Substitute("k", func(*expr.Node) *expr.Node { return n })
		s.clauses = []*clause{{
			step: 1, when: expr.Less.Of(0, n, number(lo)), left: apply(s.name, n), right: empty,
			proof: "intro n. apply fold_empty",
		}, {
			step: 1, when: expr.AtMost.Of(0, number(lo), n), left: apply(s.name, n), right: expr.New(join, 0, before, last),
			proof: "intro n. exact (fold_step _ _ _ _ n)",
		}}
	})
}

// A definiteSum is the sum of a body in n and k, whose limits are trees in n.
type definiteSum struct {
	*export
	name, summand string
	body, lo, hi  *expr.Node
	splits        map[hyper.Linear]*split // by the class of the index
}

func (x *export) definiteSum(body, lo, hi *expr.Node) string {
	return x.once(term(expr.Named(expr.Sum, 0, "k", body, lo, hi)), "definite", func(sum *sequence) {
		if body.Has(expr.Apply) {
			panic(uncovered("a sum whose summand or lower limit has the index, with a sequence, sum or product in its summand"))
		}
		s := &definiteSum{x, sum.name, x.function("summand", term(body)), body, lo, hi, map[hyper.Linear]*split{}}
		x.write("Definition %s (n : Z) := sum %s %s (%s n).", s.name, argument(lo), argument(hi), s.summand)
		sum.rule = s.rule
	})
}

// function defines a function of n and k that "calculate" unfolds, and returns its name.
func (x *export) function(stem, body string) string {
	name := x.fresh(stem)
	x.write("Definition %[1]s (n k : Z) : Q := %[2]s.\n#[local] Hint Unfold %[1]s : terms.", name, body)
	return name
}

func (s *definiteSum) rule(t *table, leaf string, x hyper.Linear) value {
	if at := (point{n: x}); x.IsConstant() {
		return t.evaluate(leaf, s.writtenOut(s.number, x, at.index(s.lo), at.index(s.hi)))
	}
	shift := hyper.FloorDiv(x.C, x.N)
	class := x.Next(-shift)
	if s.splits[class] == nil {
		s.splits[class] = s.split(class)
	}
	split, n := s.splits[class], here().n.Plus(shift)
	t.natural(n.Plus(-int64(split.from)))
	return t.rewrite(leaf, call(split.lemma, n), func() (sum value) {
		for _, part := range split.parts {
			sum = sum.Add(part(t, shift))
		}
		return sum
	})
}

// writtenOut returns the sum over a range of constant length, given a way to find the value of a summand.
func (s *definiteSum) writtenOut(valueAt func(*expr.Node, point) value, n, lo, hi hyper.Linear) (sum value) {
	if hi.C-lo.C > mostLines {
		check(errSize)
	}
	for k := lo; k.C <= hi.C; k.C++ {
		sum = sum.Add(valueAt(s.body, point{n, k}))
	}
	return sum
}
