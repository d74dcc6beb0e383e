package holonomic

import "context"

// Dependency is [System.Annihilator] for a caller that shifts by itself: each call of next gives
// the value at one index further. The polynomials may have negative exponents.
func Dependency(ctx context.Context, first Polynomial, next func() Polynomial) (Operator, error) {
	shift := func(Polynomial) (Polynomial, error) { return next(), nil }
	return firstDependency(ctx, first, shift, func(Monomial) bool { return true })
}
