package hyper

import (
	"math/big"

	"example.com/openchess.git/formula/internal/poly"
)

// A Sum is S(n) = F(n,Lo) + ... + F(n,Hi). Its limits have no k.
type Sum struct {
	F      Term
	Lo, Hi Linear
}

// A Telescoping is the certificate of a recurrence for a sum. It says that for A <= k <= Z,
//
//	L[0](n) F(n,k) + ... + L[r](n) F(n+r,k) = G(n,k+1) - G(n,k),
//
// and that the operator M takes to 0 each of the two terms that are then left over at the ends.
type Telescoping struct {
	Sum
	L    []poly.Poly
	G    Term
	A, Z Linear
	M    []poly.Poly
}

// Relation returns terms whose sum is the left side of the relation less the right.
func (t Telescoping) Relation() []Term {
	return append([]Term{t.G, t.G.At(0, Linear{K: 1, C: 1}).Neg()}, t.F.Applied(t.L)...)
}

// Leftovers returns terms in n, whose sum is L[0](n) S(n) + ... + L[r](n) S(n+r) if the relation holds:
// what lies below A, less G(n,A), and what lies above Z, plus G(n,Z+1).
func (t Telescoping) Leftovers() (below, above []Term) {
	below, above = []Term{t.G.At(0, t.A).Neg()}, []Term{t.G.At(0, t.Z.Plus(1))}
	for i, f := range t.F.Applied(t.L) {
		for k := t.Lo.Next(int64(i)); k.C < t.A.C; k.C++ {
			below = append(below, f.At(0, k))
		}
		for k := t.Hi.Next(int64(i)); k.C > t.Z.C; k.C-- {
			above = append(above, f.At(0, k))
		}
	}
	return below, above
}

// Ends returns the total of the leftovers at each end.
func (t Telescoping) Ends() [2]Term {
	below, above := t.Leftovers()
	return [2]Term{Total(below...), Total(above...)}
}

// Product returns the operator that applies L and then M.
func (t Telescoping) Product() []poly.Poly {
	product := make([]poly.Poly, len(t.M)+len(t.L)-1)
	for i, m := range t.M {
		for j, c := range t.L {
			product[i+j] = product[i+j].Add(m.Mul(c.Shift(big.NewInt(int64(i)))))
		}
	}
	return product
}

// Defined reports whether the factorials of a term have arguments of at least 0 for lo <= k <= hi.
// They are linear in k, so the two ends decide.
func (t *Threshold) Defined(term Term, lo, hi Linear) bool {
	for _, a := range term.Atoms {
		if a.IsUp() && (!t.Natural(a.Arg.At(0, lo)) || !t.Natural(a.Arg.At(0, hi))) {
			return false
		}
	}
	return true
}

// Vanishes reports whether a term without k is 0 for large n.
func (t *Threshold) Vanishes(term Term) bool {
	if len(term.Poly) == 0 {
		return true
	}
	for _, a := range term.Atoms {
		if raised := *t; a.IsDown() && !raised.Natural(a.Arg) {
			*t = raised
			return true
		}
	}
	return false
}
