package blocks

import (
	"context"
	"math/big"

	"example.com/openchess.git/formula/internal/poly"
)

// A System is a [Step] with all its entries, and without its modulus.
type System struct{ Step [][]poly.Word }

// Advance is [Step.Advance] from step 0.
func (s System) Advance(ctx context.Context, state []uint64, steps, m uint64) ([]uint64, uint64, error) {
	step := Step{make([]Row, len(s.Step)), m}
	for i, row := range s.Step {
		for j, value := range row {
			step.Rows[i] = append(step.Rows[i], Entry{j, value})
		}
	}
	state, err := step.Advance(ctx, state, 0, new(big.Int).SetUint64(steps))
	return state, 1, err
}
