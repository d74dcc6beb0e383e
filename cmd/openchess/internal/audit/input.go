package audit

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"example.com/openchess.git/cmd/openchess/internal/oeis"
	"example.com/openchess.git/cmd/openchess/internal/text"
)

// An Input calls visit for each entry to audit, and stops at the first error.
type Input func(visit func(*Entry) error) error

// FromReader returns the entries of one input.
func FromReader(r io.Reader) Input {
	return func(visit func(*Entry) error) error {
		for e, err := range oeis.Read(r) {
			if err == nil {
				err = visit(&Entry{Entry: e})
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// FromFiles returns the entries of several files, each with its b-file if that is among them, and about how many bytes
// the entries take. A b-file belongs to the entry that its name gives. Of only two files, one may have any name, and
// belongs to the one entry in the other.
func FromFiles(paths []string) (_ Input, size uint64, _ error) {
	f := &files{bFiles: map[string]string{}}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, 0, fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
		}
		id, mayBeBFile := oeis.OfBFile(path), len(paths) == 2 && info.Mode().IsRegular() // a pipe can be read only once
		switch {
		case id == "" && (!mayBeBFile || withFile(path, checkHoldsEntries) == nil):
			f.entries, size = append(f.entries, path), size+uint64(info.Size())
		case f.bFiles[id] != "" || len(f.bFiles) == len(paths)-1:
			return nil, 0, errors.New("several files must be OEIS entries, each with one b-file at most; " +
				"check other terms one file at a time")
		default:
			f.bFiles[id], f.unused = path, append(f.unused, path)
		}
	}
	return f.each, size, nil
}

type files struct {
	entries []string
	bFiles  map[string]string // by the number of their entry, which is "" for the only one
	unused  []string          // the b-files that have not found their entry
}

func (f *files) each(visit func(*Entry) error) error {
	for _, path := range f.entries {
		complete := func(e *Entry) error {
			if len(f.entries) > 1 {
				e.file = path
			}
			if err := f.addBFile(e); err != nil {
				return err
			}
			return visit(e)
		}
		err := withFile(path, func(r *bufio.Reader) error {
			if err := checkHoldsEntries(r); err != nil {
				return err
			}
			return FromReader(r)(complete)
		})
		if err != nil {
			return err
		}
	}
	if len(f.unused) > 0 {
		return fmt.Errorf("%s is the b-file of none of the entries; give its entry too, or check it by itself", f.unused[0])
	}
	return nil
}

// addBFile reads the entry's b-file, if it has one. An entry that does not give its number takes the only one.
func (f *files) addBFile(e *Entry) error {
	path := f.bFiles[e.ID]
	for id, only := range f.bFiles {
		if len(f.bFiles) == 1 && len(f.entries) == 1 && (id == "" || e.ID == "") {
			path = only
		}
	}
	if path == "" {
		return nil
	}
	i := slices.Index(f.unused, path)
	if i < 0 {
		return fmt.Errorf("%s could be the b-file of two entries; name it after its entry, and give that entry once", path)
	}
	f.unused = slices.Delete(f.unused, i, i+1)
	return withFile(path, func(r *bufio.Reader) (err error) {
		e.bFile, err = readBFile(r, path, *cmp.Or(e.Offset, new(int64)))
		return err
	})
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

func checkHoldsEntries(r *bufio.Reader) error {
	if !oeis.Opens(text.Head(r)) {
		return errors.New("it is not an OEIS entry; if it is a b-file, name it after its entry, as b000045.txt is")
	}
	return nil
}
