package brute

// A reach numbers a set of squares that the rook can reach in one column. Such a set is
// fixed by the pawn's row and an entry on each side of it, so a board of side 24 has
// fewer than 24^3 of them, and they fit a table where masks would not.
type reach uint16

const (
	stuck   reach = 0 // no square
	outside reach = 1 // left of the start, before the first column
)

// A reachTable holds every reach that can arise on a board, and how each one moves on.
type reachTable struct {
	masks []uint64  // by reach
	after [][]reach // by the row of the next column's pawn, from 0, and then by reach
}

func newReachTable(n int) reachTable {
	table := reachTable{masks: []uint64{stuck: 0, outside: 1}, after: make([][]reach, n)}
	numbers := map[uint64]reach{0: stuck, 1: outside}
	for i := 0; i < len(table.masks); i++ { // the list grows as new masks turn up
		for row := range n {
			mask := advance(table.masks[i], row+1, n)
			if _, known := numbers[mask]; !known {
				numbers[mask] = reach(len(table.masks))
				table.masks = append(table.masks, mask)
			}
			table.after[row] = append(table.after[row], numbers[mask])
		}
	}
	return table
}
