package parse

import (
	"unicode/utf8"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
	"example.com/openchess.git/internal/limit"
)

// Integer reads a number of the command line: numerals joined by + - * and ^, with parentheses.
// It fails with an [*expr.Error].
func Integer(text string) (tree *expr.Node, err error) {
	const (
		maxOperators = 40
		hint         = "write a whole number such as 1000, 10^8 or 2^61-1"
	)
	defer scan.Catch(&err)
	in := scan.NewStream(text, scan.Number(text))
	operators, open, last := 0, 0, scan.Token{Text: "(", At: -1}
	for _, t := range in.Tokens(in.Span) {
		opens := t.Is("(") || t.Is("{") && t.At == last.At // raised digits come in braces
		closes := t.Is(")") || t.Is("}") && t.At == last.At
		fits := t.Kind == scan.Numeral || opens || t.Is("+", "-") && last.Opens()
		if last.EndsOperand() {
			fits = t.Is("+", "-", "*", "^") || closes && open > 0
		}
		if r, _ := utf8.DecodeRuneInString(text[t.At:]); !fits {
			in.Failf(t.At, "%q is out of place; %s", r, hint)
		}
		switch last = t; {
		case opens:
			open++
		case closes:
			open--
		case t.Kind != scan.Numeral:
			operators++
		}
		if operators+open > maxOperators {
			in.Fail(t.At, limit.Errorf("it has more than %d operators", maxOperators))
		}
	}
	if open > 0 || !last.EndsOperand() {
		in.Failf(len(text), "it ends too soon; %s", hint)
	}
	return in.Whole(in.Span, New(in, Names{}, &Notes{}).Expression), nil
}
