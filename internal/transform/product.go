package transform

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"example.com/openchess.git/internal/arena"
	"example.com/openchess.git/internal/parallel"
)

// StripWidth is a number of columns whose words stay in the first-level cache.
const StripWidth = 1 << 10

// EachStrip visits the strips that make up so many columns, a power of two. It uses all cores if
// there are enough strips to be worth waking them.
func EachStrip(columns int, visit func(column, width int)) {
	width := min(columns, StripWidth)
	if 2*columns >= parallelLength {
		run := min(columns/16, 8*width) // a core that takes neighbouring strips reads memory in longer runs
		parallel.Each(columns/run, func(i int) {
			for column := i * run; column < (i+1)*run; column += width {
				visit(column, width)
			}
		})
		return
	}
	for column := 0; column < columns; column += width {
		visit(column, width)
	}
}

// LoadShifted loads x times the polynomial, which has fewer than L coefficients. In a product
// with it, coefficient t is at place L-1-t, so that runs of coefficients do not wrap around.
func (t *Transformer) LoadShifted(x Image, coefficients []uint64) { t.LoadAt(x, 1, coefficients) }

// LoadAt loads the coefficients of x^0 to x^(L-1) in x^offset times the polynomial. The offset may be negative.
func (t *Transformer) LoadAt(x Image, offset int, coefficients []uint64) {
	half := len(x[0]) / 2
	last := x[len(x)-1] // Load overwrites these words last, so they can hold the padded coefficients
	EachStrip(half, func(column, width int) {
		low, high := strip(last, column, width)
		copyWindow(low, coefficients, column-offset)
		copyWindow(high, coefficients, half+column-offset)
		t.Load(x, column, low, high)
	})
}

// copyWindow sets dst[i] to src[from+i], or to 0 where there is none.
func copyWindow(dst, src []uint64, from int) {
	before := min(max(-from, 0), len(dst))
	clear(dst[:before])
	copied := copy(dst[before:], src[min(max(from, 0), len(src)):])
	clear(dst[before+copied:])
}

// Product multiplies two polynomials that have at most [MaxLength] coefficients together, and at least
// one each. It hands use the shares of the product's coefficients, by prime; they last until use returns.
func Product(ctx context.Context, basis *Basis, a, b []uint64, use func(shares [][]uint64)) error {
	length := productLength(a, b)
	w, release, err := borrowWorkspace(basis, length)
	if err != nil {
		return err
	}
	defer release()
	shares, err := w.multiply(ctx, a, b)
	if err == nil {
		use(shares)
	}
	return err
}

func productLength(a, b []uint64) int { return max(1<<bits.Len(uint(len(a)+len(b)-1)), MinLength) }

// A workspace has the tables and the memory for products of one length.
type workspace struct {
	*Transformer
	values, product Image
}

// keptLength is the greatest length whose workspaces are kept for the next product. A longer one
// goes back to the system at once: kept, they would take three times the memory that the numbers do.
const keptLength = 1 << 15

// workspaces keeps idle workspaces, by number of primes and by the bits of the length.
var workspaces [MaxPrimes + 1][bits.UintSize]sync.Pool

func borrowWorkspace(basis *Basis, length int) (w *workspace, release func(), err error) {
	if length > keptLength {
		memory, err := arena.New(workspaceWords(basis, length))
		if err != nil {
			return nil, nil, err
		}
		return newWorkspace(basis, length, memory.Take, quickestKernels), memory.Free, nil
	}
	idle := &workspaces[basis.Primes()][bits.Len(uint(length))]
	w, ok := idle.Get().(*workspace)
	if !ok {
		w = newWorkspace(basis, length, onHeap, quickestKernels)
	}
	return w, func() { idle.Put(w) }, nil
}

// workspaceWords returns the size of two images and the twiddles.
func workspaceWords(basis *Basis, length int) int { return basis.Primes() * length / 2 * 5 }

func onHeap(words int) []uint64 { return make([]uint64, words) }

func newWorkspace(basis *Basis, length int, take func(words int) []uint64, newKernels func(p uint64) kernels) *workspace {
	primes := basis.Primes()
	return &workspace{
		Transformer: newTransformer(basis, take(primes*length/2), newKernels),
		values:      NewImage(take(primes*length), primes, length),
		product:     NewImage(take(primes*length), primes, length),
	}
}

func (w *workspace) multiply(ctx context.Context, a, b []uint64) ([][]uint64, error) {
	count, length := len(a)+len(b)-1, len(w.product[0])
	isSquare := len(a) == len(b) && &a[0] == &b[0]
	w.LoadAt(w.product, 0, b)
	values := w.product
	if !isSquare {
		values = w.values
		w.LoadAt(values, 0, a)
		if err := w.Forward(ctx, values); err != nil {
			return nil, err
		}
	}
	if err := w.Multiply(ctx, []Image{values}, []Image{w.product}); err != nil {
		return nil, err
	}
	EachStrip(length/2, func(column, width int) {
		for _, place := range [2]int{column, length/2 + column} {
			var shares [MaxPrimes][]uint64
			for i, words := range w.values { // the values have served, so their memory takes the shares
				shares[i] = words[place:][:width]
			}
			w.Unload(shares[:], w.product, place)
		}
	})
	shares := make([][]uint64, len(w.product))
	for i, words := range w.values {
		// Coefficient 0 is at place 0, and the others run down from the last place.
		shares[i] = words[length-count:]
		shares[i][0] = words[0]
		slices.Reverse(shares[i][1:])
	}
	return shares, nil
}
