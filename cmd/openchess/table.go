package main

import (
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/reports"
)

func tableCommand(find *lookup.Finder) *cobra.Command {
	var sequence sequenceFlags
	var out destination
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
		Args: cobra.MatchAll(noProblemFile(""), atMostOne("range, such as 1..20")),
		RunE: func(cmd *cobra.Command, args []string) error {
			q, err := sequence.query(cmd, find, out.path)
			if err != nil {
				return err
			}
			from, to, err := readRange(q, args)
			if err != nil {
				return err
			}
			return out.write(cmd, find, func(w io.Writer, format reports.Format) error {
				return q.WriteTable(cmd.Context(), w, format, from, to)
			})
		},
	}
	sequence.add(cmd)
	sequence.addMethod(cmd)
	out.addFlags(cmd, reports.Markdown, reports.HTML, reports.JSON, reports.CSV, reports.BFile)
	return cmd
}

func readRange(q query.Query, args []string) (from, to *big.Int, err error) {
	if len(args) == 0 {
		return q.UsualRange()
	}
	start, end, isRange := strings.Cut(strings.NewReplacer("...", "..", "…", "..").Replace(args[0]), "..")
	if !isRange {
		if strings.ContainsAny(args[0], "-:–") { // 20-5 is more likely a range than 15
			return nil, nil, fmt.Errorf("cannot use %s: write a range with two dots, as in 1..20", text.Quote(args[0]))
		}
		to, err = parseNumber(args[0])
		return big.NewInt(int64(q.First)), to, err
	}
	if from, err = parseNumber(start); err != nil {
		return nil, nil, fmt.Errorf("the start of the range: %w", err)
	}
	if to, err = parseNumber(end); err != nil {
		return nil, nil, fmt.Errorf("the end of the range: %w", err)
	}
	if from.Cmp(to) > 0 {
		return nil, nil, fmt.Errorf("the range %s runs backwards; put the smaller number first", text.Quote(args[0]))
	}
	return from, to, nil
}
