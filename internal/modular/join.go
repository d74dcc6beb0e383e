package modular

// Embed returns the number below m that is x modulo a factor of m, and 0 modulo m/factor, which is
// coprime to the factor. By the Chinese remainder theorem, such numbers add up to any residue.
func Embed(x, factor, m uint64) uint64 {
	others := m / factor
	return others * Mul(Inverse(others, factor), x, factor)
}
