package audit

import (
	"fmt"
	"io"
	"math/big"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/limit"
)

// MaxTerms bounds the terms that a formula is tested on, which are all held in memory.
const MaxTerms = 5_000_000

// A BFile is a longer list of an entry's terms.
type BFile struct {
	Path  string
	First *big.Int // the index of the first term
	Terms []*big.Int
}

// readBFile reads terms whose indices rise by one. If they have none, they start at the offset.
func readBFile(input io.Reader, path string, offset int64) (*BFile, error) {
	b := &BFile{Path: path}
	_, err := terms.Read(input, terms.Options{First: big.NewInt(offset)}, func(term terms.Term) error {
		if b.First == nil {
			b.First = term.N
		}
		if next := new(big.Int).Add(b.First, big.NewInt(int64(len(b.Terms)))); term.N.Cmp(next) != 0 {
			return fmt.Errorf("line %d: the index is %v, but a b-file goes on with %v", term.Line, term.N, next)
		}
		if b.Terms = append(b.Terms, term.Value); len(b.Terms) > MaxTerms {
			return limit.Errorf("a formula is tested on at most 5,000,000 terms; give fewer")
		}
		return nil
	})
	return b, err
}

// mismatch says in a sentence where the b-file first differs from its entry, or returns "".
func (b *BFile) mismatch(own notation.Citation) string {
	if b.First.Cmp(big.NewInt(own.Offset)) != 0 {
		return fmt.Sprintf("It starts at n = %v, but the entry's offset is %d.", b.First, own.Offset)
	}
	for i, term := range own.Terms[:min(len(own.Terms), len(b.Terms))] {
		if term.Cmp(b.Terms[i]) != 0 {
			given, listed := shortenBoth(b.Terms[i].String(), term.String())
			return fmt.Sprintf("At n = %d it has %s, but the entry has %s.", own.Offset+int64(i), given, listed)
		}
	}
	return ""
}
