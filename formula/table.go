package formula

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"

	"example.com/openchess.git/internal/decimal"
	"example.com/openchess.git/reports"
)

// A Table is the report of n, n!, !n and the closed and open counts, for 1 <= From <= n <= To.
type Table struct {
	From, To *big.Int
	Modulus  uint64

	// Open, if set, yields the open counts from n = From on, in place of the formula.
	Open iter.Seq2[*big.Int, error]
}

// Sheet returns the table, ready to write. Its rows are computed while it is written.
func (t Table) Sheet(ctx context.Context) (reports.Sheet, error) {
	if t.From == nil || t.From.Sign() < 1 {
		return reports.Sheet{}, errNoBoard
	}
	if t.To == nil || t.To.Cmp(t.From) < 0 {
		return reports.Sheet{}, errors.New("the table ends before it starts")
	}
	if err := Fast.Check(t.To, t.Modulus); err != nil {
		return reports.Sheet{}, err
	}
	title := "Positions of n pawns"
	if t.Modulus != Exact {
		title += fmt.Sprintf(", modulo %d", t.Modulus)
	}
	return reports.Sheet{
		Title: title, Sequence: "open-positions", Modulus: t.Modulus,
		First: t.From, Last: t.To, Digits: Digits,
		Columns: []reports.Column{
			{Key: "n", Label: "n"},
			{Key: "factorial", Label: "n!"},
			{Key: "left_factorial", Label: "!n"},
			{Key: "closed", Label: "closed"},
			{Key: "open", Label: "open"},
		},
		Rows: func(yield func([]string, error) bool) {
			if err := t.eachRow(ctx, yield); err != nil {
				yield(nil, err)
			}
		},
	}, nil
}

func (t Table) eachRow(ctx context.Context, yield func([]string, error) bool) error {
	openOf := (*Row).Open
	if t.Open != nil {
		next, stop := iter.Pull2(t.Open)
		defer stop()
		openOf = func(*Row) (*big.Int, error) {
			open, err, ok := next()
			if !ok || open == nil && err == nil {
				return nil, errors.New("the open counts end before the table does")
			}
			return open, err
		}
	}
	cells, closed := make([]string, 5), new(big.Int)
	for row, err := range Fast.Rows(ctx, t.From, t.Modulus) {
		if err != nil {
			return err
		}
		open, err := openOf(row)
		if err != nil {
			return err
		}
		row.reduce(closed.Sub(&row.factorial, open))
		for i, value := range []*big.Int{&row.n, &row.factorial, &row.left, closed, open} {
			if cells[i], err = decimal.Format(ctx, value); err != nil {
				return err
			}
		}
		if !yield(cells, nil) || row.n.Cmp(t.To) == 0 {
			break
		}
	}
	return nil
}

// Digits returns about how many digits n! has, and so !n and f(n), for n >= 0.
func Digits(n float64) float64 {
	logFactorial, _ := math.Lgamma(n + 1)
	return logFactorial/math.Ln10 + 1
}
