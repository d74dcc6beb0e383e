package domain

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

func isPermutation(p []int) bool {
	return slices.Equal(slices.Sorted(slices.Values(p)), rising(len(p)))
}

func isTernaryWord(word []int) bool {
	return !slices.ContainsFunc(word, func(letter int) bool { return letter < 0 || letter > 2 })
}

func isTernaryGrid(grid [][]int) bool {
	return !slices.ContainsFunc(grid, func(row []int) bool { return len(row) != len(grid) || !isTernaryWord(row) })
}

func isNatural(n int) bool { return n >= 0 }

func TestEveryObjectIsListedOnceAndInOrder(t *testing.T) {
	cells := func(grid [][]int) []int { return slices.Concat(grid...) }
	checkListing(t, Permutations(), isPermutation, slices.Clone, map[int]uint64{0: 1, 1: 1, 4: 24, 9: 362_880, 14: 0, 21: 0})
	checkListing(t, Words(3), isTernaryWord, slices.Clone, map[int]uint64{-1: 0, 0: 1, 1: 3, 11: 177_147, 41: 0})
	checkListing(t, Grids(3), isTernaryGrid, cells, map[int]uint64{0: 1, 1: 3, 3: 19_683, 5: 0, math.MaxInt: 0})
	checkListing(t, Integers(), isNatural, func(n int) []int { return []int{n} }, map[int]uint64{0: 1, 77: 1})
}

func checkListing[V any](t *testing.T, kind Kind[V], isValid func(V) bool, numbers func(V) []int, counts map[int]uint64) {
	t.Helper()
	for n, want := range counts {
		var listed uint64
		var last []int
		for object := range chained(kind.Every(n)...) {
			if !isValid(object) || kind.Size(object) != n || listed > 0 && slices.Compare(last, numbers(object)) >= 0 {
				t.Fatalf("%s of size %d: %v follows %v", kind.Name(), n, object, last)
			}
			listed, last = listed+1, numbers(object)
		}
		if listed != want || kind.Count(n) != want {
			t.Errorf("%s of size %d: %d are listed and %d counted, want %d", kind.Name(), n, listed, kind.Count(n), want)
		}
	}
}

func TestDrawnAndSmallerObjectsAreOfTheirKind(t *testing.T) {
	checkDraws(t, Permutations(), isPermutation, 20, func(a, b []int) bool { return len(a) < len(b) })
	isLess := func(a, b []int) bool { return len(a) < len(b) || len(a) == len(b) && slices.Compare(a, b) < 0 }
	checkDraws(t, Words(3), isTernaryWord, 20, isLess)
	checkDraws(t, Grids(3), isTernaryGrid, 7, func(a, b [][]int) bool { return isLess(slices.Concat(a...), slices.Concat(b...)) })
	checkDraws(t, Integers(), isNatural, math.MaxInt, func(a, b int) bool { return a < b })
}

func checkDraws[V any](t *testing.T, kind Kind[V], isValid func(V) bool, maxSize int, isLess func(a, b V) bool) {
	t.Helper()
	draws := rapid.Custom(func(t *rapid.T) V { return kind.Draw(t, maxSize) })
	for seed := range 300 {
		object := draws.Example(seed)
		if !isValid(object) || kind.Size(object) > maxSize {
			t.Fatalf("%s: drew %v", kind.Name(), object)
		}
		before := fmt.Sprint(object)
		for smaller := range kind.Smaller(object) {
			if !isValid(smaller) || !isLess(smaller, object) {
				t.Fatalf("%s: %v shrinks to %v", kind.Name(), object, smaller)
			}
		}
		if fmt.Sprint(object) != before {
			t.Fatalf("%s: shrinking changed %s to %v", kind.Name(), before, object)
		}
	}
}

func TestCountsAreExactUpToTheirLimits(t *testing.T) {
	for _, test := range []struct {
		name      string
		got, want uint64
	}{
		{"the most words that can be listed", Words(2).Count(33), 1 << 33},
		{"too many words to list", Words(2).Count(34), 0},
		{"20!", permutations{}.Count(20), 2_432_902_008_176_640_000},
		{"21!, which overflows", permutations{}.Count(21), 0},
		{"grids of side 7", Grids(2).shape.Count(7), 1 << 49},
		{"grids of side 8, which overflow", Grids(2).shape.Count(8), 0},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, test.got, test.want)
		}
	}
}

func TestListedSizesKeepTheTotalWithinEachDepthsLimit(t *testing.T) {
	for _, test := range []struct {
		name string
		got  claim.PerDepth
		want [3]int
	}{
		{"1000 of each size", listable(func(int) uint64 { return 1000 }), [3]int{6, 100, 5000}},
		{"permutations", Permutations().Listed(), [3]int{7, 8, 10}}, // 5,913, 46,233 and 4,037,913 in all
		{"binary words", Words(2).Listed(), [3]int{11, 15, 21}},     // 2^(n+1) - 2 in all
		{"grids whose count overflows at side 2", Grids(70_000).Listed(), [3]int{1, 1, 1}},
	} {
		if got := [3]int{test.got.Quick, test.got.Standard, test.got.Deep}; got != test.want {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestBoardsPictureTheObject(t *testing.T) {
	at := func(column, row int, mark rune) reports.Piece {
		return reports.Piece{Square: reports.Square{Column: column, Row: row}, Mark: mark}
	}
	for _, test := range []struct {
		name      string
		got, want []reports.Board
	}{
		{"a permutation", Permutations().Boards([]int{2, 3, 1}), []reports.Board{{
			Columns: 3, Rows: 3,
			Pieces: []reports.Piece{at(1, 2, reports.Pawn), at(2, 3, reports.Pawn), at(3, 1, reports.Pawn)},
		}}},
		{"a word", Words(11).Boards([]int{9, 0}), []reports.Board{{
			Columns: 2, Rows: 1, Matrix: true, Pieces: []reports.Piece{at(1, 1, '9'), at(2, 1, '0')},
		}}},
		{"a grid, the first row on top", Grids(4).Boards([][]int{{0, 1}, {2, 3}}), []reports.Board{{
			Columns: 2, Rows: 2, Matrix: true,
			Pieces: []reports.Piece{at(1, 2, '0'), at(2, 2, '1'), at(1, 1, '2'), at(2, 1, '3')},
		}}},
		{"a letter above 9", Words(11).Boards([]int{0, 10}), nil},
		{"an empty grid", Grids(2).Boards(nil), nil},
		{"an integer", Integers().Boards(5), nil},
	} {
		if !reflect.DeepEqual(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, test.got, test.want)
		}
	}
}
