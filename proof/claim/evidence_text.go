package claim

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/openchess.git/internal/runs"
)

// lines describes the evidence in sentences.
func (e Evidence) lines() []string {
	line := fmt.Sprintf("%s%s, %s: %s", strings.ToUpper(string(e.Kind[:1])), e.Kind[1:], e.Over, casesText(e.Cases))
	if e.Distinct > 0 {
		line += " (" + grouped(e.Distinct) + " distinct)"
	}
	if e.Sizes.Known {
		line += ", " + e.Sizes.text()
	}
	line += "." + e.classesText()
	if e.comparison != nil {
		return append([]string{line}, e.comparison.lines()...)
	}
	return []string{line}
}

// classesText returns a sentence about the check's classes, with a leading space, or "" if there are none.
func (e Evidence) classesText() string {
	var required, found []string
	for _, c := range e.Coverage {
		if c.Least > 0 {
			required = append(required, fmt.Sprintf("%s (%d/%d)", c.Class, c.Drawn, c.Least))
		} else {
			found = append(found, fmt.Sprintf("%s up to n = %d (%s)", c.Class, c.Largest, casesText(uint64(c.Drawn))))
		}
	}
	if len(required) > 0 {
		return " Classes (drawn/required): " + strings.Join(required, ", ") + "."
	}
	if len(found) > 0 {
		return " Met: " + strings.Join(found, "; ") + "."
	}
	return ""
}

func (s Sizes) text() string { return "n = " + runs.List{{s.From, s.To}}.String() }

func casesText(cases uint64) string {
	if cases == 1 {
		return "1 case"
	}
	return grouped(cases) + " cases"
}

// grouped writes a number with commas, as in 46,233.
func grouped(number uint64) string {
	digits := strconv.FormatUint(number, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
