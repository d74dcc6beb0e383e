package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/audit"
	"example.com/openchess.git/cmd/openchess/internal/compare"
	"example.com/openchess.git/cmd/openchess/internal/entry"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/cmd/openchess/internal/typed"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/reports"
)

// checkFormula tests --formula at every index at which the terms allow it.
func (o *checkOptions) checkFormula(cmd *cobra.Command) (*checkResult, error) {
	ctx := cmd.Context()
	formula, err := typed.Read(o.formulaFlag)
	if err != nil {
		return nil, err
	}
	options := terms.Options{First: o.firstIndexOf(ctx, formula), Form: o.form(nil)}
	values := map[int64]*big.Int{}
	account, err := o.in.readTerms(ctx, options, func(term terms.Term) error { return keep(values, term) })
	if err != nil {
		return nil, err
	}
	id, line := cmp.Or(account.OEIS, o.oeis), audit.Line{Formula: entry.Formula{Text: strings.TrimSpace(formula)}}
	if line.Finding, err = notation.Check(ctx, formula, values, notation.CheckOptions{Entry: id, Library: o.library}); err != nil {
		return nil, err
	}
	if line.Cause == notation.Unreadable || line.Cause == notation.OtherEntry {
		return nil, withFileHint(o.formulaFlag, withFaultsOf(o.library, errNotChecked(cmd, line.Finding)))
	}
	summary := summariseFormula(line)
	if line.Verdict == notation.Holds && len(line.Untouched()) > 0 {
		summary.Lines = append(summary.Lines, fmt.Sprintf("Not used by any test: %v.", compare.IndicesOf(line.Untouched())))
	}
	result := &checkResult{status: statusOf(summary.Status), data: checkJSON{Formulas: []audit.LineJSON{line.JSON(id)}}}
	result.page.Blocks = []reports.Block{summary, reports.List{text.Count(len(values), "term") + " given. " + account.String()}}
	result.addForm(options.Form)
	return result, nil
}

func errNotChecked(cmd *cobra.Command, finding notation.Finding) error {
	err := errors.New("the formula was not checked: " + finding.Reason)
	if finding.Place != nil {
		err = fmt.Errorf("the formula was not checked: %w", finding.Place)
	}
	if finding.Cause == notation.OtherEntry && !cmd.Flags().Changed("oeis") {
		return fmt.Errorf("%w; give a copy of the OEIS with --oeis", err)
	}
	return err
}

// firstIndexOf returns the index to give the first term of a list without indices. That is the index of the formula's
// first starting value, or 0 if it has none.
func (o *checkOptions) firstIndexOf(ctx context.Context, formula string) *big.Int {
	parsed, err := notation.ParseWith(ctx, formula, notation.Options{Library: o.library})
	if err != nil || len(parsed.Given) == 0 { // the test reports any error later
		return new(big.Int)
	}
	return big.NewInt(int64(parsed.First))
}

func keep(values map[int64]*big.Int, term terms.Term) error {
	const indexBits = 62
	if term.N.BitLen() > indexBits {
		return limit.Errorf("line %d: a formula is tested only at indices below 2^62", term.Line)
	}
	if len(values) == audit.MaxTerms {
		return limit.Errorf("a formula is tested on at most 5,000,000 terms; give fewer")
	}
	if earlier := values[term.N.Int64()]; earlier != nil && earlier.Cmp(term.Value) != 0 {
		return fmt.Errorf("line %d gives a second term for n = %v, and the two differ", term.Line, term.N)
	}
	values[term.N.Int64()] = term.Value
	return nil
}

func summariseFormula(line audit.Line) reports.Summary {
	switch line.Verdict {
	case notation.Holds:
		headline := fmt.Sprintf("The formula holds wherever the terms can test it: in %s.", text.Count(line.Tested, "test"))
		return reports.Summary{Headline: headline, Lines: sentences("That is so ", line.Reason)}
	case notation.Refuted:
		failure := line.Failure
		headline := fmt.Sprintf("The formula fails, first at %s = %d: %s.", failure.Index, failure.At, line.Values())
		lines := append(sentences("It ", failure.Repair), "What fails: "+failure.Formula)
		return reports.Summary{Status: reports.Bad, Headline: headline, Lines: lines}
	default:
		return reports.Summary{
			Status: reports.Unsure, Headline: "The formula was not checked.", Lines: sentences("The reason: ", line.Reason),
		}
	}
}

// sentences returns the sentence that a phrase completes, or none if the phrase is empty.
func sentences(opening, phrase string) []string {
	if phrase == "" {
		return nil
	}
	return []string{opening + strings.TrimSuffix(phrase, ".") + "."}
}

// residuesJSON describes a formula whose terms were compared with residues.
func residuesJSON(formula string, compared *termsJSON, result status) audit.LineJSON {
	data := audit.LineJSON{Text: formula, Verdict: result.verdict(), Tested: compared.Right + compared.Wrong}
	if wrong := compared.FirstWrong; wrong != nil {
		data.FailsAt, data.Left, data.Right = wrong.N, wrong.Given, wrong.True
	}
	if result == statusInconclusive {
		data.Verdict, data.Reason = notation.NotChecked.String(), "the terms are not all within its reach"
	}
	return data
}
