package formula

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"

	"gonum.org/v1/gonum/stat/combin"

	"example.com/openchess.git/internal/limit"
)

// gonum's combin is the cross-check of [Terms]. It overflows in silence: past the largest
// factorial that fits an int, its counts are wrong and its generators may yield nothing.

// MaxArrangements is the largest n whose factorial fits an int: 20, or 12 with 32 bits.
const MaxArrangements = 12 + 8*(bits.UintSize/64)

// maxCensus keeps a census within seconds.
const maxCensus = 11

// Arrangements returns gonum's count of the permutations of 0 <= n <= [MaxArrangements] things.
func Arrangements(n int) (*big.Int, error) {
	if n < 0 {
		return nil, fmt.Errorf("cannot arrange %d things", n)
	}
	if n > MaxArrangements {
		return nil, limit.Errorf("gonum counts permutations only for n <= %d", MaxArrangements)
	}
	return big.NewInt(int64(combin.NumPermutations(n, n))), nil
}

// A Census holds the sizes of the sets of [Terms] and of their intersections, counted one
// permutation at a time. Its tables are indexed by k and l in 1..n.
type Census struct {
	Permutations int
	Union        int
	AA           [][]int // A_k and A_l; so AA[k][k] is |A_k|
	BB           [][]int // B_k and B_l
	AB           [][]int // A_k and B_l
}

// TakeCensus goes through gonum's permutations of 1 <= n <= 11 things.
func TakeCensus(ctx context.Context, n int) (Census, error) {
	if n < 1 {
		return Census{}, fmt.Errorf("%w, not %d", errNoBoard, n)
	}
	if n > maxCensus {
		return Census{}, limit.Errorf("a census reaches only n <= %d", maxCensus)
	}
	census := Census{AA: squareTable(n), BB: squareTable(n), AB: squareTable(n)}
	var a, b []int
	permutation := make([]int, n)
	for generator := combin.NewPermutationGenerator(n, n); generator.Next(); {
		if err := ctx.Err(); err != nil {
			return Census{}, err
		}
		generator.Permutation(permutation) // of 0..n-1
		a, b = a[:0], b[:0]
		for k := 1; k <= n; k++ {
			if countsDown(permutation[:k], k-1) {
				a = append(a, k)
			}
			if countsDown(permutation[n-k:], n-1) {
				b = append(b, k)
			}
		}
		census.Permutations++
		census.Union += min(1, len(a)+len(b))
		tally(census.AA, a, a)
		tally(census.BB, b, b)
		tally(census.AB, a, b)
	}
	return census, nil
}

func squareTable(n int) [][]int {
	table := make([][]int, n+1)
	for k := range table {
		table[k] = make([]int, n+1)
	}
	return table
}

func countsDown(values []int, from int) bool {
	for i, value := range values {
		if value != from-i {
			return false
		}
	}
	return true
}

func tally(table [][]int, ks, ls []int) {
	for _, k := range ks {
		for _, l := range ls {
			table[k][l]++
		}
	}
}
