// Package summand writes closed forms, and sums in n and k, in the terms of package hyper.
//
// A proof trusts this translation. It holds for large n only, and says from where. A sum is cut into pieces
// on each of which every sign that matters is fixed, as that of the upper argument of a binomial does.
package summand

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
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

// MostPeriod bounds the number of residue classes, of n or of k.
const MostPeriod = 120

// ErrNested is the cause for a sum inside a sum.
var ErrNested = errors.New("double sums are out of scope")

// Parts returns a tree in one variable as a sum of parts, from an index on. The tree is a closed form,
// one sum, or a hypergeometric series that ends.
func Parts(ctx context.Context, tree *expr.Node, variable string) (parts []Part, from int64, err error) {
	s := scope{ctx: ctx, threshold: new(hyper.Threshold), steps: new(int), variables: map[string]form{}}
	s.variables[variable] = linear(hyper.Linear{N: 1})
	err = catch(func() {
		if tree.Is(expr.Hypergeom) {
			tree = s.hypergeometric(tree)
		}
		if tree.Kind == expr.Sum {
			parts = s.sum(tree)
			return
		}
		for _, p := range s.form(tree) {
			parts = append(parts, Part{Sum: hyper.Sum{F: p.Term}, Denominator: p.denominator})
		}
	})
	return parts, int64(*s.threshold), err
}

// A scope translates trees for large n and lo <= k <= hi. Its methods fail by a panic that catch recovers.
type scope struct {
	ctx       context.Context
	threshold *hyper.Threshold
	steps     *int
	variables map[string]form
	lo, hi    hyper.Linear
	isEndless bool // whether there is no hi
}

type failure struct{ error }

// A cut is the failure on a range that must be split just below this k.
type cut hyper.Linear

func (cut) Error() string { return "the range must be cut" }

// A stride is a [Period] in k.
type stride int64

func (stride) Error() string { return "the summand has too long a period" }

func catch(translate func()) (err error) {
	defer func() {
		switch stopped := recover().(type) {
		case nil:
		case failure:
			err = stopped.error
		default:
			panic(stopped)
		}
	}()
	translate()
	return nil
}

func fail(cause error) { panic(failure{cause}) }

// natural reports whether x >= 0 on the range. If that is so on a part of it only, it fails with a cut.
func (s scope) natural(x hyper.Linear) bool {
	atLo := s.threshold.Natural(x.At(0, s.lo))
	atHi := x.K > 0 || x.K == 0 && atLo
	if !s.isEndless {
		atHi = s.threshold.Natural(x.At(0, s.hi))
	}
	if atLo == atHi {
		return atLo
	}
	if atLo {
		x = x.Times(-1).Plus(-1)
	}
	panic(failure{cut(affine{hyper.Linear{N: -x.N, C: -x.C}, x.K}.ceiling())})
}

// sum splits a sum by the residues of k, into as few classes as its summand needs.
func (s scope) sum(tree *expr.Node) (parts []Part) {
	for classes := int64(1); ; {
		parts = nil
		err := catch(func() {
			for class := range classes {
				parts = append(parts, s.class(tree, hyper.Linear{K: classes, C: class})...)
			}
		})
		if err == nil {
			return parts
		}
		more, isStride := errors.AsType[stride](err)
		if !isStride {
			panic(failure{err})
		} else if classes *= int64(more); classes > MostPeriod {
			fail(err)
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
	inner.lo = limit(tree.Args[1]).ceiling()
	if inner.isEndless = tree.Args[2].Is(expr.Infinity); !inner.isEndless {
		inner.hi = limit(tree.Args[2]).floor()
		if !s.threshold.Natural(inner.hi.Sub(inner.lo)) {
			return nil
		}
	}
	inner.variables = map[string]form{tree.Name: linear(k)}
	for name, value := range s.variables {
		if name != tree.Name {
			inner.variables[name] = value
		}
	}
	return inner.pieces(tree)
}

// pieces returns a sum over the range, which is not empty.
func (s scope) pieces(tree *expr.Node) (parts []Part) {
	err := catch(func() {
		for _, p := range s.form(tree.Args[0]) {
			if !s.isEndless {
				parts = append(parts, s.part(p))
			} else if !slices.ContainsFunc(p.Atoms, s.endsTheSum) {
				fail(errEndless)
			}
		}
	})
	if at, isCut := errors.AsType[cut](err); isCut {
		below, above := s, s
		below.hi, below.isEndless, above.lo = hyper.Linear(at).Plus(-1), false, hyper.Linear(at)
		return append(below.pieces(tree), above.pieces(tree)...)
	} else if err != nil {
		panic(failure{err})
	}
	return parts
}

func (s scope) endsTheSum(a hyper.Atom) bool { return a.IsDown() && a.Arg.K <= 0 && !s.natural(a.Arg) }

// part returns the sum of a product over the range. A short one is written out.
func (s scope) part(p product) Part {
	const short = 12
	if length := s.hi.Sub(s.lo); length.N != 0 || length.C > short {
		return Part{hyper.Sum{F: p.Term, Lo: s.lo, Hi: s.hi}, true, p.denominator}
	}
	var terms []hyper.Term
	for k := s.lo; k.C <= s.hi.C; k.C++ {
		terms = append(terms, p.At(0, k))
	}
	return Part{Sum: hyper.Sum{F: hyper.Total(terms...)}, Denominator: p.denominator}
}
