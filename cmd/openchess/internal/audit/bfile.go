package audit

import (
	"fmt"
	"io"
	"math/big"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/limit"
)

// CheckCount returns an error if there are too many terms to test a formula on, which holds them all in memory.
func CheckCount(count int) error {
	if count > 5_000_000 {
		return limit.Errorf("a formula is tested on at most 5,000,000 terms; give fewer")
	}
	return nil
}

// A bFile is a longer list of an entry's terms.
type bFile struct {
	path  string
	first *big.Int // the index of the first term
	terms []*big.Int
}

// readBFile reads terms whose indices rise by one. If they have none, they start at the offset.
func readBFile(input io.Reader, path string, offset int64) (*bFile, error) {
	b := &bFile{path: path}
	_, err := terms.Read(input, terms.Options{First: big.NewInt(offset)}, func(term terms.Term) error {
		if b.first == nil {
			b.first = term.N
		}
		if next := new(big.Int).Add(b.first, big.NewInt(int64(len(b.terms)))); term.N.Cmp(next) != 0 {
			return fmt.Errorf("line %d: the index is %v, but a b-file goes on with %v", term.Line, term.N, next)
		}
		b.terms = append(b.terms, term.Value)
		return CheckCount(len(b.terms))
	})
	return b, err
}

// mismatch says in a sentence where the b-file first differs from its entry, or returns "".
func (b *bFile) mismatch(own notation.Citation) string {
	if b.first.Cmp(big.NewInt(own.Offset)) != 0 {
		return fmt.Sprintf("It starts at n = %v, but the entry's offset is %d.", b.first, own.Offset)
	}
	for i, term := range own.Terms[:min(len(own.Terms), len(b.terms))] {
		if term.Cmp(b.terms[i]) != 0 {
			given, listed := shortenBoth(b.terms[i].String(), term.String())
			return fmt.Sprintf("At n = %d it has %s, but the entry has %s.", own.Offset+int64(i), given, listed)
		}
	}
	return ""
}
