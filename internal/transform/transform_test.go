package transform

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/openchess.git/internal/modular"
)

func TestPrimesAreAsStated(t *testing.T) {
	for _, p := range primes {
		value := new(big.Int).SetUint64(p.value)
		nearPowerOfTwo := 1<<primeBits-1<<30 < p.value && p.value < 1<<primeBits
		isNonResidue := big.Jacobi(new(big.Int).SetUint64(p.nonResidue), value) == -1
		if !value.ProbablyPrime(0) || !nearPowerOfTwo || p.value%MaxLength != 1 || !isNonResidue {
			t.Errorf("%+v is not as stated", p)
		}
	}
}

// plainCoefficient is the plain version of a coefficient of the product.
func plainCoefficient(a, b []uint64, power int) *big.Int {
	sum, x, y := new(big.Int), new(big.Int), new(big.Int)
	for i := max(0, power-len(b)+1); i <= min(power, len(a)-1); i++ {
		sum.Add(sum, x.Mul(x.SetUint64(a[i]), y.SetUint64(b[power-i])))
	}
	return sum
}

// recovered applies the formula of the basis.
func recovered(basis *Basis, shares [][]uint64, power int) *big.Int {
	sum, term, total := new(big.Int), new(big.Int), uint64(0)
	for i, share := range shares {
		sum.Add(sum, term.Mul(term.SetUint64(share[power]), basis.Cofactors[i]))
		total += share[power]
	}
	return sum.Sub(sum, term.Mul(term.SetUint64(Wraps(total)), basis.Product))
}

// largestFor returns the largest coefficient that so many primes allow in sums of so many terms.
func largestFor(terms, count int) (largest uint64) {
	for bit := uint64(1) << 63; bit > 0; bit /= 2 {
		if BasisFor(terms, largest+bit).Primes() <= count {
			largest += bit
		}
	}
	return largest
}

// checkProduct compares the middle coefficient, which is the largest, and some from the first to the last.
func checkProduct(t *testing.T, newKernels func(uint64) kernels, a, b []uint64, largest uint64) {
	t.Helper()
	basis := BasisFor(min(len(a), len(b)), largest)
	shares, err := newWorkspace(basis, productLength(a, b), onHeap, newKernels).multiply(t.Context(), a, b)
	if err != nil {
		t.Fatal(err)
	}
	last := len(a) + len(b) - 2
	powers := []int{last / 2, last}
	for power := 0; power < last; power += 1 + last/8*min(last/200, 1) {
		powers = append(powers, power)
	}
	for _, power := range powers {
		if got, want := recovered(basis, shares, power), plainCoefficient(a, b, power); got.Cmp(want) != 0 {
			t.Fatalf("%d by %d terms up to %d: coefficient %d is %v, want %v", len(a), len(b), largest, power, got, want)
		}
	}
}

func TestProductsAtTheBoundsOfEachBasis(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, newKernels := range usableKernels() {
		for _, terms := range []int{1, 63, 64, 128, 500, 1024, 2000, 1 << 13, 1 << 15} {
			for _, largest := range []uint64{1, largestFor(terms, 1), largestFor(terms, 1) + 1, largestFor(terms, 2), math.MaxUint64} {
				full, a, b := slices.Repeat([]uint64{largest}, terms), make([]uint64, terms), make([]uint64, terms+1)
				for i := range a {
					a[i], b[i] = random.Uint64N(largest), random.Uint64N(largest)
				}
				checkProduct(t, newKernels, full, full, largest)
				checkProduct(t, newKernels, a, b, largest)
			}
		}
	}
}

func TestAFactorAndItsOwnBeginningAreNoSquare(t *testing.T) {
	a := slices.Repeat([]uint64{3, 1, 4}, 40)
	for _, newKernels := range usableKernels() {
		checkProduct(t, newKernels, a, a[:100], 4)
	}
}

// The longer factor reaches into the second half of the transform. The longest product takes its memory from an arena.
func TestProductsOfUnequalLengths(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, length := range []int{MinLength, 2 * keptLength} {
		a, b := make([]uint64, length-3), []uint64{1, math.MaxUint64, 3}
		for i := range a {
			a[i] = random.Uint64()
		}
		if got := productLength(a, b); got != length {
			t.Errorf("a product of %d coefficients takes a transform of %d", length-1, got)
		}
		for _, newKernels := range usableKernels() {
			checkProduct(t, newKernels, a, b, math.MaxUint64)
		}
		basis := BasisFor(len(b), math.MaxUint64)
		var got *big.Int
		err := Product(t.Context(), basis, a, b, func(shares [][]uint64) { got = recovered(basis, shares, len(a)) })
		if want := plainCoefficient(a, b, len(a)); err != nil || got.Cmp(want) != 0 {
			t.Errorf("length %d: got %v and %v, want %v", length, got, err, want)
		}
	}
}

func TestLoadingShiftedIsLoadingAfterAZero(t *testing.T) {
	coefficients := make([]uint64, MinLength-1)
	for i := range coefficients {
		coefficients[i] = uint64(i + 1)
	}
	w := newWorkspace(BasisFor(1, 1), MinLength, onHeap, quickestKernels)
	w.LoadShifted(w.values, coefficients)
	w.LoadAt(w.product, 0, append([]uint64{0}, coefficients...))
	if !slices.Equal(w.values[0], w.product[0]) {
		t.Error("the images differ")
	}
}

// Only sums this long need the fourth prime.
func TestProductsWithFourPrimes(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	const terms = 1 << 19
	for _, largest := range []uint64{largestFor(terms, 3), math.MaxUint64} {
		full := slices.Repeat([]uint64{largest}, terms)
		checkProduct(t, quickestKernels, full, full, largest)
	}
	if got := BasisFor(terms, math.MaxUint64).Primes(); got != MaxPrimes {
		t.Errorf("the largest coefficients took %d primes", got)
	}
}

// The words that the bounds of scalar allow must give what their residues give.
func TestScalarKernelsAtTheirBounds(t *testing.T) {
	for _, p := range primes {
		s := scalar{modular.NewRing(p.value)}
		outer, inner := []uint64{p.value - 1}, []uint64{p.value - 2, p.value - 3}
		for _, pass := range []struct {
			run     func(x, outer, inner []uint64)
			in, out uint64
		}{{s.forwardFours, 46, 50}, {s.backwardFours, 4, 4}} {
			for pattern := range uint64(16) {
				var large, small []uint64
				for i := range 4 {
					word := (pattern >> i & 1) * (pass.in*p.value - 1)
					large, small = append(large, word), append(small, word%p.value)
				}
				pass.run(large, outer, inner)
				pass.run(small, outer, inner)
				congruent := slices.EqualFunc(large, small, func(a, b uint64) bool { return a%p.value == b%p.value })
				if !congruent || slices.Max(large) >= pass.out*p.value {
					t.Errorf("p = %d, pattern %04b: got %v and %v", p.value, pattern, large, small)
				}
			}
		}
	}
}

func BenchmarkProduct(b *testing.B) {
	for _, newKernels := range usableKernels() {
		for _, terms := range []int{1 << 12, 1 << 18} {
			b.Run(fmt.Sprintf("kernels=%T/terms=%d", newKernels(primes[0].value), terms), func(b *testing.B) {
				x, y := make([]uint64, terms), make([]uint64, terms)
				w := newWorkspace(BasisFor(terms, 1<<61), 2*terms, onHeap, newKernels)
				for b.Loop() {
					if _, err := w.multiply(b.Context(), x, y); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
