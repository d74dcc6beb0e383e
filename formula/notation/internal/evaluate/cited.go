package evaluate

import (
	"maps"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A Library returns the terms of an OEIS entry and the index of the first, or no terms if it has none.
type Library func(entry string) (offset int64, terms []*big.Int)

// A CitedTerm is a term of another entry.
type CitedTerm struct {
	Entry string
	At    int64
	Value *big.Int
}

// cited returns the term of another entry. One beyond those at hand fails with [ErrNoTerm].
func (e *Evaluator) cited(tree *expr.Node) exact.Number {
	offset, terms := e.entry(tree)
	index := e.Number(tree.Args[0])
	e.At = tree.At
	e.Integer(index, "an index")
	i, isSmall := e.Sub(index, exact.Int(offset)).Int64()
	if !isSmall || i < 0 || i >= int64(len(terms)) {
		e.Failf(ErrNoTerm, "it needs %s(%s), and the terms at hand run from n = %d to %d",
			tree.Name, index.Brief(), offset, offset+int64(len(terms))-1)
	}
	if e.OnCited != nil {
		e.OnCited(CitedTerm{tree.Name, offset + i, terms[i]})
	}
	return exact.FromInt(terms[i])
}

func (e *Evaluator) entry(cited *expr.Node) (offset int64, terms []*big.Int) {
	if e.Library != nil {
		offset, terms = e.Library(cited.Name)
	}
	if len(terms) == 0 {
		e.At = cited.At
		e.Fail(expr.OtherEntry(cited.Name))
	}
	return offset, terms
}

// Citations returns each node of a line that cites another entry.
func Citations(line *expr.Line) []*expr.Node {
	var trees []*expr.Node
	for _, s := range line.Statements {
		trees = append(append(trees, s.Sides...), s.When)
	}
	for _, name := range slices.Sorted(maps.Keys(line.Functions)) {
		for _, c := range line.Functions[name] {
			trees = append(trees, c.Body, c.When)
		}
	}
	return nodesOf(expr.Cited, trees)
}
