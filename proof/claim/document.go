package claim

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/openchess.git/reports"
)

// Write writes the report as text, Markdown, HTML or JSON. It holds no time or date:
// the same options give the same bytes.
func (r Report) Write(w io.Writer, format reports.Format) error {
	if format == reports.JSON {
		return r.writeJSON(w)
	}
	blocks := []reports.Block{r.summary()}
	isShort := format == reports.Text && !r.Details
	for _, outcome := range r.Problems {
		blocks = append(blocks, outcome.overview(!isShort))
	}
	blocks = append(blocks, reports.Paragraph(`"Holds" means on the cases that were tried, and no further.`))
	if isShort {
		blocks = append(blocks, r.chosenFindings()...)
	} else {
		blocks = append(blocks, r.details()...)
	}
	return reports.Document{Title: "Verification report", Blocks: blocks}.Write(w, format)
}

// chosenFindings returns the end of the short report: the evidence of the claims that are not as expected or are
// listed in InFull, and the command that replays the run.
func (r Report) chosenFindings() []reports.Block {
	var blocks []reports.Block
	for _, result := range r.results() {
		if !result.AsExpected() || slices.Contains(r.InFull, result.Claim.ID) {
			blocks = append(blocks, r.finding(result))
		}
	}
	if r.Replay != nil {
		blocks = append(blocks,
			reports.Paragraph("To replay this run (add --details for all the evidence):"), reports.Code(r.Replay("")))
	}
	return blocks
}

// details returns the end of the full report: the evidence of every claim, and the summary again.
func (r Report) details() []reports.Block {
	var blocks []reports.Block
	for _, outcome := range r.Problems {
		blocks = append(blocks, r.section(outcome))
	}
	ending := []reports.Block{r.summary()}
	if r.Replay != nil {
		ending = append(ending, reports.Paragraph("To replay this run:"), reports.Code(r.Replay("")))
	}
	return append(blocks, reports.Section{Title: "Result", Blocks: ending})
}

func (r Report) summary() reports.Summary {
	var summary reports.Summary
	for _, outcome := range r.Problems {
		if outcome.Answer != "" {
			summary.Lines = append(summary.Lines, outcome.Answer)
		}
	}
	var held, caught int
	var surprises []string
	for _, result := range r.results() {
		summary.Status = max(summary.Status, result.status())
		if !result.AsExpected() {
			surprises = append(surprises, result.Claim.ID+": "+result.verdictText())
		} else if result.Claim.KnownFalse {
			caught++
		} else {
			held++
		}
	}
	total := held + caught + len(surprises)
	summary.Headline = "Every claim is as expected."
	if r.Verdict() != Holds {
		summary.Status = max(summary.Status, reports.Unsure)
		summary.Headline = fmt.Sprintf("Not as expected: %d of %d claims.", len(surprises), total)
	}
	if r.Verdict() == Inconclusive {
		summary.Headline = fmt.Sprintf("Inconclusive: %d of %d claims.", len(surprises), total)
	}
	if r.Verdict() == Inconclusive && len(surprises) == 0 {
		summary.Headline = "Inconclusive: there is nothing to check."
		if total > 0 {
			summary.Headline = "Inconclusive: a problem has nothing to check."
		}
	}
	for _, outcome := range r.Problems {
		if len(outcome.Results) == 0 { // its notes may say why
			summary.Lines = append(summary.Lines, outcome.Problem.Notes...)
		}
	}
	summary.Lines = append(summary.Lines, surprises...)
	tally := fmt.Sprintf("Claims that hold: %d.", held)
	if caught > 0 {
		tally += fmt.Sprintf(" Known mistakes refuted: %d.", caught)
	}
	summary.Lines = append(summary.Lines, fmt.Sprintf("%s Seed %d, depth %s.", tally, r.Options.Seed, r.Options.Depth))
	return summary
}

