package lift

import "math/big"

// Scale reads residues modulo one prime as fractions, with no margin, and returns their common
// denominator modulo that prime. It is not 0, but may be of no use: any residue passes for some fraction.
func Scale(values []*big.Int, prime *big.Int) *big.Int {
	bound, common := new(big.Int).Rsh(prime, 1), big.NewInt(1)
	bound.Sqrt(bound)
	for _, value := range values {
		scaled := new(big.Int).Mul(value, common)
		common.Mul(common, denominator(scaled.Mod(scaled, prime), prime, bound)).Mod(common, prime)
	}
	return common
}
