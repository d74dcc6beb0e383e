package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/check"
	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/oeis"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/reports"
)

type checkFlags struct {
	check.Check
	sequence sequenceFlags
	out      destination

	formOnly, byName, byFormula bool

	paths   []string
	query   query.Query // what the terms are compared with, or else
	formula string      // what is tested on them
}

func checkCommand(find *lookup.Finder) *cobra.Command {
	var c checkFlags
	c.Library = &c.sequence.library
	cmd := &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Check your terms, a formula, or a whole OEIS entry",
		Long: `Check terms against a sequence, and give the first wrong one. They may be a
b-file, a table or a list, as a program or a spreadsheet prints them. With no
FILE, or -, read standard input.

With --formula, test that formula on the terms instead. If the files are OEIS
entries, and neither --seq nor --formula is given, test each formula of an entry
on its terms, and prove its lines from each other. An entry may come with its
b-file. With --oeis, formulas may cite other entries, and FILE may be A000045.`,
		Example: `  echo 0, 0, 2, 12, 70, 460 | openchess check
  openchess check b003422.txt --strict
  openchess check residues.csv --mod 1008691207
  openchess check b000045.txt --formula 'G.f.: x/(1 - x - x^2)'
  openchess check entry.txt -o audit.html
  openchess check A000045 b000045.txt --oeis oeisdata`,
		Args: noProblemFile(", or use verify"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := c.read(cmd, find, args); err != nil {
				return err
			}
			return c.out.write(cmd, find, func(w io.Writer, format reports.Format) error {
				report, err := c.run(cmd.Context(), w, format)
				if err != nil {
					return err
				}
				return cmp.Or(report.Write(w, format), exitWith(report.Status, reports.Good, reports.Bad))
			})
		},
	}
	c.sequence.add(cmd)
	cmd.Flag("formula").Usage = "test a formula on the terms: its `TEXT`, or @FILE"
	addSourceFlags(cmd, &c.Source, "the sequence's first, or 0 for a formula")
	cmd.Flags().BoolVar(&c.Strict, "strict", false, "also report each departure from the strict b-file form")
	cmd.Flags().BoolVar(&c.formOnly, "form-only", false, "check only the strict b-file form, not the values")
	c.out.addFlags(cmd, reports.Markdown, reports.HTML, reports.JSON)
	c.out.takesAnyName = true
	return cmd
}

// read opens the inputs, and finds the sequence or the formula.
func (c *checkFlags) read(cmd *cobra.Command, find *lookup.Finder, args []string) (err error) {
	c.byName, c.byFormula = cmd.Flags().Changed("seq"), cmd.Flags().Changed("formula")
	switch c.paths, err = c.Library.Locate(args); {
	case err != nil:
		return err
	case c.byName && c.byFormula:
		return errSeqAndFormula
	case c.formOnly && (c.byFormula || c.sequence.modulus != 0):
		return errors.New("--form-only does not look at the values; leave out --formula and --mod, or use --strict")
	case len(args) > 1 && (c.byName || c.byFormula || c.formOnly):
		return fmt.Errorf("check got %d files, but takes only one with --seq, --formula or --form-only", len(args))
	case len(args) > 1:
		find.Inputs = append(find.Inputs, c.paths...)
		return nil
	}
	if err := openSource(find, &c.Source, c.paths); err != nil {
		return err
	}
	if c.byFormula && c.sequence.modulus == 0 {
		c.formula, err = c.sequence.formulaText(find)
		return err
	}
	// A recurrence that divides cannot be tested on residues. So with --mod, a formula is a sequence like any other.
	if c.query, err = c.sequence.query(cmd, find, c.Path); err != nil && c.byFormula {
		return fmt.Errorf("with --mod, the formula has to give each term by itself: %w", err)
	}
	return err
}

func (c *checkFlags) run(ctx context.Context, w io.Writer, format reports.Format) (*check.Report, error) {
	switch {
	case c.formOnly:
		return c.Form(c.query)
	case c.byFormula && c.sequence.modulus == 0:
		report, err := c.Formula(ctx, c.formula)
		if errors.Is(err, check.ErrNotChecked) {
			err = c.sequence.explainUnread(err)
		}
		return report, err
	case c.byName || c.byFormula || len(c.paths) <= 1 && !oeis.Opens(text.Head(c.Input)):
		return c.Terms(ctx, c.query)
	case c.Strict || c.sequence.modulus != 0 || c.Columns != nil:
		return nil, errors.New("the formulas of an OEIS entry are tested on its exact terms; " +
			"leave out --strict, --mod and --columns, or give --seq to check the terms")
	}
	return c.Entries(ctx, c.paths, w, format)
}
