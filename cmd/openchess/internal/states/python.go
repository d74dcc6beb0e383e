package states

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/progress"
)

// This file puts the questions that driver/states.py describes.

// errEnough ends a reply that the caller has no more use for.
var errEnough = errors.New("enough")

// ask puts a question. An error ends the Python process, and with it the numbers of the states.
func (m *Machine) ask(ctx context.Context, question string, take func(line string) error) error {
	program, err := m.program()
	if err != nil {
		return err
	}
	if err = program.Stream(ctx, question, take); err != nil {
		m.graph, m.layers = nil, nil
	}
	if failure, ok := errors.AsType[*driver.Failure](err); ok {
		if failure.Cause == driver.Silent {
			failure.What += "; if it is only slow, raise timeout in the problem file"
		}
		return fmt.Errorf("%s: %w", m.name, err)
	}
	return err
}

// read visits the number on a line.
func (v visit) read(line string) error {
	value, ok := new(big.Int).SetString(line, 10)
	if !ok {
		return garbled(line)
	}
	if !v(value) {
		return errEnough
	}
	return nil
}

func garbled(line string) error { return fmt.Errorf("cannot read %s from Python", text.Quote(line)) }

// open finds out which functions take the index, unless that is known.
func (m *Machine) open(ctx context.Context) error {
	if m.graph != nil {
		return nil
	}
	var reply string
	err := m.ask(ctx, "arity", func(line string) error {
		reply += line
		return nil
	})
	if err == nil {
		m.graph, m.stepTakesIndex, m.acceptTakesIndex = newGraph(), strings.HasPrefix(reply, "1"), strings.HasSuffix(reply, "1")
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
	err := m.ask(ctx, fmt.Sprint("explore ", steps, states, movesPerState*states), func(line string) error {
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

// read takes one line of the reply to "explore".
func (g *graph) read(line string) error {
	if line == ";" {
		g.endMoves()
		return nil
	}
	if digits, isNew := strings.CutPrefix(line, "+"); isNew {
		accept, ok := g.weight(digits)
		if !ok {
			return garbled(line)
		}
		g.addState(accept)
		return nil
	}
	target, digits, isWeighted := strings.Cut(line, "*")
	move, ok := link{weight: one}, true
	if isWeighted {
		move.weight, ok = g.weight(digits)
	}
	state, err := strconv.ParseUint(target, 10, 31)
	if move.state = int32(state); err != nil || !ok || int(state) >= len(g.depths) {
		return garbled(line)
	}
	g.addMove(move)
	return nil
}

// accepts returns the accepting weights of the states after n steps.
func (m *Machine) accepts(ctx context.Context, n int, states []int32) (weights []*big.Int, err error) {
	question := fmt.Sprint("accept ", n, " ", strings.Trim(fmt.Sprint(states), "[]"))
	var keep visit = func(weight *big.Int) bool {
		weights = append(weights, weight)
		return true
	}
	err = m.ask(ctx, question, keep.read)
	return weights, err
}

// walkInPython visits the counts from..to, for a step that takes the index.
func (m *Machine) walkInPython(ctx context.Context, from, to int, modulus uint64, b budget, take visit) error {
	const workPerCall = 500
	task := progress.Start(ctx, "walking", 0) // until the first count, which the caller may print
	defer func() { task.Done() }()

	n, isWanted := from, true
	var next visit = func(count *big.Int) bool {
		task.Done()
		task, n, isWanted = nil, n+1, take(count)
		return isWanted || n > to
	}
	err := m.ask(ctx, fmt.Sprint("walk ", from, to, modulus, b.states, int64(b.work/workPerCall)), func(line string) error {
		index, isProgress := strings.CutPrefix(line, "@")
		if !isProgress {
			return next.read(line)
		}
		task.Relabel(fmt.Sprintf("step %s of %d", index, from))
		return nil
	})
	switch {
	case !isWanted:
		return nil
	case err == nil && n <= to:
		return limit.Errorf("%s: n = %d takes more than %d states at one index, or more than %d calls of step",
			m.name, to, b.states, int64(b.work/workPerCall))
	default:
		return err
	}
}
