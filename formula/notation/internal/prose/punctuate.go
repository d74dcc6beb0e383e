package prose

import (
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// punctuate removes item numbers and references, so that they are not taken for factors, and adds the commas
// that a writer left out between clauses.
func (r *reader) punctuate(tokens []scan.Token) []scan.Token {
	var sign scan.Token // the last relation of the clause so far
	for !r.AtEnd() {
		t, start := r.Peek(), r.From
		switch {
		case r.acceptItemNumber():
			if r.options.Entry == "" && t.Is("(", "[") {
				r.Guess(t.At, r.Quote(t.At)+" only numbers the formula", "remove it, or write * after it")
			}
			continue
		case r.isReference() && sign.Text != "":
			r.Brackets()
			r.Guess(t.At, r.Quote(t.At)+" is a reference, and no factor", "remove it, or write * before it")
			continue
		case t.Spaced && !t.NewLine && r.Last().EndsOperand() && r.lacksComma(sign):
			if sign.Is("=") {
				r.Guess(t.At, "a new statement begins at "+expr.Excerpt(t.Text, 20), "write a comma or a * before it")
			}
			tokens, sign = append(tokens, scan.Token{Text: ",", At: t.At, End: t.At}), scan.Token{}
		}
		if _, isPair := r.Inside(start); isPair {
			r.Brackets()
		} else {
			r.Take()
		}
		if parse.IsComparison(t) || t.Is(ordinary, exponential, "expansion") {
			sign = t
		} else if t.Kind == scan.Prose || t.Kind == scan.Keyword && !t.Is("mod") || t.Is(",", ";", ".") {
			sign = scan.Token{}
		}
		tokens = append(tokens, r.Tokens(scan.Span{From: start, To: r.From})...)
	}
	return tokens
}

// acceptItemNumber takes one at the start of a clause. After a label such as "G.f.:", the formula's left side must follow.
func (r *reader) acceptItemNumber() bool {
	followsLabel := r.Last().Is(":", "satisfies")
	if !followsLabel && !r.startsClause(r.From) {
		return false
	}
	after := r.afterItemNumber(r.From)
	if left := r.Token(after).Text; after == r.From || followsLabel && left != r.Names.Series && left != r.Names.Sequence {
		return false
	}
	r.From = after
	return true
}

// afterItemNumber returns the position after a mark such as (2), (2.a), (ii) or 2), if a formula follows that.
// Otherwise it returns the position itself.
func (r *reader) afterItemNumber(position int) int {
	for _, mark := range [...]scan.Pattern{
		"(|[ <numeral> .? a|b|c|d|e|f|g|h? )|] .|:?", "( a|b|c|d|i|ii|iii|iv|v|vi ) .|:?", "<numeral> )|.",
	} {
		after, ok := r.Match(position, mark)
		next := r.Token(after)
		if ok && next.Spaced && !next.NewLine && (next.Kind != scan.Symbol && next.Kind != scan.End || next.Opens()) {
			return after
		}
	}
	return position
}

// isReference reports whether a number in brackets comes next, set apart at the end of a formula, as in n^2 (1987).
func (r *reader) isReference() bool {
	after, ok := r.Match(r.From, "(|[ <numeral> )|]")
	next, last := r.Token(after), r.Last()
	endsFormula := next.Kind == scan.End || next.Kind == scan.Prose || next.NewLine || next.Is(".", ",", ";", "if")
	return ok && endsFormula && r.Peek().Spaced && last.EndsOperand() && parse.Function(last.Text) == 0
}

// lacksComma reports whether a new equation or range begins here, after the given relation.
func (r *reader) lacksComma(sign scan.Token) bool {
	if r.Peek().Text == r.Names.Sequence {
		return parse.IsComparison(sign) && r.Sees("<word> <brackets> =") && !r.Sees("<word> <brackets> = 0") && !r.Last().Is(")")
	}
	return sign.Is("=") && (r.Sees("<letter> >|>=") || r.Sees("<numeral> <|<="))
}
