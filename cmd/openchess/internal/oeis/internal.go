package oeis

import (
	"fmt"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// An internalParser reads the internal format, whose lines are such as "%F A000108 a(n) = ...".
// The OEIS's own page of that format leaves out the A-number.
type internalParser struct {
	current *fields
	stray   error        // the error for a stray line before the first entry
	field   *[]text.Line // the field that took the previous line; nil if that line was ignored
	inField bool         // whether the line before belonged to a field
	termTag byte         // the tag of the last line of terms, or 0
}

var tagged = text.Pattern(`^%([A-Za-z])(?:[ \t]+(A\d{6}))?(?:[ \t]+|$)`)

func (p *internalParser) last() *fields { return p.current }

func (p *internalParser) add(line text.Line) (done *fields) {
	match := tagged().FindStringSubmatch(line.Text)
	if match == nil {
		p.addUntagged(line)
		return nil
	}
	tag, id := match[1][0], match[2]
	line.Text = line.Text[len(match[0]):]
	if p.current != nil && p.current.id == "" && id != "" && tag != 'I' { // then the A-number starts the text
		line.Text, id = id+" "+line.Text, ""
	}
	if p.current == nil || tag == 'I' || id != "" && id != p.current.id || tag == 'S' && len(p.current.terms) > 0 {
		done, p.current = p.current, &fields{id: id, line: line.Number, fault: p.stray}
		p.stray, p.termTag = nil, 0
	}
	p.field, p.inField = p.current.byTag(tag), true
	if 'S' <= tag && tag <= 'X' {
		if tag != 'S' && tag != 'V' && tag != p.termTag+1 && tag != p.termTag {
			p.current.fault = fmt.Errorf("line %d: the terms of %%%c have no %%%c before them", line.Number, tag, tag-1)
		}
		p.termTag = tag
	}
	if p.field != nil && line.Text != "" {
		*p.field = append(*p.field, line)
	}
	return done
}

func (f *fields) byTag(tag byte) *[]text.Line {
	switch tag {
	case 'S', 'T', 'U':
		return &f.terms
	case 'V', 'W', 'X':
		return &f.signedTerms
	case 'N':
		return &f.name
	case 'O':
		return &f.offset
	case 'F':
		return &f.formulas
	case 'K':
		return &f.keywords
	}
	return nil
}

// looksLikeTerms matches a line that starts with a number, or gives one as a value.
var looksLikeTerms = text.Pattern(`^\W*\d|= *-?\d+\W*$`)

// addUntagged takes a line that an editor has wrapped, or one that stands around the entries.
func (p *internalParser) addUntagged(line text.Line) {
	isComment := strings.HasPrefix(line.Text, "#")
	switch {
	case line.Text == "" || isComment:
		p.inField = false
	case p.inField && (p.field == &p.current.terms || p.field == &p.current.signedTerms):
		*p.field = append(*p.field, line)
	case p.inField && p.field != nil && p.field != &p.current.offset && p.field != &p.current.keywords && len(*p.field) > 0:
		(*p.field)[len(*p.field)-1].Text += " " + line.Text
	case looksLikeTerms().MatchString(line.Text) && (!p.inField || p.field != nil):
		fault := fmt.Errorf("line %d: %s may hold terms, but is no line of the entry; if it is a remark, start it with #",
			line.Number, text.Quote(line.Text))
		if p.current == nil {
			p.stray = fault
		} else {
			p.current.fault = fault
		}
	}
}
