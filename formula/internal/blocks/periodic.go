package blocks

import (
	"context"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
)

// Modulo a prime p the steps repeat after p of them, so n steps are a power of one matrix. Modulo
// p^e they nearly repeat. Let T(i) be the product of the p steps from x = ip on. It is a polynomial
// in ip, so its coefficient of i^k is a multiple of p^k, and its degree modulo p^e is below e.
//
// The same holds of T(i+1), and of T(2i+1)T(2i). So e values stand for all, the next ones follow by
// differences, which need no division, and joining neighbours halves the number of periods that remain.

// applyByPeriods is the [method] for a modulus that is a prime power. A lap is as many steps as the modulus,
// after which they repeat exactly.
func (s stepper) applyByPeriods(ctx context.Context, operand matrix, from uint64, count *big.Int) (_ matrix, err error) {
	p, m, unit := s.least.Prime, s.Modulus, identity(len(s.Rows))
	known := make([]matrix, s.least.Exponent)
	for i := range known {
		if known[i], err = s.apply(ctx, unit, s.after(from, uint64(i)*p), new(big.Int).SetUint64(p)); err != nil {
			return nil, err
		}
	}
	laps, rest := new(big.Int).QuoRem(count, new(big.Int).SetUint64(m), new(big.Int))
	if laps.Sign() > 0 {
		lap := s.multiplyPeriods(ctx, unit, known, new(big.Int).SetUint64(m/p))
		operand = s.multiplyPeriods(ctx, operand, []matrix{lap}, laps)
	}
	periods, last := rest.Uint64()/p, rest.Uint64()%p
	operand = s.multiplyPeriods(ctx, operand, known, new(big.Int).SetUint64(periods))
	return s.apply(ctx, operand, s.after(from, periods*p), new(big.Int).SetUint64(last))
}

// multiplyPeriods multiplies the operand by T(0), ..., T(count-1), given the first of them. It stops short if ctx ends.
func (s stepper) multiplyPeriods(ctx context.Context, operand matrix, known []matrix, count *big.Int) matrix {
	known = slices.Clone(known)
	for bit := 0; bit < count.BitLen() && ctx.Err() == nil; bit++ {
		values := poly.Extrapolate(known, 2*len(known)+1, func(a, b matrix) matrix { return a.minus(b, s.Modulus) })
		if count.Bit(bit) == 1 {
			operand, values = values[0].times(operand, s.Modulus), values[1:]
		}
		for i := range known {
			known[i] = values[2*i+1].times(values[2*i], s.Modulus)
		}
	}
	return operand
}

func (s stepper) periodsCost(count *big.Int) float64 {
	size, e := float64(len(s.Rows)), float64(s.least.Exponent)
	halvings := e*float64(min(count.BitLen(), 64)) + float64(count.BitLen())
	return (e+1)*s.choosePlan(s.least.Prime, len(s.Rows)).cost + halvings*size*size*size*plainCost
}
