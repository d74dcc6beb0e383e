package audit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/reports"
)

// Blocks shows the findings. The lines that are wrong, and those that only lack a range, have tables of their own.
func (e *Entry) Blocks() []reports.Block {
	blocks := []reports.Block{reports.Paragraph(e.describe())}
	if e.mismatch != "" {
		headline := fmt.Sprintf("Its b-file %s disagrees, and is not used.", e.bFile.path)
		blocks = append(blocks, reports.Summary{Status: reports.Bad, Headline: headline, Lines: []string{e.mismatch}})
	}
	if suspicion := e.suspectTerm(); suspicion != "" {
		blocks = append(blocks, reports.Paragraph(suspicion))
	}
	titles := [...]string{"Wrong formula", "Lacks a range", "Formula", "Formula", "Formula"} // by standing
	var rows [][]string
	for i, line := range e.lines {
		rows = append(rows, []string{strconv.Itoa(line.Line), line.Text, line.describe()})
		if title := titles[line.standing()]; i+1 == len(e.lines) || titles[e.lines[i+1].standing()] != title {
			blocks, rows = append(blocks, reports.Table{Header: []string{"Line", title, "Finding"}, Rows: rows}), nil
		}
	}
	return blocks
}

func (e *Entry) describe() string {
	name := cmp.Or(e.ID, "The entry")
	if e.file != "" {
		name += " in " + e.file
	}
	if e.Fault != nil {
		return fmt.Sprintf("%s, from line %d, is broken: %v.", name, e.Line, e.Fault)
	}
	sentence := fmt.Sprintf("%s has %s, from n = %d.", name, text.Count(len(e.Terms), "term"), *e.Offset)
	if e.bFile != nil && e.mismatch == "" {
		return fmt.Sprintf("%s Its b-file %s agrees, and has %s.", sentence, e.bFile.path, text.Count(len(e.bFile.terms), "term"))
	}
	return sentence
}

// suspectTerm returns a sentence if two lines, which no simple change repairs, are right up to the same index.
// A line that holds speaks for the terms, so then there is no suspicion.
func (e *Entry) suspectTerm() string {
	if slices.ContainsFunc(e.lines, func(l *Line) bool { return l.Verdict == notation.Holds }) {
		return ""
	}
	failing := map[int64]int{} // the first line that fails at an index
	for _, line := range e.lines {
		if f := line.Failure; line.standing() == wrong && f.Repair == "" && f.At > *e.Offset {
			if earlier := failing[f.At]; earlier != 0 {
				return fmt.Sprintf("Lines %d and %d both fail first at n = %d, so a term there may be mistyped.", earlier, line.Line, f.At)
			}
			failing[f.At] = line.Line
		}
	}
	return ""
}

func (l *Line) describe() string {
	switch l.Verdict {
	case notation.Refuted:
		return fmt.Sprintf("%s refuted at %s = %d: %s", reports.Bad.Symbol(), l.Failure.Index, l.Failure.At, l.describeFailure())
	case notation.Holds:
		return reports.Good.Symbol() + " " + l.describeEvidence()
	default:
		finding := reports.Unsure.Symbol() + " not checked: " + l.Reason
		if l.Place != nil {
			finding += fmt.Sprintf(" (column %d)", l.Place.Column)
		}
		return finding
	}
}

func (l *Line) describeFailure() string {
	switch {
	case l.contradicts > 0:
		return fmt.Sprintf("it contradicts line %d there, though both hold on the listed terms; one of the two is wrong", l.contradicts)
	case l.Failure.From != nil:
		return fmt.Sprintf("%s; %s, so add \"for %s\"", l.Values(), l.Failure.Repair, rangeFrom(l.Failure.Index, l.Failure.From))
	case l.Failure.Repair != "":
		return l.Values() + "; " + l.Failure.Repair
	}
	return l.Values()
}

func (l *Line) describeEvidence() string {
	finding := "holds in " + text.Count(l.Tested, "test")
	if l.Reason != "" {
		finding += ", " + l.Reason
	}
	if l.isShortOfBFile {
		finding += ", without the b-file, which is too much work"
	}
	if !l.isProved() {
		return finding
	}
	proof := fmt.Sprintf("proved from line %d", l.source.Line)
	if l.from != nil {
		proof += " for " + rangeFrom("n", l.from)
	}
	if l.root().isConjecture() {
		proof += ", which is only conjectured"
	}
	return proof + "; " + finding
}

// rangeFrom returns, say, "n >= 7", or "" if from is nil.
func rangeFrom(index string, from *int64) string {
	if from == nil {
		return ""
	}
	return fmt.Sprintf("%s >= %d", index, *from)
}
