package audit

import (
	"cmp"
	"fmt"
	"strconv"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/reports"
)

// Blocks shows an entry's result. The lines that are wrong, and those that only lack a range, have tables of their own.
func (r Result) Blocks() []reports.Block {
	blocks := []reports.Block{reports.Paragraph(r.describe())}
	if r.Mismatch != "" {
		headline := fmt.Sprintf("Its b-file %s disagrees, and is not used.", r.BFile.Path)
		blocks = append(blocks, reports.Summary{Status: reports.Bad, Headline: headline, Lines: []string{r.Mismatch}})
	}
	var table reports.Table
	for i, line := range r.Lines {
		table.Rows = append(table.Rows, []string{strconv.Itoa(line.Line), line.Text, line.describe()})
		if title := line.Standing().title(); i+1 == len(r.Lines) || r.Lines[i+1].Standing().title() != title {
			table.Header = []string{"Line", title, "Finding"}
			blocks, table = append(blocks, table), reports.Table{}
		}
	}
	return blocks
}

func (s Standing) title() string {
	switch s {
	case Wrong:
		return "Wrong formula"
	case LacksRange:
		return "Lacks a range"
	default:
		return "Formula"
	}
}

func (r Result) name() string {
	if r.File == "" {
		return cmp.Or(r.ID, "The entry")
	}
	return fmt.Sprintf("%s in %s", cmp.Or(r.ID, "The entry"), r.File)
}

func (r Result) describe() string {
	if r.Fault != nil {
		return fmt.Sprintf("%s, from line %d, is broken: %v.", r.name(), r.Line, r.Fault)
	}
	sentence := fmt.Sprintf("%s has %s, from n = %d.", r.name(), text.Count(len(r.Terms), "term"), *r.Offset)
	if r.BFile != nil && r.Mismatch == "" {
		return fmt.Sprintf("%s Its b-file %s agrees, and has %s.", sentence, r.BFile.Path, text.Count(len(r.BFile.Terms), "term"))
	}
	return sentence
}

func (l Line) describe() string {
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

func (l Line) describeFailure() string {
	switch {
	case l.Contradicts > 0:
		return fmt.Sprintf("it contradicts line %d there, though both hold on the listed terms; one of the two is wrong", l.Contradicts)
	case l.Failure.From != nil:
		return fmt.Sprintf("%s; %s, so add \"for %s\"", l.Values(), l.Failure.Repair, rangeFrom(l.Failure.Index, l.Failure.From))
	case l.Failure.Repair != "":
		return l.Values() + "; " + l.Failure.Repair
	}
	return l.Values()
}

func (l Line) describeEvidence() string {
	finding := "holds in " + text.Count(l.Tested, "test")
	if l.Reason != "" {
		finding += ", " + l.Reason
	}
	if l.isShortOfBFile {
		finding += ", without the b-file, which is too much work"
	}
	if l.Proof == nil {
		return finding
	}
	proof := fmt.Sprintf("proved from line %d", l.Proof.Source)
	if l.Proof.From != nil {
		proof += " for " + rangeFrom("n", l.Proof.From)
	}
	if l.Proof.RestsOnConjecture {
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
