// Package hyper is exact arithmetic on hypergeometric terms in n and k that have no poles.
//
// A term is a polynomial times atoms. Nothing is ever divided: a relation among shifted copies of a
// term becomes a relation among polynomials, by [Common]. The checker of proofs rests on this package.
package hyper

import (
	"slices"

	"example.com/openchess.git/formula/internal/poly"
)

// A Linear is N*n + K*k + C.
type Linear struct{ N, K, C int64 }

// Plus returns x + c.
func (x Linear) Plus(c int64) Linear { return Linear{x.N, x.K, x.C + c} }

// Add returns x + y.
func (x Linear) Add(y Linear) Linear { return Linear{x.N + y.N, x.K + y.K, x.C + y.C} }

// Sub returns x - y.
func (x Linear) Sub(y Linear) Linear { return x.Add(y.Times(-1)) }

// Times returns c*x.
func (x Linear) Times(c int64) Linear { return Linear{c * x.N, c * x.K, c * x.C} }

// At returns x with n + shift in place of n, and the given form in place of k.
func (x Linear) At(shift int64, k Linear) Linear {
	return k.Times(x.K).Add(Linear{x.N, 0, x.C + x.N*shift})
}

// Next returns x with n + shift in place of n.
func (x Linear) Next(shift int64) Linear { return x.Plus(x.N * shift) }

// IsConstant reports whether x has neither n nor k.
func (x Linear) IsConstant() bool { return x.N == 0 && x.K == 0 }

// SignChange says where a form with k changes its sign, if 0 counts as positive: just above k = last/over, rounded down.
func (x Linear) SignChange() (last Linear, over int64) {
	if x.K > 0 {
		x = x.Times(-1).Plus(-1)
	}
	return Linear{N: x.N, C: x.C}, -x.K
}

// A Threshold is an index from which every sign that was asked of it is as it said.
type Threshold int64

// Natural reports whether a form without k is at least 0 for large n, and raises the threshold until that is
// so, or is not so, for good. Every case distinction in a proof is made here.
func (t *Threshold) Natural(x Linear) bool {
	switch {
	case x.K != 0:
		panic("hyper: internal error: the sign of a form with k")
	case x.N == 0:
		return x.C >= 0
	case x.N < 0:
		return !t.Natural(x.Times(-1).Plus(-1))
	}
	*t = max(*t, Threshold(-FloorDiv(x.C, x.N)))
	return true
}

// FloorDiv returns a/b rounded down, for b > 0.
func FloorDiv(a, b int64) int64 { return (a - (a%b+b)%b) / b }

// An Atom is U(Arg) or, if Inverse, 1/U(Arg), where U(0) = 1 and U(x+1) = (Step*x + Start) * U(x).
//
//	Step  Start          U(x)                       the rule holds
//	0     z, not 0       z^x                        for every integer x
//	q > 1 p, prime to q  p (p+q) ... (p+(x-1)q)     for every integer x
//	1     1              x!                         for x >= 0
//
// 1/x! is 0 for x < 0, and so its rule, 1/x! = (x+1) * 1/(x+1)!, holds for every integer too.
type Atom struct {
	Step, Start int64
	Inverse     bool
	Arg         Linear
}

// Up returns x!.
func Up(x Linear) Atom { return Atom{1, 1, false, x} }

// Down returns 1/x!, which is 0 for x < 0.
func Down(x Linear) Atom { return Atom{1, 1, true, x} }

// Pow returns z^x.
func Pow(z int64, x Linear) Atom { return Atom{0, z, false, x} }

// Binomial returns the atoms of binomial(a, b), for a >= 0.
func Binomial(a, b Linear) []Atom { return []Atom{Up(a), Down(b), Down(a.Sub(b))} }

// Reflected returns the atoms of binomial(a, b) for a < 0 <= b, which is (-1)^b binomial(b-a-1, b).
func Reflected(a, b Linear) []Atom {
	return append([]Atom{Pow(-1, b)}, Binomial(b.Sub(a).Plus(-1), b)...)
}

// IsUp reports whether the atom is a factorial.
func (a Atom) IsUp() bool { return a == Up(a.Arg) }

// IsDown reports whether the atom is the reciprocal of a factorial.
func (a Atom) IsDown() bool { return a == Down(a.Arg) }

// Factors returns the linear forms whose product takes the base to the atom, which is like it.
func (a Atom) Factors(base Atom) (factors []Linear) {
	low, high := base.Arg, a.Arg
	if a.Inverse {
		low, high = high, low
	}
	for x := low; x.C < high.C; x.C++ {
		factors = append(factors, x.Times(a.Step).Plus(a.Start))
	}
	return factors
}

// A Term is a polynomial times atoms.
type Term struct {
	Poly  Poly
	Atoms []Atom
}

// At returns the term with n + shift in place of n, and the given form in place of k.
func (t Term) At(shift int64, k Linear) Term {
	atoms := slices.Clone(t.Atoms)
	for i := range atoms {
		atoms[i].Arg = atoms[i].Arg.At(shift, k)
	}
	return Term{t.Poly.At(shift, k), atoms}
}

// Next returns the term with n + shift in place of n.
func (t Term) Next(shift int64) Term { return t.At(shift, Linear{K: 1}) }

// Neg returns -t.
func (t Term) Neg() Term { return Term{t.Poly.Neg(), t.Atoms} }

// Applied returns the parts l[0](n) t(n), l[1](n) t(n+1), ... of an operator's value on the term.
func (t Term) Applied(l []poly.Poly) (parts []Term) {
	for i, c := range l {
		next := t.Next(int64(i))
		parts = append(parts, Term{next.Poly.Mul(NewPoly(c)), next.Atoms})
	}
	return parts
}

// IsLike reports whether two terms have the same atoms, but for the constants in their arguments.
func (t Term) IsLike(u Term) bool {
	return slices.EqualFunc(t.Atoms, u.Atoms, func(a, b Atom) bool {
		a.Arg.C = b.Arg.C
		return a == b
	})
}

// Common writes terms that are alike as polynomials times one base. That is right wherever the
// factorials of the base, which has the least of each, have arguments of at least 0.
func Common(terms ...Term) (polys []Poly, base []Atom) {
	base = slices.Clone(terms[0].Atoms)
	for _, t := range terms {
		if !t.IsLike(terms[0]) {
			panic("hyper: internal error: the terms have no common base")
		}
		for i, a := range t.Atoms {
			if a.Inverse && a.Arg.C > base[i].Arg.C || !a.Inverse && a.Arg.C < base[i].Arg.C {
				base[i] = a
			}
		}
	}
	for _, t := range terms {
		var factors []Linear
		for i, a := range t.Atoms {
			factors = append(factors, a.Factors(base[i])...)
		}
		polys = append(polys, t.Poly.Mul(Product(factors...)))
	}
	return polys, base
}

// Total returns the sum of terms that are alike, on their [Common] base.
func Total(terms ...Term) Term {
	polys, base := Common(terms...)
	total := Term{Atoms: base}
	for _, p := range polys {
		total.Poly = total.Poly.Add(p)
	}
	return total
}
