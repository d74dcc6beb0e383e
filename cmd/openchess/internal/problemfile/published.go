package problemfile

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"os"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/proof/claim"
)

// addPublished reads a file of terms in any form that check reads.
// Terms before the sequence's first index are left out, and the credit says so.
func (f *File) addPublished(_ context.Context, field *node, s *draft) error {
	path, err := field.stringOr("")
	if err != nil {
		return err
	}
	f.Inputs = append(f.Inputs, f.locate(path))
	file, err := os.Open(f.locate(path))
	if err != nil {
		return field.errorf("cannot read the published terms: %w", err)
	}
	defer file.Close() //nolint:errcheck // it was only read

	known, credit := map[int]*big.Int{}, path
	options := terms.Options{First: big.NewInt(int64(s.First)), Names: []string{s.Name}}
	account, err := terms.Read(file, options, func(t terms.Term) error {
		if t.N.CmpAbs(big.NewInt(math.MaxInt)) > 0 {
			return fmt.Errorf("line %d: an index here is at most %d", t.Line, math.MaxInt)
		}
		switch n := int(t.N.Int64()); {
		case n < s.First:
			credit = fmt.Sprintf("%s, without its terms before n = %d", path, s.First)
		case known[n] == nil:
			known[n] = t.Value
		case known[n].Cmp(t.Value) != 0:
			return fmt.Errorf("line %d: a second, different term for n = %d", t.Line, n)
		}
		return nil
	})
	if err != nil {
		return field.errorf("in %s: %w", path, err)
	}
	if len(known) == 0 {
		return field.errorf("%s has no term from n = %d on", path, s.First)
	}
	if !account.Indexed {
		credit += fmt.Sprintf(", read as a list from n = %d", s.First)
	}
	if len(account.Skipped.List) > 0 {
		credit += fmt.Sprintf("; skipped as text: %v", account.Skipped)
	}
	s.Publication = &claim.Publication{Credit: oneLine(credit) + ".", Terms: known}
	return nil
}
