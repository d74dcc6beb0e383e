package claim

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"example.com/openchess.git/reports"
)

// Write writes the report as text, Markdown, HTML or JSON. It holds no time or date:
// the same options give the same bytes.
func (r Report) Write(w io.Writer, format reports.Format) error {
	if format == reports.JSON {
		return r.writeJSON(w)
	}
	page := reports.Document{Title: "Verification report", Blocks: []reports.Block{r.summary()}}
	add := func(blocks ...reports.Block) { page.Blocks = append(page.Blocks, blocks...) }
	isShort := format == reports.Text && !r.Details
	for _, outcome := range r.Problems {
		isHandout := format != reports.Text && len(r.Problems) == 1 && len(outcome.definitions) > 0
		overview := outcome.overview(format, !isShort, isHandout)
		if isHandout && outcome.Problem.Title != "" { // its reader wants the topic first
			page.Title, overview.Title = outcome.Problem.Title, page.Title
		}
		add(overview)
	}
	add(reports.Paragraph(`"Holds" means on the cases that were tried, and no further.`))
	if !isShort {
		for _, outcome := range r.Problems {
			add(r.section(outcome))
		}
		add(reports.Section{Title: "Result", Blocks: append([]reports.Block{r.summary()}, r.replay("To replay this run:", "")...)})
		return page.Write(w, format)
	}
	for _, result := range r.results() {
		if !result.AsExpected() || slices.Contains(r.InFull, result.Claim.ID) {
			add(r.finding(result))
		}
	}
	add(r.replay("To replay this run (add --details for all the evidence):", "")...)
	return page.Write(w, format)
}

// replay gives the command that runs a claim again, or for an empty ID the whole report, if there is one.
func (r Report) replay(lead reports.Paragraph, id string) []reports.Block {
	if r.Replay == nil {
		return nil
	}
	return []reports.Block{lead, reports.Code(r.Replay(id))}
}

func (r Report) summary() reports.Summary {
	var answers, notes, surprises []string
	for _, outcome := range r.Problems {
		if outcome.Answer != "" {
			answers = append(answers, outcome.Answer)
		}
		if len(outcome.Results) == 0 { // its notes may say why
			notes = append(notes, outcome.Problem.Notes...)
		}
	}
	results, expected := r.results(), map[Verdict]int{}
	for _, result := range results {
		if result.AsExpected() {
			expected[result.Verdict]++
		} else {
			surprises = append(surprises, result.Claim.ID+": "+result.verdictText())
		}
	}
	tally := fmt.Sprintf("Claims that hold: %d.", expected[Holds])
	if expected[Refuted] > 0 {
		tally += fmt.Sprintf(" Known mistakes refuted: %d.", expected[Refuted])
	}
	tally += fmt.Sprintf(" Seed %d, depth %s.", r.Options.Seed, r.Options.Depth)

	summary := reports.Summary{Status: reports.Unsure, Lines: slices.Concat(answers, notes, surprises, []string{tally})}
	switch verdict := r.Verdict(); {
	case verdict == Holds:
		summary.Status, summary.Headline = reports.Good, "Every claim is as expected."
	case verdict == Refuted:
		summary.Status, summary.Headline = reports.Bad, fmt.Sprintf("Not as expected: %d of %d claims.", len(surprises), len(results))
	case len(surprises) > 0:
		summary.Headline = fmt.Sprintf("Inconclusive: %d of %d claims.", len(surprises), len(results))
	case len(results) > 0:
		summary.Headline = "Inconclusive: a problem has nothing to check."
	default:
		summary.Headline = "Inconclusive: there is nothing to check."
	}
	return summary
}

// section has the evidence of all the claims of a problem, by topic.
func (r Report) section(outcome Outcome) reports.Section {
	problem := outcome.Problem
	var titles []string
	parts := map[string][]reports.Block{}
	add := func(title string, blocks ...reports.Block) {
		if parts[title] == nil && len(blocks) > 0 {
			titles = append(titles, title)
		}
		parts[title] = append(parts[title], blocks...)
	}
	for _, result := range outcome.Results {
		add(result.Claim.topic(), r.finding(result))
		if problem.Illustrate != nil {
			add(result.Claim.topic(), figures(problem.Illustrate(result))...)
		}
	}
	add("Counts, method by method", countTables(outcome.Results)...)
	if len(problem.Notes) > 0 {
		add("Notes", reports.List(problem.Notes))
	}
	section := reports.Section{Title: problem.Title + ": the evidence"}
	for _, title := range titles {
		section.Blocks = append(section.Blocks, reports.Section{Title: title, Blocks: parts[title]})
	}
	return section
}

func figures(illustrations []reports.Illustration) (blocks []reports.Block) {
	for _, figure := range illustrations {
		blocks = append(blocks, figure)
	}
	return blocks
}

func (c Claim) topic() string {
	if c.KnownFalse {
		return cmp.Or(c.Topic, "Claims known to be false")
	}
	return cmp.Or(c.Topic, "Claims")
}

// finding describes a result. If the result is not as expected, it adds the command that replays it.
func (r Report) finding(result Result) reports.Finding {
	finding := result.finding()
	if !result.AsExpected() {
		finding.Evidence = append(finding.Evidence, r.replay("To replay:", result.Claim.ID)...)
	}
	return finding
}
