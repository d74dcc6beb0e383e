package evaluate

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// call returns the value of a built-in function, by the code in its row.
func (e *Evaluator) call(tree *expr.Node) Value {
	row, args := tree.Function.Row(), tree.Args
	switch {
	case row.Unary != nil:
		x := e.Number(args[0])
		return number(row.Unary(e.begin(tree), x))
	case row.Binary != nil:
		x := e.Number(args[0])
		for _, arg := range args[min(1, len(args)-1):] {
			y := e.Number(arg)
			x = row.Binary(e.begin(tree), x, y)
		}
		return number(x)
	case row.Analytic != nil:
		v := e.Value(args[0])
		return row.Analytic(e.begin(tree), v)
	case row.General != nil:
		values := e.values(args)
		return row.General(e.begin(tree), values)
	}
	return e.specialForm(tree)
}

// begin makes a call the operation under way.
func (e *Evaluator) begin(call *expr.Node) *builtin.Machine {
	e.At, e.Function = call.At, call.Function.String()
	return &e.Machine
}

func (e *Evaluator) values(trees []*expr.Node) []Value {
	values := make([]Value, len(trees))
	for i, tree := range trees {
		values[i] = e.Value(tree)
	}
	return values
}

// specialForm returns the value of a call whose arguments are not all computed beforehand, or not in the usual way.
func (e *Evaluator) specialForm(tree *expr.Node) Value {
	switch args := tree.Args; tree.Function {
	case expr.And:
		return number(builtin.Truth(e.Holds(args[0]) && e.Holds(args[1])))
	case expr.Or:
		return number(builtin.Truth(slices.ContainsFunc(args, e.Holds)))
	case expr.Between:
		x, isOpen := e.Number(args[0]), args[2].Is(expr.Infinity)
		return number(builtin.Truth(e.Cmp(x, e.Number(args[1])) >= 0 && (isOpen || e.Cmp(x, e.Number(args[2])) <= 0)))
	case expr.Choice:
		k := e.Number(args[0])
		return e.Value(args[1+(e.begin(tree).Natural(k, 1, "a periodic sequence")-1)%int64(len(args)-1)])
	case expr.Hypergeom:
		upper, lower, z := e.list(args[0]), e.list(args[1]), e.Value(args[2])
		return e.begin(tree).Hypergeometric(upper, lower, z)
	case expr.Truncated:
		const longest = 1000
		defer func(outer int64) { e.Precision = outer }(e.Precision)
		e.Precision = longest
		polynomial := e.Value(args[0])
		return builtin.Truncated(e.begin(tree), polynomial)
	default:
		e.undecided(tree, tree.Function.String()+" is not computed here")
		return Value{}
	}
}

// list returns the numbers of a list. One number counts as a list too.
func (e *Evaluator) list(tree *expr.Node) (numbers []exact.Number) {
	if !tree.Is(expr.List) {
		return []exact.Number{e.Number(tree)}
	}
	for _, item := range tree.Args {
		numbers = append(numbers, e.Number(item))
	}
	return numbers
}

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
