package brute

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/parallel"
)

// MaxEnumerated is the largest n whose positions can be tried one by one.
const MaxEnumerated = 13

// A part of the enumeration orders the pawns of this many columns, in 9! ways.
const partColumns = 9

func checkSize(n, most int, method string) error {
	if n < 1 {
		return fmt.Errorf("a board needs n >= 1, not %d", n)
	}
	if n > most {
		return limit.Errorf("%s reaches only n <= %d", method, most)
	}
	return nil
}

// Positions returns all n! positions, for 1 <= n <= [MaxEnumerated], in parts that can
// run side by side. Taken in turn, the parts are in lexicographic order.
func Positions(n int) ([]iter.Seq[Position], error) {
	if err := checkSize(n, MaxEnumerated, "trying every position"); err != nil {
		return nil, err
	}
	rows := make([]int, n)
	for i := range rows {
		rows[i] = i + 1
	}
	fixed := max(0, n-partColumns)
	var parts []iter.Seq[Position]
	for more := true; more; more = nextPermutation(rows) {
		parts = append(parts, reorderings(slices.Clone(rows), fixed))
		slices.Reverse(rows[fixed:]) // the last position of that part
	}
	return parts, nil
}

// reorderings yields first, and each later position that has the same fixed columns.
func reorderings(first []int, fixed int) iter.Seq[Position] {
	const perAllocation = 256
	return func(yield func(Position) bool) {
		n, rows := len(first), slices.Clone(first)
		var store []int
		for more := true; more; more = nextPermutation(rows[fixed:]) {
			if len(store) == 0 {
				store = make([]int, perAllocation*n)
			}
			copy(store, rows)
			if !yield(Position{rows: store[:n]}) {
				return
			}
			store = store[n:]
		}
	}
}

// nextPermutation steps to the next order of distinct values; false if there is none.
func nextPermutation(values []int) bool {
	pivot := len(values) - 2
	for pivot >= 0 && values[pivot] > values[pivot+1] {
		pivot--
	}
	if pivot < 0 {
		return false
	}
	successor := len(values) - 1
	for values[successor] < values[pivot] {
		successor--
	}
	values[pivot], values[successor] = values[successor], values[pivot]
	slices.Reverse(values[pivot+1:])
	return true
}

// CountBySearch counts the open positions by trying each, for 1 <= n <= [MaxEnumerated].
func CountBySearch(ctx context.Context, n int) (uint64, error) {
	parts, err := Positions(n)
	if err != nil {
		return 0, err
	}
	return parallel.Sum(ctx, fmt.Sprintf("trying every position, n = %d", n), parts, func(part iter.Seq[Position]) uint64 {
		var open uint64
		for position := range part {
			if position.IsOpen() {
				open++
			}
		}
		return open
	})
}
