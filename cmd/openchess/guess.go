package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/conjecture"
	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/reports"
)

func guessCommand(find *lookup.Finder) *cobra.Command {
	var sequence sequenceFlags
	var source terms.Source
	var out destination
	cmd := &cobra.Command{
		Use:   "guess [FILE]",
		Short: "Find a recurrence in your terms, or for your definition",
		Long: `Look for a linear recurrence in terms, given in any form that check reads. With
no FILE, or -, read standard input. With --seq or --formula, compute the terms
instead; for a count of words, also try to learn the rule's automaton.

The first line of output is the formula with its starting values, which
--formula reads back. The evidence follows on # lines. The status is 0 for a
well-supported guess, and 3 for a weak one or none.`,
		Example: `  echo 1, 1, 2, 5, 14, 42, 132, 429, 1430, 4862, 16796, 58786 | openchess guess
  openchess table 1..20 --method frontier | openchess guess -o f.txt
  openchess answer 10^8 --mod 1008691207 --formula @f.txt
  openchess guess --seq mine.toml
  ./solution | openchess guess --mod 10^9+7`,
		Args: cobra.MatchAll(noProblemFile(""), atMostOne("file; terms go to its standard input")),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var q query.Query
			given := cmd.Flags().Changed
			switch readsTerms := !given("seq") && !given("formula"); {
			case readsTerms && given("method"):
				err = errors.New("--method needs --seq or --formula")
			case readsTerms:
				err = openSource(find, &source, args)
			case len(args) > 0 || given("offset") || given("columns"):
				err = errors.New("a sequence computes its own terms, so give no file of terms, --offset or --columns with it")
			default:
				q, err = sequence.query(cmd, find, "")
			}
			if err != nil {
				return err
			}
			return out.write(cmd, find, func(w io.Writer, _ reports.Format) (err error) {
				var found recurrence.Conjecture
				if source.Input != nil {
					found, err = conjecture.FromSource(cmd.Context(), &source, sequence.modulus)
				} else {
					found, err = conjecture.FromSequence(cmd.Context(), q)
				}
				if err != nil {
					return err
				}
				if _, err := io.WriteString(w, conjecture.Format(found)); err != nil || found.WellSupported {
					return err
				}
				if !out.isStandardOutput() {
					warn(cmd, "no well-supported formula was found; the file says why")
				}
				return statusInconclusive
			})
		},
	}
	addSourceFlags(cmd, &source, "0")
	cmd.Flags().StringVar(&sequence.name, "seq", "", "take the terms from a problem `FILE`, or from a\nsequence of the catalog")
	cmd.Flags().StringVar(&sequence.formula, "formula", "", "take the terms from a formula: its `TEXT`, or @FILE")
	cmd.Flags().StringVar(&sequence.method, "method", "", "the `NAME` of the method that computes them")
	cmd.Flags().Func("mod", "take the terms as residues modulo the prime `P`", positive(&sequence.modulus))
	out.addFlags(cmd)
	return cmd
}
