package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/openchess.git/cmd/openchess/internal/entry"
	"example.com/openchess.git/cmd/openchess/internal/output"
	"example.com/openchess.git/reports"
)

// A destination is where a command's result goes, and in which format.
type destination struct {
	path    string
	format  string
	formats []reports.Format // besides text, which is the default

	takesAnyName bool // whether a file whose extension names no format gets text
}

func (d *destination) addFlags(cmd *cobra.Command, formats ...reports.Format) {
	d.formats, d.takesAnyName = formats, len(formats) == 0
	cmd.Flags().StringVarP(&d.path, "output", "o", "", "write to `FILE`; an error leaves the old file as it was")
	if len(formats) > 0 {
		cmd.Flags().StringVar(&d.format, "format", "", "`FORMAT`: "+d.choices()+"\n(default: by the extension of -o, or text)")
	}
}

func (d *destination) choices() string {
	choices := string(reports.Text)
	for _, format := range d.formats {
		choices += ", " + string(format)
	}
	return choices
}

func (d *destination) chooseFormat() (reports.Format, error) {
	name := d.format
	if name == "" {
		name = strings.TrimPrefix(filepath.Ext(d.path), ".")
		if entry.OfBFile(d.path) != "" && slices.Contains(d.formats, reports.BFile) {
			name = string(reports.BFile)
		}
	}
	format := reports.Format(strings.ToLower(name))
	switch format {
	case "", "txt", reports.Text:
		return reports.Text, nil
	case "md":
		format = reports.Markdown
	case "htm":
		format = reports.HTML
	case "b", "b-file":
		format = reports.BFile
	default:
	}
	isMarkup := format == reports.HTML || format == reports.SVG || format == reports.JSON
	switch {
	case slices.Contains(d.formats, format):
		return format, nil
	case d.takesAnyName && d.format == "" && !isMarkup:
		return reports.Text, nil
	case len(d.formats) == 0:
		return "", fmt.Errorf("this command writes only text, not %s; name the file with .txt", format)
	}
	return "", fmt.Errorf("this command has no format %q; give --format with one of %s", name, d.choices())
}

func (d *destination) isStandardOutput() bool { return d.path == "" || d.path == "-" }

func (d *destination) isTerminal() bool { return d.isStandardOutput() && isTerminal(os.Stdout) }

// write checks the format and the output file before it calls produce, which does the long work. The file is written
// whatever status produce returns, since "refuted" is a result too. Only an error prevents it.
func (d *destination) write(cmd *cobra.Command, produce func(io.Writer, reports.Format) (status, error)) error {
	if extension := strings.ToLower(filepath.Ext(d.path)); extension == ".py" || extension == ".toml" {
		return fmt.Errorf("-o names a %s file, and the result would replace your own work; choose another name", extension)
	}
	format, err := d.chooseFormat()
	if err != nil {
		return err
	}
	if formula := cmd.Flag("formula"); formula != nil && strings.HasPrefix(formula.Value.String(), "@") {
		if err := d.spare(os.Stat(formula.Value.String()[1:])); err != nil {
			return err
		}
	}
	result := statusOK
	write := func(w io.Writer) (err error) {
		result, err = produce(w, format)
		return err
	}
	if d.isStandardOutput() {
		err = write(withScreenWidth(cmd.OutOrStdout()))
	} else {
		err = output.Replace(cmd.Context(), d.path, write)
	}
	if err == nil && result != statusOK {
		return result
	}
	return err
}

// A screen is a terminal that tells a report how wide it is.
type screen struct {
	io.Writer
	columns int
}

func (s screen) Columns() int { return s.columns }

func withScreenWidth(w io.Writer) io.Writer {
	if file, ok := w.(*os.File); ok {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			return screen{Writer: w, columns: columns}
		}
	}
	return w
}

// spare returns an error if the output would replace a file that the command reads. Its arguments are the results of
// Stat on that file.
func (d *destination) spare(read fs.FileInfo, err error) error {
	written, _ := os.Stat(d.path) // nil if the output does not exist yet; SameFile is then false
	if err == nil && !d.isStandardOutput() && read.Mode().IsRegular() && os.SameFile(read, written) {
		return errors.New("-o names a file that is read; the result would replace your input")
	}
	return nil
}

// writeFinishedRows writes a sheet. If a row fails, it writes the rows before it, and returns that row's error.
func writeFinishedRows(sheet reports.Sheet, w io.Writer, format reports.Format) error {
	var failure error
	rows := sheet.Rows
	sheet.Rows = func(yield func([]string, error) bool) {
		hasRows := false
		for row, err := range rows {
			if err != nil && hasRows {
				failure = err
				return
			}
			if hasRows = true; !yield(row, err) {
				return
			}
		}
	}
	err := sheet.Write(w, format)
	return cmp.Or(failure, err)
}
