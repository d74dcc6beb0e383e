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
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
	"example.com/openchess.git/internal/limit"
)

// maxDepth bounds the height of a tree, and so the recursion of all that walks it.
const maxDepth = 5000

// A Parser reads from a stream by recursive descent, and gives up as the stream does.
type Parser struct {
	*Notes
	InSeries bool // whether it is reading a generating function

	in    *scan.Stream
	names Names
	nesting
	summands map[int]summand // those that were read ahead, by position
}

// nesting says where in a tree the parser is.
type nesting struct {
	depth       int
	loops       int  // how many sums and products are open
	beforeRange bool // whether dots would begin a range, as in n = (1)...(5), and not continue a product
}

// New returns a parser for the tokens of a line whose names have the given meanings.
func New(in *scan.Stream, names Names, notes *Notes) *Parser {
	return &Parser{Notes: notes, in: in, names: names, summands: map[int]summand{}}
}

// Try applies a rule of the grammar. If that fails or returns nil, it leaves no trace and returns nil.
func (p *Parser) Try(rule func() *expr.Node) *expr.Node {
	notes, outer, inSeries := *p.Notes, p.nesting, p.InSeries
	tree := p.in.Try(rule)
	if tree == nil {
		*p.Notes, p.nesting, p.InSeries = notes, outer, inSeries
	}
	return tree
}

// deeper counts a level of the tree. A rule that calls it defers [Parser.leave].
func (p *Parser) deeper() {
	if p.depth++; p.depth > maxDepth {
		p.in.Fail(p.in.Peek().At, limit.Errorf("its operations are nested more than %d deep", maxDepth))
	}
}

func (p *Parser) leave(outer nesting) { p.nesting = outer }

// whole reads all of a span in brackets by a rule.
func (p *Parser) whole(span scan.Span, rule func() *expr.Node) *expr.Node {
	defer p.leave(p.nesting)
	p.beforeRange = false
	return p.in.Whole(span, rule)
}

// Expressions reads a pair of brackets that holds expressions with commas between them, or nothing.
func (p *Parser) Expressions() (trees []*expr.Node) {
	if inside := p.in.Brackets(); inside.From < inside.To {
		for _, part := range p.in.Split(inside, ",", ";") {
			trees = append(trees, p.whole(part, p.Expression))
		}
	}
	return trees
}

// Substitute returns the tree with a value in place of a variable. Each use counts as work, so that
// nested uses cannot make a line huge.
func (p *Parser) Substitute(tree *expr.Node, name string, value *expr.Node) *expr.Node {
	return tree.Substitute(name, func(*expr.Node) *expr.Node {
		p.in.Spend(value.Size())
		return value
	})
}
