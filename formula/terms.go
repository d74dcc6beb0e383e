package formula

import (
	"fmt"
	"math/big"

	"example.com/openchess.git/internal/limit"
)

// MaxTerms is the largest n for [InclusionExclusion], which adds n*n large numbers.
const MaxTerms = 2000

// Terms are the sizes of the sets in the inclusion-exclusion for one n, where
//
//	A_k: the permutations of 1..n that start k, k-1, ..., 1
//	B_l: the permutations of 1..n that end n, n-1, ..., n-l+1
//
// for 1 <= k, l <= n. The closed positions are the union of all of them. The methods
// return new values, and 0 for a k or l outside 1..n. The zero Terms has no meaning.
type Terms struct {
	n          int
	factorials []*big.Int // of 0..n
}

// InclusionExclusion returns the terms for 1 <= n <= [MaxTerms].
func InclusionExclusion(n int) (Terms, error) {
	if n < 1 {
		return Terms{}, fmt.Errorf("%w, not %d", errNoBoard, n)
	}
	if n > MaxTerms {
		return Terms{}, limit.Errorf("inclusion-exclusion reaches only n <= %d", MaxTerms)
	}
	factorials := []*big.Int{big.NewInt(1)}
	for k := range n {
		factorials = append(factorials, new(big.Int).Mul(factorials[k], big.NewInt(int64(k+1))))
	}
	return Terms{n, factorials}, nil
}

func (t Terms) has(k int) bool { return 1 <= k && k <= t.n }

// Positions returns n!.
func (t Terms) Positions() *big.Int {
	return new(big.Int).MulRange(1, int64(t.n))
}

// Single returns |A_k| = |B_k| = (n-k)!.
func (t Terms) Single(k int) *big.Int {
	if !t.has(k) {
		return new(big.Int)
	}
	return new(big.Int).Set(t.factorials[t.n-k])
}

// Overlap returns the size of the intersection of A_k and B_l: (n-k-l)! if k + l <= n,
// 1 if k = l = n, and 0 otherwise.
func (t Terms) Overlap(k, l int) *big.Int {
	size := new(big.Int)
	if t.has(k) && t.has(l) {
		t.addOverlap(size, k, l)
	}
	return size
}

func (t Terms) addOverlap(sum *big.Int, k, l int) {
	if k+l <= t.n {
		sum.Add(sum, t.factorials[t.n-k-l])
	} else if k == t.n && l == t.n {
		sum.Add(sum, big.NewInt(1))
	}
}

// Closed returns the size of the union. No two A_k meet, and no two B_l, so it is the sum
// of the single sets less the sum of the overlaps. It takes no short cut.
func (t Terms) Closed() *big.Int {
	singles, overlaps := new(big.Int), new(big.Int)
	for k := 1; k <= t.n; k++ {
		singles.Add(singles, t.Single(k)) // A_k
		singles.Add(singles, t.Single(k)) // B_k
		for l := 1; l <= t.n; l++ {
			t.addOverlap(overlaps, k, l)
		}
	}
	return singles.Sub(singles, overlaps)
}

// Open returns n! less the size of the union.
func (t Terms) Open() *big.Int {
	open := t.Positions()
	return open.Sub(open, t.Closed())
}
