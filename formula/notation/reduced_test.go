package notation

import (
	"iter"
	"math/big"
)

func reduced(terms iter.Seq2[*big.Int, error], modulus uint64) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		for term, err := range terms {
			if err == nil && modulus != 0 {
				term = new(big.Int).Mod(term, new(big.Int).SetUint64(modulus))
			}
			if !yield(term, err) {
				return
			}
		}
	}
}
