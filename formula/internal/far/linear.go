package far

import (
	"context"
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/internal/poly"
)

// companion returns the rows that move a window of consecutive terms along by one, where the
// given row makes the next term from the window.
func companion(order int, next Row) []Row {
	rows := make([]Row, order)
	for i := range rows {
		if rows[i] = next; i < order-1 {
			rows[i] = Only(i + 1)
		}
	}
	return rows
}

// Linear is a [Sequence] that interleaves outputs of one system. With m of them, the term at
// First + m*k + i is output i after k steps.
type Linear struct {
	System  *System
	Outputs []Row
	First   *big.Int
	End     *big.Int // the index from which it no longer holds, or nil
}

// Holds reports whether l gives the term at n.
func (l Linear) Holds(n *big.Int) bool {
	return l.First.Cmp(n) <= 0 && (l.End == nil || n.Cmp(l.End) < 0)
}

// place returns the steps and the output for the term at n.
func (l Linear) place(n *big.Int) (steps *big.Int, output int) {
	steps, rest := new(big.Int).QuoRem(minus(n, l.First), big.NewInt(int64(len(l.Outputs))), new(big.Int))
	return steps, int(rest.Int64())
}

// At returns the term at n, which is not before First.
func (l Linear) At(_ context.Context, n *big.Int) (Number, error) {
	if !l.Holds(n) {
		return nil, Undetermined(l.End)
	}
	steps, output := l.place(n)
	return l.System.At(steps, l.Outputs[output]), nil
}

// Linear returns l itself.
func (l Linear) Linear(context.Context, *big.Int) (Linear, bool) { return l, true }

// Undetermined returns the error for a recurrence whose leading coefficient is 0 at n.
func Undetermined(n *big.Int) error {
	return fmt.Errorf("the recurrence does not determine the term at n = %v, where its leading coefficient is 0", n)
}

// Coefficients returns the coefficients of the power series above/below, where below(0) is not 0.
func Coefficients(above, below poly.Poly) Linear {
	// A common factor could make the system divide without need. Finding one takes long at a high degree.
	const mostDegree = 100
	common := poly.GCD(poly.New(above.Content()), poly.New(below.Content()))
	if below[0].BitLen() > 1 && max(above.Degree(), below.Degree()) <= mostDegree {
		common = poly.GCD(above, below)
	}
	above, below = above.Over(common), below.Over(common)

	// The state holds the latest coefficients of below(0)/below.
	order, lead := max(len(above), below.Degree(), 1), poly.New(below[0])
	var next, output Row
	start := make([]Number, order)
	for i := range start {
		lag := order - 1 - i
		if c := below.Coefficient(lag + 1); c.Sign() != 0 {
			next = append(next, Entry{i, poly.NewRatio(poly.New(c), lead).Neg()})
		}
		if c := above.Coefficient(lag); c.Sign() != 0 {
			output = append(output, Entry{i, poly.NewRatio(poly.New(c), lead)})
		}
		start[i] = Integer(new(big.Int))
	}
	start[order-1] = Integer(one())
	return Linear{System: NewSystem(companion(order, next), start), Outputs: []Row{output}, First: new(big.Int)}
}
