package certify_test

import (
	"errors"
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/certify"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/internal/telescope"
)

var n, k, twenty = hyper.Linear{N: 1}, hyper.Linear{K: 1}, hyper.Linear{C: 20}

func term(atoms ...[]hyper.Atom) hyper.Term {
	return hyper.Term{Poly: hyper.Product(), Atoms: slices.Concat(atoms...)}
}

func telescoping(t *testing.T, sum hyper.Sum) hyper.Telescoping {
	t.Helper()
	found, err := telescope.Sum(t.Context(), sum)
	if err != nil {
		t.Fatal(err)
	}
	return *found
}

func factOf(t hyper.Telescoping) *holonomic.Fact {
	l, _ := holonomic.Operator(t.Product()).Primitive()
	return &holonomic.Fact{Operator: l, Origin: t}
}

// changes returns the list with 1 added to one coefficient of one polynomial, in every way.
func changes(polys []poly.Poly) (changed [][]poly.Poly) {
	for i, p := range polys {
		for power := range len(p) + 1 {
			other := slices.Clone(polys)
			other[i] = p.Add(poly.Of(0, 1).Pow(power))
			changed = append(changed, other)
		}
	}
	return changed
}

func mustReject(t *testing.T, what string, fact *holonomic.Fact) {
	t.Helper()
	if _, err := certify.Fact(t.Context(), fact); !errors.Is(err, certify.ErrRejected) {
		t.Errorf("%s: got %v for %v", what, err, fact)
	}
}

func TestATelescopingWithOneChangeIsRejected(t *testing.T) {
	for name, sum := range map[string]hyper.Sum{
		"squares":    {F: term(hyper.Binomial(n, k), hyper.Binomial(n, k)), Hi: n},
		"half a row": {F: term(hyper.Binomial(n.Times(2), k)), Hi: n},
		"Delannoy":   {F: term(hyper.Binomial(n, k), hyper.Binomial(n.Add(k), k)), Lo: hyper.Linear{C: 2}, Hi: n.Plus(-3)},
	} {
		right := telescoping(t, sum)
		if _, err := certify.Fact(t.Context(), factOf(right)); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, l := range changes(right.L) {
			wrong := right
			wrong.L = l
			mustReject(t, name+", L", &holonomic.Fact{Operator: wrong.Product(), Origin: wrong})
		}
		for _, g := range changes(right.G.Poly) {
			wrong := right
			wrong.G.Poly = hyper.NewPoly(g...)
			mustReject(t, name+", G", factOf(wrong))
		}
		for _, l := range changes(factOf(right).Operator) {
			mustReject(t, name+", the operator", &holonomic.Fact{Operator: l, Origin: right})
		}
		wide, tilted := right, right
		wide.Z.C += 10
		tilted.A.N++
		mustReject(t, name+", a core beyond the range", factOf(wide))
		mustReject(t, name+", a core of another slope", factOf(tilted))
	}
}

func TestTheEndsOfASumCannotBeLeftOut(t *testing.T) {
	wrong := telescoping(t, hyper.Sum{F: term(hyper.Binomial(n.Times(2), k)), Hi: n.Plus(48)})
	for _, m := range append(changes(wrong.M), []poly.Poly{poly.Of(1)}) {
		wrong.M = m
		mustReject(t, "M", &holonomic.Fact{Operator: wrong.Product(), Origin: wrong})
	}
}

func TestACoreWithAnUndefinedFactorialIsRejected(t *testing.T) {
	wrong := telescoping(t, hyper.Sum{F: term([]hyper.Atom{hyper.Up(n.Sub(k)), hyper.Up(k)}), Hi: n})
	wrong.Z = n
	mustReject(t, "(n-k-1)! at k = n", factOf(wrong))
}

func TestASeriesWithOneChangeIsRejected(t *testing.T) {
	var e holonomic.Extension
	ratio := func(p ...int64) holonomic.Polynomial { return holonomic.Rational(poly.Of(p...).Ratio()) }
	motzkin, err := e.Root(t.Context(), "y", []holonomic.Polynomial{ratio(1), ratio(-1, 1), ratio(0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	for _, exponential := range []bool{false, true} {
		right, err := e.Equation(t.Context(), motzkin, exponential)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := certify.Fact(t.Context(), right.Fact()); err != nil {
			t.Fatal(err)
		}
		for _, equation := range changes(right.Equation) {
			wrong := *right
			wrong.Equation = equation
			mustReject(t, "the equation", wrong.Fact())
		}
		for _, l := range changes(right.Fact().Operator) {
			mustReject(t, "the operator", &holonomic.Fact{Operator: l, Origin: right})
		}
	}
}

func TestAClosureWithOneChangeIsRejected(t *testing.T) {
	factorial := &holonomic.Fact{Operator: []poly.Poly{poly.Of(-1, -1), poly.Of(1)}, Origin: term([]hyper.Atom{hyper.Up(n)})}
	u, v, w := holonomic.Only(0), holonomic.Only(1), holonomic.Only(2) // F(j), F(j+1) and (2j+1)!
	d := holonomic.Derivation{
		System:   holonomic.System{v, u.Add(v), w.Scale(poly.Of(6, 10, 4).Ratio())},
		Meanings: []holonomic.Meaning{{}, {}, {Fact: factorial, Step: 2, Shift: 1}},
	}
	p := u.Mul(u).Add(w)
	right, err := d.System.Annihilator(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	system, err := certify.NewSystem(t.Context(), d)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := system.Governs(t.Context(), right, p); err != nil {
		t.Fatal(err)
	}
	for _, wrong := range append(changes(right), nil, []poly.Poly{nil}) {
		if _, err := system.Governs(t.Context(), wrong, p); !errors.Is(err, certify.ErrRejected) {
			t.Errorf("got %v for %v", err, wrong)
		}
	}
	d.Meanings[2].Shift++
	if _, err := certify.NewSystem(t.Context(), d); !errors.Is(err, certify.ErrRejected) {
		t.Errorf("got %v for the rule of (2j+1)! at (2j+2)!", err)
	}
}
