package main

import (
	"cmp"
	"errors"
	"io"
	"math/big"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/reports"
)

func answerCommand(find *lookup.Finder) *cobra.Command {
	var sequence sequenceFlags
	var out destination
	cmd := &cobra.Command{
		Use:   "answer [N]",
		Short: "Print one term: by default, the puzzle's answer",
		Long: `Print f(N), or a term of another sequence. The value is exact unless --mod is
given. With no N, print f(10^8), modulo 1008691207 unless --mod is given.
Numbers may be written as 10^8, 1e9+7, 2**61-1 or 100,000,000. An N of - is read
from standard input.`,
		Example: `  openchess answer
  openchess answer 20
  openchess answer 10^12 --mod 2^61-1
  openchess answer 18 --method frontier
  openchess answer 1099508390819 --mod 1099508390819 --seq left-factorial`,
		Args: cobra.MatchAll(noProblemFile(""), atMostOne("number; quote it if it has spaces, and give a file as --formula @FILE")),
		RunE: func(cmd *cobra.Command, args []string) error {
			q, err := sequence.query(cmd, find, "")
			if err != nil {
				return err
			}
			n, err := readIndex(find, &q, args)
			if err != nil {
				return err
			}
			return out.write(cmd, find, func(w io.Writer, _ reports.Format) error {
				return q.WriteTerm(cmd.Context(), w, n)
			})
		},
	}
	sequence.add(cmd)
	sequence.addMethod(cmd)
	out.addFlags(cmd)
	return cmd
}

// readIndex reads N. Without it, the sequence gives the index and the default modulus.
func readIndex(find *lookup.Finder, q *query.Query, args []string) (*big.Int, error) {
	switch {
	case len(args) == 0 && q.Default == nil:
		return nil, errors.New("give an index, as in 'openchess answer 5', before the flags")
	case len(args) == 0:
		q.Modulus = cmp.Or(q.Modulus, q.Default.Modulus)
		return q.Default.N, nil
	case args[0] != "-":
		return parseNumber(args[0])
	}
	input, err := text.ReadAll(standardInput(find, "N"))
	if err != nil {
		return nil, err
	}
	return parseNumber(input)
}
