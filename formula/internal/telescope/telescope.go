// Package telescope finds recurrences for hypergeometric terms and their sums, by Zeilberger's method.
// Nothing here is trusted: package certify confirms what it finds.
package telescope

import (
	"context"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
)

// These bound a search.
const (
	mostOrder   = 12
	mostDegree  = 200 // of the polynomials in a relation
	mostMargin  = 100 // the terms that are left out of the core at one end
	spareDegree = 3   // a certificate of higher degree often allows a lower order
)

var errSize = limit.Errorf("the recurrence of a sum or product would be too large")

// Term returns the operator of a term without k.
func Term(ctx context.Context, term hyper.Term) (holonomic.Operator, error) {
	if degree(term, 1) > 4*mostDegree {
		return nil, errSize
	}
	return annihilator(ctx, term)
}

// annihilator returns an operator that takes each of some terms without k to 0.
func annihilator(ctx context.Context, terms ...hyper.Term) (holonomic.Operator, error) {
	if len(terms) == 0 {
		return holonomic.Operator{poly.Of(1)}, nil
	}
	for order := 1; ; order++ { // it ends once there are more unknowns than terms
		var rows [][]poly.Poly
		for _, term := range terms {
			if err := holonomic.Spend(ctx, 1000*degree(term, order)*degree(term, order)); err != nil {
				return nil, err
			}
			polys, _ := hyper.Common(shifts(term, order)...)
			rows = append(rows, coefficients(polys, 0))
		}
		if l, err := holonomic.Kernel(ctx, rows, order); l != nil || err != nil {
			return l, err
		}
	}
}

// Sum returns the certificate of a recurrence for the sum.
func Sum(ctx context.Context, sum hyper.Sum) (*hyper.Telescoping, error) {
	for order := 0; order <= mostOrder && degree(sum.F, order) <= mostDegree; order++ {
		if err := afford(ctx, degree(sum.F, order), order); err != nil {
			return nil, err
		}
		l, g, err := relation(ctx, sum.F, order)
		if err != nil {
			return nil, err
		} else if l != nil {
			return withEnds(ctx, hyper.Telescoping{Sum: sum, L: l, G: g})
		}
	}
	return nil, errSize
}

// afford spends the work of putting the copies of a term on a common base, for the search and again for the checker.
func afford(ctx context.Context, degree int64, order int) error {
	return holonomic.Spend(ctx, 25*int64(order+1)*(degree+8)*(degree+8)*(degree+8))
}

// degree bounds that of the polynomials in a relation of the given order.
func degree(term hyper.Term, order int) int64 {
	total := int64(term.Poly.Degree())
	for _, a := range term.Atoms {
		total += int64(order)*max(a.Arg.N, -a.Arg.N) + max(a.Arg.K, -a.Arg.K)
	}
	return total
}

func shifts(term hyper.Term, order int) (terms []hyper.Term) {
	for i := range int64(order) + 1 {
		terms = append(terms, term.Next(i))
	}
	return terms
}

func coefficients(polys []hyper.Poly, power int) (row []poly.Poly) {
	for _, p := range polys {
		row = append(row, p.Coefficient(power))
	}
	return row
}

// relation looks for c0 F(n,k) + ... + cr F(n+r,k) = G(n,k+1) - G(n,k). It returns no operator if there is none.
//
// Write F(n+i,k) = pi H, and H(n,k+1)/H(n,k) = u(k)/v(k). With G = v(k-1) X(k) H for a polynomial X, that is
// c0 p0 + ... + cr pr + v(k-1) X(k) - u(k) X(k+1) = 0, which is linear in the ci and in the coefficients of X.
func relation(ctx context.Context, f hyper.Term, order int) (holonomic.Operator, hyper.Term, error) {
	p, h := hyper.Common(shifts(f, order)...)
	u, v := ratio(h)
	v = v.At(0, hyper.Linear{K: 1, C: -1})
	length := func(p, q hyper.Poly) int { return len(p) - len(q) }
	unknowns := max(0, len(slices.MaxFunc(p, length))-max(len(u), len(v))) + spareDegree + 1

	var columns []hyper.Poly
	for here, next := v, u; len(columns) < unknowns; {
		columns = append(columns, here.Add(next.Neg()))
		here, next = here.Mul(hyper.Product(hyper.Linear{K: 1})), next.Mul(hyper.Product(hyper.Linear{K: 1, C: 1}))
	}
	columns = append(columns, p...)
	var rows [][]poly.Poly
	for power := range len(slices.MaxFunc(columns, length)) {
		rows = append(rows, coefficients(columns, power))
	}
	solution, err := holonomic.Kernel(ctx, rows, len(columns)-1)
	if solution == nil {
		return nil, hyper.Term{}, err
	}
	return solution[unknowns:], hyper.Term{Poly: v.Mul(hyper.NewPoly(solution[:unknowns]...)), Atoms: h}, nil
}

// ratio returns H(n,k+1)/H(n,k) for a product of atoms, without the factors that are on both sides.
func ratio(h []hyper.Atom) (u, v hyper.Poly) {
	var above, below []hyper.Linear
	for _, a := range h {
		next := a
		next.Arg = a.Arg.Plus(a.Arg.K)
		above, below = append(above, next.Factors(a)...), append(below, a.Factors(next)...)
	}
	for i, x := range above {
		for j, y := range below {
			if x.K != 0 && y.K != 0 && x.Times(y.K) == y.Times(x.K) { // x/y is a constant
				x, below[j] = hyper.Linear{C: x.K}, hyper.Linear{C: y.K}
				above[i] = x
			}
		}
	}
	return hyper.Product(above...), hyper.Product(below...)
}

// withEnds chooses the widest core on which the relation holds, and finds the operator of what lies outside.
func withEnds(ctx context.Context, t hyper.Telescoping) (*hyper.Telescoping, error) {
	order, defect := int64(len(t.L)-1), hyper.Total(t.Relation()...)
	t.A, t.Z = t.Lo.Plus(max(0, order*t.Lo.N)), t.Hi.Plus(min(0, order*t.Hi.N))
	var large hyper.Threshold
	for i := 0; i < mostMargin && !large.Defined(defect, t.A, t.A); i++ {
		t.A.C++
	}
	for i := 0; i < mostMargin && !large.Defined(defect, t.Z, t.Z); i++ {
		t.Z.C--
	}
	if !large.Natural(t.Z.Plus(1).Sub(t.A)) || !large.Defined(defect, t.A, t.Z) {
		return nil, limit.Errorf("the range of a sum is too short to telescope, and too long to write out")
	}
	for _, k := range [...]hyper.Linear{t.Lo, t.Hi} {
		if degree(hyper.Term{Atoms: t.F.Atoms}.At(0, k), int(order)+2) > 4*mostDegree {
			return nil, errSize
		}
	}
	ends := t.Ends()
	m, err := annihilator(ctx, slices.DeleteFunc(ends[:], large.Vanishes)...)
	t.M = m
	return &t, err
}
