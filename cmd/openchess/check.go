package main

import (
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/audit"
	"example.com/openchess.git/cmd/openchess/internal/entry"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/reports"
)

type checkOptions struct {
	selection
	in       source
	out      destination
	strict   bool
	formOnly bool

	library *entry.Library
	oeis    string // the OEIS number that the file's name implies, such as A003422 for b003422.txt
}

func checkCommand() *cobra.Command {
	var o checkOptions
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
		Args: refuseProblemFile("write --seq %s, or use verify", cobra.ArbitraryArgs),
		RunE: o.run,
	}
	o.addFlags(cmd)
	cmd.PreRunE = nil // only some kinds of check need a sequence
	cmd.Flag("formula").Usage = "test a formula on the terms: its `TEXT`, or @FILE"
	o.in.addFlags(cmd, "the sequence's first, or 0 for a formula")
	cmd.Flags().BoolVar(&o.strict, "strict", false, "also report each departure from the strict b-file form")
	cmd.Flags().BoolVar(&o.formOnly, "form-only", false, "check only the strict b-file form, not the values")
	o.out.addFlags(cmd, reports.Markdown, reports.HTML, reports.JSON)
	o.out.takesAnyName = true
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, args []string) (err error) {
	given := cmd.Flags().Changed
	switch {
	case given("seq") && given("formula"):
		return errSeqAndFormula
	case o.formOnly && (given("formula") || given("mod")):
		return errors.New("--form-only does not look at the values; leave out --formula and --mod, or use --strict")
	}
	if o.library, err = openLibrary(cmd); err != nil {
		return err
	}
	paths, err := o.locate(args)
	switch {
	case err != nil:
		return err
	case len(paths) > 1:
		return o.checkFiles(cmd, paths)
	case len(paths) == 1:
		o.oeis = entry.OfBFile(paths[0])
	}
	if err := o.in.open(cmd, paths, &o.out); err != nil {
		return err
	}
	defer o.in.close()
	return o.report(cmd, func(w io.Writer, format reports.Format) (*checkResult, error) {
		switch {
		case o.formOnly:
			return o.checkFormOnly(cmd)
		case given("formula") && !given("mod"):
			return o.checkFormula(cmd)
		case !given("formula") && !given("seq") && entry.Opens(text.Head(o.in.input)):
			return o.checkEntries(cmd.Context(), audit.Subjects(o.in.input), sizeOf(o.in.file.Stat()), w, format)
		}
		// A recurrence that divides cannot be tested on residues. So with --mod, the formula is treated as a sequence:
		// its own terms are computed, reduced, and compared with the input.
		return o.checkTerms(cmd)
	})
}

// report does a check, and writes its result.
func (o *checkOptions) report(cmd *cobra.Command, check func(io.Writer, reports.Format) (*checkResult, error)) error {
	return o.out.write(cmd, func(w io.Writer, format reports.Format) (status, error) {
		result, err := check(w, format)
		if err != nil {
			return statusFailed, err
		}
		return result.status, result.write(w, format)
	})
}

// A checkResult holds what a check found, both as a page to read and as JSON.
type checkResult struct {
	status status
	page   reports.Document
	data   checkJSON
}

// checkJSON is the JSON of check. Other programs rely on its fields: add, but never rename.
type checkJSON struct {
	Schema     int               `json:"schema"`
	Verdict    string            `json:"verdict"`
	Terms      *termsJSON        `json:"terms,omitempty"`
	Entries    []audit.EntryJSON `json:"entries,omitempty"`
	Formulas   []audit.LineJSON  `json:"formulas,omitzero"`
	Departures []departureJSON   `json:"departures,omitempty"`
	Faults     []string          `json:"faults,omitempty"`
}

func (r *checkResult) write(w io.Writer, format reports.Format) error {
	if format != reports.JSON {
		if format != reports.Text { // a page needs a title, and a terminal does not
			r.page.Title = "openchess check"
		}
		return r.page.Write(w, format)
	}
	r.data.Schema, r.data.Verdict = 1, r.status.verdict()
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r.data)
}

// verdict returns the word for a status in JSON.
func (s status) verdict() string {
	switch s {
	case statusOK:
		return "holds"
	case statusRefuted:
		return "refuted"
	default:
		return "inconclusive"
	}
}
