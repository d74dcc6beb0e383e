package evaluate

import (
	"math/big"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// call returns the value of a built-in function, by the code in its row.
func (e *Evaluator) call(tree *expr.Node) Value {
	row, args := tree.Function.Row(), arguments{e, tree}
	args.resume()
	switch {
	case row.Unary != nil:
		return number(row.Unary(&e.Machine, args.Number(0)))
	case row.Binary != nil:
		result := args.Number(0)
		for i := min(1, args.Len()-1); i < args.Len(); i++ {
			result = row.Binary(&e.Machine, result, args.Number(i))
		}
		return number(result)
	case row.Analytic != nil:
		return row.Analytic(&e.Machine, args.Value(0))
	case row.General == nil:
		e.Failf(exact.ErrUndecided, "%s is not computed here", row.Name)
	}
	return row.General(&e.Machine, args)
}

// arguments are those of a call, as its code sees them.
type arguments struct {
	e    *Evaluator
	call *expr.Node
}

// resume makes the call the operation under way.
func (a arguments) resume() { a.e.At, a.e.Function = a.call.At, a.call.Function.String() }

func (a arguments) Len() int              { return len(a.call.Args) }
func (a arguments) IsInfinite(i int) bool { return a.call.Args[i].Is(expr.Infinity) }

func (a arguments) Value(i int) Value {
	v := a.e.Value(a.call.Args[i])
	a.resume()
	return v
}

func (a arguments) Number(i int) exact.Number {
	x := a.e.Number(a.call.Args[i])
	a.resume()
	return x
}

func (a arguments) List(i int) (values []exact.Number) {
	if !a.call.Args[i].Is(expr.List) {
		return []exact.Number{a.Number(i)}
	}
	for _, item := range a.call.Args[i].Args {
		values = append(values, a.e.Number(item))
	}
	a.resume()
	return values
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
