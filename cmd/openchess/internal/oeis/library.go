package oeis

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
)

// A Library holds the entries that formulas may cite: those of a copy of the OEIS, each read when it is first needed,
// and those that are added. The zero Library is empty. It is safe for concurrent use.
type Library struct {
	folder string // "" if there is no copy

	mu     sync.Mutex
	count  int                  // how many entries have been added
	held   map[string][]version // oldest first
	faults []error
}

// A version is an entry that was added, or else that of the copy, at position -1 and perhaps without terms.
type version struct {
	position int
	notation.Citation
}

// UseCopy gives the library a copy of the repository oeis/oeisdata.
func (l *Library) UseCopy(folder string) error {
	if info, err := os.Stat(filepath.Join(folder, "seq")); err != nil || !info.IsDir() {
		return fmt.Errorf("%q has no folder seq; it should be a copy of oeis/oeisdata, where A000045 is seq/A000/A000045.seq", folder)
	}
	l.folder = folder
	return nil
}

// HasCopy reports whether it has been given one.
func (l *Library) HasCopy() bool { return l.folder != "" }

// path returns where the copy has an entry, or "" if there is no copy.
func (l *Library) path(id string) string {
	if !l.HasCopy() || !IsID(id) {
		return ""
	}
	return filepath.Join(l.folder, "seq", id[:len("A000")], id+".seq")
}

// Locate returns the files that some names stand for. A number such as A000045 is that entry of the copy, unless there
// is a file of that name.
func (l *Library) Locate(names []string) ([]string, error) {
	paths := slices.Clone(names)
	for i, name := range names {
		id := strings.ToUpper(name)
		if _, err := os.Stat(name); err == nil || !IsID(id) {
			continue
		}
		if paths[i] = l.path(id); paths[i] == "" {
			return nil, fmt.Errorf("there is no file %s; to audit that entry, give a copy of the OEIS with --oeis", name)
		}
	}
	return paths, nil
}

// Add puts in an entry, which hides any other of its number. It returns the library as it was before, so that what an
// entry may cite does not depend on when it is tested.
func (l *Library) Add(id string, citation notation.Citation) (before notation.Library) {
	l.mu.Lock()
	defer l.mu.Unlock()
	position := l.count
	if l.count++; len(citation.Terms) > 0 {
		l.insert(id, len(l.held[id]), version{position, citation})
	}
	return earlier{l, position}
}

func (l *Library) insert(id string, i int, v version) {
	if l.held == nil {
		l.held = map[string][]version{}
	}
	l.held[id] = slices.Insert(l.held[id], i, v)
}

// earlier is a library without the entries that were added at a position or after it.
type earlier struct {
	library  *Library
	position int
}

func (e earlier) Cite(id string) (notation.Citation, bool) { return e.library.cite(id, e.position) }

// Cite makes it a [notation.Library].
func (l *Library) Cite(id string) (notation.Citation, bool) { return l.cite(id, math.MaxInt) }

func (l *Library) cite(id string, before int) (notation.Citation, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, v := range slices.Backward(l.held[id]) {
		if v.position < before {
			return v.Citation, len(v.Terms) > 0
		}
	}
	citation, err := readCitation(l.path(id), id)
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // as it is for the path ""
		l.faults = append(l.faults, fmt.Errorf("%s cannot be cited: %w", l.path(id), err))
	}
	l.insert(id, 0, version{-1, citation})
	return citation, err == nil
}

// Faults says, in the order of their numbers, which cited entries of the copy are there but cannot be used.
func (l *Library) Faults() []error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(slices.Values(l.faults), func(a, b error) int { return cmp.Compare(a.Error(), b.Error()) })
}

func readCitation(path, id string) (none notation.Citation, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return none, errors.Unwrap(err)
	}
	defer file.Close() //nolint:errcheck // it was only read
	for e, err := range Read(file) {
		switch {
		case err != nil || e.Fault != nil:
			return none, cmp.Or(err, e.Fault)
		case e.ID != id && e.ID != "":
			return none, fmt.Errorf("it holds %s", e.ID)
		case e.Offset == nil:
			return none, errors.New("it has no offset")
		}
		return e.Citation(), nil
	}
	return none, errors.New("it holds no entry")
}

// Citation returns what a formula may use of an entry that has an offset.
func (e Entry) Citation() notation.Citation {
	terms := make([]*big.Int, len(e.Terms))
	for i, term := range e.Terms {
		terms[i] = term.Value
	}
	return notation.Citation{Offset: *e.Offset, Terms: terms, IsFlattened: e.IsFlattened}
}

// IsID reports whether a word is the number of an entry, such as A000045.
func IsID(word string) bool {
	return len(word) == len("A000045") && word[0] == 'A' && text.IsDigits(word[1:])
}

// OfBFile returns "A003422" for a file that is named as the OEIS names that entry's b-file, b003422.txt. For any other
// it returns "".
func OfBFile(path string) string {
	name, isText := strings.CutSuffix(strings.ToLower(filepath.Base(path)), ".txt")
	if digits, isB := strings.CutPrefix(name, "b"); isText && isB && IsID("A"+digits) {
		return "A" + digits
	}
	return ""
}
