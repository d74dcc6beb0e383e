package far

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
)

// A scripted is a sequence with given terms and a given system.
type scripted struct {
	at     func(n *big.Int) (Number, error)
	linear Linear
}

func (s *scripted) At(_ context.Context, n *big.Int) (Number, error) { return s.at(n) }

func (s *scripted) Linear(context.Context, *big.Int) (Linear, bool) {
	return s.linear, s.linear.system != nil
}

// dear returns x at a price that uses up the allowance for exact values.
func dear(x Number) Number { return Product(pricedOne{exactSeconds: 1}, x) }

// checkTerms compares the first terms with the wanted ones, which it reduces if there is a modulus.
func checkTerms(t *testing.T, name string, s Sequence, modulus uint64, count int64, want func(n int64) *big.Int) {
	t.Helper()
	var n int64
	for got, err := range Terms(t.Context(), s, new(big.Int), modulus) {
		term := want(n)
		if modulus != 0 {
			term.Mod(term, fromWord(modulus))
		}
		if err != nil || got.Cmp(term) != 0 {
			t.Fatalf("%s modulo %d, at %d: got %v, %v; want %v", name, modulus, n, got, err, term)
		}
		if n++; n == count {
			return
		}
	}
	t.Errorf("%s modulo %d: only %d terms", name, modulus, n)
}

func TestTermsAreThePlainOnesWhetherAloneOrStepped(t *testing.T) {
	twoTo := func(n int64) *big.Int { return new(big.Int).Lsh(one(), uint(n)) }
	thirds := firstOrder(ratioConstant(1, 3), poly.Of(2), poly.Of(1))
	thirds.outputs = []row{{{0, poly.Of(3).Ratio()}}}
	for _, c := range []struct {
		name   string
		linear Linear
		want   func(n int64) *big.Int
	}{
		{"2^n - 1", Coefficients(poly.Of(0, 1), poly.Of(1, -3, 2)), func(n int64) *big.Int { return minus(twoTo(n), one()) }},
		{"3 * (2^n/3)", thirds, twoTo},
		{
			"C(2n, n)", firstOrder(ratioConstant(1, 1), poly.Of(2, 4), poly.Of(1, 1)),
			func(n int64) *big.Int { return new(big.Int).Binomial(2*n, n) },
		},
	} {
		priced := &scripted{linear: c.linear, at: func(n *big.Int) (Number, error) { return dear(c.linear.At(n)), nil }}
		for _, modulus := range []uint64{0, 1, 23, 3 * 29, largePrime} {
			checkTerms(t, c.name, recurrence{rest: c.linear}, modulus, 20, c.want)
			checkTerms(t, c.name+", at a price,", priced, modulus, 300, c.want)
		}
	}
}

func TestTermsEndAfterTheirFirstError(t *testing.T) {
	third, seventh := ratioConstant(1, 3), ratioConstant(1, 7)
	for _, c := range []struct {
		n    int64
		x    Number // the term at n, or nil if it has none; all others are 1
		want string
	}{
		{3, nil, "no such term"},
		{0, Sum(Factorial(big.NewInt(9)), third), "a(0) is no integer"},
		{0, Quotient(third, ratioConstant(0, 1)), "division by zero"},
		{15, dear(third), "a(15) is no integer: 3 divides its denominator"},
		{16, dear(third), ""}, // only the first 16 terms are probed for primes that the modulus lacks
		{16, dear(seventh), "a(16) is no integer: 7 divides its denominator"},
	} {
		s := &scripted{at: func(n *big.Int) (Number, error) {
			switch {
			case n.Int64() != c.n:
				return ratioConstant(1, 1), nil
			case c.x == nil:
				return nil, errors.New("no such term")
			}
			return c.x, nil
		}}
		got, count := "", 0
		for _, err := range Terms(t.Context(), s, new(big.Int), 7) {
			if got != "" {
				t.Fatalf("a term follows the error %q", got)
			}
			if err != nil {
				got = err.Error()
			}
			if count++; count == 20 {
				break
			}
		}
		if got != c.want {
			t.Errorf("at %d: got %q, want %q", c.n, got, c.want)
		}
	}
}

func TestATermIsRefusedIfItIsUndeterminedOrOutOfReach(t *testing.T) {
	powers := recurrence{rest: firstOrder(ratioConstant(1, 1), poly.Of(2), poly.Of(1))}
	powers.rest.End = tenTo(20)
	if err := Refuse(t.Context(), powers, tenTo(18), 7); err != nil {
		t.Errorf("a residue of 2^(10^18): got %v", err)
	}
	if err := Refuse(t.Context(), powers, tenTo(18), 0); !errors.Is(err, limit.Err) {
		t.Errorf("2^(10^18): got %v", err)
	}
	if err := Refuse(t.Context(), powers, tenTo(20), 7); err == nil || errors.Is(err, limit.Err) {
		t.Errorf("at its end: got %v", err)
	}
}

func TestQuotientsEndAtTheFirstDivisorWithoutAnInverse(t *testing.T) {
	got := divideAll([]uint64{1, 1, 4, 1, 1}, []uint64{3, 7, 9, 5, 3}, 10)
	if want := []uint64{7, 3, 6}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
