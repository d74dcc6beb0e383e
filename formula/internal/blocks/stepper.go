package blocks

import (
	"context"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/progress"
)

// A stepper is a system modulo a number above 1. The divisor is one more entry on the diagonal.
type stepper struct {
	size       int
	entries    []entry // those that are not zero
	modulus    uint64
	leastPrime uint64 // of the modulus: every smaller number has a reciprocal
}

type entry struct {
	row, column int
	polynomial  poly.Word // its last coefficient is not 0
}

func newStepper(system System, modulus, leastPrime uint64) stepper {
	s := stepper{size: len(system.Step), modulus: modulus, leastPrime: leastPrime}
	for row, polynomials := range system.Step {
		for column, polynomial := range polynomials {
			s.add(row, column, polynomial)
		}
	}
	if system.Divisor != nil {
		s.add(s.size, s.size, system.Divisor)
		s.size++
	}
	return s
}

func (s *stepper) add(row, column int, polynomial poly.Word) {
	reduced := make(poly.Word, len(polynomial))
	for power, coefficient := range polynomial {
		reduced[power] = coefficient % s.modulus
	}
	if reduced = reduced.Trim(); len(reduced) > 0 {
		s.entries = append(s.entries, entry{row: row, column: column, polynomial: reduced})
	}
}

// apply multiplies the operand by the steps from, ..., from+steps-1. Each plan takes as many whole
// blocks as there are, and leaves the rest to a smaller one.
func (s stepper) apply(ctx context.Context, operand matrix, from, steps uint64) (matrix, error) {
	for {
		plan := s.choosePlan(steps, len(operand[0]))
		if plan.blocks == 0 {
			return s.applyOneByOne(ctx, operand, from, steps)
		}
		product, err := s.multiplyBlocks(ctx, plan, from)
		if err != nil {
			return nil, err
		}
		operand, from, steps = product.times(operand, s.modulus), from+plan.steps(), steps-plan.steps()
	}
}

// applyOneByOne is the plain version of apply. It overwrites the operand.
func (s stepper) applyOneByOne(ctx context.Context, operand matrix, from, steps uint64) (matrix, error) {
	const stride = 1 << 10 // steps between looks at the context
	var task *progress.Task
	if steps >= stride {
		task = progress.Start(ctx, "stepping", steps)
		defer task.Done()
	}

	next := newMatrix(len(operand), len(operand[0]))
	for done := range steps {
		if done%stride == stride-1 {
			task.Add(stride)
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		for _, row := range next {
			clear(row)
		}
		for _, e := range s.entries {
			next[e.row].AddMultiple(operand[e.column], e.polynomial.At(from+done, s.modulus), s.modulus)
		}
		operand, next = next, operand
	}
	return operand, nil
}
