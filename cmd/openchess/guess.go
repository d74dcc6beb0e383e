package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/reports"
)

// These limits bound the input of guess, which holds all its terms in memory.
const (
	maxGuessTerms  = 1_000_000
	maxGuessDigits = 2_000_000_000
)

type guessOptions struct {
	in  source
	out destination

	sequence, method, modulusFlag string
}

func guessCommand() *cobra.Command {
	var o guessOptions
	cmd := &cobra.Command{
		Use:   "guess [FILE]",
		Short: "Find a recurrence in your terms, or for your definition",
		Long: `Look for a linear recurrence in terms, given in any form that check reads. With
no FILE, or -, read standard input. With --seq, compute the terms of that
sequence instead; for a count of words, also try to learn the rule's automaton.

The first line of output is the formula with its starting values, which
--formula reads back. The evidence follows on # lines. The status is 0 for a
well-supported guess, and 3 for a weak one or none.`,
		Example: `  echo 1, 1, 2, 5, 14, 42, 132, 429, 1430, 4862, 16796, 58786 | openchess guess
  openchess table 1..20 --method frontier | openchess guess -o f.txt
  openchess answer 10^8 --mod 1008691207 --formula @f.txt
  openchess guess --seq mine.toml
  ./solution | openchess guess --mod 10^9+7`,
		Args: refuseProblemFile("write --seq %s", atMostOne("file; terms go to its standard input")),
		RunE: o.run,
	}
	o.in.addFlags(cmd, "0")
	cmd.Flags().StringVar(&o.sequence, "seq", "", "take the terms from a problem `FILE`, or from a\nsequence of the catalog")
	cmd.Flags().StringVar(&o.method, "method", "", "with --seq, the `NAME` of the method to use")
	cmd.Flags().StringVar(&o.modulusFlag, "mod", "", "take the terms as residues modulo the prime `P`")
	o.out.addFlags(cmd)
	return cmd
}

func (o *guessOptions) run(cmd *cobra.Command, args []string) (err error) {
	var modulus uint64
	if cmd.Flags().Changed("mod") {
		if modulus, err = parsePositive("--mod", o.modulusFlag); err != nil {
			return err
		}
	}
	if !cmd.Flags().Changed("seq") {
		if cmd.Flags().Changed("method") {
			return errors.New("--method needs --seq")
		}
		if err := o.in.open(cmd, args, &o.out); err != nil {
			return err
		}
		defer o.in.close()
		return o.report(cmd, func() (recurrence.Conjecture, error) { return o.fromInput(cmd.Context(), modulus) })
	}
	if len(args) > 0 || cmd.Flags().Changed("offset") || cmd.Flags().Changed("columns") {
		return errors.New("--seq computes its own terms, so give no file of terms, --offset or --columns with it")
	}
	sequence, err := findSequence(cmd, o.sequence)
	if err != nil {
		return err
	}
	return o.report(cmd, func() (recurrence.Conjecture, error) {
		return guessSequence(cmd.Context(), sequence, o.method, modulus)
	})
}

func (o *guessOptions) report(cmd *cobra.Command, guess func() (recurrence.Conjecture, error)) error {
	return o.out.write(cmd, func(w io.Writer, _ reports.Format) (status, error) {
		found, err := guess()
		if err != nil {
			return statusFailed, err
		}
		result := statusInconclusive
		if found.WellSupported {
			result = statusOK
		} else if !o.out.isStandardOutput() {
			cmd.PrintErrln("openchess: no well-supported formula was found; the file says why")
		}
		return result, writeGuess(w, found)
	})
}

// fromInput guesses from the terms that are read. They are residues if the flag or the input itself gives a modulus.
func (o *guessOptions) fromInput(ctx context.Context, modulus uint64) (found recurrence.Conjecture, err error) {
	rows, account, err := o.readAll(ctx)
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

func (o *guessOptions) readAll(ctx context.Context) (rows []terms.Term, account terms.Account, err error) {
	digits := 0.0
	account, err = o.in.readTerms(ctx, terms.Options{First: big.NewInt(0)}, func(term terms.Term) error {
		rows = append(rows, term)
		digits += float64(term.Value.BitLen()) * math.Log10(2)
		if len(rows) > maxGuessTerms || digits > maxGuessDigits {
			return limit.Errorf("line %d is past the limit of 10^6 terms and 2 * 10^9 digits; give the first terms only", term.Line)
		}
		return nil
	})
	return rows, account, err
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

func writeGuess(w io.Writer, found recurrence.Conjecture) error {
	var text strings.Builder
	if found.Formula != "" {
		fmt.Fprintln(&text, found.Formula)
	}
	for _, line := range found.Evidence {
		fmt.Fprintln(&text, "#", line)
	}
	if found.Formula != "" && !found.WellSupported {
		fmt.Fprintln(&text, weakMark)
	}
	_, err := io.WriteString(w, text.String())
	return err
}
