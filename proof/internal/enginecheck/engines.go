package enginecheck

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/internal/arith"
)

const (
	blockSteps   = 1 << 13 // from about here on the fast method needs transforms
	exactCompare = 10_000  // up to here exact values are compared too
)

// A query asks for n! and !n modulo m.
type query struct {
	n      *big.Int
	m      uint64
	powers []factor.Power // of m, for the classes
}

func (q query) String() string { return fmt.Sprintf("n = %v, m = %d", q.n, q.m) }

func (q query) atLeast(n uint64) bool { return q.n.Cmp(new(big.Int).SetUint64(n)) >= 0 }

// inBlocks reports whether some prime power of m has the trait, and takes the fast path.
func (q query) inBlocks(trait func(factor.Power) bool) bool {
	return q.atLeast(blockSteps) && slices.ContainsFunc(q.powers, func(p factor.Power) bool {
		return p.Prime >= blockSteps && trait(p)
	})
}

func enginesAgree() claim.Check {
	class := func(name string, has func(query) bool) claim.Class[query] {
		return claim.Class[query]{Name: name, Least: 3, Has: has}
	}
	inBlocks := func(name string, has func(query, factor.Power) bool) claim.Class[query] {
		return class(name, func(q query) bool { return q.inBlocks(func(p factor.Power) bool { return has(q, p) }) })
	}
	return claim.Sampled[query]{
		Over:    "pairs of n and m",
		Cases:   claim.PerDepth{Quick: 500, Standard: 2000, Deep: 6000},
		MaxSize: claim.PerDepth{Quick: 1 << 15, Standard: 1 << 18, Deep: 1 << 23},
		Draw:    drawQuery,
		Classes: []claim.Class[query]{
			class("n < 4", func(q query) bool { return !q.atLeast(4) }),
			class("n >= 2^64", func(q query) bool { return !q.n.IsUint64() }),
			class("m < 4", func(q query) bool { return q.m < 4 }),
			inBlocks("prime m", func(q query, p factor.Power) bool { return p.Prime == q.m }),
			inBlocks("even m", func(q query, _ factor.Power) bool { return q.m%2 == 0 }),
			inBlocks("m >= 2^63", func(q query, _ factor.Power) bool { return q.m >= 1<<63 }),
			inBlocks("two large primes", func(q query, p factor.Power) bool {
				return slices.ContainsFunc(q.powers, func(other factor.Power) bool { return other.Prime > p.Prime })
			}),
			inBlocks("prime power, n > p", func(q query, p factor.Power) bool { return p.Exponent > 1 && q.atLeast(p.Prime+1) }),
		},
		Holds: enginesGiveTheSame,
	}
}

// drawQuery draws n and m next to the places where some method changes its course. The
// loop needs at most a few times maxSteps steps for any of them.
func drawQuery(t *rapid.T, maxSteps int) query {
	near := func(x uint64) uint64 { return x + uint64(rapid.IntRange(-2, 2).Draw(t, "offset")) } // may wrap round
	prime := func(from, to uint64) uint64 { return arith.NextPrime(rapid.Uint64Range(from, to).Draw(t, "prime")) }
	steps := uint64(maxSteps)

	// Half the moduli have a prime p within the loop's reach, where k! vanishes.
	if rapid.Bool().Draw(t, "vanishing") {
		p := prime(2, 1500)
		if rapid.Bool().Draw(t, "large") {
			p = prime(blockSteps, steps)
		}
		m, exponent := p, uint64(1)
		for more := between(t, 0, 63); more > 0 && m <= math.MaxUint64/p; more-- {
			m, exponent = m*p, exponent+1
		}
		m *= rapid.Uint64Range(1, min(1000, math.MaxUint64/m)).Draw(t, "cofactor")
		n := new(big.Int).SetUint64(near(p * rapid.Uint64Range(1, exponent).Draw(t, "multiple")))
		if rapid.Bool().Draw(t, "huge") {
			n.Add(n, new(big.Int).Lsh(big.NewInt(1), uint(64*between(t, 1, 40))))
		}
		return query{n, m, factor.Of(m)}
	}

	var m uint64
	switch between(t, 0, 3) {
	case 0:
		m = max(1, near(1<<between(t, 0, 64)))
	case 1:
		low := uint64(1) << between(t, 14, 63)
		m = prime(low, low+low/2)
	case 2:
		m = prime(blockSteps, 1<<32-5) * prime(blockSteps, 1<<32-5)
	default:
		m = math.MaxUint64 - rapid.Uint64Range(0, math.MaxUint64-1).Draw(t, "m")
	}
	// With 64*d known blocks of 63*d steps, a window ends at each multiple of their product. At the
	// eighth, both numbers double.
	d := uint64(1) << between(t, 0, 6)
	windowEnd := min(64*d*63*d*uint64(between(t, 1, 8)), steps)
	boundaries := []uint64{2, blockSteps, windowEnd, rapid.Uint64Range(2, steps).Draw(t, "n")}
	n := near(max(2, rapid.SampledFrom(boundaries).Draw(t, "boundary")))
	return query{new(big.Int).SetUint64(n), m, factor.Of(m)}
}

func between(t *rapid.T, low, high int) int { return rapid.IntRange(low, high).Draw(t, "choice") }

func enginesGiveTheSame(ctx context.Context, q query) error {
	type engine struct {
		name    string
		method  formula.Method
		modulus uint64
	}
	engines := []engine{{"the loop", formula.Loop, q.m}, {"the fast method", formula.Fast, q.m}}
	if !q.atLeast(exactCompare + 1) {
		engines = append(engines, engine{"exact arithmetic", formula.Fast, formula.Exact})
	}
	var factorials, lefts []arith.Side
	for _, e := range engines {
		row, err := e.method.Row(ctx, q.n, e.modulus)
		if err != nil {
			return err
		}
		factorial, left := row.Factorial(), row.LeftFactorial()
		if m := new(big.Int).SetUint64(q.m); e.modulus == formula.Exact {
			factorial.Mod(factorial, m)
			left.Mod(left, m)
		}
		factorials = append(factorials, arith.Named("n! by "+e.name, factorial))
		lefts = append(lefts, arith.Named("!n by "+e.name, left))
	}
	if err := arith.Equal(factorials[0], factorials[1:]...); err != nil {
		return err
	}
	return arith.Equal(lefts[0], lefts[1:]...)
}
