package far

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/ntt"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/progress"
)

// If a matrix has an annihilator of degree d, the state after n steps is a combination of the
// first d states. Its weights are the coefficients of x^n modulo the annihilator.

// advanceOrHalve is [localRun.advance] for a matrix that may have an annihilator.
func (run localRun) advanceOrHalve(m matrix, modulus uint64, column []uint64, from uint64, steps *big.Int) []uint64 {
	step, degree := m.mod(modulus), float64(m.annihilator.Degree())
	seconds := log2(steps)*(1e-6+degree*min(degree, 10*math.Log2(degree+1))*wordSeconds) + 2*degree*step.WalkCost()
	if m.annihilator == nil || size(steps)*step.WalkCost() <= seconds {
		return run.advance(step, column, from, steps)
	} else if !run.spend(seconds) {
		return column
	}
	h := halver{run.ctx, modulus, progress.Start(run.ctx, "halving the index", 2*uint64(steps.BitLen()))}
	defer h.task.Done()
	result, weights := make(poly.Word, len(column)), h.powerModulo(m.annihilator.Mod(modulus), steps)
	for _, state := range step.Walk(column, from) {
		check(run.ctx.Err())
		result.AddMultiple(state, weights[0], modulus)
		if weights = weights[1:]; len(weights) == 0 {
			break
		}
	}
	result[len(m.rows)] = modular.Mul(column[len(m.rows)], powWord(toWord(m.divisor[0], modulus), steps, modulus), modulus)
	return result
}

// A halver computes with polynomials modulo m.
type halver struct {
	ctx  context.Context
	m    uint64
	task *progress.Task
}

func (h halver) times(p, q []uint64) []uint64 {
	product, err := ntt.Product(h.ctx, p, q, h.m)
	check(cmp.Or(err, h.ctx.Err()))
	h.task.Add(1)
	return product
}

// reversed turns the coefficients round in place.
func reversed(p []uint64) []uint64 {
	slices.Reverse(p)
	return p
}

// powerModulo returns x^n modulo a monic polynomial of degree d >= 1, by the method of Bostan
// and Mori (2021). Let q be the polynomial with its coefficients reversed. The remainder,
// reversed, is q times the coefficients n-d+1..n of 1/q, cut off after d terms.
func (h halver) powerModulo(monic []uint64, n *big.Int) []uint64 {
	q := reversed(slices.Clone(monic))
	return reversed(h.times(q, h.reciprocalTail(q, n, 0))[:len(q)-1])
}

// reciprocalTail returns the d coefficients of 1/q that end at the power n>>level, for q of
// degree d with q(0) = 1. It halves that power by 1/q(x) = q(-x)/v(x^2).
func (h halver) reciprocalTail(q []uint64, n *big.Int, level int) []uint64 {
	d := len(q) - 1
	if level == n.BitLen() {
		return append(make([]uint64, d-1), 1)
	}
	mirrored, v := h.graeffe(q)
	half, spread := h.reciprocalTail(v, n, level+1), make([]uint64, 2*d) // the last 2d coefficients of 1/v(x^2)
	for i, c := range half {
		spread[2*i+1-int(n.Bit(level))] = c
	}
	return h.times(mirrored, spread)[d : 2*d]
}

// graeffe returns q(-x), and the v with v(x^2) = q(x)q(-x), whose roots are the squares of q's.
func (h halver) graeffe(q []uint64) (mirrored, v []uint64) {
	mirrored = slices.Clone(q)
	for i := 1; i < len(q); i += 2 {
		mirrored[i] = modular.Sub(0, q[i], h.m)
	}
	even, v := h.times(q, mirrored), make([]uint64, len(q))
	for i := range v {
		v[i] = even[2*i]
	}
	return mirrored, v
}
