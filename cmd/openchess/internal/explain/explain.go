// Package explain says why a position is open or closed, with the rook's path or the wall that stops it.
package explain

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/cmd/openchess/internal/board"
	"example.com/openchess.git/proof"
	"example.com/openchess.git/reports"
)

// Write explains a position in text, SVG or JSON.
func Write(w io.Writer, format reports.Format, reading board.Reading) error {
	p := reading.Position
	switch format {
	case reports.JSON:
		return json.NewEncoder(w).Encode(explanationOf(p))
	case reports.SVG:
		figure := proof.Figure(p)
		figure.Caption = reason(p)
		return figure.Write(w, format)
	default:
		return reports.Document{Blocks: page(p, reading.Form)}.Write(w, format)
	}
}

func page(p brute.Position, form string) []reports.Block {
	if n := p.Size(); n > reports.MaxSide {
		opening := fmt.Sprintf("Read as %s: %d columns, with pawns in rows %d, %d, ..., %d.", form, n, p.Row(1), p.Row(2), p.Row(n))
		ending := fmt.Sprintf("Boards above n = %d are not drawn; --format json lists the squares.", reports.MaxSide)
		return []reports.Block{reports.Paragraph(opening), reports.Paragraph(reason(p)), reports.Paragraph(ending)}
	}
	figure, opening := proof.Figure(p), fmt.Sprintf("Read as %s: %v.", form, p)
	key := "P is a pawn, and * the rook's path. Squares are (column, row)."
	if figure.Path == nil {
		key = "P is a pawn, and # a pawn in a wall. Squares are (column, row)."
	}
	return []reports.Block{reports.Paragraph(opening), reports.Gallery{figure}, reports.Paragraph(reason(p)), reports.Paragraph(key)}
}

func reason(p brute.Position) string {
	if path := p.Path(); path != nil {
		return fmt.Sprintf("Open: no anti-diagonal is full, and the rook goes from the start %v to the goal %v in %d moves.",
			path[0], path[len(path)-1], moves(path))
	}
	var walls []string
	for _, wall := range proof.Walls(p) {
		if len(wall) == 1 {
			walls = append(walls, fmt.Sprintf("the pawn on the corner %v is a wall by itself", wall[0]))
		} else {
			walls = append(walls, fmt.Sprintf("the %d pawns from %v to %v form a wall", len(wall), wall[0], wall[len(wall)-1]))
		}
	}
	return "Closed: " + strings.Join(walls, ", and ") + ". Every path must meet every anti-diagonal, and a wall fills one."
}

// moves counts the straight stretches of a path.
func moves(path []brute.Square) int {
	count := 1
	for i := 2; i < len(path); i++ {
		if path[i].Column != path[i-2].Column && path[i].Row != path[i-2].Row {
			count++
		}
	}
	return count
}

// An explanation is the JSON of explain. Other programs rely on its fields: add, but never rename.
type explanation struct {
	Schema   int        `json:"schema"`
	Position []int      `json:"position"`
	Open     bool       `json:"open"`
	Path     [][2]int   `json:"path,omitempty"`
	Wall     [][2]int   `json:"wall,omitempty"`
	Walls    [][][2]int `json:"walls,omitempty"`
}

func explanationOf(p brute.Position) explanation {
	pairs := func(squares []brute.Square) (list [][2]int) {
		for _, s := range squares {
			list = append(list, [2]int{s.Column, s.Row})
		}
		return list
	}
	path := p.Path()
	e := explanation{Schema: 1, Position: p.Rows(), Open: path != nil, Path: pairs(path)}
	for _, wall := range proof.Walls(p) {
		e.Walls = append(e.Walls, pairs(wall))
		e.Wall = e.Walls[0]
	}
	return e
}
