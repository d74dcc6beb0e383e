// Package parse is the grammar of mathematics: expressions, conditions and chains of relations.
//
// It knows no English. The few operators that are spelled with letters reach it as keywords, in one spelling each:
//
//	if then else   and or not   mod choose bitand bitor bitxor   is divides to
//	even odd prime square squarefree powerof multipleof   coefficient of in   dx
//
// Where a text has two readings, the parser follows the manual's convention and records a doubt. Asked again
// with the doubt's [expr.Reading], it takes the other.
package parse

import (
	"errors"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
	"example.com/openchess.git/internal/limit"
)

// maxDepth bounds the height of a tree, and so the recursion of all that walks it.
const maxDepth = 5000

// A Parser reads from a stream by recursive descent, and gives up by [scan.Fail].
type Parser struct {
	*scan.Stream
	Names    Names
	Reading  expr.Reading // the departures from the conventions that are asked for
	Line     expr.Line    // takes the doubts and the assumptions
	InSeries bool         // whether it is reading a generating function

	nesting
	summands map[int]summand // those that were read ahead, by position
}

// nesting says where in a tree the parser is.
type nesting struct {
	depth       int
	loops       int  // how many sums and products are open
	beforeRange bool // whether dots would begin a range, as in n = (1)...(5), and not continue a product
}

// New returns a parser for which no name has a meaning yet, but n is an index.
func New(in *scan.Stream) *Parser {
	names := Names{Indices: set{"n": true}, Variables: set{}, Functions: set{}, Defined: set{}}
	return &Parser{Stream: in, Names: names, summands: map[int]summand{}}
}

// Try applies a rule of the grammar. If that fails or returns nil, it leaves no trace and returns nil.
// It never hides a limit.
func (p *Parser) Try(rule func() *expr.Node) (tree *expr.Node) {
	before, remaining := *p, p.Span
	if err := scan.Catch("", func() { tree = rule() }); errors.Is(err, limit.Err) {
		panic(err)
	}
	if tree == nil {
		*p, p.Span = before, remaining
	}
	return tree
}

// deeper counts a level of the tree. A rule that calls it defers [Parser.leave].
func (p *Parser) deeper() {
	p.depth++
	scan.Limit(p.Peek().At, p.depth, maxDepth, "its operations are nested more than %d deep")
}

func (p *Parser) leave(outer nesting) { p.nesting = outer }

// Whole reads all of a span by a rule, and then returns to where the parser was.
func (p *Parser) Whole(span scan.Span, rule func() *expr.Node) *expr.Node {
	defer p.leave(p.nesting)
	remaining := p.Span
	p.Span, p.beforeRange = span, false
	tree := rule()
	if !p.AtEnd() {
		p.Unexpected(p.Peek())
	}
	p.Span = remaining
	return tree
}

// Expressions reads a pair of brackets that holds expressions with commas between them, or nothing.
func (p *Parser) Expressions() (trees []*expr.Node) {
	if inside := p.Brackets(); inside.From < inside.To {
		for _, part := range p.Split(inside, ",", ";") {
			trees = append(trees, p.Whole(part, p.Expression))
		}
	}
	return trees
}

// Substitute returns the tree with a value in place of a variable. Each use counts as work, so that
// nested uses cannot make a line huge.
func (p *Parser) Substitute(tree *expr.Node, name string, value *expr.Node) *expr.Node {
	return tree.Substitute(name, func(*expr.Node) *expr.Node {
		p.Spend(value.Size())
		return value
	})
}
