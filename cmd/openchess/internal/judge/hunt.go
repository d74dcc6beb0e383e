package judge

import (
	"context"
	"iter"
	"slices"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof"
)

// The sizes that a hunt covers.
const (
	EveryUpTo   = 8
	PlantedUpTo = 200
)

// A batch has boards of about this many squares in all, so that a slow language that visits
// every square still answers within a second or two.
const batchSquares = 1_000_000

// An Outcome is what a hunt found.
type Outcome struct {
	Small, Planted int // how many positions the program was to be asked about

	Refuted   bool
	Misjudged brute.Position // shrunk
	Alone     bool           // whether the program misjudges it also as its only input
}

// Hunt holds the program against the rook's search, smallest positions first.
func (p Program) Hunt(ctx context.Context) (Outcome, error) {
	var outcome Outcome
	for _, stage := range []struct {
		positions func() ([]brute.Position, error)
		count     *int
	}{{smallPositions, &outcome.Small}, {plantedPositions, &outcome.Planted}} {
		positions, err := stage.positions()
		if err == nil {
			*stage.count = len(positions)
			outcome.Misjudged, outcome.Refuted, err = p.firstMisjudged(ctx, "testing the program", positions)
		}
		if err != nil {
			return outcome, err
		}
		if outcome.Refuted {
			return p.shrink(ctx, outcome)
		}
	}
	return outcome, nil
}

func (p Program) shrink(ctx context.Context, outcome Outcome) (_ Outcome, err error) {
	// Every position up to EveryUpTo that is smaller has been tried already.
	for shrinking := true; shrinking && outcome.Misjudged.Size() > EveryUpTo+1; {
		var smaller brute.Position
		candidates := slices.Collect(proof.Smaller(outcome.Misjudged))
		if smaller, shrinking, err = p.firstMisjudged(ctx, "shrinking", candidates); err != nil {
			return outcome, err
		}
		if shrinking {
			outcome.Misjudged = smaller
		}
	}
	_, outcome.Alone, err = p.firstMisjudged(ctx, "replaying", []brute.Position{outcome.Misjudged})
	return outcome, err
}

func smallPositions() (small []brute.Position, err error) {
	for n := 1; n <= EveryUpTo; n++ {
		parts, err := brute.Positions(n)
		if err != nil {
			return nil, err
		}
		for _, part := range parts {
			small = slices.AppendSeq(small, part)
		}
	}
	return small, nil
}

func plantedPositions() (planted []brute.Position, err error) {
	for n := EveryUpTo + 1; n <= PlantedUpTo; n++ {
		trials, err := proof.Trials(n)
		if err != nil {
			return nil, err
		}
		planted = append(planted, trials...)
	}
	return planted, nil
}

func (p Program) firstMisjudged(ctx context.Context, label string, positions []brute.Position) (brute.Position, bool, error) {
	batches := slices.Collect(inBatches(positions))
	task := progress.Start(ctx, label, uint64(len(batches)))
	defer task.Done()
	for _, batch := range batches {
		open, err := p.ask(ctx, batch)
		if err != nil {
			return brute.Position{}, false, err
		}
		for i, position := range batch {
			if open[i] != position.IsOpen() {
				return position, true, nil
			}
		}
		task.Add(1)
	}
	return brute.Position{}, false, nil
}

func inBatches(positions []brute.Position) iter.Seq[[]brute.Position] {
	const perLine = 100 // what reading a line costs, in squares
	return func(yield func([]brute.Position) bool) {
		from, squares := 0, 0
		for i, position := range positions {
			if squares += position.Size()*position.Size() + perLine; squares < batchSquares && i+1 < len(positions) {
				continue
			}
			if !yield(positions[from : i+1]) {
				return
			}
			from, squares = i+1, 0
		}
	}
}
