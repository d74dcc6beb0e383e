package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/big"
	"os"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/number"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/progress"
)

// A source is where a command's terms come from: a file, or standard input.
type source struct {
	offsetFlag string
	columns    []string

	offset *big.Int // nil without the flag
	file   *os.File
	input  *bufio.Reader
	task   *progress.Task
}

func (s *source) addFlags(cmd *cobra.Command, defaultOffset string) {
	cmd.Flags().StringVar(&s.offsetFlag, "offset", "",
		"the first index `K` of a list without indices\n(default: "+defaultOffset+")")
	cmd.Flags().StringSliceVar(&s.columns, "columns", nil,
		"the columns `N,TERM` of a table to read,\nby their names, or their positions from 1")
}

func (s *source) readFlags(cmd *cobra.Command) (err error) {
	if cmd.Flags().Changed("offset") {
		if s.offset, err = number.Parse(s.offsetFlag); err != nil {
			return fmt.Errorf("--offset: %w", err)
		}
	}
	if len(s.columns) > 2 {
		return errors.New("--columns takes the column of the index and that of the term, as in --columns n,count")
	}
	return nil
}

// open opens the file that args names, or else standard input. It refuses an input that
// out would replace. If it succeeds, the caller must call close.
func (s *source) open(cmd *cobra.Command, args []string, out *destination) (err error) {
	if err := s.readFlags(cmd); err != nil {
		return err
	}
	s.file = os.Stdin
	if len(args) == 0 || args[0] == "-" {
		promptIfTyping("the terms")
	} else if s.file, err = os.Open(args[0]); err != nil {
		return fmt.Errorf("cannot read %q: %w", args[0], errors.Unwrap(err))
	}
	if err := out.spare(s.file.Stat()); err != nil {
		s.close()
		return err
	}
	s.input = text.NewReader(io.TeeReader(s.file, s))
	return nil
}

func (s *source) close() {
	_ = s.file.Close() // it was only read
}

// Write counts the bytes that have been read, for the progress line.
func (s *source) Write(p []byte) (int, error) {
	s.task.Add(uint64(len(p)))
	return len(p), nil
}

// readTerms calls visit for each term. If --offset is given, it replaces options.First, and an input that has its own
// indices must start there.
func (s *source) readTerms(ctx context.Context, options terms.Options, visit func(terms.Term) error) (terms.Account, error) {
	const large = 1 << 20 // a smaller file is read quickly, and a slow term shows its own progress
	if size := sizeOf(s.file.Stat()); size > large {
		s.task = progress.Start(ctx, "reading terms", size)
		defer s.task.Done()
	}
	options.Columns = s.columns
	if s.offset != nil {
		options.First = s.offset
	}
	mustFit := s.offset != nil && options.Form == nil // with a Form, the form check reports a wrong first index
	return terms.Read(s.input, options, func(term terms.Term) error {
		if mustFit && term.N.Cmp(s.offset) != 0 {
			return fmt.Errorf("line %d reads as the term at n = %v, and the index is not --offset; "+
				"leave out --offset, or put a bare list in brackets", term.Line, term.N)
		}
		mustFit = false
		if err := ctx.Err(); err != nil {
			return err
		}
		return visit(term)
	})
}

// sizeOf takes the results of Stat on a file, and returns its size, or 0 if that is not known.
func sizeOf(info fs.FileInfo, err error) uint64 {
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return uint64(info.Size())
}
