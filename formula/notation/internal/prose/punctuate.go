package prose

import (
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

type punctuator struct {
	names   parse.Names
	options Options
	notes   *parse.Notes
}

// punctuate removes item numbers and references, so that they are not taken for factors, and adds the commas
// that a writer left out between clauses.
func (p punctuator) punctuate(in *scan.Stream, tokens []scan.Token) []scan.Token {
	var sign scan.Token // the last relation of the clause so far
	for !in.AtEnd() {
		t, start := in.Peek(), in.From
		switch {
		case p.acceptItemNumber(in):
			if p.options.Entry == "" && t.Is("(", "[") {
				p.notes.Guess(t.At, in.Quote(t.At)+" only numbers the formula", "remove it, or write * after it")
			}
			continue
		case isReference(in) && sign.Text != "":
			in.Brackets()
			p.notes.Guess(t.At, in.Quote(t.At)+" is a reference, and no factor", "remove it, or write * before it")
			continue
		case t.Spaced && !t.NewLine && in.Last().EndsOperand() && p.lacksComma(in, sign):
			if sign.Is("=") {
				p.notes.Guess(t.At, "a new statement begins at "+expr.Excerpt(t.Text, 20), "write a comma or a * before it")
			}
			tokens, sign = append(tokens, scan.Token{Text: ",", At: t.At, End: t.At}), scan.Token{}
		}
		if _, isPair := in.Inside(start); isPair {
			in.Brackets()
		} else {
			in.Take()
		}
		if parse.IsComparison(t) || t.Is(ordinary, exponential, "expansion") {
			sign = t
		} else if t.Kind == scan.Prose || t.Kind == scan.Keyword && !t.Is("mod") || t.Is(",", ";", ".") {
			sign = scan.Token{}
		}
		tokens = append(tokens, in.Tokens(scan.Span{From: start, To: in.From})...)
	}
	return tokens
}

// acceptItemNumber takes one at the start of a clause. After a label such as "G.f.:", the formula's left side must follow.
func (p punctuator) acceptItemNumber(in *scan.Stream) bool {
	followsLabel := in.Last().Is(":", "satisfies")
	if !followsLabel && !startsClause(in, in.From) {
		return false
	}
	after := afterItemNumber(in, in.From)
	if left := in.Token(after).Text; after == in.From || followsLabel && left != p.names.Series && left != p.names.Sequence {
		return false
	}
	in.From = after
	return true
}

// afterItemNumber returns the position after a mark such as (2), (2.a), (ii) or 2), if a formula follows that.
// Otherwise it returns the position itself.
func afterItemNumber(in *scan.Stream, position int) int {
	for _, mark := range [...]scan.Pattern{
		"(|[ <numeral> .? a|b|c|d|e|f|g|h? )|] .|:?", "( a|b|c|d|i|ii|iii|iv|v|vi ) .|:?", "<numeral> )|.",
	} {
		after, ok := in.Match(position, mark)
		next := in.Token(after)
		if ok && next.Spaced && !next.NewLine && (next.Kind != scan.Symbol && next.Kind != scan.End || next.Opens()) {
			return after
		}
	}
	return position
}

// isReference reports whether a number in brackets comes next, set apart at the end of a formula, as in n^2 (1987).
func isReference(in *scan.Stream) bool {
	after, ok := in.Match(in.From, "(|[ <numeral> )|]")
	next, last := in.Token(after), in.Last()
	endsFormula := next.Kind == scan.End || next.Kind == scan.Prose || next.NewLine || next.Is(".", ",", ";", "if")
	return ok && endsFormula && in.Peek().Spaced && last.EndsOperand() && parse.Function(last.Text) == 0
}

// lacksComma reports whether a new equation or range begins here, after the given relation.
func (p punctuator) lacksComma(in *scan.Stream, sign scan.Token) bool {
	if in.Peek().Text == p.names.Sequence {
		return parse.IsComparison(sign) && in.Sees("<word> <brackets> =") && !in.Sees("<word> <brackets> = 0") && !in.Last().Is(")")
	}
	return sign.Is("=") && (in.Sees("<letter> >|>=") || in.Sees("<numeral> <|<="))
}
