package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import (
	"slices"
)

// freeVariables returns the first use of each variable that the tree does not bind.
func freeVariables(tree *Node) (free []*Node) {
	var walk func(n *Node, bound []string)
	walk = func(n *Node, bound []string) {
		if n.Kind == Variable && !slices.Contains(bound, n.Name) &&
			!slices.ContainsFunc(free, func(v *Node) bool { return v.Name == n.Name }) {
			free = append(free, n)
		}
		for i, arg := range n.Args {
			if i == 0 && n.Binds() {
				walk(arg, append(bound, n.Name))
			} else {
				walk(arg, bound)
			}
		}
	}
	walk(tree, nil)
	return free
}

// substitute returns the tree with a value in place of a variable.
func (p *parser) substitute(tree *Node, name string, value *Node) *Node {
	return tree.Substitute(name, func(*Node) *Node { return p.shared(value) })
}

// replace returns a copy of the tree with another node in place of each that matches.
func replace(tree *Node, matches func(*Node) bool, other *Node) *Node {
	if matches(tree) {
		return other
	}
	copied := *tree
	copied.Args = nil
	for _, arg := range tree.Args {
		copied.Args = append(copied.Args, replace(arg, matches, other))
	}
	return &copied
}

// resolve gives every name its meaning, and fills in the line. A name without one is an error.
func (p *parser) resolve(clauses []clause) {
	const maxConstants = 20
	var constants []clause
	for _, c := range clauses {
		if c.defines != "" && !p.names.functions[c.defines] {
			if slices.ContainsFunc(constants, func(d clause) bool { return d.defines == c.defines }) || len(constants) == maxConstants {
				p.failf(c.At, "%s is one definition too many", c.defines)
			}
			if c.Sides[1].Mentions(c.defines) {
				c.Sides = []*Node{c.Sides[0], binder(Solution, c.At, c.defines, c.Sides[1])}
			}
			constants = append(constants, c)
		}
	}
	p.line.Functions = map[string][]Case{}
	used := map[string]bool{}
	for _, c := range clauses {
		if c.defines != "" && !p.names.functions[c.defines] {
			continue
		}
		whole := call("list", c.At, c.Sides...)
		if c.When != nil {
			whole.Args = append(slices.Clone(c.Sides), c.When)
		}
		whole = p.expand(whole, constants, used)
		if c.defines == "" {
			p.addStatement(c.Statement, whole)
		} else {
			p.addCase(c, whole)
		}
		whole.Find(func(n *Node) bool {
			if n.Kind == Apply && n.Name != c.defines {
				used[n.Name] = true
			}
			return false
		})
	}
	for _, c := range clauses {
		if c.defines != "" && !used[c.defines] {
			p.failf(c.At, "%s is not the sequence, and no formula for the sequence uses it", c.defines)
		}
	}
	if len(p.line.Statements) == 0 {
		p.failf(0, "there is no formula")
	}
}

// expand puts in the constants that the line defines, and notes which were used.
func (p *parser) expand(tree *Node, constants []clause, used map[string]bool) *Node {
	for range constants { // one may be defined by another, in any order
		before := tree
		for _, c := range constants {
			if tree.Mentions(c.defines) {
				tree, used[c.defines] = p.substitute(tree, c.defines, c.Sides[1]), true
			}
		}
		if tree == before {
			break
		}
	}
	for _, c := range constants {
		if tree.Mentions(c.defines) {
			p.failf(c.At, "%s is defined by itself", c.defines)
		}
	}
	return tree
}

// bind turns the free variables of a tree into constants such as Pi, but for the given ones.
func (p *parser) bind(tree *Node, variables ...string) *Node {
	for _, v := range freeVariables(tree) {
		if slices.Contains(variables, v.Name) {
			continue
		}
		value := constant(v.Name, v.At)
		if value == nil || indexWith(tree, v.Name) != nil && !value.Is(expr.Infinity) {
			p.failf(v.At, "%s has no value here", v.Name)
		}
		if (token{text: v.Name}).is("phi") {
			p.assume(v.At, "%s is the golden ratio", v.Name)
		}
		tree = p.substitute(tree, v.Name, value)
	}
	return tree
}

// indexWith returns a term whose index has the free variable, or nil.
func indexWith(tree *Node, name string) *Node {
	if tree.Kind == Term && tree.Mentions(name) {
		return tree
	}
	for i, arg := range tree.Args {
		if i == 0 && tree.Binds() && tree.Name == name {
			continue
		}
		if found := indexWith(arg, name); found != nil {
			return found
		}
	}
	return nil
}

