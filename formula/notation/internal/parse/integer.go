package parse

import (
	"unicode/utf8"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// Integer reads a number of the command line: numerals joined by + - * and ^, with parentheses.
// It fails with an [*expr.Error].
func Integer(text string) (tree *expr.Node, err error) {
	err = scan.Catch(text, func() {
		p := New(scan.NewStream(text, scan.Number(text)))
		checkArithmetic(text, p.Tokens(p.Span))
		tree = p.Whole(p.Span, p.Expression)
	})
	return tree, err
}

// checkArithmetic refuses all that the grammar allows beyond those operators, such as the product in "1 (2)".
func checkArithmetic(text string, tokens []scan.Token) {
	const (
		maxOperators = 40
		hint         = "write a whole number such as 1000, 10^8 or 2^61-1"
	)
	operators, open, last := 0, 0, scan.Token{Text: "(", At: -1}
	for _, t := range tokens {
		opens := t.Is("(") || t.Is("{") && t.At == last.At // raised digits come in braces
		closes := t.Is(")") || t.Is("}") && t.At == last.At
		fits := t.Kind == scan.Numeral || opens || t.Is("+", "-") && last.Opens()
		if last.EndsOperand() {
			fits = t.Is("+", "-", "*", "^") || closes && open > 0
		}
		if r, _ := utf8.DecodeRuneInString(text[t.At:]); !fits {
			scan.Failf(t.At, "%q is out of place; %s", r, hint)
		}
		switch last = t; {
		case opens:
			open++
		case closes:
			open--
		case t.Kind != scan.Numeral:
			operators++
		}
		scan.Limit(t.At, operators+open, maxOperators, "it has more than %d operators")
	}
	if open > 0 || !last.EndsOperand() {
		scan.Failf(len(text), "it ends too soon; %s", hint)
	}
}
