package proof

import (
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"

	"example.com/openchess.git/brute"
)

// A step changes the column and the row by these amounts.
type step struct{ columns, rows int }

var (
	rightOrUp = []step{{1, 0}, {0, 1}}
	anyWay    = []step{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
)

// A moveGraph shows gonum the empty squares of any n x n board, and the steps between them.
type moveGraph struct {
	n       int
	hasPawn func(brute.Square) bool
	steps   []step
}

// joinsTheCorners reports whether gonum's traversal gets from the start to the goal.
func (g moveGraph) joinsTheCorners() bool {
	start, goal := brute.Square{Column: 1, Row: 1}, brute.Square{Column: g.n, Row: g.n}
	if g.hasPawn(start) { // a traversal visits its first node, whatever stands there
		return false
	}
	var search traverse.DepthFirst
	return search.Walk(g, g.node(start), func(node graph.Node) bool { return node == g.node(goal) }) != nil
}

func (g moveGraph) node(s brute.Square) graph.Node {
	return simple.Node((s.Column-1)*g.n + s.Row - 1)
}

func (g moveGraph) From(id int64) graph.Nodes {
	var next []graph.Node
	for _, step := range g.steps {
		s := brute.Square{Column: int(id)/g.n + 1 + step.columns, Row: int(id)%g.n + 1 + step.rows}
		if min(s.Column, s.Row) >= 1 && max(s.Column, s.Row) <= g.n && !g.hasPawn(s) {
			next = append(next, g.node(s))
		}
	}
	return iterator.NewOrderedNodes(next)
}

func (g moveGraph) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}
