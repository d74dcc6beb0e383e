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
			clauses = append(clauses, p.definition(name, c))
		}
	}
	if l.Modulus != nil {
		clauses = append(clauses, fmt.Sprintf("(mod %v)", l.Modulus))
	}
	return strings.Join(clauses, "; ")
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

func (p printer) definition(name string, c Case) string {
	var parameters []string
	for _, parameter := range c.Parameters {
		parameters = append(parameters, parameter.String())
	}
	return fmt.Sprintf("%s(%s) = %s%s", name, strings.Join(parameters, ", "), p.text(c.Body), p.when(c.When))
}

func (p printer) when(condition *Node) string {
	if condition == nil {
		return ""
	}
	return " for " + p.condition(condition)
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

func (p printer) text(n *Node) string {
	switch n.Kind {
	case Number:
		return n.Value.String()
	case Variable:
		return variableName(n.Name)
	case Term:
		return p.call(p.sequence, n.Args)
	case Series:
		return p.call("A", n.Args)
	case Cited, Apply:
		return p.call(n.Name, n.Args)
	case Add:
		return p.sum(n.Args)
	case Negate:
		return "-" + p.operand(n.Args[0])
	case Multiply:
		return p.operand(n.Args[0]) + "*" + p.operand(n.Args[1])
	case Divide:
		return p.operand(n.Args[0]) + "/" + p.operand(n.Args[1])
	case Power:
		return p.operand(n.Args[0]) + "^" + p.operand(n.Args[1])
	case Call:
		return p.builtIn(n)
	case If:
		return fmt.Sprintf("if(%s, %s, %s)", p.condition(n.Args[0]), p.text(n.Args[1]), p.text(n.Args[2]))
	default:
		return p.binder(n)
	}
}

// variableName gives the variable of dots a letter that formulas hardly use.
func variableName(name string) string {
	if name == StepNumber {
		return "ι"
	}
	return name
}

// operand returns a tree in brackets, unless it is a single name, number or call.
func (p printer) operand(n *Node) string {
	if n.Binds() || Add <= n.Kind && n.Kind <= Power || n.Is(Factorial, DoubleFactorial) {
		return "(" + p.text(n) + ")"
	}
	return p.text(n)
}

func (p printer) sum(parts []*Node) string {
	var text strings.Builder
	for i, part := range parts {
		switch {
		case i == 0:
		case part.Kind == Negate:
			text.WriteString(" - ")
			part = part.Args[0]
		default:
			text.WriteString(" + ")
		}
		text.WriteString(p.operand(part))
	}
	return text.String()
}

func (p printer) list(args []*Node) string {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = p.text(arg)
	}
	return strings.Join(texts, ", ")
}

func (p printer) call(name string, args []*Node) string { return name + "(" + p.list(args) + ")" }

func (p printer) builtIn(n *Node) string {
	switch row := n.Function.Row(); {
	case row.Form == Infix || n.Is(Not, Between):
		return "[" + p.condition(n) + "]"
	case n.Is(Pi):
		return "Pi"
	case n.Is(List):
		return "[" + p.list(n.Args) + "]"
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
		parts := make([]string, len(n.Args))
		for i, arg := range n.Args {
			parts[i] = "(" + p.condition(arg) + ")"
		}
		return strings.Join(parts, " "+n.Function.String()+" ")
	case n.Is(Not):
		return "not (" + p.condition(n.Args[0]) + ")"
	case n.Is(Between):
		return fmt.Sprintf("%s = %s..%s", p.text(n.Args[0]), p.text(n.Args[1]), p.text(n.Args[2]))
	case n.Kind == Call && n.Function.Row().Form == Infix:
		return fmt.Sprintf("%s %v %s", p.operand(n.Args[0]), n.Function, p.operand(n.Args[1]))
	}
	return p.text(n)
}

func (p printer) binder(n *Node) string {
	name, body := variableName(n.Name), p.operand(n.Args[0])
	loop := "Sum"
	if n.Kind == Product || n.Kind == DivisorProduct {
		loop = "Product"
	}
	switch n.Kind {
	case Sum, Product:
		return fmt.Sprintf("%s_{%s=%s..%s} %s", loop, name, p.text(n.Args[1]), p.text(n.Args[2]), body)
	case DivisorSum, DivisorProduct:
		return fmt.Sprintf("%s_{%s|%s} %s", loop, name, p.operand(n.Args[1]), body)
	case Coefficient:
		return fmt.Sprintf("[%s^%s] %s", name, p.operand(n.Args[1]), body)
	case Dirichlet:
		return fmt.Sprintf("[%s^(-%s)] %s", p.operand(n.Args[1]), name, body)
	default:
		return fmt.Sprintf("%s, where %[1]s = %s", name, p.text(n.Args[0]))
	}
}
