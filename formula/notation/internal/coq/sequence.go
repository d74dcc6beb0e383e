package coq

import (
	"slices"

	"example.com/openchess.git/formula/internal/hyper"
)

// A sequence is a function of one index in the file, with the rules that give its terms.
type sequence struct {
	name string

	// rule returns the value of the leaf that is the term at x, and adds its line to the table.
	rule func(t *table, leaf string, x hyper.Linear) value

	isRecursive bool // whether a rule was seen to lead back to the sequence
}

func (x *export) declare(name string, rule func(*table, string, hyper.Linear) value) *sequence {
	x.sequences[name] = &sequence{name: name, rule: rule}
	return x.sequences[name]
}

// term returns the value of a sequence at an index. The earliest terms of a recursive one are symbols,
// unless the index is a number: then the rules lead down to the starting values.
func (t *table) term(s *sequence, x hyper.Linear) value {
	if x.K != 0 {
		panic(uncovered("a sum whose summand has both the index and a term of a sequence, a sum or a product"))
	} else if x.N < 0 {
		panic(uncovered("a term at an index that falls"))
	}
	leaf := s.name + " " + linear(x)
	if v, ok := t.lookUp(leaf); ok {
		return v
	}
	if !x.IsConstant() && !s.isRecursive && slices.Contains(t.active, s) {
		s.isRecursive = true
		panic(restart{})
	}
	if !x.IsConstant() && s.isRecursive && t.isBase(s.name, x, 1) {
		return t.symbol(symbol{text: leaf})
	}
	t.active = append(t.active, s)
	v := s.rule(t, leaf, x)
	t.active = t.active[:len(t.active)-1]
	return v
}
