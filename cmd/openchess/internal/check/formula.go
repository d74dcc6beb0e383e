package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/audit"
	"example.com/openchess.git/cmd/openchess/internal/oeis"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/reports"
)

// ErrNotChecked matches the error of a formula that cannot be read.
var ErrNotChecked = errors.New("the formula was not checked")

// Formula tests a formula at every index at which the terms allow it. It may call them by the number of their entry or
// b-file. A list without indices starts at the formula's first starting value, or at 0 if it has none.
func (c *Check) Formula(ctx context.Context, formula string) (*Report, error) {
	options := terms.Options{First: new(big.Int), Form: c.form(nil)}
	parsed, err := notation.ParseWith(ctx, formula, notation.Options{Library: c.Library})
	if err == nil && len(parsed.Given) > 0 { // the test reports any error
		options.First.SetInt64(int64(parsed.First))
	}
	values := map[int64]*big.Int{}
	account, err := c.Each(ctx, options, func(term terms.Term) error { return keep(values, term) })
	if err != nil {
		return nil, err
	}
	id := cmp.Or(account.OEIS, oeis.OfBFile(c.Path))
	finding, err := notation.Check(ctx, formula, values, notation.CheckOptions{Entry: id, Library: c.Library})
	if err != nil {
		return nil, err
	}
	if finding.Cause == notation.Unreadable || finding.Cause == notation.OtherEntry {
		return nil, c.errUnread(finding)
	}
	line := &audit.Line{Formula: oeis.Formula{Text: strings.TrimSpace(formula)}, Finding: finding}
	r := &Report{Formulas: []audit.LineJSON{line.JSON(id, "")}}
	r.add(summariseFormula(line), reports.List{text.Count(len(values), "term") + " given. " + account.String()})
	r.addForm(options.Form)
	return r, nil
}

func keep(values map[int64]*big.Int, term terms.Term) error {
	const indexBits = 62
	if term.N.BitLen() > indexBits {
		return limit.Errorf("line %d: a formula is tested only at indices below 2^62", term.Line)
	}
	if earlier := values[term.N.Int64()]; earlier != nil && earlier.Cmp(term.Value) != 0 {
		return fmt.Errorf("line %d gives a second term for n = %v, and the two differ", term.Line, term.N)
	}
	values[term.N.Int64()] = term.Value
	return audit.CheckCount(len(values))
}

func (c *Check) errUnread(finding notation.Finding) error {
	reason := finding.Reason
	if finding.Place != nil {
		reason = finding.Place.Error()
	}
	if finding.Cause == notation.OtherEntry && !c.Library.HasCopy() {
		reason += "; give a copy of the OEIS with --oeis"
	}
	return fmt.Errorf("%w: %s", ErrNotChecked, reason)
}

func summariseFormula(line *audit.Line) reports.Summary {
	switch line.Verdict {
	case notation.Holds:
		var untouched indices
		for _, n := range line.Untouched() {
			untouched.add(big.NewInt(n))
		}
		headline := fmt.Sprintf("The formula holds wherever the terms can test it: in %s.", text.Count(line.Tested, "test"))
		lines := append(sentence("That is so ", line.Reason), sentence("Not used by any test: ", untouched.String())...)
		return reports.Summary{Headline: headline, Lines: lines}
	case notation.Refuted:
		f := line.Failure
		headline := fmt.Sprintf("The formula fails, first at %s = %d: %s.", f.Index, f.At, line.Values())
		lines := append(sentence("It ", f.Repair), "What fails: "+f.Formula)
		given, _ := new(big.Int).SetString(f.Left, 10)
		truth, _ := new(big.Int).SetString(f.Right, 10)
		return reports.Summary{Status: reports.Bad, Headline: headline, Lines: append(lines, residueHint(given, truth)...)}
	default:
		const headline = "The formula was not checked."
		return reports.Summary{Status: reports.Unsure, Headline: headline, Lines: sentence("The reason: ", line.Reason)}
	}
}

// sentence returns the sentence that a phrase completes, or none if the phrase is empty.
func sentence(opening, phrase string) []string {
	if phrase == "" {
		return nil
	}
	return []string{opening + strings.TrimSuffix(phrase, ".") + "."}
}
