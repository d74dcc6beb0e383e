package states

import (
	"math/big"

	"example.com/openchess.git/internal/factor"
)

// A graph is the part of a machine that has been explored. Its states are numbered breadth first from the start,
// which is 0, and the first of them are expanded: all their moves are known.
type graph struct {
	depths  []int32 // the fewest steps that reach each state
	accepts []int32 // the accepting weight of each state
	moves   []link  // of the expanded states, in their order
	ends    []int32 // where the moves of each expanded state end

	weights  []*big.Int // distinct; the first two are 0 and 1
	numbered map[string]int32

	// gcd divides depth(u) + 1 - depth(v) for each move from u to v. So the length of any walk to v is congruent to
	// depth(v) modulo gcd.
	gcd uint64
}

// A link is one end of a move, with the move's weight. Both are given by their numbers.
type link struct{ state, weight int32 }

// The numbers of the weights 0 and 1.
const zero, one = 0, 1

func newGraph() *graph {
	return &graph{weights: []*big.Int{big.NewInt(0), big.NewInt(1)}, numbered: map[string]int32{"0": zero, "1": one}}
}

// weight returns the number of a weight in decimal, and reports whether it is an integer.
func (g *graph) weight(digits string) (int32, bool) {
	if number, ok := g.numbered[digits]; ok {
		return number, true
	}
	value, ok := new(big.Int).SetString(digits, 10)
	g.numbered[digits], g.weights = int32(len(g.weights)), append(g.weights, value)
	return int32(len(g.weights) - 1), ok
}

// addState adds the start, or a state that the one being expanded leads to.
func (g *graph) addState(accept int32) {
	var depth int32
	if len(g.depths) > 0 {
		depth = g.depths[len(g.ends)] + 1
	}
	g.depths, g.accepts = append(g.depths, depth), append(g.accepts, accept)
}

// addMove adds a move of the state being expanded.
func (g *graph) addMove(to link) {
	g.moves = append(g.moves, to)
	if g.gcd != 1 {
		g.gcd = factor.GCD(g.gcd, uint64(g.depths[len(g.ends)]+1-g.depths[to.state]))
	}
}

// endMoves ends the expansion of a state.
func (g *graph) endMoves() { g.ends = append(g.ends, int32(len(g.moves))) }

// isWhole reports whether every state has been expanded, so that there are no others.
func (g *graph) isWhole() bool { return len(g.depths) > 0 && len(g.ends) == len(g.depths) }

// covers reports whether every walk of so many steps lies within the graph.
func (g *graph) covers(steps int) bool {
	return g.isWhole() || len(g.depths) > 0 && int(g.depths[len(g.ends)]) >= steps
}

// A layer holds the states at which walks of one length, modulo the period, can end.
// A board that is filled a cell at a step has a layer for each column.
type layer struct {
	depths  []int32  // of its states, which never fall
	states  []int32  // their numbers in the graph
	sources [][]link // for each, the moves that lead to it, by rising place in the layer before
	accepts []link   // those with an accepting weight other than 0, by rising place
}

// layers divides the graph by depth modulo its period. Each move leads from one layer to the next, or from the last
// to the first.
func (g *graph) layers() []layer {
	period := int32(g.gcd)
	if period == 0 { // each move leads one deeper, so any period will do
		period = g.depths[len(g.depths)-1] + 1
	}
	arrivals := make([]int32, len(g.depths))
	for _, move := range g.moves {
		arrivals[move.state]++
	}
	layers, places, room := make([]layer, period), make([]int32, len(g.depths)), make([]link, len(g.moves))
	for state, depth := range g.depths {
		l := &layers[depth%period]
		places[state] = int32(len(l.states))
		l.depths, l.states = append(l.depths, depth), append(l.states, int32(state))
		l.sources, room = append(l.sources, room[:0]), room[arrivals[state]:]
		if g.accepts[state] != zero {
			l.accepts = append(l.accepts, link{places[state], g.accepts[state]})
		}
	}
	var begin int32
	for state, end := range g.ends {
		for _, move := range g.moves[begin:end] {
			sources := &layers[g.depths[move.state]%period].sources[places[move.state]]
			*sources = append(*sources, link{places[state], move.weight})
		}
		begin = end
	}
	return layers
}
