package riders

import (
	"fmt"
	"math/big"
)

// A quasipolynomial is a numerator over a denominator. The numerator's coefficients,
// from the highest power of n down, are the fixed ones and then varying[n mod period].
type quasipolynomial struct {
	denominator int64
	fixed       []int64
	varying     [][]int64 // one list for each remainder; none if the period is 1
}

// at returns the value at any integer n. It fails if that is not a whole number.
func (f quasipolynomial) at(n *big.Int) (*big.Int, error) {
	numerator := new(big.Int)
	horner := func(coefficients []int64) {
		for _, c := range coefficients {
			numerator.Mul(numerator, n)
			numerator.Add(numerator, big.NewInt(c))
		}
	}
	horner(f.fixed)
	if period := int64(len(f.varying)); period > 0 {
		class := new(big.Int).Mod(n, big.NewInt(period))
		horner(f.varying[class.Int64()])
	}
	value, remainder := new(big.Int).QuoRem(numerator, big.NewInt(f.denominator), new(big.Int))
	if remainder.Sign() != 0 {
		return nil, fmt.Errorf("the formula gives %v/%d at n = %v, which is not a whole number", numerator, f.denominator, n)
	}
	return value, nil
}

// queenFormulas and bishopFormulas are by the number of pieces.
var queenFormulas = [...]quasipolynomial{
	2: {denominator: 6, fixed: []int64{3, -10, 9, -2, 0}},
	3: {denominator: 12, fixed: []int64{2, -20, 79, -150, 132}, varying: [][]int64{{-40, 0}, {-46, 3}}},
	4: {denominator: 1080, fixed: []int64{45, -900, 7800, -37836, 110295}, varying: [][]int64{
		{-190760, 176670, -63684, 0},
		{-191300, 182340, -80724, 10280},
		{-190760, 176670, -65604, 1120},
		{-191300, 182340, -78804, 7560},
		{-190760, 176670, -65604, 2720},
		{-191300, 182340, -80724, 8680},
	}},
}

var bishopFormulas = [...]quasipolynomial{
	2: {denominator: 6, fixed: []int64{3, -4, 3, -2, 0}},
	3: {denominator: 12, fixed: []int64{2, -8, 15, -20, 16, -8}, varying: [][]int64{{0}, {3}}},
	4: {denominator: 360, fixed: []int64{15, -120, 440, -1044, 1775, -2100}, varying: [][]int64{
		{1640, -696, 0},
		{1730, -1056, 360},
	}},
}

// rooksByFormula returns q! C(n, q)^2. After i rooks it holds i! C(n, i)^2, so each
// division is exact.
func rooksByFormula(q int, n *big.Int) *big.Int {
	ways := big.NewInt(1)
	for i := range int64(q) {
		free := new(big.Int).Sub(n, big.NewInt(i))
		ways.Mul(ways, free)
		ways.Mul(ways, free)
		ways.Quo(ways, big.NewInt(i+1))
	}
	return ways
}
