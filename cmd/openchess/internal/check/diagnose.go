package check

import (
	"context"
	"fmt"
	"math/big"
	"strings"
	"time"

	"example.com/openchess.git/proof"
	"example.com/openchess.git/proof/claim"
)

const (
	maxShift = 5

	// A diagnosis is optional, so it gives up after this long. Shifting the indices may lead to slow terms.
	diagnosisTime = 5 * time.Second
)

// diagnose names the common mistake that would explain the wrong terms, or returns "".
func (c *comparison) diagnose(ctx context.Context) string {
	if wrong := c.firstWrong; wrong.truth != nil && isCutTo15Digits(wrong.Value, wrong.truth) {
		return "That term is right to about 15 digits: it has been rounded, by a spreadsheet or by floating point."
	}
	ctx, cancel := context.WithTimeout(ctx, diagnosisTime)
	defer cancel()
	subject := "The terms"
	if c.total > len(c.opening) {
		subject = fmt.Sprintf("The first %d terms", len(c.opening))
	}
	itself := claim.Lookalike{Term: func(ctx context.Context, n *big.Int, modulus uint64) (*big.Int, error) {
		if published, err := c.publishedAt(n); published != nil || err != nil {
			return published, err // a search for that term could take a minute
		}
		return c.Term(ctx, "", n, modulus)
	}}
	for _, shift := range c.shifts() {
		moved := fmt.Sprintf("after a shift of index: the term given for n = %v belongs at n = %v.",
			c.opening[0].N, new(big.Int).Add(c.opening[0].N, shift))
		if shift.Sign() != 0 && c.fits(ctx, itself, shift) {
			return fmt.Sprintf("%s fit %s", subject, moved)
		}
		for _, lookalike := range c.Lookalikes {
			if !c.fits(ctx, lookalike, shift) {
				continue
			}
			if shift.Sign() == 0 {
				return fmt.Sprintf("%s are %s.", subject, lookalike.Name)
			}
			return fmt.Sprintf("%s are %s, %s", subject, lookalike.Name, moved)
		}
	}
	return ""
}

// shifts returns 0, the small shifts, and the one that puts the first term at the first index.
func (c *comparison) shifts() []*big.Int {
	shifts := []*big.Int{new(big.Int)}
	for size := range int64(maxShift) {
		shifts = append(shifts, big.NewInt(size+1), big.NewInt(-size-1))
	}
	return append(shifts, new(big.Int).Sub(big.NewInt(int64(c.First)), c.opening[0].N))
}

// fits reports whether the first given terms equal the candidate's once their indices are shifted. It ignores terms
// that the shift moves below the first index or out of reach, but more than half must remain.
func (c *comparison) fits(ctx context.Context, candidate claim.Lookalike, shift *big.Int) bool {
	compared := 0
	for _, term := range c.opening {
		n := new(big.Int).Add(term.N, shift)
		if !c.reaches("", n) {
			continue
		}
		if truth, err := candidate.Term(ctx, n, c.Modulus); err != nil || !c.matches(term.Value, truth) {
			return false
		}
		compared++
	}
	return 2*compared > len(c.opening)
}

// residueHint returns a sentence if a wrong term is the true one modulo a number that contests use. Either may be nil.
func residueHint(given, truth *big.Int) []string {
	if given == nil || truth == nil || given.Cmp(truth) == 0 { // a strict inequality fails with equal sides
		return nil
	}
	for _, modulus := range []int64{1e9 + 7, 1e9 + 9, 998_244_353, 1e9, proof.PuzzleModulus} {
		if new(big.Int).Mod(truth, big.NewInt(modulus)).Cmp(given) == 0 {
			return []string{fmt.Sprintf("That term is right modulo %d. If the terms are residues, give --mod %[1]d.", modulus)}
		}
	}
	return nil
}

// isCutTo15Digits reports whether a long number looks like the truth after rounding: it is within one part in 10^14
// of it, and ends in decimal or binary zeros.
func isCutTo15Digits(given, truth *big.Int) bool {
	const digits, mantissaBits = 15, 53
	miss := new(big.Int).Sub(given, truth)
	if miss.Mul(miss, big.NewInt(1e14)).CmpAbs(truth) > 0 {
		return false
	}
	isFloat := given.BitLen() > mantissaBits && given.BitLen()-int(given.TrailingZeroBits()) <= mantissaBits
	return isFloat || given.BitLen() < 1024 && len(given.String()) > digits && strings.Trim(given.String()[digits:], "0") == ""
}
