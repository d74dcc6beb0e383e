package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/terms"
)

func addSourceFlags(cmd *cobra.Command, source *terms.Source, defaultOffset string) {
	setOffset := func(written string) (err error) {
		source.Offset, err = parseNumber(written)
		return err
	}
	cmd.Flags().Func("offset", "the first index `K` of a list without indices\n(default: "+defaultOffset+")", setOffset)
	cmd.Flags().StringSliceVar(&source.Columns, "columns", nil,
		"the columns `N,TERM` of a table to read,\nby their names, or their positions from 1")
}

// openSource gives the source the file that args names, or else standard input.
func openSource(find *lookup.Finder, source *terms.Source, args []string) error {
	if len(source.Columns) > 2 {
		return errors.New("--columns takes the column of the index and that of the term, as in --columns n,count")
	}
	if len(args) == 0 || args[0] == "-" {
		source.Use(standardInput(find, "the terms"))
		return nil
	}
	file, err := find.Open(args[0])
	if err != nil {
		return fmt.Errorf("cannot read %q: %w", args[0], errors.Unwrap(err))
	}
	source.Use(file)
	return nil
}

// standardInput prints a prompt if that is a terminal, so that the command does not seem to hang.
func standardInput(find *lookup.Finder, what string) *os.File {
	if isTerminal(os.Stdin) {
		fmt.Fprintf(os.Stderr, "Type %s, then end the input (Ctrl-D).\n", what)
	}
	find.Inputs = append(find.Inputs, os.Stdin.Name())
	return os.Stdin
}
