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

// once returns the name of the sequence with the given definition, and has it declared if it is new.
func (x *export) once(definition, stem string, declare func(name string)) string {
	if x.loops[definition] == "" {
		x.loops[definition] = x.fresh(stem)
		declare(x.loops[definition])
	}
	return x.loops[definition]
}

const partialRules = `Definition %[1]s (n : Z) := %[2]s.
Lemma %[1]s_empty n : (n < %[3]d)%%Z -> %[1]s n == %[4]s.
Proof. apply fold_empty. Qed.
Lemma %[1]s_step n : (%[3]d <= n)%%Z -> %[1]s n == %[1]s (n - 1) %[5]s (%[6]s).
Proof. exact (fold_step _ _ _ _ n). Qed.`

// partial returns the name of the partial sums or products of a body in k, from lo up to the index.
func (x *export) partial(loop, body *expr.Node, lo int64) string {
	definition := term(expr.Named(loop.Kind, 0, "k", body, number(lo), variable("n")))
	return x.once(definition, "partial", func(name string) {
		last := body.Substitute("k", func(*expr.Node) *expr.Node { return variable("n") })
		empty, join, sign := number(0), expr.Add, "+"
		if loop.Kind == expr.Product {
			empty, join, sign = number(1), expr.Multiply, "*"
		}
		x.write(partialRules, name, definition, lo, term(empty), sign, term(last))
		step := expr.New(join, 0, apply(name, plus(variable("n"), -1)), last)
		x.declare(name, func(t *table, leaf string, n hyper.Linear) value {
			lemma, right := "_empty ", empty
			if t.natural(n.Plus(-lo)) {
				lemma, right = "_step ", step
			}
			return t.rewrite(leaf, name+lemma+linear(n), func() value { return t.value(right, point{n: n}) })
		})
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
	return x.once(term(expr.Named(expr.Sum, 0, "k", body, lo, hi)), "definite", func(name string) {
		if body.Has(expr.Apply) {
			panic(uncovered("a sum whose summand or lower limit has the index, with a sequence, sum or product in its summand"))
		}
		s := &definiteSum{x, name, x.function("summand", term(body)), body, lo, hi, map[hyper.Linear]*split{}}
		x.write("Definition %s (n : Z) := sum %s %s (%s n).", name, argument(lo), argument(hi), s.summand)
		x.declare(name, s.rule)
	})
}

// function defines a function of n and k that "calculate" unfolds, and returns its name.
func (x *export) function(stem, body string) string {
	name := x.fresh(stem)
	x.write("Definition %[1]s (n k : Z) : Q := %[2]s.\n#[local] Hint Unfold %[1]s : terms.", name, body)
	return name
}

func (s *definiteSum) rule(t *table, leaf string, x hyper.Linear) value {
	if x.IsConstant() {
		return t.evaluate(leaf, func() (sum value) {
			at := point{n: x}
			lo, hi := at.index(s.lo), at.index(s.hi)
			if hi.C-lo.C > mostLines {
				check(errSize)
			}
			for at.k = lo; at.k.C <= hi.C; at.k.C++ {
				sum = sum.Add(constant(s.number(s.body, at)))
			}
			return sum
		})
	}
	shift := hyper.FloorDiv(x.C, x.N)
	class := x.Next(-shift)
	if s.splits[class] == nil {
		s.splits[class] = s.split(class)
	}
	split, n := s.splits[class], hyper.Linear{N: 1, C: shift}
	t.natural(n.Plus(-int64(split.from)))
	return t.rewrite(leaf, split.lemma+" "+linear(n), func() value {
		return total(each(split.parts, func(p part) value { return p(t, shift) })...)
	})
}
