package recognise

import (
	"maps"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A formula is a definition's own sequence and its helpers, with all that is known of them so far.
type formula struct {
	*evaluate.Definition
	own     *function
	helpers map[string]*function
}

// A function is the formula's own sequence, or a helper.
type function struct {
	name   string
	values map[int64]*big.Rat // each overrides the rules at its index
	given  []int64            // the indices of the values, in rising order
	rules  []rule             // the first that applies is used

	// A function that is not recursive is replaced by its rule wherever it is called.
	isRecursive bool
	recurrence

	fact *holonomic.Fact // what a derivation knows of a generating function
}

// A rule is an equation for a function at the arguments that match its parameters.
type rule struct {
	parameters  []expr.Parameter
	left, right *expr.Node // left is nil if the right side is the function's value
	when        *expr.Node // or nil
}

func newFormula(d *evaluate.Definition) *formula {
	f := &formula{Definition: d, own: &function{name: d.Line.Sequence, values: d.Given}, helpers: map[string]*function{}}
	for _, r := range d.Rules {
		own := rule{[]expr.Parameter{{Name: r.Index, Step: r.Step, Shift: r.Shift}}, r.Left, r.Right, r.When}
		if r.From != math.MinInt64 {
			own.when = expr.Both(expr.AtLeast.Of(0, variable(r.Index), number(r.From)), r.When)
		}
		if r.Left.Kind == expr.Term && !f.mentions(r.Right, isTerm) && (r.When == nil || !f.mentions(r.When, isTerm)) {
			own.left = nil
		}
		f.own.rules, f.own.isRecursive = append(f.own.rules, own), f.own.isRecursive || own.left != nil
	}
	f.own.given, f.own.next = slices.Sorted(maps.Keys(d.Given)), big.NewInt(d.First)
	for name, cases := range d.Line.Functions {
		f.helpers[name] = f.newHelper(name, cases)
	}
	return f
}

// newHelper puts the cases for given numbers before the general ones, as the plain evaluator does.
func (f *formula) newHelper(name string, cases []expr.Case) *function {
	h := &function{name: name, values: map[int64]*big.Rat{}}
	isCall := func(n *expr.Node) bool { return n.Kind == expr.Apply && n.Name == name }
	var general []rule
	for _, c := range cases {
		r := rule{parameters: c.Parameters, right: c.Body, when: c.When}
		value := literal(c.Body)
		switch {
		case !slices.ContainsFunc(c.Parameters, func(p expr.Parameter) bool { return p.Step == 0 }):
			general = append(general, r)
		case len(c.Parameters) > 1 || c.When != nil || value == nil || h.rules != nil:
			h.rules = append(h.rules, r)
		case h.values[c.Parameters[0].Shift] == nil:
			h.values[c.Parameters[0].Shift] = value
		}
		h.isRecursive = h.isRecursive || f.mentions(expr.Both(c.Body, c.When), isCall)
	}
	h.rules, h.given, h.next = append(h.rules, general...), slices.Sorted(maps.Keys(h.values)), new(big.Int)
	if len(h.given) > 0 {
		h.next.SetInt64(h.given[0])
	}
	return h
}

// literal returns the value of a tree that is a number with or without a sign, or nil.
func literal(tree *expr.Node) *big.Rat {
	if tree.Kind == expr.Number {
		return new(big.Rat).SetInt(tree.Value)
	} else if tree.Kind == expr.Negate && tree.Args[0].Kind == expr.Number {
		return new(big.Rat).SetInt(new(big.Int).Neg(tree.Args[0].Value))
	}
	return nil
}

func isTerm(n *expr.Node) bool { return n.Kind == expr.Term }

// mentions reports whether a node of the tree matches, or one of a helper that the tree leads to.
func (f *formula) mentions(tree *expr.Node, matches func(*expr.Node) bool) bool {
	seen := map[string]bool{}
	var found func(*expr.Node) bool
	found = func(n *expr.Node) bool {
		if matches(n) || n.Kind != expr.Apply || seen[n.Name] {
			return matches(n)
		}
		seen[n.Name] = true
		return slices.ContainsFunc(f.Line.Functions[n.Name], func(c expr.Case) bool {
			return expr.Both(c.Body, c.When).Find(found) != nil
		})
	}
	return tree.Find(found) != nil
}

// hasRoot reports whether a square root may stand in a tree, or in a helper that it calls.
func (f *formula) hasRoot(tree *expr.Node) bool {
	return f.mentions(tree, func(n *expr.Node) bool {
		return n.Is(expr.Sqrt) || n.Kind == expr.Power && n.Args[1].Has(expr.Divide)
	})
}

// function returns what a node of kind Term or Apply calls.
func (s scope) function(tree *expr.Node) *function {
	if tree.Kind == expr.Term {
		return s.own
	}
	s.require(s.helpers[tree.Name] != nil)
	return s.helpers[tree.Name]
}

// call returns the tree of the function at n.
func (f *function) call() *expr.Node { return expr.Named(expr.Apply, 0, f.name, variable("n")) }

// value returns the starting value at n, or nil.
func (f *function) value(n *big.Int) *big.Rat {
	if !n.IsInt64() {
		return nil
	}
	return f.values[n.Int64()]
}
