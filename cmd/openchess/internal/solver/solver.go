// Package solver states the claim that a user's program judges the positions of the puzzle rightly.
package solver

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os/exec"
	"strings"
	"time"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/proof"
	"example.com/openchess.git/proof/claim"
)

// A Solver is a program that reads a position on each line, and prints open or closed.
type Solver struct{ program *driver.Program }

// New returns the solver that a command starts, which may be silent for so long. It must be closed.
func New(command []string, patience time.Duration) (Solver, error) {
	if _, err := exec.LookPath(command[0]); err != nil {
		return Solver{}, fmt.Errorf("cannot run the program: %w; give each word as its own argument, "+
			"with a script's interpreter first, as in: -- python3 solution.py", err)
	}
	return Solver{&driver.Program{Command: command, Timeout: patience, IfSlow: "raise --timeout", Parse: parseVerdict}}, nil
}

func parseVerdict(line string) (string, error) {
	if line = strings.ToLower(line); line != verdict(true) && line != verdict(false) {
		return "", errors.New("which is neither")
	}
	return line, nil
}

// Close stops the program.
func (s Solver) Close() { s.program.Close() }

// Problem returns the claim that the solver agrees with the rook's search.
func (s Solver) Problem() claim.Problem {
	return claim.Problem{
		ID: "solver", Title: "Your solver of the puzzle",
		Summary: "The program reads positions, one a line: the row of each column's pawn, from 1. For each it prints open or closed.",
		Claims: []claim.Claim{{
			ID:        "solver/verdicts",
			Gist:      "It judges positions rightly",
			Statement: "The program calls a position open exactly when a search finds a path for the rook.",
			Note:      "The larger positions have walls and near misses of every length, at each corner and at both.",
			Checks: []claim.Check{claim.Steered[brute.Position]{
				Over: "positions", From: 1, Cases: every, Size: brute.Position.Size,
				To:      claim.PerDepth{Quick: 7, Standard: 8, Deep: 9},
				MaxSize: claim.PerDepth{Quick: 60, Standard: 200, Deep: 600},
				Guide:   func(_ claim.Options, from, to int) claim.Guide[brute.Position] { return trials{from, to} },
				Smaller: proof.Smaller, Judge: s.judge,
				Show: func(_ context.Context, p brute.Position) string { return line(p) },
			}},
		}},
	}
}

func verdict(isOpen bool) string {
	if isOpen {
		return "open"
	}
	return "closed"
}

func line(p brute.Position) string { return strings.Trim(p.String(), "[]") }

func every(n int) []iter.Seq[brute.Position] {
	parts, _ := brute.Positions(n) // the sizes are in range, and the check would notice one without a case
	return parts
}

// judge returns the verdicts before the first position that the program misjudges or does not answer.
func (s Solver) judge(ctx context.Context, positions []brute.Position) (verdicts []string, err error) {
	lines := make([]string, len(positions))
	for i, p := range positions {
		lines[i] = line(p)
	}
	answers, err := s.program.Ask(ctx, lines)
	if err != nil {
		answers = answers[:min(len(answers), len(positions)-1)]
		err = fmt.Errorf("the program must print open or closed for each line, but %w", err)
	}
	for i, answer := range answers {
		p, truth := positions[i], verdict(positions[i].IsOpen())
		if answer != truth {
			refutation := claim.Refutef("the program calls it %s, but it is %s (n = %d)", answer, truth, p.Size())
			return verdicts, refutation.Showing(proof.Figure(p))
		}
		verdicts = append(verdicts, truth)
	}
	return verdicts, err
}

// trials offers the planted positions of the sizes from..to, smallest first. It needs to learn nothing.
type trials struct{ from, to int }

const sizesPerRound = 8

func (t trials) Rounds() int             { return (t.to-t.from)/sizesPerRound + 1 }
func (trials) Learn(brute.Position, int) {}

func (t trials) Propose(round int, offer func(brute.Position) bool) {
	for i := range sizesPerRound {
		positions, _ := proof.Trials(t.from + round*sizesPerRound + i) // the sizes are in range
		for _, p := range positions {
			offer(p)
		}
	}
}
