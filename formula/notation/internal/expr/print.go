package expr

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// String returns the tree in the notation, with a bracket round every operation that is part of another.
// The sequence is called a, and its generating function A.
func (n *Node) String() string { return printer{sequence: "a"}.text(n) }

// String returns what the line states, with every bracket.
func (l *Line) String() string {
	p := printer{sequence: l.Sequence}
	var clauses []string
	for _, s := range l.Statements {
		clauses = append(clauses, p.statement(s))
	}
	for _, name := range slices.Sorted(maps.Keys(l.Functions)) {
		for _, c := range l.Functions[name] {
			parameters := join(c.Parameters, Parameter.String, ", ")
			clauses = append(clauses, fmt.Sprintf("%s(%s) = %s%s", name, parameters, p.text(c.Body), p.when(c.When)))
		}
	}
	if l.Modulus != nil {
		clauses = append(clauses, fmt.Sprintf("(mod %v)", l.Modulus))
	}
	return strings.Join(clauses, "; ")
}

func (p Parameter) String() string {
	if p.Step == 0 {
		return fmt.Sprint(p.Shift)
	}
	text := p.Name
	if p.Step != 1 {
		text = fmt.Sprintf("%d*%s", p.Step, p.Name)
	}
	if p.Shift != 0 {
		text += fmt.Sprintf("%+d", p.Shift)
	}
	return text
}

func join[T any](items []T, text func(T) string, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, separator)
}

type printer struct{ sequence string }

func (p printer) statement(s Statement) string {
	text := p.text(s.Sides[0])
	for i, relation := range s.Relations {
		text += fmt.Sprintf(" %v %s", relation, p.text(s.Sides[i+1]))
	}
	switch {
	case s.Exponential:
		text = "E.g.f.: " + text
	case s.IsSeries:
		text = "G.f.: " + text
	}
	return text + p.when(s.When)
}

func (p printer) when(condition *Node) string {
	if condition == nil {
		return ""
	}
	return " for " + p.condition(condition)
}

// signs stand between the operands of a node, or before the limits of a loop.
var signs = [...]string{
	Multiply: "*", Divide: "/", Power: "^", Sum: "Sum", Product: "Product", DivisorSum: "Sum", DivisorProduct: "Product",
}

func (p printer) text(n *Node) string {
	name, args := n.Name, n.Args
	if name == StepNumber {
		name = "ι" // a letter that formulas hardly use
	}
	switch n.Kind {
	case Number:
		return n.Value.String()
	case Variable:
		return name
	case Term:
		return p.call(p.sequence, args)
	case Series:
		return p.call("A", args)
	case Add:
		return p.operand(args[0]) + join(args[1:], p.summand, "")
	case Negate:
		return "-" + p.operand(args[0])
	case Multiply, Divide, Power:
		return join(args, p.operand, signs[n.Kind])
	case Call:
		return p.builtIn(n)
	case If:
		return fmt.Sprintf("if(%s, %s, %s)", p.condition(args[0]), p.text(args[1]), p.text(args[2]))
	case Sum, Product:
		return fmt.Sprintf("%s_{%s=%s} %s", signs[n.Kind], name, join(args[1:], p.text, ".."), p.operand(args[0]))
	case DivisorSum, DivisorProduct:
		return fmt.Sprintf("%s_{%s|%s} %s", signs[n.Kind], name, p.operand(args[1]), p.operand(args[0]))
	case Coefficient:
		return fmt.Sprintf("[%s^%s] %s", name, p.operand(args[1]), p.operand(args[0]))
	case Dirichlet:
		return fmt.Sprintf("[%s^(-%s)] %s", p.operand(args[1]), name, p.operand(args[0]))
	case Solution:
		return fmt.Sprintf("%s, where %[1]s = %s", name, p.text(args[0]))
	default:
		return p.call(name, args)
	}
}

// operand returns a tree in brackets, unless it is a single name, number or call.
func (p printer) operand(n *Node) string {
	if n.Binds() || Add <= n.Kind && n.Kind <= Power || n.Is(Factorial, DoubleFactorial) {
		return "(" + p.text(n) + ")"
	}
	return p.text(n)
}

func (p printer) summand(n *Node) string {
	if n.Kind == Negate {
		return " - " + p.operand(n.Args[0])
	}
	return " + " + p.operand(n)
}

func (p printer) call(name string, args []*Node) string {
	return name + "(" + join(args, p.text, ", ") + ")"
}

func (p printer) builtIn(n *Node) string {
	switch row := n.Function.Row(); {
	case row.Form == Infix || n.Is(Not, Between):
		return "[" + p.condition(n) + "]"
	case n.Is(Pi):
		return "Pi"
	case n.Is(List):
		return "[" + join(n.Args, p.text, ", ") + "]"
	case n.Is(Factorial):
		return p.operand(n.Args[0]) + "!"
	case n.Is(DoubleFactorial):
		return p.operand(n.Args[0]) + "!!"
	case n.Is(Truncated):
		return "(" + p.text(n.Args[0]) + " + ...)"
	case len(n.Args) == 0:
		return row.Name
	case row.Form == Subscripted && len(n.Args) == 2:
		return p.call(fmt.Sprintf("%s_{%s}", row.Name, p.text(n.Args[1])), n.Args[:1])
	default:
		return p.call(row.Name, n.Args)
	}
}

// condition returns a tree that is true where it is not 0.
func (p printer) condition(n *Node) string {
	switch {
	case n.Is(And, Or):
		return "(" + join(n.Args, p.condition, ") "+n.Function.String()+" (") + ")"
	case n.Is(Not):
		return "not (" + p.condition(n.Args[0]) + ")"
	case n.Is(Between):
		return p.text(n.Args[0]) + " = " + join(n.Args[1:], p.text, "..")
	case n.Kind == Call && n.Function.Row().Form == Infix:
		return join(n.Args, p.operand, " "+n.Function.String()+" ")
	}
	return p.text(n)
}
