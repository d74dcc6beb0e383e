package query

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"math/big"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/internal/decimal"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/reports"
)

// UsualRange returns the range of a table when none is given. It has at most 20 rows, and goes no further than verify
// runs the method at the standard depth.
func (q Query) UsualRange() (from, to *big.Int, err error) {
	const rows = 20
	from = big.NewInt(int64(q.First))
	method, err := q.Choose(q.Method, from, q.Modulus)
	return from, big.NewInt(int64(min(method.Checked.Standard, q.First+rows-1))), err
}

// WriteTable writes the terms from..to. If a row fails, it writes the rows before it, and returns that row's error.
func (q Query) WriteTable(ctx context.Context, w io.Writer, format reports.Format, from, to *big.Int) error {
	if err := cmp.Or(q.CheckBFile(), q.checkReach(to), q.checkReach(from)); err != nil {
		return err
	}
	sheet, err := q.sheet(ctx, format, from, to)
	if err != nil {
		return err
	}
	rows := watchedRows{rows: sheet.Rows, count: new(big.Int).Sub(to, from).Uint64() + 1}
	sheet.Rows = rows.watch(ctx)
	if err := sheet.Write(w, format); err != nil || rows.failure != nil {
		return q.Advise(cmp.Or(rows.failure, err))
	}
	if q.BFile != "" && rows.firstLong != "" {
		q.Warn(fmt.Sprintf("the OEIS advises against terms of more than %d digits; the first is at n = %s",
			terms.AdvisedDigits, rows.firstLong))
	}
	q.noteConvention(ctx, from, to)
	return nil
}

// watchedRows are the rows of a sheet, with what was seen of them as they were written.
type watchedRows struct {
	rows  iter.Seq2[[]string, error]
	count uint64

	failure   error  // of a row after the first, which ends the rows as if they were all
	firstLong string // the index of the first term that is too long for the OEIS
}

func (r *watchedRows) watch(ctx context.Context) iter.Seq2[[]string, error] {
	return func(yield func([]string, error) bool) {
		// The first row shows its own progress, and so does each of a few, since their costs may differ widely.
		const few = 1000
		var task *progress.Task
		hasRows := false
		for row, err := range r.rows {
			if err != nil && hasRows {
				r.failure = err
				break
			}
			if !hasRows && r.count > few {
				task = progress.Start(ctx, "writing rows", r.count)
			}
			hasRows = true
			if err == nil && r.firstLong == "" && len(strings.TrimPrefix(row[len(row)-1], "-")) > terms.AdvisedDigits {
				r.firstLong = row[0]
			}
			if task.Add(1); !yield(row, err) {
				break
			}
		}
		task.Done()
	}
}

func (q Query) sheet(ctx context.Context, format reports.Format, from, to *big.Int) (reports.Sheet, error) {
	values := q.Terms(ctx, q.Method, from, to, q.Modulus)
	if q.Table != nil && format != reports.BFile {
		if q.Method == "" {
			values = nil // the table then computes all its columns in one pass
		}
		return q.Table(ctx, from, to, q.Modulus, values)
	}
	return reports.Sheet{
		Title: q.String(), Sequence: q.Name, Modulus: q.Modulus, First: from, Last: to, Digits: q.Digits,
		Columns: []reports.Column{{Key: "n", Label: "n"}, {Key: "term", Label: "a(n)"}},
		Rows:    indexedRows(ctx, from, values),
	}, nil
}

func indexedRows(ctx context.Context, from *big.Int, values iter.Seq2[*big.Int, error]) iter.Seq2[[]string, error] {
	return func(yield func([]string, error) bool) {
		n, one, cells := new(big.Int).Set(from), big.NewInt(1), make([]string, 2)
		for term, err := range values {
			if err == nil {
				cells[0], err = decimal.Format(ctx, n)
			}
			if err == nil {
				cells[1], err = decimal.Format(ctx, term)
			}
			if !yield(cells, err) {
				return
			}
			n.Add(n, one)
		}
	}
}
