package main

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/audit"
	"example.com/openchess.git/cmd/openchess/internal/compare"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/formula"
	"example.com/openchess.git/reports"
)

// checkTerms compares the input's terms with those of a sequence.
func (o *checkOptions) checkTerms(cmd *cobra.Command) (*checkResult, error) {
	byFormula := cmd.Flags().Changed("formula")
	if err := o.resolve(cmd, o.oeis); err != nil && byFormula {
		return nil, fmt.Errorf("with --mod, the formula has to give each term by itself: %w", err)
	} else if err != nil {
		return nil, err
	}
	if o.isDefault && o.oeis != "" {
		return nil, fmt.Errorf("%w, or check only its form with --form-only", errUnknownBFile(o.oeis))
	}
	ctx, first := cmd.Context(), big.NewInt(int64(o.sequence.First))
	found := compare.New(o.sequence, o.modulus)
	defer found.Close()
	options := terms.Options{First: first, Names: []string{o.sequence.Column, o.sequence.OEIS, o.sequence.Name}, Form: o.form(first)}
	early := 0 // the terms before the formula's first
	account, err := o.in.readTerms(ctx, options, func(term terms.Term) error {
		if byFormula && term.N.Cmp(first) < 0 {
			early++
			return nil
		}
		return found.Add(ctx, term)
	})
	if err == nil {
		err = found.Flush(ctx)
	}
	if err != nil {
		return nil, o.explain(err)
	}
	if found.Wrong > found.Right && o.contradicts(o.oeis) {
		return nil, fmt.Errorf("the file is named as the b-file of %s, but --seq is %s, and most terms differ; change one of them",
			o.oeis, o.sequence.Name)
	}
	summary := o.summarise(ctx, found, account)
	if early > 0 {
		summary.Lines = append(summary.Lines, fmt.Sprintf("Not tested, as the formula starts at n = %v: %d more.", first, early))
	}
	status := statusOf(summary.Status)
	result := &checkResult{status: status, data: checkJSON{Terms: o.termsJSON(found, account)}}
	result.page.Blocks = []reports.Block{summary, o.vouch(found, account)}
	if byFormula {
		result.data.Formulas = []audit.LineJSON{residuesJSON(o.sequence.Title, result.data.Terms, status)}
	}
	result.addForm(options.Form)
	return result, nil
}

func (o *checkOptions) summarise(ctx context.Context, found *compare.Comparison, account terms.Account) reports.Summary {
	total := found.Total()
	if total == 0 {
		return reports.Summary{Status: reports.Unsure, Headline: "The formula speaks of none of the given terms."}
	}
	if found.Wrong == 0 && o.formula != nil && len(o.formula.Unused) > 0 {
		line := fmt.Sprintf("With --mod, each way to give the terms needs a check of its own. Not tested: %s", o.formula.Unused[0])
		return reports.Summary{Status: reports.Unsure, Headline: "Only a part of the formula was tested.", Lines: []string{line}}
	}
	if found.Wrong == 0 && found.Unchecked.Count == 0 {
		return reports.Summary{Headline: fmt.Sprintf("Every term is right: %d of %[1]d.", total)}
	}
	if found.Wrong == 0 {
		headline := fmt.Sprintf("Unchecked terms: %d of %d. No term was found wrong.", found.Unchecked.Count, total)
		return reports.Summary{Status: reports.Unsure, Headline: headline}
	}
	lines := []string{o.describeMistake(found.FirstWrong)}
	if diagnosis := found.Diagnose(ctx); diagnosis != "" {
		lines = append(lines, diagnosis)
	}
	if total == 1 && !account.Indexed && o.in.offset == nil {
		lines = append(lines, "A lone number is taken for the first term. If it is a later one, give its n with --offset.")
	}
	headline := fmt.Sprintf("Wrong terms: %d of %d.", found.Wrong, total)
	return reports.Summary{Status: reports.Bad, Headline: headline, Lines: lines}
}

func (o *checkOptions) describeMistake(m compare.Mistake) string {
	place := fmt.Sprintf("The first is on line %d, at n = %v: given %v", m.Line, m.N, m.Value)
	if m.True == nil {
		return fmt.Sprintf("%s, but the sequence starts at n = %d.", place, o.sequence.First)
	}
	sentence := fmt.Sprintf("%s, true %v.", place, m.True)
	if m.IsPublished {
		sentence = fmt.Sprintf("%s, published %v. No method here reaches that term.", place, m.True)
	}
	if given, truth := m.Value.String(), m.True.String(); len(given) > 30 && len(given) == len(truth) {
		digit := 0
		for given[digit] == truth[digit] {
			digit++
		}
		sentence += fmt.Sprintf(" They first differ at digit %d of %d.", digit+1, len(truth))
	}
	return sentence
}

// vouch says how the input was read, and which method or published list confirmed which terms.
func (o *checkOptions) vouch(found *compare.Comparison, account terms.Account) reports.List {
	sequence := "Sequence " + describe(o.sequence)
	if o.modulus != formula.Exact {
		sequence += fmt.Sprintf(", modulo %d", o.modulus)
	}
	if found.Right == 0 && o.isDefault {
		sequence += "; --seq picks another"
	}
	list := reports.List{sequence + ".", account.String()}
	for _, witness := range found.Methods {
		if witness.Vouched.Count == 0 {
			continue
		}
		opening := fmt.Sprintf("Right at %v, as vouched for by ", witness.Vouched)
		if last := len(list) - 1; strings.HasPrefix(list[last], opening) {
			list[last] = strings.TrimSuffix(list[last], ".") + ", " + witness.Name + "."
		} else {
			list = append(list, opening+witness.Name+".")
		}
	}
	if found.Published.Count > 0 {
		list = append(list, fmt.Sprintf("Right at %v, as vouched for by the published terms alone: no method here reaches so far.",
			found.Published))
	}
	if found.Unchecked.Count > 0 {
		list = append(list, fmt.Sprintf("Unchecked, as beyond every method's reach: %v.", found.Unchecked))
	}
	if found.Unchecked.Count > 0 && o.modulus == formula.Exact {
		list = append(list, "If the terms are residues, give their modulus with --mod.")
	}
	return list
}

// termsJSON is the part of check's JSON that is about the terms.
type termsJSON struct {
	Sequence   string       `json:"sequence"`
	Modulus    uint64       `json:"modulus,omitempty,string"`
	Read       string       `json:"read"`
	Right      int          `json:"right"`
	Wrong      int          `json:"wrong"`
	Unchecked  int          `json:"unchecked"`
	FirstWrong *mistakeJSON `json:"first_wrong,omitempty"`
}

type mistakeJSON struct {
	Line  int    `json:"line"`
	N     string `json:"n"`
	Given string `json:"given"`
	True  string `json:"true,omitempty"`
}

func (o *checkOptions) termsJSON(found *compare.Comparison, account terms.Account) *termsJSON {
	data := &termsJSON{
		Sequence: o.sequence.Name, Modulus: o.modulus, Read: account.String(),
		Right: found.Right, Wrong: found.Wrong, Unchecked: found.Unchecked.Count,
	}
	if m := found.FirstWrong; found.Wrong > 0 {
		data.FirstWrong = &mistakeJSON{Line: m.Line, N: m.N.String(), Given: m.Value.String()}
		if m.True != nil {
			data.FirstWrong.True = m.True.String()
		}
	}
	return data
}
