package holonomic

import "slices"

// Components returns the largest sets of nodes that all need each other, each after those that
// it needs, and the place of each node's set in that list. It is Tarjan's algorithm.
func Components(needs [][]int) (sets [][]int, setOf []int) {
	setOf, depth := slices.Repeat([]int{-1}, len(needs)), make([]int, len(needs))
	var open []int
	var visit func(node int) (lowest int)
	visit = func(node int) (lowest int) {
		open = append(open, node)
		depth[node], lowest = len(open), len(open)
		for _, other := range needs[node] {
			if depth[other] == 0 {
				lowest = min(lowest, visit(other))
			} else if setOf[other] < 0 {
				lowest = min(lowest, depth[other])
			}
		}
		if lowest == depth[node] {
			for _, member := range open[lowest-1:] {
				setOf[member] = len(sets)
			}
			sets, open = append(sets, slices.Clone(open[lowest-1:])), open[:lowest-1]
		}
		return lowest
	}
	for node := range needs {
		if depth[node] == 0 {
			visit(node)
		}
	}
	return sets, setOf
}

// Symbols returns the symbols of p, with repeats.
func (p Polynomial) Symbols() (symbols []int) {
	for _, t := range p {
		for _, power := range t.Monomial {
			symbols = append(symbols, power.Symbol)
		}
	}
	return symbols
}

// IsLinear reports whether symbols that need each other stand alone in the terms of each other's
// steps. The shifts of any polynomial then have only finitely many monomials.
func (s System) IsLinear() bool {
	needs := make([][]int, len(s))
	for i, next := range s {
		needs[i] = next.Symbols()
	}
	_, setOf := Components(needs)
	for i, next := range s {
		for _, t := range next {
			for _, p := range t.Monomial {
				if setOf[p.Symbol] == setOf[i] && (len(t.Monomial) > 1 || p.Exponent > 1) {
					return false
				}
			}
		}
	}
	return true
}

// Needed returns the symbols that some polynomials and their shifts have.
func (s System) Needed(values ...Polynomial) (needed []int) {
	isSeen := make([]bool, len(s))
	for open := slices.Clone(values); len(open) > 0; open = open[1:] {
		for _, symbol := range open[0].Symbols() {
			if !isSeen[symbol] {
				isSeen[symbol], needed, open = true, append(needed, symbol), append(open, s[symbol])
			}
		}
	}
	return needed
}
