package blocks

import (
	"context"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

// directBlocks computes consecutive blocks, the first of which starts at step from. It takes one
// step at a time, in all blocks at once.
func (s stepper) directBlocks(ctx context.Context, from uint64, count int, length uint64) (batch, error) {
	ring := modular.NewRing(s.Modulus)
	x, scratch := make([]uint64, count), make([]uint64, count)
	product, next, step := new(buffer), new(buffer), new(buffer)
	for done := range length {
		if err := ctx.Err(); err != nil {
			return batch{}, err
		}
		ring.Progression(x, ring.Element(s.after(from, done)), ring.Element(length))
		step.reset(len(s.Rows), count)
		for i, row := range s.Rows {
			for _, e := range row {
				if p := e.Value.Trim(); len(p) > 0 {
					atEach(p, step.open(i*step.size+e.Column), x, scratch, ring)
				}
			}
		}
		if done == 0 {
			product, step = step, product
			continue
		}
		next.setProducts(step.batch, product.batch, ring)
		product, next = next, product
	}
	return product.batch, nil
}

// atEach sets dst[i] to the value at x[i], by Horner's rule. Both are elements of the ring.
func atEach(p poly.Word, dst, x, scratch []uint64, ring modular.Ring) {
	fill(dst, ring.Element(p[len(p)-1]))
	for power := len(p) - 2; power >= 0; power-- {
		copy(scratch, dst)
		fill(dst, ring.Element(p[power]))
		ring.AddProducts(dst, scratch, x)
	}
}

func fill(dst []uint64, word uint64) {
	for i := range dst {
		dst[i] = word
	}
}
