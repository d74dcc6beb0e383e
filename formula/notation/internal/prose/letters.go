package prose

import (
	"strings"

	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// splitLetters cuts a word such as the na of 2na(n-1) into its letters, if each has a meaning on the line.
func (r *reader) splitLetters(tokens []scan.Token) []scan.Token {
	letters := map[rune]bool{}
	for i, t := range r.Tokens(r.Span) {
		if t.IsLetter() && len(t.Text) == 1 && (!t.Is("a") || r.Has(i+1, "(|_")) {
			letters[rune(t.Text[0])] = true
		}
	}
	letters['e'] = letters['x']
	for i, t := range r.Tokens(r.Span) {
		isRun := t.Kind == scan.Word && (len(t.Text) == 2 || len(t.Text) == 3) && t.Text[0] != t.Text[1] &&
			!strings.ContainsFunc(t.Text, func(r rune) bool { return !letters[r] })
		if !isRun || parse.IsConstant(t.Text) || parse.Function(t.Text) != 0 || parse.IsLoop(t) || t.Is("an", "at", "it", "as") ||
			r.Has(i+1, "(") && !strings.ContainsAny(t.Text[:1], "nkx") {
			tokens = append(tokens, t)
			continue
		}
		for j, r := range t.Text {
			letter := scan.Token{Kind: scan.Word, Text: string(r), At: t.At + j, End: t.At + j + 1}
			letter.Spaced, letter.NewLine = t.Spaced && j == 0, t.NewLine && j == 0
			tokens = append(tokens, letter)
		}
	}
	return tokens
}

// bracketSubscripts writes a_n and a_{n-1} as a(n) and a(n-1), for each letter that always has arguments.
func (r *reader) bracketSubscripts(tokens []scan.Token) []scan.Token {
	isBare, hasBraces := map[string]bool{}, false
	for i, t := range r.Tokens(r.Span) {
		isBare[t.Text] = isBare[t.Text] || !r.Has(i+1, "(|[|_") && !t.Is("a")
		hasBraces = hasBraces || r.Has(i, "<letter> _ <brackets>")
	}
	closing := map[int]bool{} // the positions of the brackets that end subscripts
	for !r.AtEnd() {
		if closing[r.From] {
			tokens = append(tokens, retyped(r.Take(), ")"))
			continue
		}
		name := r.Take()
		if tokens = append(tokens, name); !name.IsLetter() || isBare[name.Text] || !r.Sees("_") {
			continue
		}
		tokens = append(tokens, retyped(r.Take(), "("))
		if inside, ok := r.Inside(r.From); ok {
			closing[inside.To] = true
			r.Take()
			continue
		}
		start := r.From
		r.Expect("-? <letter>|<numeral>")
		index, next := r.Last(), r.Peek()
		if !next.Spaced && (index.IsLetter() && r.Sees("+|- <numeral>") && !hasBraces ||
			index.Kind == scan.Numeral && next.IsLetter() && isBare[next.Text]) {
			scan.Failf(name.At, "it is not clear where this index ends; put it in braces, as in %s_{n-1}", name.Text)
		}
		tokens = append(tokens, r.Tokens(scan.Span{From: start, To: r.From})...)
		tokens = append(tokens, scan.Token{Text: ")", At: index.At, End: index.End})
	}
	return tokens
}

// retyped returns a sign in the place of a token.
func retyped(t scan.Token, sign string) scan.Token {
	t.Kind, t.Text = scan.Symbol, sign
	return t
}
