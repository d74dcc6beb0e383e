package scan

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// A Stream steps through tokens. It gives up by a panic with an [*expr.Error], which [Catch] and [Stream.Try] recover.
type Stream struct {
	Span // the tokens that remain

	text   string
	tokens []Token
	steps  int // how many more tokens it may take, so that going back cannot take long
}

// A Span is the tokens at From, ..., To-1.
type Span struct{ From, To int }

// NewStream pairs the brackets among the tokens of a text.
func NewStream(text string, tokens []Token) *Stream {
	s := &Stream{Span: Span{0, len(tokens)}, text: text, tokens: tokens, steps: 40*len(tokens) + 100_000}
	var open []int
	for i, t := range tokens {
		tokens[i].partner = 0
		if t.Opens() {
			if open = append(open, i); len(open) > maxNesting {
				s.Fail(t.At, limit.Errorf("its brackets are nested more than %d deep", maxNesting))
			}
		} else if last := len(open) - 1; last >= 0 && t.Closes() {
			if closing(tokens[open[last]].Text) == t.Text {
				tokens[open[last]].partner = i
			}
			open = open[:last]
		}
	}
	return s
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
		s.Fail(s.Peek().At, limit.Errorf("it is too involved to read"))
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
		s.Failf(open.At, "this bracket is never closed")
	}
	s.From = inside.To + 1
	return inside
}

// Whole reads all of a span by a rule, and then returns to where the stream was.
func (s *Stream) Whole(span Span, rule func() *expr.Node) *expr.Node {
	outer := s.Span
	s.Span = span
	tree := rule()
	if !s.AtEnd() {
		s.Unexpected(s.Peek())
	}
	s.Span = outer
	return tree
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

// Try applies a rule. If that fails or returns nil, it goes back and returns nil. It never hides a limit.
func (s *Stream) Try(rule func() *expr.Node) (tree *expr.Node) {
	before := s.Span
	var err error
	func() {
		defer Catch(&err)
		tree = rule()
	}()
	if errors.Is(err, limit.Err) {
		panic(err)
	}
	if tree == nil {
		s.Span = before
	}
	return tree
}

// Catch turns the giving up of a scanner or a stream into an error. It must be deferred.
func Catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *expr.Error:
		*err = cause
	default:
		panic(cause)
	}
}

// Fail gives up, for a cause at an offset in the text.
func (s *Stream) Fail(at int, cause error) { panic(&expr.Error{Text: s.text, At: at, Cause: cause}) }

// Failf is [Stream.Fail] with a message.
func (s *Stream) Failf(at int, format string, args ...any) { s.Fail(at, fmt.Errorf(format, args...)) }

// Unexpected gives up at a token that is out of place.
func (s *Stream) Unexpected(t Token) {
	switch {
	case t.Kind != End:
	case s.From < len(s.tokens):
		t = s.tokens[s.From] // what ends the span
	default:
		s.Failf(s.Last().End, "it ends too soon")
	}
	if t.Is("~") {
		s.Failf(t.At, "an asymptotic formula cannot be tested on terms")
	}
	s.Failf(t.At, "%q is out of place", s.Written(t))
}
