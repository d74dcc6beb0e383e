package toroidal

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

// countByCover counts solutions as exact covers of the 4N lines. It takes Polya's
// theorem for granted, so its zeros are no evidence for that theorem.
func countByCover(ctx context.Context, b torus.Board) (uint64, error) {
	if !isCoprimeToSix(b) {
		return 0, nil
	}
	if !isPrime(b) {
		return b.Solutions().Count(ctx, label(b))
	}
	var anchored uint64
	for _, class := range slopeClasses(b) {
		solutions, err := countWithSlope(ctx, b, class[0])
		if err != nil {
			return 0, err
		}
		anchored += uint64(len(class)) * solutions
	}
	return uint64(b) * anchored, nil
}

func isCoprimeToSix(b torus.Board) bool { return b%2 != 0 && b%3 != 0 }

func isPrime(b torus.Board) bool { return b > 1 && len(b.Units()) == b.Side()-1 }

// countWithSlope counts the solutions with queens on (0, 0) and (1, m), for odd N and
// 2 <= m <= N-2. The half turn that swaps those two keeps the column x = 1/2, and takes
// its row y to m-y; so one row of each such pair is enough.
func countWithSlope(ctx context.Context, b torus.Board, m int) (uint64, error) {
	task := progress.Start(ctx, fmt.Sprintf("%s, slope %d", label(b), m), uint64(b))
	defer task.Done()
	tiling, pair := b.Solutions(), []grid.Cell{{}, {X: 1, Y: m}}
	var total uint64
	for y := range b.Side() {
		third, opposite := grid.Cell{X: (b.Side() + 1) / 2, Y: y}, b.Wrap(m-y)
		if y > opposite {
			continue
		}
		rows := uint64(2)
		if y == opposite {
			rows = 1
		}
		if b.IsFree(third, pair) {
			tiling.Taken = b.Lines(pair[0], pair[1], third)
			solutions, err := tiling.Count(ctx, fmt.Sprintf("row %d", y))
			if err != nil {
				return 0, err
			}
			total += rows * solutions
		}
		task.Add(rows)
	}
	return total, nil
}

// slopeClasses groups the slopes 2..N-2 of a prime N >= 5 that have equal counts. A
// matrix that keeps solutions takes (1, m) to some (x, y), and scaling by 1/x takes that
// to (1, y/x); so m and y/x are in one class.
func slopeClasses(b torus.Board) [][]int {
	matrices := []torus.Matrix{{A: 1, D: -1}, {B: 1, C: 1}, diagonalMap()}
	var classes [][]int
	for first := 2; first <= b.Side()-2; first++ {
		if slices.Contains(slices.Concat(classes...), first) {
			continue
		}
		class := []int{first}
		for i := 0; i < len(class); i++ { // the class grows
			for _, matrix := range matrices {
				if m := slope(b, b.Apply(matrix, grid.Cell{X: 1, Y: class[i]})); !slices.Contains(class, m) {
					class = append(class, m)
				}
			}
		}
		classes = append(classes, class)
	}
	return classes
}

// slope returns y/x, where x is a unit.
func slope(b torus.Board, c grid.Cell) int {
	for m := range b.Side() {
		if b.Wrap(m*c.X) == c.Y {
			return m
		}
	}
	panic("toroidal: internal error: a cell has no slope")
}
