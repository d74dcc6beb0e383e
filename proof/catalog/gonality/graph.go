package gonality

import (
	"context"
	"fmt"

	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// A piece is known by its name.
type piece string

const (
	king   piece = "king"
	knight piece = "knight"
	rook   piece = "rook"
	queen  piece = "queen"
)

// moves reports whether the piece can go between two distinct cells of an empty board.
func (p piece) moves(a, b grid.Cell) bool {
	across, up := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	switch p {
	case king:
		return across <= 1 && up <= 1
	case knight:
		return across*up == 2
	case rook:
		return across == 0 || up == 0
	default:
		return across == 0 || up == 0 || across == up
	}
}

// A board has one kind of piece on it. The piece must be able to get from any cell to any other.
type board struct {
	piece         piece
	rows, columns int
}

func (b board) String() string { return fmt.Sprintf("the %s on %d x %d", b.piece, b.rows, b.columns) }

func (b board) cells() []grid.Cell { return grid.Board{Rows: b.rows, Columns: b.columns}.Cells() }

// A graph lists the neighbours of each vertex.
type graph [][]int

// graph numbers the cells column by column.
func (b board) graph() graph {
	cells := b.cells()
	g := make(graph, len(cells))
	for v, from := range cells {
		for w, to := range cells {
			if v != w && b.piece.moves(from, to) {
				g[v] = append(g[v], w)
			}
		}
	}
	return g
}

// A placement holds the number of chips on each vertex.
type placement []int

// someCompletion reports whether wanted accepts any placement that comes of adding the given
// number of chips to p, on the vertices from first on. It leaves p as it was.
func (p placement) someCompletion(chips, first int, wanted func(placement) bool) bool {
	if chips == 0 {
		return wanted(p)
	}
	for v := first; v < len(p); v++ {
		p[v]++
		found := p.someCompletion(chips-1, v, wanted)
		p[v]--
		if found {
			return true
		}
	}
	return false
}

// fewestChips returns the least k >= 1 for which enough(k) is true.
func fewestChips(ctx context.Context, enough func(chips int) bool) (uint64, error) {
	task := progress.Start(ctx, "placing", 0)
	defer task.Done()
	for chips := 1; ; chips++ {
		task.Relabel(fmt.Sprintf("placing %d chips", chips))
		if enough(chips) || ctx.Err() != nil {
			return uint64(chips), ctx.Err()
		}
	}
}
