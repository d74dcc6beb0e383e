package products

import "testing"

func TestNewInRowMatchesThePlainTable(t *testing.T) {
	seen := map[int]bool{}
	for n := 1; n <= 300; n++ {
		before := len(seen)
		for m := 1; m <= n; m++ {
			seen[m*n] = true
		}
		if got, want := newInRow(n), uint64(len(seen)-before); got != want {
			t.Errorf("row %d adds %d, want %d", n, got, want)
		}
	}
}

func TestWindowBeyond32Bits(t *testing.T) {
	const n = largestSide
	w := window{low: 1 << 35, end: 1<<35 + 200}
	var want uint64
	for value := w.low; value < w.end; value++ {
		for i := uint64(1 << 17); i <= n; i++ {
			if value%i == 0 && value/i <= n {
				want++
				break
			}
		}
	}
	if got := w.countProducts(n); got != want || want == 0 {
		t.Errorf("it holds %d products, want %d", got, want)
	}
}
