package prose

import (
	"maps"
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

type constant struct {
	name  string
	at    int
	value *expr.Node
}

// resolve gives every name in the clauses its meaning, and fills in the line. A name without one is an error.
func (r *reader) resolve(clauses []clause) {
	isConstant := func(c clause) bool { return c.defines != "" && c.Sides[0].Kind == expr.Variable }
	for _, c := range clauses {
		if isConstant(c) {
			r.addConstant(c.defines, c.At, c.Sides[1])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.glosses)) {
		if !r.Names.Functions[name] {
			r.addConstant(name, 0, r.glossed(r.glosses[name], 0, expr.Named(expr.Variable, 0, "x")))
		}
	}
	for _, c := range clauses {
		switch {
		case c.defines == "":
			r.addStatement(c.Statement, r.whole(c))
		case !isConstant(c):
			whole, value := r.whole(c), len(c.Sides)-1
			for _, head := range whole.Args[:value] { // several may have one value
				r.addCase(c, expr.List.Of(c.At, slices.Concat([]*expr.Node{head}, whole.Args[value:])...))
			}
		}
	}
	if r.options.Triangle && len(clauses) > 0 && !isConstant(clauses[0]) {
		r.used[clauses[0].defines] = true
	}
	for _, c := range clauses {
		if c.defines != "" && !r.used[c.defines] {
			scan.Failf(c.At, "%s is not the sequence, and no formula for the sequence uses it", c.defines)
		}
	}
	if len(r.Line.Statements) == 0 && (!r.options.Triangle || len(r.Line.Functions) == 0) {
		scan.Failf(0, "there is no formula")
	}
}

func (r *reader) addConstant(name string, at int, value *expr.Node) {
	const maxConstants = 20
	if slices.ContainsFunc(r.constants, func(c constant) bool { return c.name == name }) || len(r.constants) == maxConstants {
		scan.Failf(at, "%s is one definition too many", name)
	}
	if value.Mentions(name) { // as in g = 1 + x*g^3
		value = expr.Named(expr.Solution, at, name, value)
	}
	r.constants = append(r.constants, constant{name, at, value})
}

// whole returns the sides of a clause, and after them its condition, as the arguments of one node.
// The line's constants and the meanings of its other names are put in.
func (r *reader) whole(c clause) *expr.Node {
	tree := expr.List.Of(c.At, c.Sides...)
	if c.When != nil {
		tree.Args = append(slices.Clone(c.Sides), c.When)
	}
	for range r.constants { // one may be defined by another, in any order
		for _, d := range r.constants {
			if tree.Mentions(d.name) {
				tree, r.used[d.name] = r.Substitute(tree, d.name, d.value), true
			}
		}
	}
	for _, d := range r.constants {
		if tree.Mentions(d.name) {
			scan.Failf(d.at, "%s is defined by itself", d.name)
		}
	}
	return tree.Rewrite(func(n *expr.Node) *expr.Node {
		if n.Kind == expr.Apply && n.Name != c.defines {
			r.used[n.Name] = true
		}
		return r.meaning(n)
	})
}

// addCase adds to the definition of a function. The head, the value and any condition are the arguments of one node.
func (r *reader) addCase(c clause, whole *expr.Node) {
	var defined expr.Case
	var parameters []string
	for _, argument := range whole.Args[0].Args {
		var parameter expr.Parameter
		if free := argument.FreeVariables(); len(free) > 0 {
			parameter.Name = free[0].Name
		}
		var ok bool
		parameter.Step, parameter.Shift, ok = expr.Linear(argument, parameter.Name)
		if !ok || parameter.Name != "" && (parameter.Step <= 0 || slices.Contains(parameters, parameter.Name)) {
			scan.Failf(argument.At, "%s is understood only if it is defined at arguments such as n, 2n+1 or 0", c.defines)
		}
		defined.Parameters, parameters = append(defined.Parameters, parameter), append(parameters, parameter.Name)
	}
	free := slices.DeleteFunc(whole.FreeVariables(), func(v *expr.Node) bool { return slices.Contains(parameters, v.Name) })
	if i := slices.IndexFunc(free, parse.IsSeriesVariable); i >= 0 {
		defined.Variable = free[i].Name
	}
	whole = r.bind(whole, append(parameters, defined.Variable)...)
	head, body := whole.Args[0], whole.Args[1]
	if defined.Body = body; body.Find(head.Equal) != nil { // as in C(x) = 1 + x*C(x)^2
		defined.Body = expr.Named(expr.Solution, c.At, c.defines, body.Rewrite(func(n *expr.Node) *expr.Node {
			if n.Equal(head) {
				return expr.Named(expr.Variable, c.At, c.defines)
			}
			return n
		}))
	}
	if defined.Variable != "" && defined.Body.Has(expr.Apply) {
		r.Assume(c.At, "the continued fraction converges as a power series")
	}
	if c.When != nil {
		defined.When = whole.Args[2]
	}
	r.Line.Functions[c.defines] = append(r.Line.Functions[c.defines], defined)
}
