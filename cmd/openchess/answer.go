package main

import (
	"errors"
	"io"
	"math/big"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/number"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula"
	"example.com/openchess.git/internal/decimal"
	"example.com/openchess.git/reports"
)

type answerOptions struct {
	selection
	out    destination
	method string
}

func answerCommand() *cobra.Command {
	var o answerOptions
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
		Args: refuseProblemFile("write --seq %s",
			atMostOne("number; quote it if it has spaces, and give a file as --formula @FILE")),
		RunE: o.run,
	}
	o.addFlags(cmd)
	addMethodFlag(cmd, &o.method)
	o.out.addFlags(cmd)
	return cmd
}

func (o *answerOptions) run(cmd *cobra.Command, args []string) error {
	n, err := o.index(cmd, args)
	if err != nil {
		return err
	}
	if err := o.checkReach(o.method, n); err != nil {
		return err
	}
	return o.out.write(cmd, func(w io.Writer, _ reports.Format) (status, error) {
		term, err := o.sequence.Term(cmd.Context(), o.method, n, o.modulus)
		if err != nil {
			return statusFailed, o.explain(err)
		}
		o.showReading(cmd, n, n)
		digits, err := decimal.Format(cmd.Context(), term)
		if err != nil {
			return statusFailed, err
		}
		_, err = io.WriteString(w, digits+"\n")
		return statusOK, err
	})
}

// index reads N. Without it, the sequence gives the index and the default modulus.
func (o *answerOptions) index(cmd *cobra.Command, args []string) (*big.Int, error) {
	if len(args) == 0 {
		if o.sequence.Default == nil {
			return nil, errors.New("give an index, as in 'openchess answer 5', before the flags")
		}
		if o.modulus == formula.Exact {
			o.modulus = o.sequence.Default.Modulus
		}
		return o.sequence.Default.N, nil
	}
	if args[0] != "-" {
		return number.Parse(args[0])
	}
	input, err := text.ReadAll(cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	return number.Parse(input)
}
