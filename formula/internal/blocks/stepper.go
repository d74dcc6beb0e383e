package blocks

import (
	"context"
	"math/big"
	"slices"

	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/progress"
)

// A stepper is a step, with the power of the least prime in its modulus. Every number below that prime has a reciprocal.
type stepper struct {
	Step
	least factor.Power
}

// after returns from + steps, modulo the modulus.
func (s Step) after(from, steps uint64) uint64 { return modular.Add(from, steps%s.Modulus, s.Modulus) }

// apply is the [method] of blocks. Each plan takes as many whole blocks as there are, and leaves the rest to a smaller one.
func (s stepper) apply(ctx context.Context, operand matrix, from uint64, count *big.Int) (matrix, error) {
	for steps := count.Uint64(); ; {
		plan := s.choosePlan(steps, len(operand))
		if plan.blocks == 0 {
			return s.applyOneByOne(ctx, operand, from, new(big.Int).SetUint64(steps))
		}
		product, err := s.multiplyBlocks(ctx, plan, from)
		if err != nil {
			return nil, err
		}
		operand, from, steps = product.times(operand, s.Modulus), s.after(from, plan.steps()), steps-plan.steps()
	}
}

// applyOneByOne is the [method] that walks.
func (s Step) applyOneByOne(ctx context.Context, operand matrix, from uint64, count *big.Int) (result matrix, err error) {
	const stride = 1 << 10 // steps between looks at the context
	var task *progress.Task
	if count.Uint64() >= stride {
		task = progress.Start(ctx, "stepping", count.Uint64()*uint64(len(operand)))
		defer task.Done()
	}
	for _, first := range operand {
		left := count.Uint64()
		for _, column := range s.Walk(first, from) {
			if left == 0 || left%stride == 0 && ctx.Err() != nil {
				result = append(result, slices.Clone(column))
				break
			} else if left%stride == 0 {
				task.Add(stride)
			}
			left--
		}
	}
	return result, ctx.Err()
}