// addStatement takes a statement's sides, and after them its condition, as the arguments of one node.
func (p *parser) addStatement(s Statement, whole *Node) {
	free := freeVariables(whole)
	isIndex := func(v *Node) bool { return indexWith(whole, v.Name) != nil }
	if whole.Has(Series) && !s.IsSeries {
		p.failf(s.At, "it does not say which kind of generating function this is")
	}
	if i := slices.IndexFunc(free, isIndex); i >= 0 && !s.IsSeries {
		if n := slices.IndexFunc(free, func(v *Node) bool { return v.Name == "n" && isIndex(v) }); n >= 0 {
			i = n
		}
		s.Second = p.secondVariable(whole, s.When != nil, slices.Delete(slices.Clone(free), i, i+1))
		if s.Variable = free[i].Name; s.Variable == "p" || s.Variable == "q" {
			p.assume(free[i].At, "%s is any index, and not only a prime", s.Variable)
		}
	} else if i := slices.IndexFunc(free, isSeriesVariable); i >= 0 {
		s.Variable, s.IsSeries = free[i].Name, true
	} else if i := slices.IndexFunc(free, func(v *Node) bool { return !isConstant(v.Name) }); i >= 0 {
		if s.Variable = free[i].Name; !s.IsSeries && !whole.Has(Sum, Product, DivisorSum, DivisorProduct) {
			p.failf(free[i].At, "%s has no value here", s.Variable)
		}
	} else if s.IsSeries {
		s.Variable = "x"
	}
	if s.IsSeries && s.Variable == "n" {
		p.failf(s.At, "a generating function needs a variable such as x")
	}
	if !whole.Has(Term, Series) {
		p.failf(s.At, "this says nothing of the sequence")
	}
	whole = p.bind(whole, s.Variable, s.Second)
	if s.Sides = slices.Clone(whole.Args[:len(s.Sides)]); s.When != nil {
		s.When = whole.Args[len(s.Sides)]
	}
	if own := s.Sides[0]; own.Kind == Series && own.Args == nil {
		s.Sides[0] = node(Series, own.At, variable(own.At, s.Variable))
	}
	p.line.Statements = append(p.line.Statements, s)
}

// secondVariable returns the first of the other variables that stands in an index or in the condition, or "".
func (p *parser) secondVariable(whole *Node, hasCondition bool, others []*Node) string {
	for _, v := range others {
		isBounded, isIndex := hasCondition && whole.Args[len(whole.Args)-1].Mentions(v.Name), indexWith(whole, v.Name) != nil
		if isIndex && len(v.Name) == 1 || isBounded && !isConstant(v.Name) {
			if !isBounded || !isIndex || v.Name == "p" {
				p.assume(v.At, "%s is any natural number", v.Name)
			}
			return v.Name
		}
	}
	return ""
}

func (p *parser) addCase(c clause, whole *Node) {
	var defined Case
	var parameters []string
	for _, argument := range whole.Args[0].Args {
		var parameter Parameter
		if free := freeVariables(argument); len(free) > 0 {
			parameter.Name = free[0].Name
		}
		var ok bool
		parameter.Step, parameter.Shift, ok = Linear(argument, parameter.Name)
		if !ok || parameter.Name != "" && (parameter.Step <= 0 || slices.Contains(parameters, parameter.Name)) {
			p.failf(argument.At, "%s is understood only if it is defined at arguments such as n, 2n+1 or 0", c.defines)
		}
		defined.Parameters, parameters = append(defined.Parameters, parameter), append(parameters, parameter.Name)
	}
	free := slices.DeleteFunc(freeVariables(whole), func(v *Node) bool { return slices.Contains(parameters, v.Name) })
	if i := slices.IndexFunc(free, isSeriesVariable); i >= 0 {
		defined.Variable = free[i].Name
	}
	whole = p.bind(whole, append(parameters, defined.Variable)...)
	isItself := func(n *Node) bool { return sameTree(n, whole.Args[0]) }
	if defined.Body = whole.Args[1]; defined.Body.Find(isItself) != nil { // as in C(x) = 1 + x*C(x)^2
		defined.Body = binder(Solution, c.At, c.defines, replace(defined.Body, isItself, variable(c.At, c.defines)))
	}
	if defined.Variable != "" && defined.Body.Has(Apply) {
		p.assume(c.At, "the continued fraction converges as a power series")
	}
	if c.When != nil {
		defined.When = whole.Args[2]
	}
	p.line.Functions[c.defines] = append(p.line.Functions[c.defines], defined)
}
