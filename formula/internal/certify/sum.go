package certify

import (
	"slices"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
)

// term confirms that an operator takes a term without k to 0.
func term(from *hyper.Threshold, h hyper.Term, l []poly.Poly) error {
	hasK := func(a hyper.Atom) bool { return a.Arg.K != 0 }
	if !isOperator(l) || len(h.Poly) > 1 || slices.ContainsFunc(h.Atoms, hasK) {
		return rejected("a term in n is malformed")
	}
	total := hyper.Total(h.Applied(l)...)
	if !from.Defined(total, hyper.Linear{}, hyper.Linear{}) || !from.Vanishes(total) {
		return rejected("a term does not satisfy its recurrence")
	}
	return nil
}

// sum confirms a telescoping, and returns the operator that it gives.
func sum(from *hyper.Threshold, t hyper.Telescoping) ([]poly.Poly, error) {
	if !isOperator(t.L) || !isOperator(t.M) || !t.G.IsLike(t.F) || t.Lo.K != 0 || t.Hi.K != 0 {
		return nil, rejected("a telescoping is malformed")
	}
	for i := range int64(len(t.L)) {
		below, above := t.A.Sub(t.Lo.Next(i)), t.Hi.Next(i).Sub(t.Z)
		if !below.IsConstant() || !above.IsConstant() || below.C < 0 || above.C < 0 {
			return nil, rejected("the core of a sum is not within its range")
		}
	}
	defect := hyper.Total(t.Relation()...)
	if !from.Natural(t.Z.Plus(1).Sub(t.A)) || !from.Defined(defect, t.A, t.Z) || len(defect.Poly) > 0 {
		return nil, rejected("a sum does not telescope on its core")
	}
	for _, end := range t.Ends() {
		if !from.Defined(end, hyper.Linear{}, hyper.Linear{}) {
			return nil, rejected("an end of a sum has no value")
		}
		if !from.Vanishes(end) {
			if err := term(from, end, t.M); err != nil {
				return nil, err
			}
		}
	}
	return t.Product(), nil
}
