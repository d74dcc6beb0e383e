package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import (
	"errors"
	"fmt"

	"example.com/openchess.git/internal/limit"
)

// maxDepth bounds the height of a tree, and so the recursion of all that walks it.
const maxDepth = 5000

// A parser reads by recursive descent. It gives up by a panic with an [*Error], which
// [parser.catch] and [parser.try] recover.
type parser struct {
	text       string
	numberOnly bool
	options    Options
	names      names

	tokens []token
	cursor
	steps int // how many more tokens it may take, so that going back cannot take long

	parts map[int]part // what laterPart has read, by position

	line Line
}

// A cursor is the part of a parser's state that is restored when it goes back.
type cursor struct {
	next, stop int  // the tokens that remain
	depth      int  // of the tree so far
	loops      int  // how many sums and products are open
	inSeries   bool // whether this is a generating function
	onRight    bool // whether this is the right side of an equation
}

// A span is the tokens at from, ..., to-1.
type span struct{ from, to int }

func (p *parser) begin() {
	p.pairBrackets()
	p.stop, p.steps = len(p.tokens), 20*len(p.tokens)+50_000
}

// token returns the token at a position, or one of kind end if that is beyond the span being read.
func (p *parser) token(i int) token {
	if i >= 0 && i < p.stop {
		return p.tokens[i]
	}
	return token{kind: end}
}

func (p *parser) peek() token            { return p.token(p.next) }
func (p *parser) ahead(tokens int) token { return p.token(p.next + tokens) }
func (p *parser) atEnd() bool            { return p.next >= p.stop }

func (p *parser) take() token {
	t := p.peek()
	if t.kind == end {
		p.unexpected(t)
	}
	p.spend(1)
	p.next++
	return t
}

func (p *parser) spend(steps int) {
	if p.steps -= steps; p.steps < 0 {
		p.failAt(p.peek().at, limit.Errorf("it is too involved to read"))
	}
}

// accept takes the next token if it is one of the texts.
func (p *parser) accept(texts ...string) bool {
	found := p.peek().is(texts...)
	if found {
		p.take()
	}
	return found
}

// skip takes tokens for as long as each is one of the texts.
func (p *parser) skip(texts ...string) {
	for p.peek().is(texts...) {
		p.take()
	}
}

// acceptAll takes the next tokens if they are the texts, in that order.
func (p *parser) acceptAll(texts ...string) bool {
	for i, text := range texts {
		if !p.ahead(i).is(text) {
			return false
		}
	}
	p.next += len(texts)
	return true
}

func (p *parser) expect(texts ...string) {
	if !p.accept(texts...) {
		p.unexpected(p.peek())
	}
}

// deeper counts a level of the tree. The caller restores the depth when it is done.
func (p *parser) deeper() {
	if p.depth++; p.depth > maxDepth {
		p.failAt(p.peek().at, limit.Errorf("its operations are nested more than %d deep", maxDepth))
	}
}

// brackets takes a bracket, its partner and all between them, and returns what is between.
func (p *parser) brackets() span {
	open := p.take()
	switch {
	case !open.opens():
		p.unexpected(open)
	case open.partner == 0 && p.numberOnly:
		p.unexpected(token{kind: end})
	case open.partner == 0:
		p.failf(open.at, "this bracket is never closed")
	}
	inside := span{p.next, open.partner}
	p.next = open.partner + 1
	return inside
}

// whole reads all of a span with one rule of the grammar, and then returns to where the parser was.
func (p *parser) whole(s span, rule func() *Node) *Node {
	outer := p.cursor
	p.next, p.stop, p.onRight = s.from, s.to, false
	tree := rule()
	if !p.atEnd() {
		p.unexpected(p.peek())
	}
	p.cursor = outer
	return tree
}

// outermost calls visit for each token of the span that is outside any brackets within it.
func (p *parser) outermost(s span, visit func(i int)) {
	for i := s.from; i < s.to; i = max(i, p.tokens[i].partner) + 1 {
		p.spend(1)
		visit(i)
	}
}

// split cuts a span at each of the separators that is outside any brackets within it.
func (p *parser) split(s span, separators ...string) (parts []span) {
	from := s.from
	p.outermost(s, func(i int) {
		if p.tokens[i].is(separators...) {
			parts, from = append(parts, span{from, i}), i+1
		}
	})
	return append(parts, span{from, s.to})
}

func (p *parser) holds(s span, texts ...string) bool { return len(p.split(s, texts...)) > 1 }

// since returns the text from a byte offset to the end of the last token taken.
func (p *parser) since(at int) string { return p.text[at:max(at, p.tokens[p.next-1].end)] }

// try applies a rule of the grammar. If that fails or returns nil, it goes back and returns nil.
func (p *parser) try(rule func() *Node) (tree *Node) {
	before, line := p.cursor, p.line
	var err error
	func() {
		defer p.catch(&err)
		tree = rule()
	}()
	if errors.Is(err, limit.Err) {
		panic(err)
	}
	if tree == nil {
		p.cursor, p.line = before, line
	}
	return tree
}

// catch, when deferred, turns the parser's giving up into an error.
func (p *parser) catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *Error:
		*err = cause
	default:
		panic(cause)
	}
}

func (p *parser) failAt(at int, cause error) { panic(&Error{Text: p.text, At: at, Cause: cause}) }

func (p *parser) failf(at int, format string, args ...any) { p.failAt(at, fmt.Errorf(format, args...)) }

func (p *parser) unexpected(t token) {
	if t.kind == end && p.next < len(p.tokens) && !p.numberOnly {
		t = p.tokens[p.next] // what ends the span
	}
	hint := ""
	if p.numberOnly {
		hint = "; write a whole number such as 1000, 10^8 or 2^61-1"
	}
	if t.kind == end {
		at := 0
		if len(p.tokens) > 0 {
			at = p.tokens[len(p.tokens)-1].end
		}
		p.failf(at, "it ends too soon%s", hint)
	}
	if p.numberOnly {
		p.failf(t.at, "%q is out of place%s", []rune(p.text[t.at:])[0], hint)
	}
	p.failf(t.at, "%q is out of place", Excerpt(p.text[t.at:t.end], 20))
}

// assume notes that the line was read with a meaning that its author may not have had in mind.
func (p *parser) assume(at int, format string, args ...any) {
	p.line.Assumptions = append(p.line.Assumptions, expr.Assumption{At: at, Meaning: fmt.Sprintf(format, args...)})
}
