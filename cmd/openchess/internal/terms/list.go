package terms

import (
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A list is a run whose gaps repeat within a line: with period 1 in "[0, 0, 2]", and 2 in "{1: 0, 2: 0}". It may be
// wrapped anywhere inside its brackets, or after a comma.
type list struct {
	first, second []field  // its first two rows; the gaps of the second are those of all later ones
	position      int      // of the next number; it starts below 0 if the label has a number, as "a[3] = {" has
	cells         []string // of the row under way

	last  *line  // that it took
	depth int    // of brackets
	tail  string // the text since the last number
}

func (s *list) takes(l *line) bool {
	return s.last == nil || s.depth > 0 || s.last.rest != "" || len(l.fields) > 0 && strings.HasSuffix(shape(s.tail), ",")
}

// follow returns the fields of the list's next line. The first gap starts after the last number of the lines before.
func (s *list) follow(l *line) []field {
	fields := slices.Clone(l.fields)
	if len(fields) > 0 {
		fields[0].gap, s.tail = s.tail+fields[0].gap, ""
	}
	if l.rest == "" && len(s.tail) < maxFields { // a longer gap is refused anyway
		s.tail += l.tail + " "
	}
	s.last, s.depth = l, deepen(s.depth, l.text)
	return fields
}

func findList(lines []*line) run {
	var flow list
	var fields []field
	count := 0
	for ; count < len(lines) && flow.takes(lines[count]) && len(fields) < maxFields; count++ {
		fields = append(fields, flow.follow(lines[count])...)
	}
	if rows, _ := try(findRows(lines[0]), lines[:count]); len(rows) == count && len(rows[0]) > 1 && risesEvenly(rows, 0) {
		return nil // these are rows that end in a comma: "5,70," and "6,464,"
	}
	var longest run
	most := 0
	for labelled := range min(2, len(fields)) {
		const widest = 8
		for period, rest := 1, fields[labelled:]; period <= widest; period++ {
			length := min(period+1, len(rest))
			for length < len(rest) && isSame(rest[length].gap, rest[length-period].gap) {
				length++
			}
			if length > most && isList(fields[:labelled], rest, length, period) {
				longest, most = &list{first: rest[:period], second: rest[period : 2*period], position: -labelled}, length
			}
		}
	}
	return longest
}

var (
	// These match the shapes of gaps: one between two terms; one that opens a list, but not a list of rows; and the
	// text after the last term, where anything may follow the closing bracket.
	separator = text.Pattern(`^[)\]}>]*[,;|&]?[(\[{<]*$`)
	opening   = text.Pattern(`(?:^|[^\[{])[(\[{]$`)
	ending    = text.Pattern(`^[,;|&>]*(?:\.\.+|…|etc)?(?:[)\]}].*)?$`)

	// lacksFirst matches the gap before a list whose first place holds no number: "[None, ", "NaN, " or "..., ".
	lacksFirst = text.Pattern(`(?:[(\[{][^(\[{)\]}]*[,;]|\.\.\.,|…,|\b` + lacking + `\b[,;]?)[\s"']*$`)
)

// isList reports whether fields, whose gaps repeat for some length, are a list. Two numbers without brackets are a row.
func isList(label, fields []field, length, period int) bool {
	if length < 2*period {
		return false
	}
	before, isPlain := shape(fields[0].gap), separator().MatchString(shape(fields[1].gap))
	endsLabel := endsWithAny(before, openers) || statesValue(before)
	if len(label) > 0 && (!endsLabel || !hasLetter(label[0].gap+before)) {
		return false
	}
	if period > 1 { // a list with a fault, such as "1, 2, ..., 8, 9", is not one of pairs
		between := fields[period].gap
		return !isPlain || separator().MatchString(shape(between)) && !isSame(between, fields[1].gap) || strings.Contains(between, "(")
	}
	isInside := (opening().MatchString(before) || lacksFirst().MatchString(before)) && !strings.ContainsAny(fields[1].gap, closers)
	return isPlain && (length > 2 || isInside || len(fields) > 2 && shape(fields[1].gap) == "," && shape(fields[2].gap) != "")
}

func (s *list) heading() heading {
	if len(s.first) == 1 {
		return heading{names: []string{""}} // the label names the list, and not a column
	}
	h := (&line{fields: s.first}).heading()
	h.pairs = "pairs of an index and a term"
	return h
}

func (s *list) cut(l *line) (rows [][]string, err error) {
	if !s.takes(l) {
		return nil, errStray
	}
	for _, f := range s.follow(l) {
		if s.position++; s.position <= 0 {
			continue
		}
		usual := s.second[len(s.cells)].gap
		if s.position == 1 && len(s.first) == 1 && lacksFirst().MatchString(f.gap) {
			return nil, fmt.Errorf("the list starts with %s, where a term should be", quote(f.gap))
		}
		if s.position > 1 && !isSame(f.gap, usual) {
			return nil, fmt.Errorf("the list has %s before %s, but %q elsewhere; give one list, with every term a whole number",
				quote(f.gap), quote(f.number), usual)
		}
		if f.gap == "," && strings.HasPrefix(usual, ", ") && len(f.number) == 3 {
			return nil, fmt.Errorf("the comma before %s may group digits or separate terms; take it out, or add a space", f.number)
		}
		if s.cells = append(s.cells, f.number); len(s.cells) == len(s.first) {
			rows, s.cells = append(rows, s.cells), nil
		}
	}
	return rows, nil
}

// finish refuses a list that ends badly.
func (s *list) finish(t *table) {
	if t.line = s.last.number; s.depth > 0 {
		t.failf("the list is cut short: a bracket is still open")
	} else if len(s.cells) > 0 || !ending().MatchString(shape(s.tail)) {
		t.failf("the list ends with %s, where a term should be", quote(strings.Join(s.cells, " ")+s.tail))
	}
}
