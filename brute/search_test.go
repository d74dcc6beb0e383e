package brute

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

// searchesAgree holds the tuned searches against the plain one, and returns its verdict.
func searchesAgree(t *testing.T, p Position) bool {
	t.Helper()
	plain, err := p.Search()
	if err != nil {
		t.Fatal(err)
	}
	open, swept := plain != nil, p.Path()
	if p.IsOpen() != open || p.isOpenByWords() != open || (swept != nil) != open {
		t.Fatalf("%v: plain %v, one word %v, words %v, sweep %v", p, open, p.IsOpen(), p.isOpenByWords(), swept != nil)
	}
	if err := errors.Join(p.CheckPath(plain), p.CheckPath(swept)); open && err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return open
}

func TestSearchesAgreeOnEverySmallPosition(t *testing.T) {
	for i, want := range openCounts[:7] {
		parts, err := Positions(i + 1)
		if err != nil {
			t.Fatal(err)
		}
		var open uint64
		for p := range parts[0] {
			if searchesAgree(t, p) {
				open++
			}
		}
		if open != want {
			t.Errorf("n = %d: %d are open, want %d", i+1, open, want)
		}
	}
}

// Long falling runs make the rook's way narrow, across the boundaries of words.
func TestSearchesAgreeAroundWordBoundaries(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{63, 64, 65, 127, 128, 129, 200} {
		verdicts := map[bool]int{}
		for cut := range n {
			rows := make([]int, n)
			for i := range rows {
				rows[i] = i + 1
			}
			slices.Reverse(rows[:cut])
			slices.Reverse(rows[cut:])
			for range 3 {
				verdicts[searchesAgree(t, position(t, rows...))]++
				a, b := random.IntN(cut+1), random.IntN(n)
				rows[a], rows[b] = rows[b], rows[a]
			}
		}
		if verdicts[true] < n/4 || verdicts[false] < n/4 {
			t.Errorf("n = %d: too few of one verdict: %v", n, verdicts)
		}
	}
}

func TestSearchHasALimitAndPathHasNone(t *testing.T) {
	rotation := func(n int) Position {
		rows := make([]int, n)
		for i := range rows {
			rows[i] = (i+1)%n + 1
		}
		return position(t, rows...)
	}
	if path, err := rotation(maxSearchSide).Search(); path == nil || err != nil {
		t.Errorf("at the limit: got %d squares, %v", len(path), err)
	}
	p := rotation(maxSearchSide + 1)
	if _, err := p.Search(); !errors.Is(err, ErrLimit) {
		t.Errorf("past the limit: got %v", err)
	}
	if err := p.CheckPath(p.Path()); err != nil {
		t.Error(err)
	}
}

func TestCheckPathRejectsEachFault(t *testing.T) {
	p := position(t, 2, 3, 1)
	for want, path := range map[string][]Square{
		"the path has no squares":                      nil,
		"the path starts at (2, 1), not (1, 1)":        {{2, 1}, {2, 2}, {3, 2}, {3, 3}},
		"the path ends at (3, 2), not (3, 3)":          {{1, 1}, {2, 1}, {2, 2}, {3, 2}},
		"(3, 1) is not an empty square":                {{1, 1}, {2, 1}, {3, 1}, {3, 2}, {3, 3}},
		"(1, 1) to (2, 2) is not one step right or up": {{1, 1}, {2, 2}, {3, 2}, {3, 3}},
		"(2, 2) to (2, 1) is not one step right or up": {{1, 1}, {2, 1}, {2, 2}, {2, 1}, {2, 2}, {3, 2}, {3, 3}},
		"(2, 1) to (1, 1) is not one step right or up": {{1, 1}, {2, 1}, {1, 1}, {2, 1}, {2, 2}, {3, 2}, {3, 3}},
		"(2, 1) to (2, 1) is not one step right or up": {{1, 1}, {2, 1}, {2, 1}, {2, 2}, {3, 2}, {3, 3}},
	} {
		if err := p.CheckPath(path); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
