package coq

import (
	"fmt"
	"math/big"
	"strings"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A level says how tightly an operator binds in Coq.
type level int

const (
	additive level = iota
	multiplicative
	exponential
	applied
	atomic
)

// A printer writes a tree that was spelled, as a fraction or, where Coq expects one, as an integer.
type printer struct{ isInteger bool }

func term(tree *expr.Node) string { return printer{}.at(additive, tree) }

// argument returns an index as the argument of a function.
func argument(tree *expr.Node) string { return printer{isInteger: true}.at(atomic, tree) }

// at returns the tree, in brackets if it binds less tightly than the level.
func (p printer) at(least level, tree *expr.Node) string {
	text, binds := p.print(tree)
	if binds < least {
		return "(" + text + ")"
	}
	return text
}

func (p printer) print(tree *expr.Node) (string, level) {
	switch args := tree.Args; tree.Kind {
	case expr.Number:
		return tree.Value.String(), atomic
	case expr.Variable:
		return tree.Name, atomic
	case expr.Add:
		text := p.at(additive, args[0])
		for _, part := range args[1:] {
			if part.Kind == expr.Negate {
				text += " - " + p.at(multiplicative, part.Args[0])
			} else {
				text += " + " + p.at(multiplicative, part)
			}
		}
		return text, additive
	case expr.Negate:
		return "-" + p.at(applied, args[0]), additive
	case expr.Multiply:
		return p.at(multiplicative, args[0]) + " * " + p.at(exponential, args[1]), multiplicative
	case expr.Divide:
		return p.at(multiplicative, args[0]) + " / " + p.at(exponential, args[1]), multiplicative
	case expr.Power:
		return p.at(atomic, args[0]) + " ^ " + argument(args[1]), exponential
	case expr.If:
		return fmt.Sprintf("(if (%s)%%Z then %s else %s)", condition(args[0], booleans), term(args[1]), term(args[2])), atomic
	case expr.Sum, expr.Product:
		loop := map[expr.Kind]string{expr.Sum: "sum", expr.Product: "prod"}[tree.Kind]
		return fmt.Sprintf("%s %s %s (fun %s => %s)", loop, argument(args[1]), argument(args[2]), tree.Name, term(args[0])), applied
	case expr.Apply:
		return tree.Name + " " + argument(args[0]), applied
	default:
		return p.call(tree)
	}
}

func (p printer) call(tree *expr.Node) (string, level) {
	switch args := tree.Args; {
	case tree.Is(expr.Factorial):
		return "fact " + argument(args[0]), applied
	case tree.Is(expr.Binomial):
		return "binom " + argument(args[0]) + " " + argument(args[1]), applied
	case !p.isInteger:
		return argument(tree) + "%Z", atomic
	case tree.Is(expr.Mod):
		return p.at(atomic, args[0]) + " mod " + argument(args[1]), additive
	default:
		return p.at(atomic, args[0]) + " / " + argument(args[1]), additive
	}
}

// A condition is spelled as a proposition or, for an "if", as a boolean.
const (
	propositions = iota
	booleans
)

func condition(tree *expr.Node, logic int) string {
	word := map[expr.Function][2]string{
		expr.Equal: {"=", "=?"}, expr.Less: {"<", "<?"}, expr.AtMost: {"<=", "<=?"},
		expr.And: {`/\`, "&&"}, expr.Or: {`\/`, "||"}, expr.Not: {"~", "negb"},
	}[tree.Function][logic]
	operand := func(x *expr.Node) string { return printer{isInteger: true}.at(additive, x) }
	if tree.Is(expr.And, expr.Or, expr.Not) {
		operand = func(x *expr.Node) string { return "(" + condition(x, logic) + ")" }
	}
	if tree.Is(expr.Not) {
		return word + " " + operand(tree.Args[0])
	}
	return strings.Join(each(tree.Args, operand), " "+word+" ")
}

// call returns a function or a lemma at some indices.
func call(name string, indices ...hyper.Linear) string {
	return name + " " + strings.Join(each(indices, linear), " ")
}

// linear returns an index in the one form by which Tactics.v looks leaves up.
func linear(x hyper.Linear) string {
	switch {
	case x.K != 0:
		return fmt.Sprintf("(%d*n + %d*k + %d)", x.N, x.K, x.C)
	case x.N != 0:
		return fmt.Sprintf("(%d*n + %d)", x.N, x.C)
	case x.C < 0:
		return fmt.Sprintf("(%d)", x.C)
	default:
		return fmt.Sprint(x.C)
	}
}

// polynomial returns a polynomial in n.
func polynomial(p poly.Poly) string {
	if p.Degree() < 1 {
		return fmt.Sprintf("(%v)", p.Coefficient(0))
	}
	return "(poly [" + strings.Join(each(p, (*big.Int).String), "; ") + "]%Z n)"
}

func operator(l []poly.Poly) string { return "[" + strings.Join(each(l, polynomial), "; ") + "]" }

// atom returns a factorial, its reciprocal, or a power.
func atom(a hyper.Atom) string {
	switch {
	case a.IsUp():
		return "fact " + linear(a.Arg)
	case a.IsDown():
		return "rfact " + linear(a.Arg)
	default:
		return fmt.Sprintf("power (%d # 1) %s", a.Start, linear(a.Arg))
	}
}

func hypergeometric(t hyper.Term) string {
	inK := "0"
	for i := len(t.Poly) - 1; i >= 0; i-- {
		inK = fmt.Sprintf("%s + k * (%s)", polynomial(t.Poly[i]), inK)
	}
	return strings.Join(append([]string{"(" + inK + ")"}, each(t.Atoms, atom)...), " * ")
}

// identifier returns the ASCII letters and digits of a name.
func identifier(name string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, name)
}
