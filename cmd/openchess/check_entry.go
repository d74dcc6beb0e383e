package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/audit"
	"example.com/openchess.git/cmd/openchess/internal/entry"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/reports"
)

// checkEntries audits OEIS entries, whose input has size bytes if that is known. Text is printed as each entry
// finishes, and ends with the summary; the other formats are written at the end.
func (o *checkOptions) checkEntries(
	ctx context.Context, subjects iter.Seq2[audit.Subject, error], size uint64, w io.Writer, format reports.Format,
) (*checkResult, error) {
	if o.strict || o.modulusFlag != "" || o.in.columns != nil {
		return nil, errors.New("the formulas of an OEIS entry are tested on its exact terms; " +
			"leave out --strict, --mod and --columns, or give --seq to check the terms")
	}
	result := &checkResult{data: checkJSON{Formulas: []audit.LineJSON{}}}
	var tally audit.Tally
	const label = "testing formulas"
	task := progress.Start(ctx, label, size)
	defer func() { task.Done() }()
	for found, err := range audit.Run(ctx, subjects, audit.Options{Offset: o.in.offset, Library: o.library}) {
		if err != nil {
			return nil, err
		}
		tally.Add(found)
		task.Add(uint64(found.Bytes))
		switch format {
		case reports.JSON:
			data, lines := found.JSON()
			result.data.Entries, result.data.Formulas = append(result.data.Entries, data), append(result.data.Formulas, lines...)
		case reports.Text:
			if o.out.isTerminal() { // the progress line must make way
				task.Done()
				task = progress.Start(ctx, label, 0)
			}
			if err := writeBlocks(w, found.Blocks()); err != nil {
				return nil, err
			}
		default:
			result.page.Blocks = append(result.page.Blocks, found.Blocks()...)
		}
		task.Relabel(fmt.Sprintf("%s, past %s", label, found.ID))
	}
	summary := tally.Summary()
	for _, fault := range o.library.Faults() {
		summary.Lines = append(summary.Lines, fault.Error()+".")
		result.data.Faults = append(result.data.Faults, fault.Error())
	}
	result.page.Blocks = append([]reports.Block{summary}, result.page.Blocks...)
	result.status = statusOf(summary.Status)
	return result, nil
}

// writeBlocks writes a part of a text, and the empty line after it.
func writeBlocks(w io.Writer, blocks []reports.Block) error {
	if err := (reports.Document{Blocks: blocks}).Write(w, reports.Text); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

func statusOf(s reports.Status) status {
	switch s {
	case reports.Good:
		return statusOK
	case reports.Bad:
		return statusRefuted
	default:
		return statusInconclusive
	}
}

// locate returns the files that the arguments name. A number such as A000045 is that entry in the copy of the OEIS,
// unless there is a file of that name.
func (o *checkOptions) locate(args []string) ([]string, error) {
	paths := slices.Clone(args)
	for i, arg := range args {
		id := strings.ToUpper(arg)
		if _, err := os.Stat(arg); err == nil || !entry.IsID(id) {
			continue
		}
		if paths[i] = o.library.Path(id); paths[i] == "" {
			return nil, fmt.Errorf("there is no file %s; to audit that entry, give a copy of the OEIS with --oeis", arg)
		}
	}
	return paths, nil
}

// checkFiles audits the entries in several files.
func (o *checkOptions) checkFiles(cmd *cobra.Command, paths []string) error {
	if given := cmd.Flags().Changed; given("seq") || given("formula") || o.formOnly {
		return fmt.Errorf("check got %d files, but takes only one with --seq, --formula or --form-only", len(paths))
	}
	if err := o.in.readFlags(cmd); err != nil {
		return err
	}
	var size uint64
	for _, path := range paths {
		if err := o.out.spare(os.Stat(path)); err != nil {
			return err
		}
		if entry.OfBFile(path) == "" {
			size += sizeOf(os.Stat(path))
		}
	}
	return o.report(cmd, func(w io.Writer, format reports.Format) (*checkResult, error) {
		return o.checkEntries(cmd.Context(), audit.SubjectsIn(paths), size, w, format)
	})
}
