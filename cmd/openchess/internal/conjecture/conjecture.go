// Package conjecture gathers what a formula is guessed from, and writes the guess as a file that is read back as a formula.
//
// Terms that a user gives go to package recurrence as they are. A sequence that computes its own terms has two better
// sources: its finite states, whose recurrence is certain, and an automaton that is learned from its rule.
package conjecture

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/internal/limit"
)

// FromSource guesses from the terms that are read. They are residues if the modulus is not 0, or if they state one.
func FromSource(ctx context.Context, source *terms.Source, modulus uint64) (found recurrence.Conjecture, err error) {
	const mostTerms, mostDigits = 1_000_000, 2_000_000_000 // all are held in memory
	var rows []terms.Term
	digits := 0.0
	account, err := source.Each(ctx, terms.Options{First: big.NewInt(0)}, func(term terms.Term) error {
		rows = append(rows, term)
		digits += float64(term.Value.BitLen()) * math.Log10(2)
		if len(rows) > mostTerms || digits > mostDigits {
			return limit.Errorf("line %d is past the limit of 10^6 terms and 2 * 10^9 digits; give the first terms only", term.Line)
		}
		return nil
	})
	if err != nil {
		return found, err
	}
	if modulus != 0 && account.Modulus%modulus != 0 {
		return found, fmt.Errorf("the terms say that they are residues modulo %d, but --mod is %d", account.Modulus, modulus)
	}
	first, values, err := consecutive(rows)
	if err != nil {
		return found, err
	}
	found, err = recurrence.GuessModulo(ctx, first, values, cmp.Or(modulus, account.Modulus))
	found.Evidence = append(found.Evidence, account.String())
	return found, err
}

// consecutive returns the terms by rising index, and the first index. Rows may come in any order,
// and may be repeated, but a recurrence links neighbours, so none may be missing.
func consecutive(rows []terms.Term) (first int, values []*big.Int, err error) {
	slices.SortStableFunc(rows, func(a, b terms.Term) int { return a.N.Cmp(b.N) })
	values = []*big.Int{rows[0].Value}
	for i, row := range rows[1:] {
		before := rows[i]
		switch next := new(big.Int).Add(before.N, big.NewInt(1)); row.N.Cmp(next) {
		case 0:
			values = append(values, row.Value)
		case 1:
			return 0, nil, fmt.Errorf("the term at n = %v is missing, between lines %d and %d; a guess needs consecutive terms",
				next, before.Line, row.Line)
		default:
			if row.Value.Cmp(before.Value) != 0 {
				return 0, nil, fmt.Errorf("lines %d and %d give different terms at n = %v", before.Line, row.Line, row.N)
			}
		}
	}
	first = math.MaxInt // stands for an index that is too large; Guess refuses it
	if rows[0].N.BitLen() < 32 {
		first = int(rows[0].N.Int64())
	}
	return first, values, nil
}

// weakMark is the line that marks the file of a weak guess. It is part of the format, unlike the evidence.
const weakMark = "# support: weak"

// Format returns the file of a guess: the formula, if there is one, and then the evidence as comments.
func Format(found recurrence.Conjecture) string {
	var file strings.Builder
	if found.Formula != "" {
		fmt.Fprintln(&file, found.Formula)
	}
	for _, line := range found.Evidence {
		fmt.Fprintln(&file, "#", line)
	}
	if found.Formula != "" && !found.WellSupported {
		fmt.Fprintln(&file, weakMark)
	}
	return file.String()
}

// IsWeak reports whether a formula is the file of a weak guess. The first version of the format has no mark but the
// words that open the evidence.
func IsWeak(file string) bool {
	for line := range strings.Lines(file) {
		if strings.TrimSpace(line) == weakMark || strings.HasPrefix(line, "# A weak guess.") {
			return true
		}
	}
	return false
}
