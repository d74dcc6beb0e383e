package oeis

import (
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

var (
	// start matches the mark that opens a block of lines by one author, with what stands before it.
	start = text.Pattern(`^(.*?):?\s*[(\[]Start[)\]]:?\.?\s*`)
	end   = text.Pattern(`\s*[(\[]End[)\]]\.?`)
	// limits matches a block's opening that says more than who wrote it and when.
	limits = text.Pattern(`[=<>]|\b(?:n|offset|even|odd)\b`)

	// A formula goes on in the next line if it breaks off, or if that line cannot start one.
	breaksOff = text.Pattern(`(?:[-+*/^=(]|\b(?:where|with|and|for|if))$`)
	goesOn    = text.Pattern(`^(?:[+=*/]|- |(?:where|with|for|if|otherwise|when|unless|except)\b)`)
)

var (
	// satisfies matches the heading of equations for a generating function, and what follows it on its line.
	satisfies = text.Pattern(`(?i)^(.*g\.f\..* satisf(?:y|ies))(?: the following[\pL ]*)?(?:[.:]$|: *(\(.*))`)
	// item matches the number of an equation in a list: (1), (2.a) or 3).
	item = text.Pattern(`^\(?\d\d?(?:\.?[a-z]|\.\d)?\)[. ]+`)
	// sentence matches a line of words, such as "The next line counts from 1."
	sentence = text.Pattern(`^\pL+(?:,? \pL+){2}[^=~<>:]*$`)
	// conjectures matches the heading of formulas that are not known to be true.
	conjectures = text.Pattern(`(?i)conjectur|empirical`)
)

// A scope is what earlier lines say of the next one.
type scope struct {
	inBlock bool // between (Start) and (End)
	inList  bool // under a heading that ends in "satisfies"
	context string

	isConjecture bool
}

// formulasOf turns the lines of an entry's section of formulas into formulas. It takes away the
// marks "From A. Name, Jan 01 2000: (Start)" and "(End)", and joins a formula that has several lines.
func formulasOf(lines []text.Line) []Formula {
	var formulas []Formula
	var s scope
	for len(lines) > 0 {
		first := lines[0]
		if match := start().FindStringSubmatch(first.Text); match != nil {
			first.Text, s = first.Text[len(match[0]):], scope{inBlock: true, isConjecture: conjectures().MatchString(match[1])}
			if limits().MatchString(match[1]) {
				s.context = match[1] + ":"
			}
		}
		more := continuation(first.Text, lines[1:])
		content := join(append([]text.Line{first}, more...))
		lines = lines[1+len(more):]

		ends := end().MatchString(content)
		content = end().ReplaceAllString(content, "")
		formula := Formula{Line: first.Number, Text: content, Context: s.context, IsConjecture: s.isConjecture}
		if isHeading := s.follow(content, lines); content != "" && (!isHeading || ends || len(lines) == 0) {
			formulas = append(formulas, formula)
		}
		if ends {
			s = scope{}
		}
	}
	return formulas
}

// follow moves the scope past a line, and reports whether that is only a heading, with no formula of its own.
func (s *scope) follow(line string, below []text.Line) (isHeading bool) {
	listGoesOn := len(below) > 0 && (item().MatchString(below[0].Text) || strings.HasSuffix(line, ","))
	if match := satisfies().FindStringSubmatch(line); match != nil && (match[2] == "" || listGoesOn) {
		s.context, s.inList = match[1]+":", true
		return match[2] == ""
	}
	isHeading = strings.HasSuffix(line, ":") && !strings.Contains(line, "=")
	switch {
	case line == "" || listGoesOn && s.context != "" && !isContext(line):
	case isContext(line), s.inBlock && sentence().MatchString(line):
		s.context, s.inList = line, false
	case s.inList || !s.inBlock:
		s.context, s.inList = "", false
	}
	if isHeading && conjectures().MatchString(line) {
		s.isConjecture = true
	} else if !s.inBlock && !listGoesOn {
		s.isConjecture = false
	}
	return isHeading
}

// InContext returns the formula after its context, as one line.
func (f Formula) InContext() string {
	return f.Context + " " + strings.TrimSuffix(item().ReplaceAllString(f.Text, ""), ",")
}

// continuation returns those of the lines below that continue the formula.
func continuation(formula string, below []text.Line) []text.Line {
	unclosed := func(line string) int { return strings.Count(line, "(") - strings.Count(line, ")") }
	before, open := formula, unclosed(formula)
	for i, line := range below {
		continues := open > 0 && unclosed(line.Text) < 0 || breaksOff().MatchString(before) ||
			goesOn().MatchString(line.Text) && !strings.HasSuffix(before, ".")
		if !continues || before == "" || end().MatchString(before) || start().MatchString(line.Text) {
			return below[:i]
		}
		before, open = line.Text, open+unclosed(line.Text)
	}
	return below
}

var (
	supposes = text.Pattern(`^(?:Let|If|Define|Set|Put|Suppose|Assume|With|Using|Given|In the following|The following)\b`)
	// neutral matches a heading that only announces formulas, and a line that its author has signed.
	neutral = text.Pattern(`(?i)^(?:(?:conjectur|recurrenc|formul|empirical|identit|also|more|other|some|we|have)\w*\W*)+$|` +
		`(?:[a-z] \d\d?,? \d{4}|~~~)\W*$`)
)

// isContext reports whether a line may change what the lines after it say.
func isContext(line string) bool {
	return (strings.HasSuffix(line, ":") || supposes().MatchString(line)) && !neutral().MatchString(line)
}
