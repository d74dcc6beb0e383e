package formula

import (
	"context"
	"iter"
	"math/big"
)

// A Row holds the counts for one n, exactly or as residues. Its methods return new values.
// The zero Row has no meaning.
type Row struct {
	n, factorial, left big.Int
	modulus            big.Int // 0 if exact
	reducedN           big.Int // so that a huge n costs nothing after the first row
	quotient           big.Int // scratch
}

// Rows yields the rows for n = from, from+1, ..., until the caller stops or ctx ends. The
// method computes the first, and each other comes from the one before. A row is valid
// only until the next.
func (m Method) Rows(ctx context.Context, from *big.Int, modulus uint64) iter.Seq2[*Row, error] {
	return func(yield func(*Row, error) bool) {
		row, err := m.Row(ctx, from, modulus)
		for ; err == nil; err = ctx.Err() {
			if !yield(row, nil) {
				return
			}
			row.step()
		}
		yield(nil, err)
	}
}

// Row returns the counts for one n >= 0.
func (m Method) Row(ctx context.Context, n *big.Int, modulus uint64) (*Row, error) {
	if err := m.Check(n, modulus); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	factorial, left, err := m.factorials(ctx, saturate(n), modulus)
	if err != nil {
		return nil, err
	}
	r := new(Row)
	r.n.Set(n)
	r.factorial.Set(factorial)
	r.left.Set(left)
	r.modulus.SetUint64(modulus)
	r.reduce(r.reducedN.Set(n))
	return r, nil
}

func (r *Row) step() {
	one := big.NewInt(1)
	r.n.Add(&r.n, one)
	r.reducedN.Add(&r.reducedN, one)
	r.reduce(r.left.Add(&r.left, &r.factorial))
	r.reduce(r.factorial.Mul(&r.factorial, &r.reducedN))
}

// reduce replaces x by its residue, unless the row is exact.
func (r *Row) reduce(x *big.Int) *big.Int {
	if r.modulus.Sign() != 0 {
		r.quotient.DivMod(x, &r.modulus, x)
	}
	return x
}

// N returns n, in full.
func (r *Row) N() *big.Int { return new(big.Int).Set(&r.n) }

// Factorial returns n!, the number of positions.
func (r *Row) Factorial() *big.Int { return new(big.Int).Set(&r.factorial) }

// LeftFactorial returns !n.
func (r *Row) LeftFactorial() *big.Int { return new(big.Int).Set(&r.left) }

// Open returns f(n) = (n-3) * !n + 2. It fails for n = 0, where there is no board.
func (r *Row) Open() (*big.Int, error) {
	if r.n.Sign() == 0 {
		return nil, errNoBoard
	}
	open := new(big.Int).Sub(&r.reducedN, big.NewInt(3))
	open.Mul(open, &r.left)
	return r.reduce(open.Add(open, big.NewInt(2))), nil
}

// Closed returns n! - f(n). It fails for n = 0.
func (r *Row) Closed() (*big.Int, error) {
	open, err := r.Open()
	if err != nil {
		return nil, err
	}
	return r.reduce(open.Sub(&r.factorial, open)), nil
}
