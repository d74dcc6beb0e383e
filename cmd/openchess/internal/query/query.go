// Package query computes the terms that a user asks for: one, or a table of them. Where it cannot, its error says
// what to ask for instead.
package query

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"

	"example.com/openchess.git/formula"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/decimal"
	"example.com/openchess.git/proof"
	"example.com/openchess.git/proof/catalog"
	"example.com/openchess.git/proof/claim"
)

// A Query is a sequence, how the user named it, and how its terms are wanted.
type Query struct {
	claim.Sequence
	Modulus uint64 // or formula.Exact
	Method  string // "" for the quickest

	Formula   *notation.Formula // if that gave the sequence
	InFile    string            // its name, such as mine.toml:rows, if a problem file gave it
	IsDefault bool              // whether the user named none
	BFile     string            // an OEIS number, if the file that is read or written is named as its b-file

	Warn func(remark string) // is told what the user should know of the terms
}

// String names the sequence, and says what it counts.
func (q Query) String() string {
	name := q.Name
	if q.OEIS != "" {
		name += " (" + q.OEIS + ")"
	}
	if q.Modulus == formula.Exact {
		return name + ": " + q.Title
	}
	return fmt.Sprintf("%s: %s, modulo %d", name, q.Title, q.Modulus)
}

// WriteTerm writes the term at n on a line.
func (q Query) WriteTerm(ctx context.Context, w io.Writer, n *big.Int) error {
	if err := q.checkReach(n); err != nil {
		return err
	}
	term, err := q.Term(ctx, q.Method, n, q.Modulus)
	if err != nil {
		return q.Advise(err)
	}
	q.noteConvention(ctx, n, n)
	digits, err := decimal.Format(ctx, term)
	if err == nil {
		_, err = io.WriteString(w, digits+"\n")
	}
	return err
}

func (q Query) checkReach(n *big.Int) error {
	_, refusal := q.Choose(q.Method, n, q.Modulus)
	if !errors.Is(refusal, claim.ErrLimit) {
		return refusal
	}
	if other, err := q.Choose("", n, q.Modulus); err == nil {
		return fmt.Errorf("%w; use --method %s", refusal, other.Name)
	}
	if _, err := q.Choose("", n, proof.PuzzleModulus); err == nil && q.Modulus == formula.Exact {
		return fmt.Errorf("%w; ask for a residue, as with --mod %d", refusal, proof.PuzzleModulus)
	}
	if _, err := q.Choose("", big.NewInt(int64(q.First)), q.Modulus); err == nil && q.InFile != "" {
		return fmt.Errorf("%w; for far terms, run 'openchess guess --seq %s', and give answer that --formula", refusal, q.InFile)
	}
	return refusal
}

// Advise adds the way out to the error of a term, which may be nil.
func (q Query) Advise(err error) error {
	if errors.Is(err, notation.ErrFraction) && q.InFile == "" {
		return fmt.Errorf("%w; --fractions with --mod M gives a fraction's residue", err)
	}
	return err
}

// noteConvention says how the formula was read, if a convention decided the last of the terms that were computed, or
// one of the first.
func (q Query) noteConvention(ctx context.Context, from, to *big.Int) {
	const first = 20
	if q.Formula == nil || q.Formula.Note == nil {
		return
	}
	note := q.Formula.Note(ctx, to, q.Modulus)
	for i := int64(0); i < first && note == ""; i++ {
		if n := new(big.Int).Add(from, big.NewInt(i)); n.Cmp(to) < 0 {
			note = q.Formula.Note(ctx, n, q.Modulus)
		}
	}
	if note != "" {
		q.Warn(note)
	}
}

// InCatalog reports whether the catalog has the sequence of an OEIS number, which may be "".
func InCatalog(id string) bool {
	if id == "" {
		return false // at once, since to look would build every problem
	}
	_, err := catalog.Sequence(id)
	return err == nil
}

// CheckBFile returns an error if the sequence cannot be the one that the name of the b-file says.
func (q Query) CheckBFile() error {
	if q.BFile == "" || q.BFile == q.OEIS {
		return nil
	}
	if q.IsDefault {
		return fmt.Errorf("the file is named as the b-file of %s, which is not in the catalog; "+
			"say which sequence it is with --seq or --formula", q.BFile)
	}
	if q.OEIS != "" || InCatalog(q.BFile) && q.Formula == nil && q.InFile == "" {
		return fmt.Errorf("the file is named as the b-file of %s, but --seq is %s; change one of them", q.BFile, q.Name)
	}
	return nil
}
