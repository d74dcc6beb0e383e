package claim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/internal/runs"
	"example.com/openchess.git/reports"
)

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

// lines describes the evidence in sentences.
func (e Evidence) lines() []string {
	if e.Kind == KindProof {
		headline := "No proof for every n"
		if e.isProved {
			headline = "Proved for every n"
		}
		return append([]string{strings.TrimSuffix(headline+": "+e.Over, ": "+wholeClaim) + "."}, e.argument...)
	}
	line := fmt.Sprintf("%s%s, %s: %s", strings.ToUpper(string(e.Kind[:1])), e.Kind[1:], e.Over, counted(e.Cases, "case"))
	if e.Distinct > 0 {
		line += " (" + grouped(e.Distinct) + " distinct)"
	}
	if e.Sizes.Known {
		line += ", " + e.Sizes.text()
	}
	line += "." + e.classesText()
	if e.isUnsampled && e.Sizes.Known {
		line += " Nothing larger was sampled."
	}
	if e.comparison != nil {
		return append([]string{line}, e.comparison.lines()...)
	}
	return []string{line}
}

// mostClassesInLine is the most classes that a sentence lists. More are summarised there, and listed in a fold.
const mostClassesInLine = 4

// classesText returns a sentence about the check's classes, with a leading space, or "" if there are none.
func (e Evidence) classesText() string {
	var required []string
	for _, c := range e.Coverage {
		if c.Least > 0 {
			required = append(required, fmt.Sprintf("%s (%d/%d)", c.Class, c.Drawn, c.Least))
		}
	}
	switch found := e.foundClasses(); {
	case len(required) > 0:
		return " Classes (drawn/required): " + strings.Join(required, ", ") + "."
	case len(found) > mostClassesInLine:
		least := slices.MinFunc(e.Coverage, func(a, b Coverage) int { return cmp.Compare(a.Largest, b.Largest) })
		return fmt.Sprintf(" The cases were of %d sorts, and each came up at n = %d or beyond.", len(found), least.Largest)
	case len(found) > 0:
		return " What came up: " + strings.Join(found, "; ") + "."
	default:
		return ""
	}
}

// foundClasses describes the classes that the check found for itself.
func (e Evidence) foundClasses() (found reports.List) {
	for _, c := range e.Coverage {
		if c.Least == 0 {
			found = append(found, fmt.Sprintf("%s up to n = %d (%s)", c.Class, c.Largest, counted(uint64(c.Drawn), "case")))
		}
	}
	return found
}

func (e Evidence) foldedClasses() []reports.Block {
	found := e.foundClasses()
	if len(found) <= mostClassesInLine {
		return nil
	}
	return []reports.Block{reports.Fold{Title: fmt.Sprintf("What came up in the %s cases", e.Kind), Blocks: []reports.Block{found}}}
}

func (s Sizes) text() string { return "n = " + runs.List{{s.From, s.To}}.String() }

// counted writes a number of things, as in "1 case" and "46,233 cases".
func counted(number uint64, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return grouped(number) + " " + noun + "s"
}

func grouped(number uint64) string {
	digits := strconv.FormatUint(number, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
