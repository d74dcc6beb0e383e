// Package check reports whether a user's terms are right.
//
// A [Check] compares them with the methods of a sequence, tests a formula on them, holds them to the form of a b-file,
// or has package audit test the OEIS entries that they are in. Each way gives a [Report].
package check

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/big"

	"example.com/openchess.git/cmd/openchess/internal/audit"
	"example.com/openchess.git/cmd/openchess/internal/oeis"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/reports"
)

// A Report holds what a check found, both as a page and as JSON. Other programs rely on its fields: add, but never rename.
type Report struct {
	Status reports.Status `json:"-"`
	page   []reports.Block

	Schema     int               `json:"schema"`
	Verdict    string            `json:"verdict"`
	Terms      *termsJSON        `json:"terms,omitempty"`
	Entries    []audit.EntryJSON `json:"entries,omitempty"`
	Formulas   []audit.LineJSON  `json:"formulas,omitzero"`
	Departures []departureJSON   `json:"departures,omitempty"`
	Faults     []string          `json:"faults,omitempty"`
}

type departureJSON struct {
	Cause string   `json:"cause"`
	Lines [][2]int `json:"lines"`
}

// add appends a summary to the page. The worst one gives the verdict.
func (r *Report) add(summary reports.Summary, details ...reports.Block) {
	r.page, r.Status = append(append(r.page, summary), details...), max(r.Status, summary.Status)
	r.Schema, r.Verdict = 1, [...]string{reports.Good: "holds", reports.Unsure: "inconclusive", reports.Bad: "refuted"}[r.Status]
}

// Write writes the report as text, Markdown, HTML or JSON.
func (r *Report) Write(w io.Writer, format reports.Format) error {
	switch format {
	case reports.JSON:
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(r)
	case reports.Text: // a page needs a title, and a terminal does not
		return reports.Document{Blocks: r.page}.Write(w, format)
	default:
		return reports.Document{Title: "openchess check", Blocks: r.page}.Write(w, format)
	}
}

// A Check is an input, and what applies to every way of checking it.
type Check struct {
	terms.Source
	Library *oeis.Library // the entries that formulas may cite
	Strict  bool          // whether to hold the input to the form of a b-file too
}

// form returns the checker of the b-file form, or nil if the check is not strict. It expects the file to start at the
// offset, or else at first. If that is nil too, any start is accepted.
func (c *Check) form(first *big.Int) *terms.Form {
	if !c.Strict {
		return nil
	}
	return &terms.Form{Offset: cmp.Or(c.Offset, first)}
}

// Form checks only that the input is a strict b-file. The sequence gives its first index, unless the user named none.
func (c *Check) Form(q query.Query) (*Report, error) {
	form := &terms.Form{Offset: c.Offset}
	if c.Offset == nil && !q.IsDefault {
		form.Offset = big.NewInt(int64(q.First))
	}
	if err := form.Check(c.Input); err != nil {
		return nil, err
	}
	unchecked := "The values were not checked."
	if form.Offset == nil {
		unchecked = "The values were not checked, nor the first index; --offset gives that."
	}
	r := &Report{}
	r.addForm(form, reports.Paragraph(unchecked))
	return r, nil
}

// addForm adds the verdict on the b-file form, if that was checked.
func (r *Report) addForm(form *terms.Form, details ...reports.Block) {
	if form == nil {
		return
	}
	summary := reports.Summary{Headline: "The file is a strict b-file."}
	for _, departure := range form.Departures {
		summary.Status, summary.Headline = reports.Bad, "The file is not a strict b-file."
		summary.Lines = append(summary.Lines, fmt.Sprintf("%v: %s.", departure.Lines, departure.Cause))
		r.Departures = append(r.Departures, departureJSON{departure.Cause, departure.Lines.List})
	}
	if form.FirstLong > 0 {
		summary.Lines = append(summary.Lines, fmt.Sprintf("The OEIS advises against terms of more than %d digits; "+
			"the first is on line %d.", terms.AdvisedDigits, form.FirstLong))
	}
	r.add(summary, details...)
}

// Entries audits the OEIS entries of the input, or else of several files. If the report is to be text, each entry is
// written to w as it finishes, and the report has only the summary.
func (c *Check) Entries(ctx context.Context, paths []string, w io.Writer, format reports.Format) (_ *Report, err error) {
	input, size := audit.FromReader(c.Input), c.Size
	if len(paths) > 1 {
		if input, size, err = audit.FromFiles(paths); err != nil {
			return nil, err
		}
	}
	r := &Report{Formulas: []audit.LineJSON{}}
	var tally audit.Tally
	var blocks []reports.Block
	task := progress.Start(ctx, "testing formulas", size)
	defer task.Done()
	err = audit.Run(ctx, input, c.Offset, c.Library, func(e *audit.Entry) (err error) {
		tally.Add(e)
		task.Add(uint64(e.Bytes))
		task.Relabel("testing formulas, past " + e.ID)
		switch format {
		case reports.JSON:
			data, lines := e.JSON()
			r.Entries, r.Formulas = append(r.Entries, data), append(r.Formulas, lines...)
		case reports.Text:
			if err = (reports.Document{Blocks: e.Blocks()}).Write(w, format); err == nil {
				_, err = io.WriteString(w, "\n")
			}
		default:
			blocks = append(blocks, e.Blocks()...)
		}
		return err
	})
	summary := tally.Summary()
	for _, fault := range c.Library.Faults() {
		summary.Lines, r.Faults = append(summary.Lines, fault.Error()+"."), append(r.Faults, fault.Error())
	}
	r.add(summary, blocks...)
	return r, err
}
