package formula

import (
	"context"
	"math/big"

	"example.com/openchess.git/formula/internal/blocks"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/modular"
)

// Modulo a prime power, k! is 0 from some k on, and !k no longer changes. So the modulus
// is split into coprime parts that each stop as early as they can, and the Chinese
// remainder theorem joins their results.

// A part is a factor of the modulus, with the steps that it needs.
type part struct{ modulus, steps uint64 }

// vanishesAt returns the least k whose factorial the prime power divides. It is at most
// Exponent*Prime, and so at most the power itself.
func vanishesAt(power factor.Power) uint64 {
	var k uint64
	for missing := power.Exponent; missing > 0; {
		k += power.Prime
		for rest := k; rest%power.Prime == 0; rest /= power.Prime {
			missing--
		}
	}
	return k
}

// vanishingPoint returns the least k whose factorial the modulus divides.
func vanishingPoint(modulus uint64) uint64 {
	var k uint64
	for _, power := range factor.Of(modulus) {
		k = max(k, vanishesAt(power))
	}
	return k
}

// plan splits the modulus. The prime powers that need all n steps take them together.
func plan(n, modulus uint64) []part {
	var parts []part
	whole := part{modulus: 1, steps: n}
	for _, power := range factor.Of(modulus) {
		if k := vanishesAt(power); k < n {
			parts = append(parts, part{power.Value(), k})
		} else {
			whole.modulus *= power.Value()
		}
	}
	if whole.modulus > 1 {
		parts = append(parts, whole)
	}
	return parts
}

// residues takes the step from (k!, !k) to ((k+1) * k!, !k + k!).
func (p part) residues(ctx context.Context) (residues, error) {
	one, kPlusOne := poly.Word{1}, poly.Word{1, 1}
	step := blocks.Step{Modulus: p.modulus, Rows: []blocks.Row{
		{{Column: 0, Value: kPlusOne}},
		{{Column: 0, Value: one}, {Column: 1, Value: one}},
	}}
	state, err := step.Advance(ctx, []uint64{1, 0}, 0, new(big.Int).SetUint64(p.steps))
	if err != nil {
		return residues{}, err
	}
	return residues{factorial: state[0], left: state[1]}, nil
}

func fastResidues(ctx context.Context, n, modulus uint64) (residues, error) {
	var sum residues
	for _, part := range plan(n, modulus) {
		r, err := part.residues(ctx)
		if err != nil {
			return residues{}, err
		}
		sum.factorial = modular.Add(sum.factorial, modular.Embed(r.factorial, part.modulus, modulus), modulus)
		sum.left = modular.Add(sum.left, modular.Embed(r.left, part.modulus, modulus), modulus)
	}
	return sum, nil
}
