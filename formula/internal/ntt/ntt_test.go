package ntt

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/arena"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/transform"
)

// residues returns random residues, or else the largest ones.
func residues(random *rand.Rand, count int, m uint64) []uint64 {
	words := slices.Repeat([]uint64{m - 1}, count)
	for i := 0; i < count && random != nil; i++ {
		words[i] = random.Uint64N(m)
	}
	return words
}

func TestProductAgainstThePlainOne(t *testing.T) {
	for _, random := range []*rand.Rand{nil, rand.New(rand.NewPCG(1, 1))} {
		for _, m := range []uint64{1, 2, 1000, 1_000_000_007, 1 << 63, math.MaxUint64} {
			for _, lengths := range [][2]int{{0, 5}, {plainTerms + 1, plainTerms + 1}, {64, 65}, {64, 64}, {300, 40}} {
				a, b := residues(random, lengths[0], m), residues(random, lengths[1], m)
				if got, err := Product(t.Context(), a, b, m); err != nil || !slices.Equal(got, poly.Word(a).Mul(b, m)) {
					t.Errorf("m = %d, lengths %v: got %v", m, lengths, err)
				}
			}
		}
	}
	if got := (poly.Word{1, 2}).Mul(poly.Word{3, 4}, 7); !slices.Equal(got, []uint64{3, 3, 1}) {
		t.Errorf("(1 + 2x)(3 + 4x) modulo 7 is %v", got)
	}
}

// plainSum is the plain version of [Convolver.Sums].
func plainSum(ring modular.Ring, short, long []uint64, s int) (sum uint64) {
	for j, term := range short {
		sum = ring.Add(sum, ring.Mul(term, long[len(short)+s-j]))
	}
	return sum
}

func checkRound(t *testing.T, c *Convolver, random *rand.Rand, m uint64, terms int) {
	t.Helper()
	shorts, long := [][]uint64{residues(random, terms, m), residues(random, terms, m)}, residues(random, 2*terms, m)
	for which, short := range shorts {
		if err := c.Fix(t.Context(), which, terms, func(dst []uint64, from int) { copy(dst, short[from:]) }); err != nil {
			t.Fatal(err)
		}
	}
	c.Load(0, long[:terms], long[terms:])
	if err := c.Multiply(t.Context()); err != nil {
		t.Fatal(err)
	}
	for which, short := range shorts {
		sums := make([]uint64, terms)
		transform.EachStrip(terms, func(from, width int) { c.Sums(sums[from:][:width], which, from, new(Scratch)) })
		for _, s := range []int{0, 1, 15, 16, terms / 2, terms - 2, terms - 1} {
			if want := plainSum(modular.NewRing(m), short, long, s); sums[s] != want {
				t.Fatalf("m = %d, %d terms: sum %d is %d, want %d", m, terms, s, sums[s], want)
			}
		}
	}
}

func TestConvolverAgainstPlainSums(t *testing.T) {
	for _, m := range []uint64{3, 1_000_000_007, 1<<61 - 1, math.MaxUint64} {
		shape := Shape{Modulus: m, Sequences: 2, Terms: 1 << 15}
		memory, err := arena.New(int(shape.Words()))
		if err != nil {
			t.Fatal(err)
		}
		c := NewConvolver(shape, memory)
		for _, terms := range []int{MinTerms, 2 * MinTerms, 2048, shape.Terms} {
			checkRound(t, c, nil, m, terms)
			checkRound(t, c, rand.New(rand.NewPCG(m, 1)), m, terms)
		}
		memory.Free()
	}
}

// Shares at both ends of their range, with each number of primes, must give what the plain sum gives.
func TestJoinsAgreeAtTheirBounds(t *testing.T) {
	const count, shareBound = 256, 1<<50 - 1<<31
	random := rand.New(rand.NewPCG(2, 2))
	for _, m := range []uint64{3, 1<<32 + 1, 1<<63 + 1, math.MaxUint64 - 58, math.MaxUint64} {
		for _, basis := range []*transform.Basis{
			transform.BasisFor(1, 1), transform.BasisFor(1, 1<<40), transform.BasisFor(1, 1<<60), transform.BasisFor(1<<23, 1<<63),
		} {
			shares := make([][]uint64, basis.Primes())
			for i := range shares {
				for range count {
					shares[i] = append(shares[i], []uint64{0, shareBound, random.Uint64N(shareBound)}[random.IntN(3)])
				}
			}
			ring, quickest, inGo := modular.NewRing(m), make([]uint64, count), make([]uint64, count)
			j := newJoiner(newWeights(basis, m), basis.Primes(), ring)
			j.join(quickest, shares)
			j.joinInGo(inGo, shares)
			for i := range count {
				if want := ring.Number(j.coefficient(shares, count-1-i, m)); quickest[i] != want || inGo[i] != want {
					t.Fatalf("m = %d, %d primes: got %d and %d, want %d", m, len(shares), quickest[i], inGo[i], want)
				}
			}
		}
	}
}
