package brute

import "slices"

// A column's pawn cuts it in two. In each part the rook reaches everything from its
// lowest entry upwards, so two numbers say all that it can reach in the column.
type entries struct {
	pawn         int // its row
	below, above int // the lowest row reached on each side of it; 0 if there is none
}

// lowestFrom returns the lowest row reached that is at least the given one, or 0.
// The result may be above the board.
func (e entries) lowestFrom(row int) int {
	if e.below != 0 && row < e.pawn {
		return max(row, e.below)
	}
	if e.above != 0 {
		return max(row, e.above)
	}
	return 0
}

// next returns the entries to the following column, which has its pawn in the given row.
func (e entries) next(pawn, n int) entries {
	next := entries{pawn: pawn}
	if row := e.lowestFrom(1); row < pawn {
		next.below = row
	}
	if row := e.lowestFrom(pawn + 1); row <= n {
		next.above = row
	}
	return next
}

// Path returns every square of a path across the board, or nil for a closed position.
// It takes time and memory in proportion to n.
func (p Position) Path() []Square {
	n := p.Size()
	columns := make([]entries, n+1)
	columns[0] = entries{pawn: 2, below: 1} // as if the rook stood left of the start
	for column := 1; column <= n; column++ {
		columns[column] = columns[column-1].next(p.Row(column), n)
	}
	if columns[n].above == 0 { // the goal, if empty, is above the last pawn
		return nil
	}

	var path []Square
	row := n
	for column := n; column >= 1; column-- {
		entry := columns[column].above
		if row < p.Row(column) {
			entry = columns[column].below
		}
		for ; row > entry; row-- {
			path = append(path, Square{column, row})
		}
		path = append(path, Square{column, row})
	}
	slices.Reverse(path)
	return path
}
