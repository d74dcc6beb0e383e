package claim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/reports"
)

// overview has a row for each claim. Known mistakes have a table of their own, so that no reader
// takes one for a fact. If isStated, the problem is stated first.
func (o Outcome) overview(format reports.Format, isStated, isHandout bool) reports.Section {
	facts := reports.Table{Header: []string{"Claim", "Says", "Verdict", "Checked"}}
	mistakes := reports.Table{Header: []string{"Known mistake", "Says", "Verdict", "Checked"}}
	for _, result := range o.Results {
		table, verdict := &facts, string(result.Verdict)
		if result.Claim.KnownFalse {
			table = &mistakes
		}
		if isHandout && result.AsExpected() { // whose reader may not know that a tick can stand beside "refuted"
			verdict = result.verdictText()
		}
		name := result.status().Symbol() + " " + strings.TrimPrefix(result.Claim.ID, o.Problem.ID+"/")
		table.Rows = append(table.Rows, []string{name, result.Claim.gist(), verdict, result.extent()})
	}
	section := reports.Section{Title: o.Problem.Title}
	if o.Problem.ID != "" && o.Problem.ID != o.Problem.Title {
		section.Title = strings.TrimSuffix(o.Problem.ID+": "+o.Problem.Title, ": ")
	}
	if isStated {
		section.Blocks = o.statement(format)
	}
	for _, table := range []reports.Table{facts, mistakes} {
		if len(table.Rows) > 0 {
			section.Blocks = append(section.Blocks, table)
		}
	}
	if len(o.Results) == 0 {
		section.Blocks = append(section.Blocks, reports.Paragraph("This problem has no claim, so nothing was checked."))
	}
	return section
}

// statement states the problem, with its figures and definitions.
func (o Outcome) statement(format reports.Format) (blocks []reports.Block) {
	if len(o.definitions) == 0 {
		for paragraph := range strings.Lines(o.Problem.Summary) {
			blocks = append(blocks, reports.Paragraph(strings.TrimSpace(paragraph)))
		}
	} else if len(o.Results) > 0 {
		var claims reports.List
		for _, result := range o.Results {
			claims = append(claims, result.Claim.statement())
		}
		blocks = append(blocks, reports.Paragraph("The claims:"), claims)
	}
	if o.Problem.Figures != nil {
		for _, figure := range o.Problem.Figures() {
			if format == reports.Markdown && len(figure.Boards) > 0 { // which has no illustrations, and no row of boards
				blocks = append(blocks, figure.Boards[:1])
			} else {
				blocks = append(blocks, figure)
			}
		}
	}
	for _, definition := range o.definitions {
		blocks = append(blocks, reports.Paragraph(strings.TrimSpace(definition.Text+" "+definition.Doc)))
		if definition.Source != "" {
			blocks = append(blocks, reports.Fold{Title: "Source", Blocks: []reports.Block{reports.Listing(definition.Source)}})
		}
	}
	return blocks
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
		parts = append(parts, fmt.Sprintf("random to %d", sampled.Sizes.To))
	} else if slices.ContainsFunc(r.Evidence, func(e Evidence) bool { return e.isUnsampled && e.Sizes.Known }) {
		parts = append(parts, "none at random")
	}
	var distinct uint64
	for _, e := range r.Evidence {
		switch distinct += cmp.Or(e.Distinct, e.Cases); {
		case e.isProved && e.Over == wholeClaim:
			return "every n"
		case e.isProved:
			parts = slices.Insert(parts, 0, "every n for "+e.Over)
		case e.caveat != "":
			parts = append(parts, "but "+e.caveat)
		}
	}
	if len(parts) > 0 {
		return strings.Join(parts, ", ")
	}
	return counted(distinct, "case")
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
