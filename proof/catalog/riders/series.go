package riders

import "math/big"

// A series counts placements on some part of a board: entry j is for j pieces.
type series []*big.Int

// emptyPart returns the series, up to q pieces, of a part without cells.
func emptyPart(q int) series {
	s := make(series, q+1)
	for j := range s {
		s[j] = new(big.Int)
	}
	s[0].SetInt64(1)
	return s
}

// times returns the series of two parts, neither of which attacks the other. Both
// series go up to the same number of pieces.
func (s series) times(other series) series {
	product := make(series, len(s))
	for j := range product {
		product[j] = new(big.Int)
		for i := range j + 1 {
			product[j].Add(product[j], new(big.Int).Mul(s[i], other[j-i]))
		}
	}
	return product
}
