package claim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/reports"
)

// overview has a row for each claim. Known mistakes have a table of their own, so that no reader
// takes one for a fact.
func (o Outcome) overview() reports.Section {
	facts := reports.Table{Header: []string{"Claim", "Says", "Verdict", "Checked"}}
	mistakes := reports.Table{Header: []string{"Known mistake", "Says", "Verdict", "Checked"}}
	for _, result := range o.Results {
		table := &facts
		if result.Claim.KnownFalse {
			table = &mistakes
		}
		name := result.status().Symbol() + " " + strings.TrimPrefix(result.Claim.ID, o.Problem.ID+"/")
		table.Rows = append(table.Rows, []string{name, result.Claim.gist(), string(result.Verdict), result.extent()})
	}
	section := reports.Section{Title: o.Problem.Title}
	if o.Problem.ID != "" {
		section.Title = strings.TrimSuffix(o.Problem.ID+": "+o.Problem.Title, ": ")
	}
	for _, table := range []reports.Table{facts, mistakes} {
		if len(table.Rows) > 0 {
			section.Blocks = append(section.Blocks, table)
		}
	}
	if len(o.Results) == 0 {
		section.Blocks = []reports.Block{reports.Paragraph("This problem has no claim, so nothing was checked.")}
	}
	return section
}

func (c Claim) gist() string {
	const longest = 110
	return cmp.Or(c.Gist, abbreviate(strings.TrimSuffix(c.Statement, "."), longest))
}

// abbreviate cuts a text that is too long after a whole word, and marks the cut.
func abbreviate(text string, longest int) string {
	letters := []rune(text)
	if len(letters) <= longest {
		return text
	}
	kept := string(letters[:longest-len("...")])
	return kept[:max(strings.LastIndex(kept, " "), 0)] + "..."
}

// extent says in a few words how far the checks went: the sizes that were tried in full, and the largest that was
// sampled. For a refuted claim it gives the counterexample instead.
func (r Result) extent() string {
	const longestCase = 21
	if r.Counterexample != nil {
		return "at " + abbreviate(r.Counterexample.Case, longestCase)
	}
	var parts []string
	if whole, ok := r.furthest(KindExhaustive, KindAgreement); ok && whole.comparison != nil {
		parts = append(parts, whole.comparison.extent(whole.Sizes))
	} else if ok {
		parts = append(parts, whole.Sizes.text())
	}
	if sampled, ok := r.furthest(KindSampled); ok {
		parts = append(parts, fmt.Sprintf("drawn to %d", sampled.Sizes.To))
	}
	if len(parts) > 0 {
		return strings.Join(parts, ", ")
	}
	var distinct uint64
	for _, evidence := range r.Evidence {
		distinct += cmp.Or(evidence.Distinct, evidence.Cases)
	}
	return casesText(distinct)
}

// furthest returns the evidence, among that of the given kinds, that reached the greatest size.
func (r Result) furthest(kinds ...Kind) (furthest Evidence, found bool) {
	for _, e := range r.Evidence {
		if e.Sizes.Known && slices.Contains(kinds, e.Kind) && (!found || e.Sizes.To > furthest.Sizes.To) {
			furthest, found = e, true
		}
	}
	return furthest, found
}
