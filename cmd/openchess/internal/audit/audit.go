// Package audit holds someone's terms against the methods of a sequence.
package audit

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/proof/claim"
)

// An Audit takes terms one at a time, and keeps only what its findings need.
type Audit struct {
	Right, Wrong int
	FirstWrong   Mistake
	Unchecked    Indices // beyond every method's reach
	Methods      []*Witness

	sequence claim.Sequence
	modulus  uint64
	opening  []terms.Term // the first few, for [Audit.Diagnose]
}

// A Mistake is a term that is wrong.
type Mistake struct {
	terms.Term
	True *big.Int // nil if the index is below the sequence's first
}

// New starts an audit. With a modulus other than 0, any term congruent to the true one is right.
// The caller must call [Audit.Close].
func New(sequence claim.Sequence, modulus uint64) *Audit {
	a := &Audit{sequence: sequence, modulus: modulus}
	for _, method := range sequence.Methods {
		a.Methods = append(a.Methods, &Witness{Method: method, modulus: modulus})
	}
	return a
}

// Close releases the methods.
func (a *Audit) Close() {
	for _, witness := range a.Methods {
		witness.close()
	}
}

// Add judges a term by the quickest method that reaches it, and by every other for which
// it is small enough to cost nothing.
func (a *Audit) Add(ctx context.Context, term terms.Term) error {
	const kept = 50
	if len(a.opening) < kept {
		a.opening = append(a.opening, term)
	}
	quickest, err := a.sequence.Choose("", term.N, a.modulus)
	if errors.Is(err, claim.ErrLimit) {
		a.Unchecked.add(term.N)
		return nil
	}
	if err != nil { // the index is below the first
		a.record(Mistake{Term: term})
		return nil //nolint:nilerr // that is the term's fault, and is recorded
	}
	var truth *big.Int
	var asked []*Witness
	for _, witness := range a.Methods {
		cheap := term.N.Cmp(big.NewInt(int64(witness.Checked.Quick))) <= 0
		if witness.Name != quickest.Name && !cheap {
			continue
		}
		value, err := witness.term(ctx, term.N, cheap)
		if err != nil {
			return err
		}
		if truth != nil && truth.Cmp(value) != 0 {
			return fmt.Errorf("internal error: the methods of %s disagree at n = %v", a.sequence.Name, term.N)
		}
		truth, asked = value, append(asked, witness)
	}
	if !a.matches(term.Value, truth) {
		a.record(Mistake{term, new(big.Int).Set(truth)})
		return nil
	}
	a.Right++
	for _, witness := range asked {
		witness.Vouched.add(term.N)
	}
	return nil
}

func (a *Audit) record(mistake Mistake) {
	if a.Wrong++; a.Wrong == 1 {
		a.FirstWrong = mistake
	}
}

func (a *Audit) matches(given, truth *big.Int) bool {
	if a.modulus != 0 {
		given = new(big.Int).Mod(given, new(big.Int).SetUint64(a.modulus))
	}
	return given.Cmp(truth) == 0
}
