package coq

import (
	"slices"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A sequence is a function of one index in the file.
type sequence struct {
	name        string
	clauses     []*clause // at most one of them gives each term, so they cannot contradict each other
	isRecursive bool      // whether a rule was seen to lead back to the sequence

	// rule returns the value of the leaf that is the term at x, and adds its line to the table.
	rule func(t *table, leaf string, x hyper.Linear) value
}

// A clause is an equation that gives the term at step*n + shift. If step is 0, it is a starting value.
type clause struct {
	step, shift int64
	left, right *expr.Node
	when        *expr.Node // or nil

	hypothesis string // its name, if it is a premise of the statement
	isOptional bool   // whether that premise is left out unless it is used
	proof      string // tactics
	lemma      string // the clause with names for its loops, once it has been used
}

// declare returns a new sequence, whose rule is that of its clauses.
func (x *export) declare(name string) *sequence {
	s := &sequence{name: name}
	s.rule, x.sequences[name] = s.byClauses, s
	return s
}

// term returns the value of a sequence at an index. The earliest terms of a recursive one are symbols,
// unless the index is a number: then the rules lead down to the starting values.
func (t *table) term(s *sequence, x hyper.Linear) value {
	if x.K != 0 {
		panic(uncovered("a sum whose summand has both the index and a term of a sequence, a sum or a product"))
	} else if x.N < 0 {
		panic(uncovered("a term at an index that falls"))
	}
	leaf := call(s.name, x)
	if v, ok := t.lookUp(leaf); ok {
		return v
	}
	if !x.IsConstant() && !s.isRecursive && slices.Contains(t.active, s.name) {
		s.isRecursive = true
		panic(restart{})
	}
	if !x.IsConstant() && s.isRecursive && t.isBase(s.name, x, 1) {
		return t.symbol(symbol{text: leaf})
	}
	t.active = append(t.active, s.name)
	v := s.rule(t, leaf, x)
	t.active = t.active[:len(t.active)-1]
	return v
}

func (s *sequence) byClauses(t *table, leaf string, x hyper.Linear) value {
	for _, c := range s.clauses {
		var at point
		if c.step != 0 {
			at.n = quotient(x.Plus(-c.shift), c.step)
		}
		if at.n.Times(c.step).Plus(c.shift) != x || c.when != nil && !t.holds(c.when, at) {
			continue
		}
		left, right := t.nameLoops(c.left), t.nameLoops(c.right)
		if c.lemma == "" {
			c.lemma = t.fresh("rule")
			t.write("Lemma %s : %s.\nProof. %s. Qed.", c.lemma, c.text(left, right), c.proof)
		}
		proof := c.lemma
		if c.step != 0 {
			proof = call(proof, at.n)
		}
		return t.derive(leaf, proof, func() value { return t.value(expr.Minus(left, right), at) })
	}
	panic(uncovered("a term that no rule gives"))
}

// text returns the clause as a proposition, with the given sides.
func (c *clause) text(left, right *expr.Node) string {
	text := term(left) + " == " + term(right)
	if c.when != nil {
		text = "(" + condition(c.when, propositions) + ")%Z -> " + text
	}
	if c.step != 0 {
		text = "forall n : Z, " + text
	}
	return text
}
