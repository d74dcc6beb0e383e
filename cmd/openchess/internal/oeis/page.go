package oeis

import (
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A pageParser reads the text of web pages, as a browser copies it:
//
//	A000108  Catalan numbers.
//	1, 1, 2, 5, 14 (list; graph; refs)
//	OFFSET   0,3
//	FORMULA  a(n) = ...
//
// The top of an entry has no heading, so it is found by looking back from OFFSET.
type pageParser struct {
	current *fields
	heading string
	section []text.Line // the lines since that heading
}

var (
	heading = text.Pattern(`^(OFFSET|COMMENTS?|REFERENCES|LINKS|FORMULAS?|EXAMPLES?|MAPLE|MATHEMATICA|PROG|CROSSREFS|` +
		`KEYWORDS?|AUTHOR|EXTENSIONS|STATUS)(?:\s+|$)`)
	draftHeading = text.Pattern(`^(?:NAME|DATA)(?:\s+|$)`)
	links        = text.Pattern(`\s*\((?:list|constant|table|graph)\b[^()]*\)$`)
	numbers      = text.Pattern(`^[-−]?\d+(?:, ?[^\s,]+)*,$|^[-−]?\d+(?:, ?[^\s,]+)+$`)
	// clutter matches what a page shows between the name and the terms: the former numbers of
	// the entry, its score in a search, and how many entries refer to it.
	clutter = text.Pattern(`(?:(?:^|\s+)\(Formerly [^)]*\)|(?:^|\t\s*)\+?\d+)+$`)
	aNumber = text.Pattern(`^(A\d{6})(?:\s+|$)`)
)

func (p *pageParser) add(line text.Line) (done *fields) {
	if match := heading().FindStringSubmatch(line.Text); match != nil {
		line.Text = line.Text[len(match[0]):]
		if match[1] == "OFFSET" {
			next := p.cutTop(line.Number)
			done, p.current = p.last(), next
		} else {
			p.last()
		}
		p.heading = strings.TrimSuffix(match[1], "S")
	}
	line.Text = line.Text[len(draftHeading().FindString(line.Text)):]
	if line.Text = links().ReplaceAllString(line.Text, ""); line.Text != "" {
		p.section = append(p.section, line)
	}
	return done
}

// last stores the section that is under way in the current entry, and returns that entry.
func (p *pageParser) last() *fields {
	if p.current != nil {
		switch p.heading {
		case "OFFSET":
			p.current.offset = p.section[:min(1, len(p.section))]
		case "FORMULA":
			p.current.formulas = append(p.current.formulas, p.section...)
		case "KEYWORD":
			p.current.keywords = p.section[:min(1, len(p.section))]
		}
	}
	p.section = nil
	return p.current
}

// cutTop takes the A-number, the name and the terms of an entry from the end of the section.
func (p *pageParser) cutTop(offsetLine int) *fields {
	f := &fields{line: offsetLine}
	lines := p.section
	start := len(lines)
	if start > 0 && !aNumber().MatchString(lines[start-1].Text) {
		start-- // the line just above OFFSET must be terms
	}
	for start > 0 && strings.HasSuffix(lines[start-1].Text, ",") && numbers().MatchString(lines[start-1].Text) {
		start--
	}
	lines, f.terms = lines[:start], slices.Clone(lines[start:])

	const longestTop = 8
	top := max(0, len(lines)-1) // without an A-number, one line is the name
	for i := len(lines) - 1; i >= max(0, len(lines)-longestTop); i-- {
		if match := aNumber().FindStringSubmatch(lines[i].Text); match != nil {
			if i > 0 && len(lines[i-1].Text) == len(match[1]) && aNumber().MatchString(lines[i-1].Text) {
				continue // the name starts with another entry's number
			}
			top, f.id, lines[i].Text = i, match[1], lines[i].Text[len(match[0]):]
			break
		}
	}
	for _, line := range lines[top:] {
		f.line = min(f.line, line.Number)
		if line.Text = clutter().ReplaceAllString(line.Text, ""); line.Text != "" {
			f.name = append(f.name, line)
		}
	}
	p.section = lines[:top]
	return f
}
