package hyper_test

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/internal/telescope"
)

var n, k = hyper.Linear{N: 1}, hyper.Linear{K: 1}

func at(x hyper.Linear, n, k int64) int64 { return x.N*n + x.K*k + x.C }

// valueOf returns the plain value of a term that has only factorials and their reciprocals.
func valueOf(term hyper.Term, n, k int64) *big.Rat {
	var inK poly.Poly
	for _, c := range term.Poly {
		inK = append(inK, c.At(big.NewInt(n)))
	}
	value := new(big.Rat).SetInt(inK.At(big.NewInt(k)))
	for _, a := range term.Atoms {
		x := at(a.Arg, n, k)
		switch factorial := new(big.Rat).SetInt(new(big.Int).MulRange(1, x)); {
		case !a.Inverse:
			value.Mul(value, factorial)
		case x < 0:
			return new(big.Rat)
		default:
			value.Quo(value, factorial)
		}
	}
	return value
}

func TestASignIsAsItWasSaidFromTheThresholdOn(t *testing.T) {
	for slope := int64(-3); slope <= 3; slope++ {
		for c := int64(-20); c <= 20; c++ {
			var from hyper.Threshold
			x := hyper.Linear{N: slope, C: c}
			isNatural := from.Natural(x)
			for n := int64(from); n < int64(from)+25; n++ {
				if at(x, n, 0) >= 0 != isNatural {
					t.Fatalf("%+v was called natural: %v, from %d on, but see n = %d", x, isNatural, from, n)
				}
			}
			if slope > 0 && hyper.FloorDiv(c, slope) != int64(math.Floor(float64(c)/float64(slope))) {
				t.Errorf("%d/%d is rounded down to %d", c, slope, hyper.FloorDiv(c, slope))
			}
		}
	}
}

func TestAFormChangesItsSignWhereItSays(t *testing.T) {
	for _, slope := range []int64{-3, -1, 1, 2} {
		for index := range int64(8) {
			x := hyper.Linear{N: -1, K: slope, C: 3}
			last, over := x.SignChange()
			if k := hyper.FloorDiv(at(last, index, 0), over); (at(x, index, k) >= 0) == (at(x, index, k+1) >= 0) {
				t.Errorf("%+v at n = %d keeps its sign past k = %d", x, index, k)
			}
		}
	}
}

func TestTheDegreeOfAProductIsTheNumberOfItsFactors(t *testing.T) {
	if got := hyper.Product(n, k, n.Add(k).Plus(1)).Degree(); got != 3 {
		t.Errorf("got %d", got)
	}
}

func TestATermVanishesOnlyIfItsValuesDo(t *testing.T) {
	for _, atom := range []hyper.Atom{hyper.Down(n.Times(-1).Plus(9)), hyper.Down(n.Plus(-9)), hyper.Up(n.Times(-1))} {
		var from hyper.Threshold
		term := hyper.Term{Poly: hyper.Product(), Atoms: []hyper.Atom{atom}}
		vanishes := from.Vanishes(term)
		if vanishes != (valueOf(term, int64(from), 0).Sign() == 0 && valueOf(term, 30, 0).Sign() == 0) {
			t.Errorf("%+v was said to vanish: %v, from %d on", atom, vanishes, from)
		}
	}
}

func TestQuotientsWithTheSameAtomsAreCollected(t *testing.T) {
	quotient := func(above, below int64, a hyper.Atom) hyper.Quotient {
		return hyper.Quotient{Term: hyper.Term{Poly: hyper.Poly{poly.Of(above)}, Atoms: []hyper.Atom{a}}, Denominator: poly.Of(below)}
	}
	var list []hyper.Quotient
	for _, q := range []hyper.Quotient{
		quotient(1, 2, hyper.Up(n)), quotient(7, 1, hyper.Up(k)), quotient(1, 3, hyper.Up(n)), quotient(-5, 6, hyper.Up(n)),
	} {
		list = hyper.Collect(list, q)
	}
	if len(list) != 1 || valueOf(list[0].Term, 2, 3).Cmp(big.NewRat(42, 1)) != 0 {
		t.Errorf("n!/2 + 7 k! + n!/3 - 5 n!/6 is %+v", list)
	}
}

func TestTheEndsAreWhatTheOperatorLeavesOfASum(t *testing.T) {
	const index = 12
	row := hyper.Term{Poly: hyper.Product(), Atoms: hyper.Binomial(n.Times(3), k)}
	c, err := telescope.Sum(t.Context(), hyper.Sum{F: row, Lo: n.Plus(-2), Hi: n.Times(2)})
	if err != nil {
		t.Fatal(err)
	}
	rest := new(big.Rat)
	for i, part := range row.Applied(c.L) {
		for k := at(c.Lo, index+int64(i), 0); k <= at(c.Hi, index+int64(i), 0); k++ {
			rest.Add(rest, valueOf(part, index, k))
		}
	}
	if ends := c.Ends(); rest.Cmp(new(big.Rat).Add(valueOf(ends[0], index, 0), valueOf(ends[1], index, 0))) != 0 {
		t.Errorf("the operator leaves %v, which is not %+v", rest, ends)
	}
}

func TestRootsAreFoundWhereverTheyLie(t *testing.T) {
	want := []int64{0, 1, 2, 7, 4999, 5000, 1_000_000_007}
	p := poly.Of(-7, 2).Mul(poly.Of(3, 1)).Mul(poly.Of(10_001, -200, 1)) // roots that are no natural numbers
	for i, root := range want {
		p = p.Mul(poly.New(big.NewInt(-root), big.NewInt(1)).Pow(1 + i%3))
	}
	if got, err := hyper.Roots(t.Context(), p); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
