// Package runs writes rising numbers briefly, as in "1..4, 7".
package runs

import (
	"fmt"
	"strings"
)

// A List holds the first and last number of each run.
type List [][2]int

// Of returns the list of numbers that never fall.
func Of(numbers ...int) List {
	var list List
	for _, n := range numbers {
		list.Add(n)
	}
	return list
}

// Add appends a number that is not below the last.
func (l *List) Add(n int) {
	if last := len(*l) - 1; last >= 0 && n <= (*l)[last][1]+1 {
		(*l)[last][1] = n
		return
	}
	*l = append(*l, [2]int{n, n})
}

// String returns "" for the empty list.
func (l List) String() string {
	var parts []string
	for _, run := range l {
		if run[0] == run[1] {
			parts = append(parts, fmt.Sprint(run[0]))
		} else {
			parts = append(parts, fmt.Sprintf("%d..%d", run[0], run[1]))
		}
	}
	return strings.Join(parts, ", ")
}
