// Package states counts the walks through a machine: a start, the weighted moves from each state, and a weight with
// which each state accepts. The count at n is the total weight of the walks of n steps.
//
// A user's machine is explored only as far as n steps reach, since it may have no end. Each state is expanded once,
// and the arithmetic runs here, on all cores.
//
// If the states are finite, the far counts follow from the first ones, with certainty. Let the lengths of all walks
// to a state be congruent modulo d, let S states lie at the multiples of d, and let M be the S by S matrix of the
// walks of d steps between them. Then the count at r + k*d is u * M^k * v, for vectors u and v that do not depend
// on k. By Cayley and Hamilton, for each r these counts satisfy a recurrence of order at most S. The difference of two
// such sequences satisfies one of order at most 2S, so it is 0 for good if its first 2S terms are.
package states

import (
	"context"
	"errors"
	"iter"
	"math/big"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/internal/limit"
)

// A budget bounds one request.
type budget struct {
	states int
	work   float64 // in additions of residues
}

var (
	full   = budget{states: 5_000_000, work: 5e11}
	little = budget{states: 200_000, work: 2e9}
)

const (
	movesPerState = 10         // a budget allows so many moves for each of its states
	mostSteps     = 10_000_000 // beyond that, only a recurrence reaches a count
)

// A Machine is a counter, as package claim defines one. It serves one run of counts at a time.
type Machine struct {
	name    string
	program *driver.Program

	stepTakesIndex, acceptTakesIndex bool

	graph  *graph // nil until the program has answered
	layers []layer
}

// FromPython returns the machine that a program of [driver.States] serves. Its errors start with the name.
func FromPython(name string, program *driver.Program) *Machine {
	return &Machine{name: name, program: program}
}

// FromTable returns the machine in which state s moves to each of next[s], and accepts with the weight accept[s].
// It starts at state 0.
func FromTable(name string, next [][]int, accept []*big.Int) *Machine {
	g := newGraph()
	var order []int
	numbers := map[int]int32{}
	number := func(state int) int32 {
		if _, isKnown := numbers[state]; !isKnown {
			numbers[state], order = int32(len(order)), append(order, state)
			weight, _ := g.weight(accept[state].String())
			g.addState(weight)
		}
		return numbers[state]
	}
	for number(0); !g.isWhole(); g.endMoves() {
		for _, target := range next[order[len(g.ends)]] {
			g.addMove(link{number(target), one})
		}
	}
	return &Machine{name: name, graph: g, layers: g.layers()}
}

// Reach says in words which counts it can compute.
func (*Machine) Reach() string {
	return "n <= 10^7 within 5 * 10^6 states; any n if the states are finite"
}

// Refuse refuses only a negative n. Whether another is within reach shows when the states are explored.
func (*Machine) Refuse(n *big.Int, _ uint64) error {
	if n.Sign() < 0 {
		return errors.New("a walk has at least 0 steps")
	}
	return nil
}

// Range yields the counts from..to.
func (m *Machine) Range(ctx context.Context, from, to *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return run(func(visit visit) error { return m.count(ctx, from, to, modulus, full, visit) })
}

// From yields the counts from n on.
func (m *Machine) From(ctx context.Context, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return m.onward(ctx, n, modulus, full)
}

// Cheaply yields the exact counts from n on, and a limit error once they take more than a few seconds' worth of work.
func (m *Machine) Cheaply(ctx context.Context, n int) iter.Seq2[*big.Int, error] {
	return m.onward(ctx, big.NewInt(int64(n)), 0, little)
}

// onward asks for ever longer ranges. Each adds an eighth to the counts so far,
// so the states are not explored far beyond the last count that is taken.
func (m *Machine) onward(ctx context.Context, n *big.Int, modulus uint64, b budget) iter.Seq2[*big.Int, error] {
	return run(func(visit visit) (err error) {
		var taken int64
		for isWanted := true; isWanted && err == nil; {
			from, to := new(big.Int).Add(n, big.NewInt(taken)), new(big.Int).Add(n, big.NewInt(taken+taken/8))
			err = m.count(ctx, from, to, modulus, b, func(count *big.Int) bool {
				taken, isWanted = taken+1, visit(count)
				return isWanted
			})
		}
		return err
	})
}

// run yields what counts visits, and then its error. That must be nil if a visit has returned false.
func run(counts func(visit) error) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		if err := counts(func(count *big.Int) bool { return yield(count, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

// count visits the counts from..to.
func (m *Machine) count(ctx context.Context, from, to *big.Int, modulus uint64, b budget, visit visit) error {
	if to.Cmp(big.NewInt(mostSteps)) > 0 {
		if err := m.exploreAll(ctx, min(b.states, mostFiniteStates)); errors.Is(err, limit.Err) {
			return limit.Errorf("%v; beyond n = 10^7 that leaves only a formula, which 'openchess guess --seq' looks for", err)
		} else if err != nil {
			return err
		}
		return m.leap(ctx, from, to, modulus, b, visit)
	}
	first, last := int(from.Int64()), int(to.Int64())
	if err := m.open(ctx); err != nil {
		return err
	}
	if m.stepTakesIndex {
		return m.walkInPython(ctx, first, last, modulus, b, visit)
	}
	if err := m.explore(ctx, last, b.states); err != nil {
		return err
	}
	if g := m.graph; !g.covers(last) {
		return limit.Errorf("%s: there are more than %d states, or %d moves, within %d steps; let a state hold only "+
			"what later steps depend on", m.name, b.states, movesPerState*b.states, g.depths[len(g.ends)]+1)
	}
	if m.graph.isWhole() && !m.acceptTakesIndex && last/leapFactor > m.deciding() {
		return m.leap(ctx, from, to, modulus, b, visit)
	}
	return m.walk(ctx, first, last, modulus, b, visit)
}

func (m *Machine) tooLong(steps int, hint string) error {
	return limit.Errorf("%s: %d steps through %d states are too much work%s", m.name, steps, len(m.graph.depths), hint)
}
