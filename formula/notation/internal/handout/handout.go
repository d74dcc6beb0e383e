// Package handout writes out a proof for people to read.
package handout

import (
	"fmt"
	"strings"

	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/reports"
)

// trusted says what a proof rests on.
const trusted = "The recurrences were found by a search that is not trusted. A separate checker confirmed each identity " +
	"by exact arithmetic on polynomials, and worked out from where it holds. The recurrence of each side was then tested " +
	"on plain values of the formulas. Trusted are the checker, the plain evaluator, and the translation of the " +
	"statement into the terms, sums, series and rules of the proof."

// Document returns the report of a decision. The statement has the lines as they were read.
func Document(p *decide.Proof, statement []string) reports.Document {
	outcome := summary(p)
	blocks := []reports.Block{
		outcome,
		reports.Section{Title: "The statement, as it was read", Blocks: []reports.Block{listing(statement...)}},
	}
	if p.From != nil {
		for _, c := range p.Classes {
			blocks = append(blocks, class(c, p)...)
		}
		trust := reports.Section{Title: "What is trusted", Blocks: []reports.Block{reports.Paragraph(trusted)}}
		blocks = append(blocks, compared(p), trust)
	}
	titles := map[reports.Status]string{reports.Good: "Proof", reports.Bad: "Counterexample", reports.Unsure: "No proof"}
	return reports.Document{Title: titles[outcome.Status], Blocks: blocks}
}

func variable(p *decide.Proof) string {
	if p.Left.Tree != nil {
		return p.Left.Variable
	}
	return "n"
}

func summary(p *decide.Proof) reports.Summary {
	n := variable(p)
	every := func(from int64) string {
		if p.When != nil {
			return fmt.Sprintf("for every %s >= %d of the range.", n, from)
		}
		return fmt.Sprintf("for every %s >= %d.", n, from)
	}
	var s reports.Summary
	switch {
	case p.Failure != nil:
		s = reports.Summary{Status: reports.Bad, Headline: fmt.Sprintf("Refuted at %s = %d.", n, p.Failure.N), Lines: []string{
			"The left side is " + p.Failure.Left.String() + ".", "The right side is " + p.Failure.Right.String() + ".",
			fmt.Sprintf("The sides were compared from %s = %d, and this is the first failure.", n, p.First),
		}}
	case p.Obstacle != nil:
		s = reports.Summary{Status: reports.Unsure, Headline: "Inconclusive."}
		s.Lines = []string{fmt.Sprintf("It is not proved: %v.", p.Obstacle)}
		if p.From == nil && p.Count > 1 && p.Last-p.First+1 == p.Count {
			s.Lines = append(s.Lines, fmt.Sprintf("It holds for %d <= %s <= %d.", p.First, n, p.Last))
		}
	default:
		return reports.Summary{Status: reports.Good, Headline: "Proved " + every(p.First)}
	}
	if p.From != nil {
		s.Lines = append(s.Lines, "It is proved "+every(*p.From))
	}
	return s
}

// Argument says in brief why a claim is proved, and what checked that.
func Argument(p *decide.Proof) string {
	order := 0
	for _, c := range p.Classes {
		order = max(order, c.Difference.Operator.Order())
	}
	classes, terms := "", fmt.Sprintf("%d terms", p.Count)
	if len(p.Classes) > 1 {
		classes = fmt.Sprintf(" at most, in each class of %s modulo %d", variable(p), len(p.Classes))
	}
	if p.Count == 1 {
		terms = "one term"
	}
	return fmt.Sprintf("The difference of the two sides satisfies a linear recurrence of order %d%s. "+
		"The checker of openchess prove confirmed its certificate, and the plain evaluator compared %s. "+
		"By induction, the sides are equal for every %s >= %d.", order, classes, terms, variable(p), *p.From)
}

func compared(p *decide.Proof) reports.Section {
	table := reports.Table{Header: []string{variable(p), "left", "right"}}
	for _, row := range p.Rows {
		table.Rows = append(table.Rows, []string{fmt.Sprint(row.N), row.Left.String(), row.Right.String()})
	}
	blocks := []reports.Block{
		reports.Paragraph("Wherever its recurrence holds, a term of the difference is 0 if those before it are. " +
			"The other terms were computed from the formulas as they are written:"),
		table,
	}
	if more := p.Count - int64(len(p.Rows)); more > 0 {
		blocks = append(blocks, reports.Paragraph(fmt.Sprintf("So were %d more, up to %s = %d.", more, variable(p), p.Last)))
	}
	conclusion := fmt.Sprintf("By induction, the sides are equal for every %s >= %d.", variable(p), *p.From)
	return reports.Section{Title: "The terms that were compared", Blocks: append(blocks, reports.Paragraph(conclusion))}
}

func listing(lines ...string) reports.Listing { return reports.Listing(strings.Join(lines, "\n")) }
