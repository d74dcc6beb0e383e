package audit

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"example.com/openchess.git/cmd/openchess/internal/entry"
	"example.com/openchess.git/cmd/openchess/internal/text"
)

// Subjects yields the entries of one input.
func Subjects(input io.Reader) iter.Seq2[Subject, error] {
	return func(yield func(Subject, error) bool) {
		for e, err := range entry.Read(input) {
			if !yield(Subject{Entry: e}, err) {
				return
			}
		}
	}
}

// SubjectsIn yields the entries of several files, each with its b-file if that is among them. A b-file belongs to the
// entry that its name gives. Of only two files, one may have any name, and belongs to the one entry in the other.
func SubjectsIn(paths []string) iter.Seq2[Subject, error] {
	return func(yield func(Subject, error) bool) {
		f := &files{bFiles: map[string]string{}, used: map[string]bool{}}
		err := f.sort(paths)
		for i := 0; err == nil && i < len(f.entries); i++ {
			err = withFile(f.entries[i], func(input *bufio.Reader) error { return f.read(input, f.entries[i], yield) })
		}
		for _, path := range paths {
			if err == nil && !f.used[path] && !slices.Contains(f.entries, path) {
				err = fmt.Errorf("%s is the b-file of none of the entries; give its entry too, or check it by itself", path)
			}
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(Subject{}, err)
		}
	}
}

var errStopped = errors.New("no more entries are wanted")

type files struct {
	entries []string
	bFiles  map[string]string // by the number of their entry, which is "" for the only one
	used    map[string]bool   // the b-files that have found their entry
}

func (f *files) sort(paths []string) error {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
		}
		id, mayBeBFile := entry.OfBFile(path), len(paths) == 2 && info.Mode().IsRegular() // a pipe can be read only once
		switch {
		case id == "" && (!mayBeBFile || withFile(path, checkHoldsEntries) == nil):
			f.entries = append(f.entries, path)
		case f.bFiles[id] != "" || len(f.bFiles) == len(paths)-1:
			return errors.New("several files must be OEIS entries, each with one b-file at most; check other terms one file at a time")
		default:
			f.bFiles[id] = path
		}
	}
	return nil
}

// withFile calls read on a file, and names the file in any error.
func withFile(path string, read func(*bufio.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
	}
	defer file.Close() //nolint:errcheck // it was only read
	if err := read(text.NewReader(file)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func checkHoldsEntries(input *bufio.Reader) error {
	if !entry.Opens(text.Head(input)) {
		return errors.New("it is not an OEIS entry; if it is a b-file, name it after its entry, as b000045.txt is")
	}
	return nil
}

func (f *files) read(input *bufio.Reader, path string, yield func(Subject, error) bool) error {
	if err := checkHoldsEntries(input); err != nil {
		return err
	}
	for subject, err := range Subjects(input) {
		if err != nil {
			return err
		}
		if len(f.entries) > 1 {
			subject.File = path
		}
		if subject.BFile, err = f.bFileOf(subject.Entry); err != nil {
			return err
		}
		if !yield(subject, nil) {
			return errStopped
		}
	}
	return nil
}

// bFileOf returns an entry's b-file, or nil. An entry that does not give its number takes the only one.
func (f *files) bFileOf(e entry.Entry) (b *BFile, err error) {
	path := f.bFiles[e.ID]
	for id, only := range f.bFiles {
		if len(f.bFiles) == 1 && len(f.entries) == 1 && (id == "" || e.ID == "") {
			path = only
		}
	}
	if path == "" {
		return nil, nil //nolint:nilnil // most entries have none
	}
	if f.used[path] {
		return nil, fmt.Errorf("%s could be the b-file of two entries; name it after its entry, and give that entry once", path)
	}
	f.used[path] = true
	err = withFile(path, func(input *bufio.Reader) (err error) {
		b, err = readBFile(input, path, *cmp.Or(e.Offset, new(int64)))
		return err
	})
	return b, err
}
