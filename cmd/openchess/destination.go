package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/openchess.git/cmd/openchess/internal/atomicfile"
	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/oeis"
	"example.com/openchess.git/internal/progress"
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
		if oeis.OfBFile(d.path) != "" && slices.Contains(d.formats, reports.BFile) {
			name = string(reports.BFile)
		}
	}
	otherNames := map[string]reports.Format{
		"": reports.Text, "txt": reports.Text, "md": reports.Markdown, "htm": reports.HTML, "b": reports.BFile, "b-file": reports.BFile,
	}
	format := cmp.Or(otherNames[strings.ToLower(name)], reports.Format(strings.ToLower(name)))
	isMarkup := format == reports.HTML || format == reports.SVG || format == reports.JSON
	switch {
	case format == reports.Text || slices.Contains(d.formats, format):
		return format, nil
	case d.takesAnyName && d.format == "" && !isMarkup:
		return reports.Text, nil
	case len(d.formats) == 0:
		return "", fmt.Errorf("this command writes only text, not %s; name the file with .txt", format)
	}
	return "", fmt.Errorf("this command has no format %q; give --format with one of %s", name, d.choices())
}

func (d *destination) isStandardOutput() bool { return d.path == "" || d.path == "-" }

// write checks the format, and that the file is none of the inputs, before it calls produce to do the long work. An
// error leaves the file as it was, but a [status] does not, since "refuted" is a result too.
func (d *destination) write(cmd *cobra.Command, find *lookup.Finder, produce func(io.Writer, reports.Format) error) error {
	if extension := strings.ToLower(filepath.Ext(d.path)); extension == ".py" || extension == ".toml" {
		return fmt.Errorf("-o names a %s file, and the result would replace your own work; choose another name", extension)
	} else if extension == ".seq" && cmd.Flags().Changed("oeis") {
		return errors.New("-o names a .seq file, and the result might replace an entry that is cited; choose another name")
	}
	format, err := d.chooseFormat()
	if err != nil {
		return err
	}
	finish := func(w io.Writer) error {
		outcome := produce(w, format)
		if outcome == nil || errors.Is(outcome, statusRefuted) {
			return cmp.Or(find.Finish(cmd.Context()), outcome)
		}
		return outcome
	}
	if d.isStandardOutput() {
		return finish(onScreen(cmd))
	}
	if err := spare(find.Inputs, "-o", d.path); err != nil {
		return err
	}
	var outcome error
	err = atomicfile.Replace(cmd.Context(), d.path, func(w io.Writer) error {
		outcome = finish(w)
		if _, isResult := errors.AsType[status](outcome); isResult {
			return nil
		}
		return outcome
	})
	return cmp.Or(err, outcome)
}

// spare returns an error if a flag names one of the inputs as an output.
func spare(inputs []string, flag, output string) error {
	written, _ := os.Stat(output) // nil if it does not exist yet; SameFile is then false
	for _, input := range inputs {
		read, err := os.Stat(input)
		if input == os.Stdin.Name() {
			read, err = os.Stdin.Stat()
		}
		if err == nil && read.Mode().IsRegular() && os.SameFile(read, written) {
			return fmt.Errorf("%s names a file that is read; the result would replace your input", flag)
		}
	}
	return nil
}

// A screen is a terminal that tells a report how wide it is.
type screen struct {
	io.Writer
	columns int
}

func (s screen) Columns() int { return s.columns }

// onScreen returns standard output, as a screen that it shares with the progress line if it is a terminal.
func onScreen(cmd *cobra.Command) io.Writer {
	file, ok := cmd.OutOrStdout().(*os.File)
	if !ok {
		return cmd.OutOrStdout()
	}
	columns, _, err := term.GetSize(int(file.Fd()))
	if err != nil {
		return file
	}
	return screen{progress.Share(cmd.Context(), file), cmp.Or(columns, math.MaxInt)} // a width of 0 is unknown
}
