package brute

import (
	"slices"
	"testing"
)

func position(t *testing.T, rows ...int) Position {
	t.Helper()
	p, err := NewPosition(rows)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestNewPositionNamesThePlaceAndCause(t *testing.T) {
	for want, rows := range map[string][]int{
		"a position needs at least one column":                                 nil,
		"column 2 has its pawn in row 0, off the 2 x 2 board; row 2 has none":  {1, 0},
		"column 3 has its pawn in row 4, off the 3 x 3 board; row 1 has none":  {2, 3, 4},
		"row 2 is repeated, in columns 1 and 3; row 3 has no pawn":             {2, 1, 2, 4},
		"column 1 has its pawn in row -1, off the 1 x 1 board; row 1 has none": {-1},
	} {
		if _, err := NewPosition(rows); err == nil || err.Error() != want {
			t.Errorf("%v: got %v, want %s", rows, err, want)
		}
	}
}

func TestAPositionCannotBeChanged(t *testing.T) {
	rows := []int{2, 3, 1}
	p := position(t, rows...)
	rows[0], p.Rows()[1] = 9, 9
	if got := p.String(); got != "[2 3 1]" {
		t.Errorf("got %s", got)
	}
}

func TestNothingIsOffTheBoard(t *testing.T) {
	p := position(t, 2, 3, 1)
	if got := []int{p.Row(0), p.Row(1), p.Row(3), p.Row(4)}; !slices.Equal(got, []int{0, 2, 1, 0}) {
		t.Errorf("rows of columns 0, 1, 3, 4: got %v", got)
	}
	for _, s := range []Square{{0, 1}, {1, 0}, {4, 1}, {1, 4}, {1, 2}} {
		if p.IsEmpty(s) {
			t.Errorf("%v is empty", s)
		}
	}
}

func TestTheZeroPositionIsClosed(t *testing.T) {
	var p Position
	if path, err := p.Search(); path != nil || err != nil || p.IsOpen() || p.Path() != nil {
		t.Errorf("got %v, %v, %v, %v", path, err, p.IsOpen(), p.Path())
	}
}
