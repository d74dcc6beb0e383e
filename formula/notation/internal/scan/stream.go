package scan

import (
	"fmt"
	"iter"
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/panics"
)

// A Stream steps through tokens. It gives up by [Fail].
type Stream struct {
	Span // the tokens that remain

	text   string
	tokens []Token
	steps  int // how many more tokens it may take, so that going back cannot take long
}

// A Span is the tokens at From, ..., To-1.
type Span struct{ From, To int }

// NewStream returns one of the tokens of a text.
func NewStream(text string, tokens []Token) *Stream {
	s := &Stream{text: text}
	s.reset(tokens)
	return s
}

// Rewrite starts again with the tokens that a pass over the stream appends to an empty list.
func (s *Stream) Rewrite(pass func(tokens []Token) []Token) { s.reset(pass(make([]Token, 0, s.To))) }

// reset starts at the first of the tokens, and pairs their brackets.
func (s *Stream) reset(tokens []Token) {
	s.Span, s.tokens, s.steps = Span{0, len(tokens)}, tokens, 40*len(tokens)+100_000
	var open []int
	for i, t := range tokens {
		tokens[i].partner = 0
		if t.Opens() {
			open = append(open, i)
			Limit(t.At, len(open), maxNesting, "its brackets are nested more than %d deep")
		} else if last := len(open) - 1; last >= 0 && t.Closes() {
			if slices.Contains([]string{"()", "[]", "{}", "⌊⌋", "⌈⌉"}, tokens[open[last]].Text+t.Text) {
				tokens[open[last]].partner = i
			}
			open = open[:last]
		}
	}
}

// Token returns the one at a position, or one of kind End if that is beyond the span being read.
func (s *Stream) Token(position int) Token {
	if 0 <= position && position < s.To {
		return s.tokens[position]
	}
	return Token{Kind: End}
}

// Peek returns the next token.
func (s *Stream) Peek() Token { return s.Token(s.From) }

// Last returns the token that was taken last.
func (s *Stream) Last() Token { return s.Token(s.From - 1) }

// AtEnd reports whether no token of the span remains.
func (s *Stream) AtEnd() bool { return s.From >= s.To }

// IsNested reports whether the span being read ends before the text does.
func (s *Stream) IsNested() bool { return s.To < len(s.tokens) }

// Take returns the next token, and moves past it.
func (s *Stream) Take() Token {
	t := s.Peek()
	if t.Kind == End {
		s.Unexpected(t)
	}
	s.Spend(1)
	s.From++
	return t
}

// Spend counts work that is worth so many tokens.
func (s *Stream) Spend(steps int) {
	if s.steps -= steps; s.steps < 0 {
		Fail(s.Peek().At, limit.Errorf("it is too involved to read"))
	}
}

// Inside returns what stands between the bracket at a position and its partner, if it has one.
func (s *Stream) Inside(position int) (inside Span, ok bool) {
	partner := s.Token(position).partner
	return Span{position + 1, partner}, partner > 0
}

// Brackets takes a bracket, its partner and all between them, and returns what is between.
func (s *Stream) Brackets() Span {
	inside, ok := s.Inside(s.From)
	if open := s.Take(); !open.Opens() {
		s.Unexpected(open)
	} else if !ok {
		Failf(open.At, "this bracket is never closed")
	}
	s.From = inside.To + 1
	return inside
}

// Outermost yields the tokens of a span that are outside any brackets within it, with their positions.
// Of a pair of brackets, it yields the first.
func (s *Stream) Outermost(span Span) iter.Seq2[int, Token] {
	return func(yield func(int, Token) bool) {
		for i := span.From; i < span.To; i = max(i, s.tokens[i].partner) + 1 {
			if s.Spend(1); !yield(i, s.tokens[i]) {
				return
			}
		}
	}
}

// Split cuts a span at each of the separators that is outside any brackets within it.
func (s *Stream) Split(span Span, separators ...string) (parts []Span) {
	from := span.From
	for i, t := range s.Outermost(span) {
		if t.Is(separators...) {
			parts, from = append(parts, Span{from, i}), i+1
		}
	}
	return append(parts, Span{from, span.To})
}

// Holds reports whether one of the texts is in the span, outside any brackets within it.
func (s *Stream) Holds(span Span, texts ...string) bool { return len(s.Split(span, texts...)) > 1 }

// Tokens returns those of a span. The caller must not change them.
func (s *Stream) Tokens(span Span) []Token { return slices.Clip(s.tokens[span.From:span.To]) }

// Since returns the text from an offset to the end of the token that was taken last.
func (s *Stream) Since(at int) string { return s.text[at:max(at, s.Last().End)] }

// Written returns a token as it stands in the text, cut short for a message.
func (s *Stream) Written(t Token) string { return expr.Excerpt(s.text[t.At:t.End], 20) }

// Quote is [Stream.Since], cut short for a message.
func (s *Stream) Quote(at int) string { return expr.Excerpt(s.Since(at), 30) }

// Unexpected gives up at a token that is out of place.
func (s *Stream) Unexpected(t Token) {
	switch {
	case t.Kind != End:
	case s.From < len(s.tokens):
		t = s.tokens[s.From] // what ends the span
	default:
		Failf(s.Last().End, "it ends too soon")
	}
	if t.Is("~") {
		Failf(t.At, "an asymptotic formula cannot be tested on terms")
	}
	Failf(t.At, "%q is out of place", s.Written(t))
}

// Fail gives up the reading of a text, for a cause at an offset in it, by a panic that [Catch] recovers.
func Fail(at int, cause error) { panic(&expr.Error{At: at, Cause: cause}) }

// Failf is [Fail] with a message.
func Failf(at int, format string, args ...any) { Fail(at, fmt.Errorf(format, args...)) }

// Limit gives up if a count is beyond the most that is allowed, which the message takes for its %d.
func Limit(at, count, most int, message string) {
	if count > most {
		Fail(at, limit.Errorf(message, most))
	}
}

// Catch returns the [*expr.Error] with which the reading of a text gives up, or nil.
func Catch(text string, read func()) error {
	err, bailed := panics.Bailout[*expr.Error](read)
	if !bailed {
		return nil
	}
	err.Text = text
	return err
}
