package oeis

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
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
	count  int                // how many entries have been added
	added  map[string][]added // oldest first
	copied map[string]*notation.Citation
	faults map[string]error
}

type added struct {
	position int
	citation notation.Citation
}

// UseCopy gives the library a copy of the repository oeis/oeisdata.
func (l *Library) UseCopy(folder string) error {
	if info, err := os.Stat(filepath.Join(folder, "seq")); err != nil || !info.IsDir() {
		return fmt.Errorf("%q has no folder seq; it should be a copy of oeis/oeisdata, where A000045 is seq/A000/A000045.seq", folder)
	}
	l.folder = folder
	return nil
}

// Path returns where the copy has an entry, or "" if there is no copy.
func (l *Library) Path(id string) string {
	if l.folder == "" || !IsID(id) {
		return ""
	}
	return filepath.Join(l.folder, "seq", id[:len("A000")], id+".seq")
}

// Add puts in an entry, which hides any other of its number. It returns the library as it was before, so that what an
// entry may cite does not depend on when it is tested.
func (l *Library) Add(id string, citation notation.Citation) (before notation.Library) {
	l.mu.Lock()
	defer l.mu.Unlock()
	position := l.count
	if l.count++; l.added == nil {
		l.added = map[string][]added{}
	}
	if len(citation.Terms) > 0 {
		l.added[id] = append(l.added[id], added{position, citation})
	}
	return earlier{l, position}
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
	for i := len(l.added[id]) - 1; i >= 0; i-- {
		if a := l.added[id][i]; a.position < before {
			return a.citation, true
		}
	}
	citation, wasRead := l.copied[id]
	if path := l.Path(id); !wasRead && path != "" {
		if l.copied == nil {
			l.copied, l.faults = map[string]*notation.Citation{}, map[string]error{}
		}
		var err error
		if citation, err = readCitation(path, id); err != nil && !errors.Is(err, fs.ErrNotExist) {
			l.faults[id] = fmt.Errorf("%s cannot be cited: %w", path, err)
		}
		l.copied[id] = citation
	}
	if citation == nil {
		return notation.Citation{}, false
	}
	return *citation, true
}

// Faults says, in the order of their numbers, which cited entries of the copy are there but cannot be used.
func (l *Library) Faults() (faults []error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range slices.Sorted(maps.Keys(l.faults)) {
		faults = append(faults, l.faults[id])
	}
	return faults
}

func readCitation(path, id string) (*notation.Citation, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close() //nolint:errcheck // it was only read
	for e, err := range Read(file) {
		switch {
		case err != nil || e.Fault != nil:
			return nil, cmp.Or(err, e.Fault)
		case e.ID != id && e.ID != "":
			return nil, fmt.Errorf("it holds %s", e.ID)
		case e.Offset == nil:
			return nil, errors.New("it has no offset")
		}
		return new(e.Citation()), nil
	}
	return nil, errors.New("it holds no entry")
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
