package far

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"

	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/modular"
)

// A Sequence gives recipes for its terms.
type Sequence interface {
	// At returns the term at n.
	At(ctx context.Context, n *big.Int) (Number, error)

	// Linear returns a system for some terms from n on, if there is one.
	Linear(ctx context.Context, n *big.Int) (Linear, bool)
}

// Refuse returns an error, at once, if the term at n is out of reach. A modulus of 0 asks
// for the exact term. Other errors may also be seen at once, or only by [Terms].
func Refuse(ctx context.Context, s Sequence, n *big.Int, modulus uint64) error {
	_, err := Seconds(ctx, s, n, modulus)
	return err
}

// Seconds is [Refuse], with an estimate of the time that the term takes on one core.
func Seconds(ctx context.Context, s Sequence, n *big.Int, modulus uint64) (float64, error) {
	x, err := s.At(ctx, n)
	if err != nil {
		return 0, err
	}
	_, seconds, err := newEvaluator(ctx, modulus).choose(x)
	return seconds, err
}

// Terms yields the terms at n, n+1, ..., and ends after its first error. A modulus of 0 asks
// for exact terms. A term that is seen not to be an integer is an error.
func Terms(ctx context.Context, s Sequence, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return terms(ctx, s, n, modulus, false)
}

// Fractions is [Terms], but the residue of a fraction u/v is that of u times the inverse of v.
func Fractions(ctx context.Context, s Sequence, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return terms(ctx, s, n, modulus, true)
}

func terms(ctx context.Context, s Sequence, n *big.Int, modulus uint64, fractions bool) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		// Terms come one by one at first, and whenever stepping in words cannot go on.
		// If that happens again and again, it is tried less and less often.
		const leastWait = 16
		e, n := newEvaluator(ctx, modulus), new(big.Int).Set(n)
		e.fractions = fractions
		for alone, wait, next := 0, leastWait, leastWait; ; alone++ {
			if alone >= next && e.allowance == 0 && modulus > 1 {
				stepped := 0
				for residue := range e.stepping(ctx, s, n) {
					if !yield(fromWord(residue), nil) {
						return
					}
					stepped++
				}
				n = plus(n, big.NewInt(int64(stepped)))
				if wait *= 2; stepped > 4*wait {
					wait = leastWait
				}
				next = alone + wait
			}
			term, err := e.term(ctx, s, n, alone < leastWait && !fractions)
			if !yield(term, err) || err != nil {
				return
			}
			n = plus(n, one())
		}
	}
}

// term returns the term at n. If asked to, it probes for a denominator that a residue would hide.
func (e *evaluator) term(ctx context.Context, s Sequence, n *big.Int, probe bool) (term *big.Int, err error) {
	x, err := s.At(ctx, n)
	if err != nil {
		return nil, err
	}
	term, exactly, err := e.integer(x)
	if err == nil && probe && !exactly {
		err = e.probe(x, n)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, ErrFraction):
		return nil, fmt.Errorf("a(%v) is %w", n, err)
	case err != nil:
		return nil, err
	}
	return term, nil
}

// stepping yields the residues from n on by stepping in words, as long as every divisor is
// coprime to the modulus. A batch of terms shares one inverse.
func (e *evaluator) stepping(ctx context.Context, s Sequence, n *big.Int) iter.Seq[uint64] {
	const batch = 256
	return func(yield func(uint64) bool) {
		l, ok := s.Linear(ctx, n)
		if !ok || !l.Holds(n) {
			return
		}
		steps, turn := l.place(n)
		start, err := e.state(l.system, steps)
		if err != nil {
			return
		}
		m, outputs, left := e.modulus, cleared(l.outputs...), math.MaxInt32
		if l.End != nil {
			left = int(min(size(minus(l.End, n)), math.MaxInt32))
		}
		rows, below := outputs.mod(m).Rows[:len(l.outputs)], outputs.divisor.Mod(m)
		var numerators, divisors []uint64
		for k, state := range l.system.mod(m).Walk(start, toWord(steps, m)) {
			for _, output := range rows[turn:] {
				numerators = append(numerators, output.Dot(k, state, m))
				divisors = append(divisors, modular.Mul(below.At(k, m), state[len(state)-1], m))
			}
			if turn = 0; len(numerators) < batch {
				continue
			}
			residues := divideAll(numerators, divisors, m)
			for _, residue := range residues {
				if left--; !yield(residue) || left == 0 {
					return
				}
			}
			if len(residues) < len(numerators) || ctx.Err() != nil {
				return
			}
			numerators, divisors = numerators[:0], divisors[:0]
		}
	}
}

// state returns the residues of a system's state after so many steps. Only its outputs need be integers.
func (e *evaluator) state(s *system, steps *big.Int) (state []uint64, err error) {
	inner := *e
	inner.fractions = true
	for i := range s.start {
		residue, _, err := inner.integer(s.at(steps, only(i)))
		if err != nil {
			return nil, err
		}
		state = append(state, residue.Uint64())
	}
	return append(state, 1), nil
}

// divideAll returns the quotients modulo m, up to the first divisor that is not coprime to m.
// It inverts only the product of the divisors, and overwrites the numerators.
func divideAll(numerators, divisors []uint64, m uint64) []uint64 {
	products := make([]uint64, len(divisors)+1) // of the divisors before each
	products[0] = 1
	for i, divisor := range divisors {
		products[i+1] = modular.Mul(products[i], divisor, m)
	}
	count := len(divisors)
	for factor.GCD(products[count], m) != 1 {
		count--
	}
	inverse := modular.Inverse(products[count], m)
	for i := count - 1; i >= 0; i-- {
		numerators[i] = modular.Mul(numerators[i], modular.Mul(inverse, products[i], m), m)
		inverse = modular.Mul(inverse, divisors[i], m)
	}
	return numerators[:count]
}
