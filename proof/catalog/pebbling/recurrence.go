package pebbling

import (
	"context"
	"fmt"
	"iter"
	"math/big"

	"example.com/openchess.git/internal/progress"
)

// For k >= 2 there are H(k, 0) positions with k pebbles, where H(k, m) = 0 for k < 1 and
//
//	H(k, 0) = 2H(k-1, 0) + H(k, 1), plus 1 if k = 2
//	H(k, 1) = H(k-3, 0) + 2H(k-2, 1) + H(k-1, 2) + H(k-4, 1)
//	H(k, m) = H(k-m-2, m-1) + 2H(k-m-1, m) + H(k-m, m+1)    for m >= 2.
//
// Column m is 0 until k = m(m+5)/2 + 2, and is never read more than m + 3 rows back.

// A table holds the last m + 4 values of each column m that has begun, in a ring.
type table [][]big.Int

// at returns H(k, m), which the table must still hold unless it is 0.
func (t table) at(k, m int) *big.Int {
	if k < 1 || m >= len(t) {
		return new(big.Int)
	}
	return &t[m][k%len(t[m])]
}

// withRow returns the table with row k >= 2 filled in, given the rows before it.
func (t table) withRow(k int) table {
	if m := len(t); k == m*(m+5)/2+2 {
		t = append(t, make([]big.Int, m+4))
	}
	for m := 1; m < len(t); m++ {
		h := t.at(k, m)
		h.Lsh(t.at(k-m-1, m), 1)
		h.Add(h, t.at(k-m-2, m-1))
		h.Add(h, t.at(k-m, m+1))
		if m == 1 {
			h.Add(h, t.at(k-4, 1))
		}
	}
	h := t.at(k, 0)
	h.Lsh(t.at(k-1, 0), 1)
	h.Add(h, t.at(k, 1))
	if k == 2 {
		h.Add(h, big.NewInt(1))
	}
	return t
}

func countByRecurrence(ctx context.Context) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		task := progress.Start(ctx, "recurrence", 0)
		defer task.Done()
		var t table
		count := big.NewInt(1) // the opening, which H leaves out
		for k := 2; yield(count, nil); k++ {
			task.Relabel(fmt.Sprintf("%d pebbles", k))
			t = t.withRow(k)
			count = new(big.Int).Set(t.at(k, 0))
		}
	}
}
