package far

import (
	"math"
	"math/big"

	"example.com/openchess.git/internal/bigmul"
)

func one() *big.Int { return big.NewInt(1) }

func isOne(x *big.Int) bool { return x.IsInt64() && x.Int64() == 1 }

func fromWord(x uint64) *big.Int { return new(big.Int).SetUint64(x) }

// toWord returns x mod m.
func toWord(x *big.Int, m uint64) uint64 {
	if x.IsUint64() {
		return x.Uint64() % m
	}
	return new(big.Int).Mod(x, fromWord(m)).Uint64()
}

func plus(x, y *big.Int) *big.Int { return new(big.Int).Add(x, y) }

func minus(x, y *big.Int) *big.Int { return new(big.Int).Sub(x, y) }

func times(x, y *big.Int) *big.Int { return bigmul.Mul(x, y) }

func least(x, y *big.Int) *big.Int {
	if x.Cmp(y) < 0 {
		return x
	}
	return y
}

// size returns |x| for estimates. It is capped, so that products of a few sizes stay finite.
func size(x *big.Int) float64 {
	value, _ := x.Float64()
	return min(math.Abs(value), 1e60)
}

// log2 returns the binary logarithm of |x|, or 0 for x = 0.
func log2(x *big.Int) float64 {
	if x.BitLen() > 64 {
		return float64(x.BitLen())
	}
	return math.Log2(max(1, size(x)))
}

// raise returns x^exponent, for exponent >= 0.
func raise(x, exponent *big.Int) *big.Int {
	power := one()
	for i := exponent.BitLen() - 1; i >= 0; i-- {
		if power = times(power, power); exponent.Bit(i) == 1 {
			power = times(power, x)
		}
	}
	return power
}

// strip divides x, which is not 0, by p as often as it can, and says how often that was.
func strip(x, p *big.Int) (rest *big.Int, count int64) {
	quotient, remainder := new(big.Int).QuoRem(x, p, new(big.Int))
	if remainder.Sign() != 0 {
		return x, 0
	}
	rest, pairs := strip(quotient, times(p, p))
	if quotient, remainder = new(big.Int).QuoRem(rest, p, remainder); remainder.Sign() == 0 {
		return quotient, 2*pairs + 2
	}
	return rest, 2*pairs + 1
}

// divide returns x/y, and whether that is an integer.
func divide(x, y *big.Int) (*big.Int, bool) {
	quotient, remainder := bigmul.QuoRem(x, y)
	return quotient, remainder.Sign() == 0
}

// powWord returns x^exponent mod m, for exponent >= 0.
func powWord(x uint64, exponent *big.Int, m uint64) uint64 {
	return new(big.Int).Exp(fromWord(x), exponent, fromWord(m)).Uint64()
}
