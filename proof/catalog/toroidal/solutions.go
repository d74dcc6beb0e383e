package toroidal

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

func label(b torus.Board) string { return fmt.Sprintf("torus of side %d", b) }

func countBySearch(ctx context.Context, b torus.Board) (uint64, error) {
	return queen.Search{Side: b.Side(), Covers: b.Covers, FixedBy: orbit.Identity}.Count(ctx, label(b))
}

// A placement gives the row of each column's queen.
type placement = []int

// anchored lists, with bit masks, the solutions that have a queen on (0, 0), for N < 32. Of the N upward
// shifts of a solution, exactly one is anchored.
func anchored(b torus.Board) []iter.Seq[placement] { return queen.Torus(b.Side()).Solutions(0) }

// countByMasks counts the anchored solutions, each for its N shifts.
func countByMasks(ctx context.Context, b torus.Board) (uint64, error) {
	return jobs.Sum(ctx, label(b), anchored(b), func(placement) uint64 { return uint64(b) })
}

// countByCover counts solutions as exact covers of the 4N lines. It takes Polya's
// theorem for granted, so its zeros are no evidence for that theorem.
func countByCover(ctx context.Context, b torus.Board) (uint64, error) {
	if !b.IsCoprimeToSix() {
		return 0, nil
	}
	if !b.IsPrime() {
		return b.FixedBy(orbit.Identity).Count(ctx, label(b))
	}
	var pinned uint64
	for _, class := range slopeClasses(b) {
		solutions, err := countWithSlope(ctx, b, class[0])
		if err != nil {
			return 0, err
		}
		pinned += uint64(len(class)) * solutions
	}
	return uint64(b) * pinned, nil
}

// countWithSlope counts the solutions with queens on (0, 0) and (1, m), for odd N and
// 2 <= m <= N-2. The half turn that swaps those two keeps the column x = 1/2, and takes
// its row y to m-y; so one row of each such pair is enough.
func countWithSlope(ctx context.Context, b torus.Board, m int) (uint64, error) {
	task := progress.Start(ctx, fmt.Sprintf("%s, slope %d", label(b), m), uint64(b))
	defer task.Done()
	problem, pair := b.FixedBy(orbit.Identity), []grid.Cell{{}, {X: 1, Y: m}}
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
			problem.Taken = b.Lines(pair[0], pair[1], third)
			solutions, err := problem.Count(ctx, fmt.Sprintf("row %d", y))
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
				c := b.Apply(matrix, grid.Cell{X: 1, Y: class[i]})
				if m := b.Wrap(c.Y * int(modular.Inverse(uint64(c.X), uint64(b)))); !slices.Contains(class, m) {
					class = append(class, m)
				}
			}
		}
		classes = append(classes, class)
	}
	return classes
}
