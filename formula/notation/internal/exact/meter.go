// Package exact computes with fractions, square roots and i without rounding, within a limit of work.
package exact

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"example.com/openchess.git/internal/bigmul"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/panics"
)

// These match, under [errors.Is], the two ways in which an expression can lack an exact value.
var (
	ErrUndefined = errors.New("it has no value")
	ErrUndecided = errors.New("it cannot be decided exactly")
)

// ErrWork is the refusal of a computation that has used up its work.
var ErrWork = limit.Errorf("it needs more work than the limit allows")

// A cause is a text that matches one of the errors above.
type cause struct {
	kind error
	text string
}

func (c cause) Error() string { return c.text }
func (c cause) Unwrap() error { return c.kind }

// A Meter does arithmetic and counts its work, so that a limit gives the same result on every
// machine. A unit of work is one product of 64-bit words, or about a nanosecond.
//
// Its operations return no errors. One that fails ends the enclosing [Meter.Run].
type Meter struct {
	ctx       context.Context
	maxDigits int
	left      int64
	sinceLook int64 // the work since it last looked at ctx
}

const (
	overhead  = 80 // the work of an operation on the smallest numbers
	lookEvery = 1 << 20
)

// NewMeter returns a meter that allows so much work, and numbers of about so many digits.
func NewMeter(ctx context.Context, work int64, maxDigits int) *Meter {
	return &Meter{ctx: ctx, left: work, maxDigits: maxDigits}
}

type failure struct{ err error }

// Run calls compute, and returns the error of the operation that failed in it, if any did.
func (m *Meter) Run(compute func()) error {
	failed, _ := panics.Bailout[failure](compute)
	return failed.err
}

// Fail ends the enclosing [Meter.Run] with an error.
func (m *Meter) Fail(err error) { panic(failure{err}) }

// Failf fails with a text that matches the given error.
func (m *Meter) Failf(kind error, format string, args ...any) {
	m.Fail(cause{kind, fmt.Sprintf(format, args...)})
}

// Left returns how much work may still be done.
func (m *Meter) Left() int64 { return m.left }

// Allow sets how much work may still be done.
func (m *Meter) Allow(work int64) { m.left = work }

// Spend counts work that is about to be done.
func (m *Meter) Spend(work int64) {
	if m.left -= work; m.left < 0 {
		m.Fail(ErrWork)
	}
	if m.sinceLook += work; m.sinceLook > lookEvery {
		m.sinceLook = 0
		if err := m.ctx.Err(); err != nil {
			m.Fail(err)
		}
	}
}

// Foresee fails at once if work that must still come is more than is left.
func (m *Meter) Foresee(work float64) {
	if work > float64(m.left) {
		m.Fail(ErrWork)
	}
}

// CheckSize fails if a number of so many bits is too large.
func (m *Meter) CheckSize(bits float64) {
	if bits > float64(m.maxDigits)*3.322+2 { // log2(10) < 3.322
		m.Fail(limit.Errorf("it has more than %s digits", spell(m.maxDigits)))
	}
}

func spell(count int) string {
	const million = 1_000_000
	switch {
	case count == million:
		return "a million"
	case count%million == 0:
		return fmt.Sprintf("%d million", count/million)
	}
	return fmt.Sprint(count)
}

func words(x *big.Int) int64 { return int64(x.BitLen())/64 + 1 }

// productWork is the work of multiplying numbers of so many words: by the school method, by
// Karatsuba's, or by FFT.
func productWork(a, b int64) int64 {
	long, short := max(a, b), min(a, b)
	if short <= 64 {
		return overhead + long*(short+1)
	}
	return long * int64(min(5.6*math.Pow(float64(short), 0.585), 50*math.Log2(float64(short))))
}

func (m *Meter) mulInt(a, b *big.Int) *big.Int {
	m.CheckSize(float64(a.BitLen() + b.BitLen()))
	m.Spend(productWork(words(a), words(b)))
	return bigmul.Mul(a, b)
}

func (m *Meter) addInt(a, b *big.Int) *big.Int {
	m.Spend(overhead + 2*max(words(a), words(b)))
	return new(big.Int).Add(a, b)
}

// divInt returns the quotient rounded down, for b > 0, and the remainder.
func (m *Meter) divInt(a, b *big.Int) (quotient, remainder *big.Int) {
	length := max(1, words(a)-words(b))
	long, short := max(length, words(b)), min(length, words(b))
	m.Spend(overhead + 3*long*int64(min(float64(short+1), 5.6*math.Pow(float64(short), 0.585))))
	if short < 2000 || a.Sign() < 0 {
		return new(big.Int).DivMod(a, b, new(big.Int))
	}
	return bigmul.QuoRem(a, b)
}

func (m *Meter) gcdInt(a, b *big.Int) *big.Int {
	m.Spend(2*overhead + 4*words(a)*words(b) + 400*(min(words(a), words(b))-1))
	return new(big.Int).GCD(nil, nil, a, b)
}

// log2 returns about log2|x|, for x other than 0.
func log2(x *big.Int) float64 {
	excess := max(0, x.BitLen()-64)
	leading, _ := new(big.Int).Rsh(x, uint(excess)).Float64()
	return float64(excess) + math.Log2(math.Abs(leading))
}
