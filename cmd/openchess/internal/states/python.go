package states

import (
	"context"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/progress"
)

// This file puts the questions that driver/python/states.py describes.

// ask hands each line of the reply to read, which reports whether it could. An error ends the Python process, and with
// it the numbers of the states.
func (m *Machine) ask(ctx context.Context, question string, read func(line string) bool) error {
	for line, err := range m.program.Stream(ctx, question) {
		if err == nil && !read(line) {
			err = fmt.Errorf("cannot read %s from Python", text.Quote(line))
		}
		if err != nil {
			m.graph, m.layers = nil, nil
			return fmt.Errorf("%s: %w", m.name, err)
		}
	}
	return nil
}

// askNumbers returns a reply that is a number on each line.
func (m *Machine) askNumbers(ctx context.Context, question string) (numbers []*big.Int, err error) {
	err = m.ask(ctx, question, func(line string) bool {
		number, ok := new(big.Int).SetString(line, 10)
		numbers = append(numbers, number)
		return ok
	})
	return numbers, err
}

// open finds out which functions take the index, unless that is known.
func (m *Machine) open(ctx context.Context) error {
	if m.graph != nil {
		return nil
	}
	takes, err := m.askNumbers(ctx, "arity")
	if err == nil {
		m.graph, m.stepTakesIndex, m.acceptTakesIndex = newGraph(), takes[0].Sign() != 0, takes[1].Sign() != 0
	}
	return err
}

// explore extends the graph until it covers so many steps, or has more than so many states.
func (m *Machine) explore(ctx context.Context, steps, states int) error {
	const shownEvery = 1 << 12
	g := m.graph
	if g.covers(steps) {
		return nil
	}
	task := progress.Start(ctx, "finding states", 0)
	defer task.Done()
	err := m.ask(ctx, fmt.Sprint("explore ", steps, states, movesPerState*states), func(line string) bool {
		if line == ";" && len(g.ends)%shownEvery == 0 {
			task.Relabel(fmt.Sprintf("%d states, %d steps deep", len(g.depths), g.depths[len(g.ends)]))
		}
		return g.read(line)
	})
	if err == nil {
		m.layers = g.layers()
	}
	return err
}

// read takes one line of the reply to "explore", and reports whether it could.
func (g *graph) read(line string) (ok bool) {
	if line == ";" {
		g.endMoves()
		return true
	}
	target, digits, isWeighted := strings.Cut(line, "*")
	weight := int32(one)
	if isWeighted {
		if weight, ok = g.weight(digits); !ok {
			return false
		}
	}
	if target == "+" {
		g.addState(weight)
		return true
	}
	state, err := strconv.ParseUint(target, 10, 31)
	if ok = err == nil && int(state) < len(g.depths); ok {
		g.addMove(link{int32(state), weight})
	}
	return ok
}

// walkInPython visits the counts from..to, for a step that takes the index.
func (m *Machine) walkInPython(ctx context.Context, from, to int, modulus uint64, b budget, visit visit) error {
	const workPerCall = 500
	task := progress.Start(ctx, "walking", 0) // until the first count, which the caller may print
	defer func() { task.Done() }()

	n, calls := from, int64(b.work/workPerCall)
	for line, err := range m.program.Stream(ctx, fmt.Sprint("walk ", from, to, modulus, b.states, calls)) {
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		count, isCount := new(big.Int).SetString(line, 10)
		if !isCount {
			task.Relabel(fmt.Sprintf("%s of %d", line, from))
			continue
		}
		task.Done()
		task, n = nil, n+1
		if !visit(count) && n <= to { // after the last, the reply is read to its end, so that the next goes on from there
			return nil
		}
	}
	if n <= to {
		return limit.Errorf("%s: n = %d takes more than %d states at one index, or more than %d calls of step",
			m.name, to, b.states, calls)
	}
	return nil
}
