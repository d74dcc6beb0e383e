package summand

import (
	"cmp"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
)

// A form is a sum of quotients, as [hyper.Collect] keeps them. The atoms of each are tidy.
type form []hyper.Quotient

func polynomial(p hyper.Poly, denominator poly.Poly) form {
	return hyper.Collect(nil, hyper.Quotient{Term: hyper.Term{Poly: p}, Denominator: denominator})
}

func linear(x hyper.Linear) form { return polynomial(hyper.Product(x), poly.Of(1)) }

func integer(c int64) form { return linear(hyper.Linear{C: c}) }

func constant(x *big.Rat) form {
	return polynomial(hyper.NewPoly(poly.New(x.Num())), poly.New(x.Denom()))
}

func atoms(list ...hyper.Atom) form {
	return form{{Term: tidy(hyper.Term{Poly: hyper.Product(), Atoms: list}), Denominator: poly.Of(1)}}
}

func (f form) plus(g form) form {
	f = slices.Clone(f)
	for _, p := range g {
		f = hyper.Collect(f, p)
	}
	return f
}

func (f form) neg() form { return f.times(integer(-1)) }

func (f form) times(g form) (result form) {
	for _, p := range f {
		for _, q := range g {
			term := hyper.Term{Poly: p.Poly.Mul(q.Poly), Atoms: slices.Concat(p.Atoms, q.Atoms)}
			result = hyper.Collect(result, hyper.Quotient{Term: tidy(term), Denominator: p.Denominator.Mul(q.Denominator)})
		}
	}
	return result
}

// tidy sorts the atoms of a term, and joins the powers of each base. Of an exponent of -1 it keeps the parity.
func tidy(t hyper.Term) hyper.Term {
	slices.SortStableFunc(t.Atoms, func(a, b hyper.Atom) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Start, b.Start),
			cmp.Compare(a.Arg.N, b.Arg.N), cmp.Compare(a.Arg.K, b.Arg.K), cmp.Compare(a.Arg.C, b.Arg.C))
	})
	var kept []hyper.Atom
	for _, a := range t.Atoms {
		if last := len(kept) - 1; last >= 0 && a == hyper.Pow(kept[last].Start, a.Arg) && kept[last].Step == 0 {
			a.Arg, kept = a.Arg.Add(kept[last].Arg), kept[:last]
		}
		if a == hyper.Pow(-1, a.Arg) {
			if a.Arg.C&1 == 1 {
				t.Poly = t.Poly.Neg()
			}
			a.Arg = hyper.Linear{N: a.Arg.N & 1, K: a.Arg.K & 1}
		}
		if a.Arg != (hyper.Linear{}) && a != hyper.Pow(1, a.Arg) { // any atom is 1 at 0
			kept = append(kept, a)
		}
	}
	return hyper.Term{Poly: t.Poly, Atoms: kept}
}

// rank puts the powers first, and each kind of atom before its reciprocal.
func rank(a hyper.Atom) int64 {
	if a.Inverse {
		return 2*a.Step + 1
	}
	return 2 * a.Step
}

// An affine is a linear form over a positive integer.
type affine struct {
	hyper.Linear
	over int64
}

// The numbers in an affine form are so small that those of a term at the end of its range cannot overflow.
const (
	mostSlope    = 1000
	mostConstant = 10_000_000_000
)

// affine returns the form as a linear one, if it is one.
func (f form) affine() (affine, bool) {
	if len(f) == 0 {
		return affine{over: 1}, true
	}
	p := f[0]
	if len(f) > 1 || len(p.Atoms) > 0 || p.Poly.Degree() > 1 || p.Denominator.Degree() > 0 {
		return affine{}, false
	}
	numbers := poly.New(p.Poly[0].Coefficient(0), p.Poly[0].Coefficient(1), p.Poly.Coefficient(1).Coefficient(0), p.Denominator[0])
	var small [4]int64
	for i, c := range numbers.Primitive() {
		if most := [...]int64{mostConstant, mostSlope, mostSlope, mostSlope}[i]; c.CmpAbs(big.NewInt(most)) > 0 {
			return affine{}, false
		}
		small[i] = c.Int64()
	}
	return affine{hyper.Linear{C: small[0], N: small[1], K: small[2]}, small[3]}, true
}

// floor returns x rounded down. If that is not linear, it fails with the period that makes it so.
func (s scope) floor(x affine) hyper.Linear {
	if period := big.NewRat(x.K, x.over).Denom().Int64(); period > 1 {
		s.Fail(stride(period))
	}
	if period := big.NewRat(x.N, x.over).Denom().Int64(); period > 1 {
		s.Fail(Period(period))
	}
	return hyper.Linear{N: x.N / x.over, K: x.K / x.over, C: hyper.FloorDiv(x.C, x.over)}
}

func (s scope) ceiling(x affine) hyper.Linear { return s.floor(affine{x.Plus(x.over - 1), x.over}) }
