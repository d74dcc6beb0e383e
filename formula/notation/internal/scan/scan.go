package scan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/decimal"
)

const (
	maxTokens  = 1_000_000
	maxNesting = 200
)

// Formula returns the tokens of a text, less its lines that start with #. It gives up by [Fail].
func Formula(text string) []Token {
	s := &scanner{text: text, newLine: true}
	s.hasDelimiters = strings.Contains(text, `\)`) || strings.Contains(text, `\]`)
	s.isLaTeX = strings.Contains(text, "$") || slices.ContainsFunc(strings.Split(text, `\`)[1:], startsCommand)
	s.scan(0, len(text))
	return s.tokens
}

type scanner struct {
	text   string
	tokens []Token

	spaced, newLine bool // for the next token
	isNumber        bool // whether the text is one of the command line, whose digits may come in groups
	isLaTeX         bool // whether the text has a command or a $
	hasDelimiters   bool // whether \( and \[ open a formula, as in LaTeX, and do not divide
	commands        int  // how many have their arguments open
}

func (s *scanner) scan(at, end int) {
	for at < end {
		at += s.step(at, s.text[at:end])
	}
}

// step takes what stands at the start of rest, and returns its length.
func (s *scanner) step(at int, rest string) int {
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case r == '#' && s.newLine && !s.isNumber:
		return len(leading(rest, func(r rune) bool { return !isLineBreak(r) }))
	case unicode.IsSpace(r) || r > unicode.MaxASCII && strings.ContainsRune(unseen, r) && !s.isNumber:
		s.spaced, s.newLine = true, s.newLine || isLineBreak(r)
		return size
	case unicode.Is(unicode.Cf, r):
		Failf(at, "the invisible character %U stands here, and may be meant as a sign; type this part again", r)
	case isDigit(r):
		return s.numeral(at, rest)
	case r == '\\':
		return s.backslash(at, rest)
	case strings.ContainsRune(raised, r):
		return s.script(at, "^", leading(rest, func(r rune) bool { return strings.ContainsRune(raised, r) }))
	case strings.ContainsRune(lowered, r):
		return s.script(at, "_", leading(rest, func(r rune) bool { return strings.ContainsRune(lowered, r) }))
	case s.spaced && strings.HasPrefix(rest, "!="): // in n!=..., the sign is a factorial
		s.emit("!=", at, at+2)
		return 2
	}
	for _, sign := range &signs {
		if sign.written[0] == rest[0] && strings.HasPrefix(rest, sign.written) {
			s.expand(sign.meaning, at, at+len(sign.written))
			return len(sign.written)
		}
	}
	text := rest[:size]
	if letters := leading(rest, isLatin); letters != "" { // digits may follow, as in Stirling2
		text = letters + leading(rest[len(letters):], isDigit)
		size = len(text)
	} else if unicode.IsLetter(r) { // as 𝑛 is n
		text = norm.NFKC.String(text)
	}
	s.emit(text, at, at+size)
	return size
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }
func isDigit(r rune) bool     { return '0' <= r && r <= '9' }
func isLatin(r rune) bool {
	return unicode.Is(unicode.Latin, r) && (unicode.IsLower(r) || unicode.IsUpper(r)) && !unicode.Is(unicode.Lm, r)
}

func leading(text string, matches func(rune) bool) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, matches))]
}

// emit adds a token for the text from at to end, and returns it until the next is added.
func (s *scanner) emit(text string, at, end int) *Token {
	Limit(at, len(s.tokens)+1, maxTokens, "it has more than %d symbols")
	t := Token{Text: text, At: at, End: end, Spaced: s.spaced, NewLine: s.newLine}
	if first, _ := utf8.DecodeRuneInString(text); unicode.IsLetter(first) {
		t.Kind = Word
	} else if isDigit(first) {
		t.Kind, t.Number = Numeral, &expr.Node{Kind: expr.Number, At: at, Value: decimal.Parse(text)}
	}
	s.tokens, s.spaced, s.newLine = append(s.tokens, t), false, false
	return &s.tokens[len(s.tokens)-1]
}

// An argument of a command is the text from one offset to another.
type argument struct{ at, end int }

// expand emits the meaning of the text from at to end, with the arguments in their places.
func (s *scanner) expand(meaning string, at, end int, arguments ...argument) {
	for part := range strings.FieldsSeq(meaning) {
		if number, isArgument := strings.CutPrefix(part, "#"); isArgument {
			a := arguments[number[0]-'1']
			s.scan(a.at, a.end)
			at = a.end
		} else {
			s.emit(part, at, end)
		}
	}
}

// script emits a run of raised or lowered characters as the sign and their plain forms in braces.
func (s *scanner) script(at int, sign, run string) int {
	end := at + len(run)
	s.expand(sign+" {", at, end)
	for plain := strings.ReplaceAll(norm.NFKC.String(run), "−", "-"); plain != ""; {
		size := max(1, len(leading(plain, isDigit)))
		s.emit(plain[:size], at, end)
		plain = plain[size:]
	}
	s.emit("}", at, end)
	return len(run)
}
