package toruspuzzle

import (
	"context"
	"slices"

	"example.com/openchess.git/internal/progress"
)

// A ball holds the arrangements that are within some number of moves of its centre.
type ball struct {
	radius int
	inside map[arrangement]bool
	rim    []arrangement // those that need that many moves
}

func newBall(centre arrangement) *ball {
	return &ball{inside: map[arrangement]bool{centre: true}, rim: []arrangement{centre}}
}

// grow adds 1 to the radius.
func (b *ball) grow(ctx context.Context, moves []arrangement) error {
	var rim []arrangement
	for _, a := range b.rim {
		if err := ctx.Err(); err != nil {
			return err
		}
		for _, move := range moves {
			if next := a.after(move); !b.inside[next] {
				b.inside[next] = true
				rim = append(rim, next)
			}
		}
	}
	b.radius, b.rim = b.radius+1, rim
	return nil
}

// touches reports whether the rim of b has an arrangement of the other ball.
func (b *ball) touches(other *ball) bool {
	return slices.ContainsFunc(b.rim, func(a arrangement) bool { return other.inside[a] })
}

// worstBySearch returns the most moves that any arrangement needs, of those that can be sorted.
func worstBySearch(ctx context.Context, p puzzle) (uint64, error) {
	task := progress.Start(ctx, "searching", 0)
	defer task.Done()

	b, moves := newBall(sorted()), p.moves()
	for len(b.rim) > 0 {
		if err := b.grow(ctx, moves); err != nil {
			return 0, err
		}
	}
	return uint64(b.radius - 1), nil
}

// distanceFromBothEnds returns the fewest moves that sort a, or unreachable. It grows a ball
// round a and one round the sorted arrangement, in turn, until they meet.
func distanceFromBothEnds(ctx context.Context, p puzzle, a arrangement) (int, error) {
	grown, waiting, moves := newBall(a), newBall(sorted()), p.moves()
	for !grown.touches(waiting) {
		if len(grown.rim) == 0 {
			return unreachable, nil
		}
		grown, waiting = waiting, grown
		if err := grown.grow(ctx, moves); err != nil {
			return 0, err
		}
	}
	return grown.radius + waiting.radius, nil
}
