package check

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/audit"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/reports"
)

// Terms compares the terms with those of a sequence.
func (c *Check) Terms(ctx context.Context, q query.Query) (*Report, error) {
	misnamed := q.CheckBFile()
	if misnamed != nil && q.IsDefault {
		return nil, fmt.Errorf("%w, or check only its form with --form-only", misnamed)
	}
	found, first := newComparison(ctx, q), big.NewInt(int64(q.First))
	defer found.close()
	options := terms.Options{First: first, Names: []string{q.Column, q.OEIS, q.Name}, Form: c.form(first)}
	early := 0 // the terms before a formula's first
	account, err := c.Each(ctx, options, func(term terms.Term) error {
		if q.Formula != nil && term.N.Cmp(first) < 0 {
			early++
			return nil
		}
		return found.add(ctx, term)
	})
	if err == nil {
		err = found.flush(ctx)
	}
	if err != nil && ctx.Err() != nil {
		return nil, interruption{err, found}
	} else if err != nil {
		return nil, q.Advise(err)
	}
	if misnamed != nil && found.wrong > found.right {
		return nil, fmt.Errorf("most terms differ: %w", misnamed)
	}
	summary := found.summarise(ctx)
	if found.wrong == 1 && found.total == 1 && !account.Indexed && c.Offset == nil {
		summary.Lines = append(summary.Lines,
			"A lone number is taken for the first term. If it is a later one, give its n with --offset.")
	}
	if early > 0 {
		summary.Lines = append(summary.Lines, fmt.Sprintf("Not tested, as the formula starts at n = %v: %d more.", first, early))
	}
	r := &Report{Terms: found.json(account)}
	r.add(summary, found.vouch(account))
	if q.Formula != nil {
		r.Formulas = []audit.LineJSON{r.residuesJSON(q.Title)}
	}
	r.addForm(options.Form)
	return r, nil
}

// An interruption is the error of a comparison that was stopped.
type interruption struct {
	error
	found *comparison
}

// Finished says what it had found.
func (i interruption) Finished() string {
	if i.found.wrong > 0 {
		return fmt.Sprintf("wrong terms so far: %d. %s", i.found.wrong, i.found.describeMistake())
	}
	return fmt.Sprintf("right terms so far: %d, and none was wrong", i.found.right)
}

func (c *comparison) summarise(ctx context.Context) reports.Summary {
	switch {
	case c.total == 0:
		return reports.Summary{Status: reports.Unsure, Headline: "The formula speaks of none of the given terms."}
	case c.wrong > 0:
		lines := append([]string{c.describeMistake()}, sentence("", c.diagnose(ctx))...)
		if c.Modulus == 0 {
			lines = append(lines, residueHint(c.firstWrong.Value, c.firstWrong.truth)...)
		}
		return reports.Summary{Status: reports.Bad, Headline: fmt.Sprintf("Wrong terms: %d of %d.", c.wrong, c.total), Lines: lines}
	case c.Formula != nil && len(c.Formula.Unused) > 0:
		line := "With --mod, each way to give the terms needs a check of its own. Not tested: " + c.Formula.Unused[0]
		return reports.Summary{Status: reports.Unsure, Headline: "Only a part of the formula was tested.", Lines: []string{line}}
	case c.unchecked.count > 0:
		headline := fmt.Sprintf("Unchecked terms: %d of %d. No term was found wrong.", c.unchecked.count, c.total)
		return reports.Summary{Status: reports.Unsure, Headline: headline}
	}
	return reports.Summary{Headline: fmt.Sprintf("Every term is right: %d of %[1]d.", c.total)}
}

func (c *comparison) describeMistake() string {
	m := c.firstWrong
	place := fmt.Sprintf("The first is on line %d, at n = %v: given %v", m.Line, m.N, m.Value)
	if m.truth == nil {
		return fmt.Sprintf("%s, but the sequence starts at n = %d.", place, c.First)
	}
	description := fmt.Sprintf("%s, true %v.", place, m.truth)
	if m.isPublished {
		description = fmt.Sprintf("%s, published %v. No method here reaches that term.", place, m.truth)
	}
	if given, truth := m.Value.String(), m.truth.String(); len(given) > 30 && len(given) == len(truth) {
		digit := 0
		for given[digit] == truth[digit] {
			digit++
		}
		description += fmt.Sprintf(" They first differ at digit %d of %d.", digit+1, len(truth))
	}
	return description
}

// vouch says how the input was read, and which method or published list confirmed which terms.
func (c *comparison) vouch(account terms.Account) reports.List {
	list := reports.List{fmt.Sprintf("Sequence %v.", c.Query), account.String()}
	if c.right == 0 && c.IsDefault {
		list[0] = fmt.Sprintf("Sequence %v; --seq picks another.", c.Query)
	}
	vouch := func(terms indices, witness string) {
		opening := fmt.Sprintf("Right at %v, as vouched for by ", terms)
		if last := len(list) - 1; strings.HasPrefix(list[last], opening) {
			list[last] = strings.TrimSuffix(list[last], ".") + ", " + witness + "."
		} else if terms.count > 0 {
			list = append(list, opening+witness+".")
		}
	}
	for _, w := range c.witnesses {
		vouch(w.vouched, w.Name)
	}
	vouch(c.published, "the published terms alone: no method here reaches so far")
	list = append(list, sentence("Unchecked, as beyond every method's reach: ", c.unchecked.String())...)
	if c.unchecked.count > 0 && c.Modulus == 0 {
		list = append(list, "If the terms are residues, give their modulus with --mod.")
	}
	return list
}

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

func (c *comparison) json(account terms.Account) *termsJSON {
	data := &termsJSON{c.Name, c.Modulus, account.String(), c.right, c.wrong, c.unchecked.count, nil}
	if m := c.firstWrong; c.wrong > 0 {
		data.FirstWrong = &mistakeJSON{Line: m.Line, N: m.N.String(), Given: m.Value.String()}
		if m.truth != nil {
			data.FirstWrong.True = m.truth.String()
		}
	}
	return data
}

// residuesJSON describes the formula whose terms were compared.
func (r *Report) residuesJSON(formula string) audit.LineJSON {
	data := audit.LineJSON{Text: formula, Verdict: r.Verdict, Tested: r.Terms.Right + r.Terms.Wrong}
	if wrong := r.Terms.FirstWrong; wrong != nil {
		data.FailsAt, data.Left, data.Right = wrong.N, wrong.Given, wrong.True
	}
	if r.Status == reports.Unsure {
		data.Verdict, data.Reason = notation.NotChecked.String(), "the terms are not all within its reach"
	}
	return data
}
