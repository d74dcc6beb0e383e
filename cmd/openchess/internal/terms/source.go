package terms

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/big"
	"os"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/progress"
)

// A Source is a file of terms, with what its user says of it.
type Source struct {
	Offset  *big.Int // the first index, or nil
	Columns []string // as in [Options]

	Path  string
	Input *bufio.Reader
	Size  uint64 // in bytes, or 0 if that is not known

	task *progress.Task
}

// Use makes an open file the input.
func (s *Source) Use(file *os.File) {
	s.Path, s.Input = file.Name(), text.NewReader(io.TeeReader(file, s))
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		s.Size = uint64(info.Size())
	}
}

// Write counts the bytes that have been read, for the progress line.
func (s *Source) Write(p []byte) (int, error) {
	s.task.Add(uint64(len(p)))
	return len(p), nil
}

// Each is [Read] for the input. An Offset replaces options.First, and an input with its own indices must start there.
func (s *Source) Each(ctx context.Context, options Options, visit func(Term) error) (Account, error) {
	const large = 1 << 20 // a smaller file is read quickly, and a slow term shows its own progress
	if s.Size > large {
		s.task = progress.Start(ctx, "reading terms", s.Size)
		defer s.task.Done()
	}
	options.Columns = s.Columns
	if s.Offset != nil {
		options.First = s.Offset
	}
	mustFit := s.Offset != nil && options.Form == nil // a Form reports a wrong first index itself
	return Read(s.Input, options, func(term Term) error {
		if mustFit && term.N.Cmp(s.Offset) != 0 {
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
