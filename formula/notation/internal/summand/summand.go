// Package summand writes closed forms, and sums in n and k, in the terms of package hyper.
//
// A proof trusts this translation. It holds for large n only, and says from where. A sum is cut into pieces
// on each of which every sign that matters is fixed, as that of the upper argument of a binomial does.
package summand

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A Part is a term in n or a sum, divided by a polynomial in n.
type Part struct {
	hyper.Sum
	IsSum       bool // if not, F has no k, and is the term
	Denominator poly.Poly
}

// A Period is the failure of a translation that needs n = Period*t + s, for each s on its own.
type Period int64

func (p Period) Error() string { return fmt.Sprintf("it has a period of %d", int64(p)) }

// ErrNested is the cause for a sum inside a sum.
var ErrNested = errors.New("double sums are out of scope")

// Parts returns a tree as a sum of parts, from an index on, where its one variable is a linear form in n.
// The tree is a closed form, one sum, or a hypergeometric series that ends.
func Parts(ctx context.Context, tree *expr.Node, variable string, at hyper.Linear) (parts []Part, from int64, err error) {
	s := scope{Meter: exact.NewMeter(ctx, mostSteps, 0), ctx: ctx, threshold: new(hyper.Threshold)}
	s.variables = map[string]form{variable: linear(at)}
	err = s.Run(func() {
		if tree.Is(expr.Hypergeom) {
			tree = s.hypergeometric(tree)
		}
		if tree.Kind == expr.Sum {
			parts = s.sum(tree)
			return
		}
		for _, p := range s.form(tree) {
			parts = append(parts, Part{Sum: hyper.Sum{F: p.Term}, Denominator: p.Denominator})
		}
	})
	return parts, int64(*s.threshold), err
}

// A scope translates trees for large n and lo <= k <= hi. Its methods fail through the meter, which counts steps.
type scope struct {
	*exact.Meter
	ctx       context.Context
	threshold *hyper.Threshold
	variables map[string]form
	lo, hi    hyper.Linear
	isEndless bool // whether there is no hi
}

// A cut is the failure on a range that must be split just above this k.
type cut hyper.Linear

func (cut) Error() string { return "the range must be cut" }

// A stride is a [Period] in k.
type stride int64

func (stride) Error() string { return "the summand has too long a period" }

// natural reports whether x >= 0 on the range. If that is so on a part of it only, it fails with a cut.
func (s scope) natural(x hyper.Linear) bool {
	atLo := s.threshold.Natural(x.At(0, s.lo))
	atHi := x.K > 0 || x.K == 0 && atLo
	if !s.isEndless {
		atHi = s.threshold.Natural(x.At(0, s.hi))
	}
	if atLo != atHi {
		last, over := x.SignChange()
		s.Fail(cut(s.floor(affine{last, over})))
	}
	return atLo
}

// sum splits a sum by the residues of k, into as few classes as its summand needs.
func (s scope) sum(tree *expr.Node) (parts []Part) {
	for classes := int64(1); ; {
		parts = nil
		err := s.Run(func() {
			for class := range classes {
				parts = append(parts, s.class(tree, hyper.Linear{K: classes, C: class})...)
			}
		})
		if err == nil {
			return parts
		}
		more, isStride := errors.AsType[stride](err)
		if classes *= int64(more); !isStride || classes > mostPeriod {
			s.Fail(err)
		}
	}
}

// class returns the part of a sum in which its variable has the given form.
func (s scope) class(tree *expr.Node, k hyper.Linear) []Part {
	limit := func(tree *expr.Node) affine {
		x := s.affine(tree)
		return affine{x.Plus(-k.C * x.over), x.over * k.K}
	}
	inner := s
	inner.lo = s.ceiling(limit(tree.Args[1]))
	if inner.isEndless = tree.Args[2].Is(expr.Infinity); !inner.isEndless {
		inner.hi = s.floor(limit(tree.Args[2]))
		if !s.threshold.Natural(inner.hi.Sub(inner.lo)) {
			return nil
		}
	}
	inner.variables = maps.Clone(s.variables)
	inner.variables[tree.Name] = linear(k)
	return inner.pieces(tree)
}

// pieces returns a sum over the range, which is not empty.
func (s scope) pieces(tree *expr.Node) (parts []Part) {
	err := s.Run(func() {
		for _, p := range s.form(tree.Args[0]) {
			if !s.isEndless {
				parts = append(parts, s.part(p))
			} else if !slices.ContainsFunc(p.Atoms, s.endsTheSum) {
				s.Fail(errEndless)
			}
		}
	})
	if at, isCut := errors.AsType[cut](err); isCut {
		below, above := s, s
		below.hi, below.isEndless, above.lo = hyper.Linear(at), false, hyper.Linear(at).Plus(1)
		return append(below.pieces(tree), above.pieces(tree)...)
	} else if err != nil {
		s.Fail(err)
	}
	return parts
}

func (s scope) endsTheSum(a hyper.Atom) bool { return a.IsDown() && a.Arg.K <= 0 && !s.natural(a.Arg) }

// part returns the sum of a quotient over the range. A short one is written out.
func (s scope) part(p hyper.Quotient) Part {
	const short = 12
	if length := s.hi.Sub(s.lo); length.N != 0 || length.C > short {
		return Part{hyper.Sum{F: p.Term, Lo: s.lo, Hi: s.hi}, true, p.Denominator}
	}
	var terms []hyper.Term
	for k := s.lo; k.C <= s.hi.C; k.C++ {
		terms = append(terms, p.At(0, k))
	}
	return Part{Sum: hyper.Sum{F: hyper.Total(terms...)}, Denominator: p.Denominator}
}
