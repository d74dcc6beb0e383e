package main

import (
	"context"
	"fmt"
	"io"
	"iter"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/number"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula"
	"example.com/openchess.git/internal/decimal"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/reports"
)

type tableOptions struct {
	selection
	out      destination
	method   string
	from, to *big.Int
}

func tableCommand() *cobra.Command {
	var o tableOptions
	cmd := &cobra.Command{
		Use:   "table [FROM..TO]",
		Short: "Print a range of terms",
		Long: `Print n, n!, !n and the numbers of closed and open positions; for another
sequence, n and a(n). A b-file has only n and the term. A single number in place
of FROM..TO is the last index.`,
		Example: `  openchess table
  openchess table 1..10^6 --mod 1008691207 --format bfile
  openchess table 1..100 -o counts.csv
  openchess table 1..12 --seq A000170`,
		Args: refuseProblemFile("write --seq %s", atMostOne("range, such as 1..20")),
		RunE: o.run,
	}
	o.addFlags(cmd)
	addMethodFlag(cmd, &o.method)
	o.out.addFlags(cmd, reports.Markdown, reports.HTML, reports.JSON, reports.CSV, reports.BFile)
	return cmd
}

func (o *tableOptions) run(cmd *cobra.Command, args []string) error {
	if err := o.readRange(args); err != nil {
		return err
	}
	for _, n := range []*big.Int{o.to, o.from} {
		if err := o.checkReach(o.method, n); err != nil {
			return err
		}
	}
	return o.out.write(cmd, func(w io.Writer, format reports.Format) (status, error) {
		sheet, err := o.sheet(cmd.Context(), format)
		if err != nil {
			return statusFailed, err
		}
		if !o.out.isTerminal() { // on a terminal, the progress line would get mixed up with the rows
			sheet.Rows = o.withProgress(cmd.Context(), sheet.Rows)
		}
		if err := writeFinishedRows(sheet, w, format); err != nil {
			return statusFailed, o.explain(err)
		}
		o.showReading(cmd, o.from, o.to)
		return statusOK, nil
	})
}

func (o *tableOptions) readRange(args []string) (err error) {
	o.from = big.NewInt(int64(o.sequence.First))
	if len(args) == 0 {
		o.to, err = o.defaultLast()
		return err
	}
	from, to, isRange := strings.Cut(strings.NewReplacer("...", "..", "…", "..").Replace(args[0]), "..")
	if !isRange {
		if strings.ContainsAny(args[0], "-:–") { // 20-5 is more likely a range than 15
			return fmt.Errorf("cannot use %s: write a range with two dots, as in 1..20", text.Quote(args[0]))
		}
		o.to, err = number.Parse(args[0])
		return err
	}
	if o.from, err = number.Parse(from); err != nil {
		return fmt.Errorf("the start of the range: %w", err)
	}
	if o.to, err = number.Parse(to); err != nil {
		return fmt.Errorf("the end of the range: %w", err)
	}
	if o.from.Cmp(o.to) > 0 {
		return fmt.Errorf("the range %s runs backwards; put the smaller number first", text.Quote(args[0]))
	}
	return nil
}

// defaultLast returns the last index when no range is given. It allows at most 20 rows, and goes no further than
// verify runs the method at the standard depth.
func (o *tableOptions) defaultLast() (*big.Int, error) {
	const rows = 20
	method, err := o.sequence.Choose(o.method, o.from, o.modulus)
	return big.NewInt(int64(min(method.Checked.Standard, o.sequence.First+rows-1))), err
}

func (o *tableOptions) sheet(ctx context.Context, format reports.Format) (reports.Sheet, error) {
	terms := o.sequence.Terms(ctx, o.method, o.from, o.to, o.modulus)
	if o.sequence.Table != nil && format != reports.BFile {
		if o.method == "" {
			terms = nil // the table then computes all its columns in one pass
		}
		return o.sequence.Table(ctx, o.from, o.to, o.modulus, terms)
	}
	title := describe(o.sequence)
	if o.modulus != formula.Exact {
		title += fmt.Sprintf(", modulo %d", o.modulus)
	}
	return reports.Sheet{
		Title: title, Sequence: o.sequence.Name, Modulus: o.modulus,
		First: o.from, Last: o.to, Digits: o.sequence.Digits,
		Columns: []reports.Column{{Key: "n", Label: "n"}, {Key: "term", Label: "a(n)"}},
		Rows:    indexedRows(ctx, o.from, terms),
	}, nil
}

func indexedRows(ctx context.Context, from *big.Int, terms iter.Seq2[*big.Int, error]) iter.Seq2[[]string, error] {
	return func(yield func([]string, error) bool) {
		n, one, cells := new(big.Int).Set(from), big.NewInt(1), make([]string, 2)
		for term, err := range terms {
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

// withProgress shows how many rows have been written. It starts only once the first row is ready, so that the
// progress of computing that row is shown until then.
func (o *tableOptions) withProgress(ctx context.Context, rows iter.Seq2[[]string, error]) iter.Seq2[[]string, error] {
	return func(yield func([]string, error) bool) {
		var task *progress.Task
		started := false
		for row, err := range rows {
			if !started {
				task, started = progress.Start(ctx, "writing rows", new(big.Int).Sub(o.to, o.from).Uint64()+1), true
			}
			task.Add(1)
			if !yield(row, err) {
				break
			}
		}
		task.Done()
	}
}