func (r Report) section(outcome Outcome) reports.Section {
	problem := outcome.Problem
	section := reports.Section{Title: problem.Title + ": the evidence"}
	add := func(title string, blocks []reports.Block) {
		if len(blocks) > 0 {
			section.Blocks = append(section.Blocks, reports.Section{Title: title, Blocks: blocks})
		}
	}
	var topics []string
	for _, result := range outcome.Results {
		if topic := result.Claim.topic(); !slices.Contains(topics, topic) {
			topics = append(topics, topic)
			add(topic, r.findings(outcome, topic))
		}
	}
	add("Counts, method by method", countTables(outcome.Results))
	if len(problem.Notes) > 0 {
		add("Notes", []reports.Block{reports.List(problem.Notes)})
	}
	return section
}

func appendFigures(blocks []reports.Block, figures []reports.Illustration) []reports.Block {
	for _, figure := range figures {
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

func (r Report) findings(outcome Outcome, topic string) []reports.Block {
	var blocks []reports.Block
	for _, result := range outcome.Results {
		if result.Claim.topic() != topic {
			continue
		}
		blocks = append(blocks, r.finding(result))
		if outcome.Problem.Illustrate != nil {
			blocks = appendFigures(blocks, outcome.Problem.Illustrate(result))
		}
	}
	return blocks
}

// finding describes a result. If the result is not as expected, it adds the command that replays it.
func (r Report) finding(result Result) reports.Finding {
	finding := result.finding()
	if !result.AsExpected() && r.Replay != nil {
		finding.Evidence = append(finding.Evidence, reports.Paragraph("To replay:"), reports.Code(r.Replay(result.Claim.ID)))
	}
	return finding
}

func (r Result) writeText(w io.Writer) error {
	return reports.Document{Blocks: []reports.Block{r.finding()}}.Write(w, reports.Text)
}

func (r Result) status() reports.Status {
	if r.AsExpected() {
		return reports.Good
	}
	if r.Verdict == Inconclusive {
		return reports.Unsure
	}
	return reports.Bad
}

func (r Result) verdictText() string {
	if r.Verdict == Inconclusive {
		cause, _, _ := strings.Cut(r.Obstacle, "\n")
		return "inconclusive (" + cause + ")"
	}
	if !r.Claim.KnownFalse {
		return string(r.Verdict)
	}
	if r.Verdict == Refuted {
		return "refuted, as expected"
	}
	return "not refuted, although known to be false"
}

func (r Result) finding() reports.Finding {
	var blocks []reports.Block
	if r.Claim.Note != "" {
		blocks = append(blocks, reports.Paragraph(r.Claim.Note))
	}
	var lines reports.List
	for _, evidence := range r.Evidence {
		lines = append(lines, evidence.lines()...)
	}
	if formal := r.Claim.Formal; formal.Theorem != "" {
		lines = append(lines, fmt.Sprintf("%s proof: Theorem %s, checked by \"%s\", not by this run.",
			formal.Assistant, formal.Theorem, formal.Command))
	}
	if r.Counterexample != nil {
		lines = append(lines, "Counterexample: "+strings.TrimSuffix(r.Counterexample.Error(), ".")+".")
	}
	blocks = append(blocks, lines)
	if r.Counterexample != nil {
		blocks = append(blocks, reports.Gallery(r.Counterexample.Boards))
	}
	for _, evidence := range r.Evidence {
		blocks = slices.Concat(blocks, evidence.exhibit, evidence.foldedClasses())
	}
	if _, lastWords, ok := strings.Cut(r.Obstacle, "\n"); ok {
		blocks = append(blocks, reports.Listing(lastWords))
	}
	return reports.Finding{
		Status: r.status(), ID: r.Claim.ID, Verdict: r.verdictText(),
		Statement: r.Claim.statement(), Evidence: blocks,
	}
}

// statement marks a known mistake, so that no reader takes it for a fact.
func (c Claim) statement() string {
	if c.KnownFalse {
		return "Mistake: \"" + c.Statement + "\""
	}
	return c.Statement
}
