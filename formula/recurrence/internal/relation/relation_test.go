package relation

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/modular"
)

// plainDepth is the plain elimination, in fractions and with no use of the shifts. It returns on
// how many rows, from the top, a combination of the first columns that has the last can vanish.
// That is so for as long as the last column adds nothing to the rank.
func plainDepth(terms []*big.Int, family Family, columns int) (depth int, survives bool) {
	width := family.Degree + 1
	size := family.Free + columns // the columns of the free term come first
	power := func(x, exponent int) *big.Int {
		return new(big.Int).Exp(big.NewInt(int64(x)), big.NewInt(int64(exponent)), nil)
	}
	pivots := make([][]*big.Rat, size)
	for t := 0; t+(columns-1)/width < len(terms); t++ {
		var row []*big.Rat
		for exponent := range family.Free {
			row = append(row, new(big.Rat).SetInt(power(t, exponent)))
		}
		for column := range columns {
			x := t + column/width
			row = append(row, new(big.Rat).SetInt(new(big.Int).Mul(power(x, column%width), terms[x])))
		}
		for column := range size {
			if row[column].Sign() == 0 {
				continue
			}
			if pivots[column] == nil {
				pivots[column] = row
				break
			}
			factor := new(big.Rat).Quo(row[column], pivots[column][column])
			for i, entry := range pivots[column] {
				row[i].Sub(row[i], new(big.Rat).Mul(factor, entry))
			}
		}
		if pivots[size-1] != nil {
			return t - family.Free, false
		}
	}
	return 0, true
}

// Terms that are mostly 0, and otherwise small, make columns stop out of order, as real ones seldom do.
func TestEliminationAgreesWithThePlainOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	outOfOrder := 0
	for range 150 {
		family := Family{Degree: random.IntN(3), Free: random.IntN(3)}
		terms, rarity := make([]*big.Int, 1+random.IntN(14)), 1+random.IntN(4)
		for i := range terms {
			terms[i] = new(big.Int)
			if random.IntN(rarity) == 0 {
				terms[i].SetInt64(random.Int64N(5) - 2)
			}
		}
		e := newElimination(NewSequence(terms, 0), family)
		for columns, survives := 1, false; !survives; columns++ {
			var depth int
			depth, survives = plainDepth(terms, family, columns)
			c := e.addColumn()
			if c.survives() != survives || !survives && c.rows != depth {
				t.Fatalf("%v, %+v, %d columns: got depth %d and survival %t, want %d and %t",
					terms, family, columns, c.rows, c.survives(), depth, survives)
			}
			if !survives && depth != columns-1 {
				outOfOrder++
			}
		}
	}
	if outOfOrder < 50 {
		t.Errorf("only %d columns stopped out of order", outOfOrder)
	}
}

// geometric returns the relation among below^3, above * below^2, above^2 * below and above^3.
func geometric(t *testing.T, above, below *big.Int) Relation {
	t.Helper()
	terms := []*big.Int{new(big.Int).Exp(below, big.NewInt(3), nil)}
	for i := range 3 {
		term := new(big.Int).Mul(terms[i], above)
		terms = append(terms, term.Quo(term, below))
	}
	outcome, err := NewSequence(terms, 0).Search(t.Context(), Family{Unknowns: 10})
	if err != nil || len(outcome.Relations) != 1 || outcome.RuledOut != 1 {
		t.Fatalf("got %+v, %v", outcome, err)
	}
	return outcome.Relations[0]
}

func TestLiftRecoversFractionsOfEverySize(t *testing.T) {
	for exponent := int64(1); exponent < 3000; exponent = exponent*3/2 + 1 {
		above := new(big.Int).Exp(big.NewInt(3), big.NewInt(exponent), nil)
		below := new(big.Int).Lsh(big.NewInt(1), uint(exponent))
		got, err := geometric(t, above, below).Lift(t.Context())
		if err != nil || got[0][0].Cmp(new(big.Int).Neg(above)) != 0 || got[1][0].Cmp(below) != 0 {
			t.Errorf("(3/2)^%d: got %v, %v", exponent, got, err)
		}
	}
}

func TestLiftRefusesPastItsLimit(t *testing.T) {
	r := geometric(t, big.NewInt(3), big.NewInt(1))
	r.weights = make([]uint64, 1_000_000) // so that one prime is already too much work
	if _, err := r.Lift(t.Context()); !errors.Is(err, limit.Err) {
		t.Errorf("got %v", err)
	}
}

func TestRandomTermsRuleOutEveryOrderWithAnEquationForEachCoefficient(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var terms []*big.Int
	for range 20 {
		terms = append(terms, big.NewInt(random.Int64()))
		for degree := range 3 {
			want := 0
			for len(terms)-want >= (want+1)*(degree+1) {
				want++
			}
			got, err := NewSequence(terms, 0).Search(t.Context(), Family{Degree: degree, Unknowns: 100})
			if err != nil || got.RuledOut != want {
				t.Errorf("%d terms, degree %d: got %d orders, %v, want %d", len(terms), degree, got.RuledOut, err, want)
			}
		}
	}
}

func TestWordArithmeticAgreesWithThePlainOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, m := range []uint64{2, 3, 1e9, 1<<63 - 1, 1 << 63, 1<<64 - 59, 1<<64 - 1} {
		draw := func() uint64 { return []uint64{0, m - 1, random.Uint64N(m), random.Uint64N(m)}[random.IntN(4)] }
		for range 100 {
			factor, weights, pivot := draw(), []uint64{draw(), draw(), draw()}, []uint64{draw(), draw(), draw()}
			var sum uint64
			var want []uint64
			for i, x := range pivot {
				sum = modular.Add(sum, modular.Mul(weights[i], x, m), m)
				want = append(want, modular.Sub(weights[i], modular.Mul(factor, x, m), m))
			}
			if got := dot(weights, pivot, m); got != sum {
				t.Fatalf("%v times %v modulo %d: got %d, want %d", weights, pivot, m, got, sum)
			}
			if subtractMultiple(weights, factor, pivot, m); !slices.Equal(weights, want) {
				t.Fatalf("less %d times %v modulo %d: got %v, want %v", factor, pivot, m, weights, want)
			}
		}
	}
}
