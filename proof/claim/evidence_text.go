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

// lines describes the evidence in sentences.
func (e Evidence) lines() []string {
	if e.attempt != nil {
		return e.attempt.lines()
	}
	line := fmt.Sprintf("%s%s, %s: %s", strings.ToUpper(string(e.Kind[:1])), e.Kind[1:], e.Over, casesText(e.Cases))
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
		return fmt.Sprintf(" Met: %d classes, each up to n = %d or beyond.", len(found), least.Largest)
	case len(found) > 0:
		return " Met: " + strings.Join(found, "; ") + "."
	default:
		return ""
	}
}

// foundClasses describes the classes that the check found for itself.
func (e Evidence) foundClasses() (found reports.List) {
	for _, c := range e.Coverage {
		if c.Least == 0 {
			found = append(found, fmt.Sprintf("%s up to n = %d (%s)", c.Class, c.Largest, casesText(uint64(c.Drawn))))
		}
	}
	return found
}

func (e Evidence) foldedClasses() []reports.Block {
	found := e.foundClasses()
	if len(found) <= mostClassesInLine {
		return nil
	}
	return []reports.Block{reports.Fold{Title: fmt.Sprintf("The classes of the %s cases", e.Kind), Blocks: []reports.Block{found}}}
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
