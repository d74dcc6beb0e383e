package hyper

import (
	"slices"

	"example.com/openchess.git/formula/internal/poly"
)

// A Quotient is a term over a polynomial in n.
type Quotient struct {
	Term
	Denominator poly.Poly
}

// Collect adds a quotient to a list, in which no two have the same atoms and none is 0. It may change the list.
func Collect(list []Quotient, p Quotient) []Quotient {
	if i := slices.IndexFunc(list, func(q Quotient) bool { return slices.Equal(p.Atoms, q.Atoms) }); i >= 0 {
		q, common := list[i], poly.LCM(p.Denominator, list[i].Denominator)
		p.Poly = p.Poly.Mul(Poly{common.Over(p.Denominator)}).Add(q.Poly.Mul(Poly{common.Over(q.Denominator)}))
		p.Denominator, list = common, slices.Delete(list, i, i+1)
	}
	if len(p.Poly) == 0 {
		return list
	}
	return append(list, p)
}
