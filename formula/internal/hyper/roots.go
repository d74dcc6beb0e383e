package hyper

import (
	"context"
	"math/big"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
)

// Roots returns the integers x >= 0 at which a polynomial other than 0 vanishes, in rising order.
//
// Let V(a) be the [Variations] at a. By Budan's theorem, p has at most
// V(a) - V(b) roots in a < x <= b, and none above a if V(a) = 0.
func Roots(ctx context.Context, p poly.Poly) (roots []int64, err error) {
	const farthest = 1 << 44
	end := int64(1)
	for ; Variations(p, end) > 0; end *= 4 {
		if end >= farthest {
			return nil, limit.Errorf("a recurrence changes its sign at an index that is too large")
		}
	}
	var search func(a, b int64, atA, atB int)
	search = func(a, b int64, atA, atB int) {
		switch {
		case atA == atB || ctx.Err() != nil:
		case a+1 < b:
			middle := (a + b) / 2
			atMiddle := Variations(p, middle)
			search(a, middle, atA, atMiddle)
			search(middle, b, atMiddle, atB)
		case p.At(big.NewInt(b)).Sign() == 0:
			roots = append(roots, b)
		}
	}
	if p[0].Sign() == 0 {
		roots = append(roots, 0)
	}
	search(0, end, Variations(p, 0), 0)
	return roots, ctx.Err()
}

// Variations counts the changes of sign among the coefficients of p(x+at).
func Variations(p poly.Poly, at int64) (count int) {
	previous := 0
	for _, c := range p.Shift(big.NewInt(at)) {
		if c.Sign()*previous < 0 {
			count++
		}
		if c.Sign() != 0 {
			previous = c.Sign()
		}
	}
	return count
}
