package proof

import (
	"fmt"
	"slices"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

// Figure returns a drawing of the position, with the rook's path if it has one, and
// every wall.
func Figure(p brute.Position) reports.Board {
	pawns := make([]brute.Square, p.Size())
	for i := range pawns {
		pawns[i] = brute.Square{Column: i + 1, Row: p.Row(i + 1)}
	}
	board := pawnFigure(p.Size(), pawns)
	board.Path = figureSquares(p.Path())
	for _, wall := range Walls(p) {
		board.Barrier = append(board.Barrier, figureSquares(wall)...)
	}
	return board
}

func pawnFigure(n int, pawns []brute.Square) reports.Board {
	board := reports.Board{Columns: n, Rows: n, Route: true}
	for _, s := range pawns {
		board.Pieces = append(board.Pieces, reports.Piece{Square: reports.Square(s), Mark: reports.Pawn})
	}
	return board
}

func figureSquares(squares []brute.Square) []reports.Square {
	var converted []reports.Square
	for _, s := range squares {
		converted = append(converted, reports.Square(s))
	}
	return converted
}

// refuted is a refutation that draws the position.
func refuted(p brute.Position, format string, args ...any) error {
	return claim.Refutef(format, args...).Showing(Figure(p))
}

func verdict(open bool) string {
	if open {
		return "open"
	}
	return "closed"
}

// gallery draws the open, or the closed, positions of a small board.
func gallery(n int, open bool) reports.Gallery {
	var boards reports.Gallery
	parts, _ := brute.Positions(n) // a small n is in range
	for _, part := range parts {
		for p := range part {
			if p.IsOpen() == open {
				boards = append(boards, captioned(p, p.String()))
			}
		}
	}
	return boards
}

func figures() []reports.Illustration {
	open := gallery(4, true)
	return []reports.Illustration{{
		Caption: fmt.Sprintf("The %d open positions of the 4 x 4 board, each with a path for the rook.", len(open)),
		Boards:  open,
	}}
}

func captioned(p brute.Position, caption string) reports.Board {
	board := Figure(p)
	board.Caption = caption
	return board
}

func illustrate(result claim.Result) []reports.Illustration {
	switch result.Claim.ID {
	case twoKindsID:
		return []reports.Illustration{{
			Caption: "Walls of each kind, on dark squares. The main anti-diagonal is of both kinds.",
			Boards: reports.Gallery{
				captioned(position([]int{3, 2, 1, 5, 6, 4}), "A_3 cuts off the start"),
				captioned(position([]int{2, 3, 1, 6, 5, 4}), "B_3 cuts off the goal"),
				captioned(position([]int{2, 1, 3, 6, 5, 4}), "A_2 and B_3"),
				captioned(position(fallingFrom(6, 6)), "A_6, which is B_6"),
			},
		}}
	case lemma1ID:
		return []reports.Illustration{{
			Caption: "Why walls are planted: the longest wall in each position that was drawn for Lemma 1. " +
				"A uniform position almost never has a long one.",
			Chart: wallChart(result.Evidence),
		}}
	default:
		return nil
	}
}

func wallChart(evidence []claim.Evidence) reports.Chart {
	chart := reports.Chart{Axis: "wall length", Labels: []string{"no wall", "1", "2", "3", "4-9", "10-29", "30-99", "100 or more"}}
	least := []int{0, 1, 2, 3, 4, 10, 30, 100}
	for _, check := range evidence {
		if check.Over != plantedPositions && check.Over != uniformPositions {
			continue
		}
		series := reports.Series{Name: check.Over, Counts: make([]int, len(least))}
		for length, count := range check.Histogram {
			after, _ := slices.BinarySearch(least, length+1)
			series.Counts[after-1] += count
		}
		chart.Series = append(chart.Series, series)
	}
	return chart
}
