package far

import (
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

func (w wordMatrix) byHalving(from uint64, steps *big.Int) route {
	degree := float64(len(w.annihilator) - 1)
	seconds := log2(steps)*(1e-6+degree*min(degree, 10*math.Log2(degree+1))*wordSeconds) + 2*degree*w.stepSeconds()
	return route{seconds, func(ctx context.Context, s scaled) (scaled, error) {
		weights, err := powerModulo(ctx, w.annihilator, steps, w.m)
		if err != nil {
			return scaled{}, err
		}
		divisor := powWord(w.divisorAt(0), steps, w.m)
		result := scaled{make([]uint64, len(s.entries)), modular.Mul(s.divisor, divisor, w.m)}
		walker := w.walk(s, from)
		for _, weight := range weights {
			poly.Word(result.entries).AddMultiple(walker.state.entries, weight, w.m)
			if walker.step(); ctx.Err() != nil {
				return scaled{}, ctx.Err()
			}
		}
		return result, nil
	}}
}

// powerModulo returns x^n modulo a monic polynomial of degree d >= 1, by the method of Bostan
// and Mori (2021). Let q be the polynomial with its coefficients reversed. The remainder,
// reversed, is q times the coefficients n-d+1..n of 1/q, cut off after d terms.
func powerModulo(ctx context.Context, monic poly.Word, n *big.Int, m uint64) ([]uint64, error) {
	q := slices.Clone(monic)
	slices.Reverse(q)
	task := progress.Start(ctx, "halving the index", 2*uint64(n.BitLen()))
	defer task.Done()
	tail, err := reciprocalTail(ctx, q, n, 0, m, task)
	if err != nil {
		return nil, err
	}
	remainder, err := ntt.Product(ctx, q, tail, m)
	if err != nil {
		return nil, err
	}
	remainder = remainder[:len(tail)]
	slices.Reverse(remainder)
	return remainder, nil
}

// reciprocalTail returns the d coefficients of 1/q that end at the power n>>level, for q of
// degree d with q(0) = 1. It halves that power by 1/q(x) = q(-x)/v(x^2).
func reciprocalTail(ctx context.Context, q []uint64, n *big.Int, level int, m uint64, task *progress.Task) ([]uint64, error) {
	d := len(q) - 1
	if level == n.BitLen() {
		return append(make([]uint64, d-1), 1), nil
	}
	mirrored, v, err := graeffe(ctx, q, m)
	if err != nil {
		return nil, err
	}
	task.Add(1)
	half, err := reciprocalTail(ctx, v, n, level+1, m, task)
	if err != nil {
		return nil, err
	}
	spread := make([]uint64, 2*d) // the last 2d coefficients of 1/v(x^2)
	for i, c := range half {
		spread[2*i+1-int(n.Bit(level))] = c
	}
	product, err := ntt.Product(ctx, mirrored, spread, m)
	if err != nil {
		return nil, err
	}
	task.Add(1)
	return product[d : 2*d], ctx.Err()
}

// graeffe returns q(-x), and the v with v(x^2) = q(x)q(-x), whose roots are the squares of q's.
func graeffe(ctx context.Context, q []uint64, m uint64) (mirrored, v []uint64, err error) {
	mirrored = slices.Clone(q)
	for i := 1; i < len(q); i += 2 {
		mirrored[i] = modular.Sub(0, q[i], m)
	}
	even, err := ntt.Product(ctx, q, mirrored, m)
	if err != nil {
		return nil, nil, err
	}
	v = make([]uint64, len(q))
	for i := range v {
		v[i] = even[2*i]
	}
	return mirrored, v, ctx.Err()
}
