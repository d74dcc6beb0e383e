package nimbers

import (
	"context"
	"iter"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

func claims() []claim.Claim {
	words := domain.Words(2)
	return []claim.Claim{{
		ID:        "pawn-game/first-values",
		Gist:      "2, 3 and 4 need 4, 6 and 9 files",
		Statement: "With stopped files, the value 2 first occurs on 4 files, 3 on 6 files, and 4 on 9 files.",
		Note:      "Each number of files is tried with every pattern of stops. The three lengths were found here.",
		Checks:    []claim.Check{firstOccurrence(2, 4), firstOccurrence(3, 6), firstOccurrence(4, 9)},
	}, {
		ID:        "pawn-game/sums",
		Gist:      "Two boards have the XOR of the values",
		Statement: "Two boards side by side, with an empty file between them, have the XOR of their values.",
		Note:      "This is what makes the values nimbers. The search plays both boards as one, and knows nothing of sums.",
		Checks: []claim.Check{claim.Sampled[pair]{
			Over:    "pairs of patterns",
			Cases:   claim.PerDepth{Quick: 150, Standard: 200, Deep: 400},
			MaxSize: claim.PerDepth{Quick: 4, Standard: 5, Deep: (mostFiles - 1) / 2},
			Draw:    drawPair,
			Smaller: pair.smaller,
			Size:    func(p pair) int { return len(p.left) + len(p.right) },
			Classes: []claim.Class[pair]{
				{Name: "neither value is 0", Least: 10, Has: func(p pair) bool { return p.left.atLeast(1) && p.right.atLeast(1) }},
				{Name: "a value above 1", Least: 10, Has: func(p pair) bool { return p.left.atLeast(2) || p.right.atLeast(2) }},
			},
			Holds: valuation(valueBySearch).addsByXOR,
		}},
	}, {
		ID:        "pawn-game/reversal",
		Gist:      "Reversing a pattern keeps its value",
		Statement: "A pattern of stops has the same value from left to right as from right to left.",
		Checks: []claim.Check{claim.Sampled[[]int]{
			Over:    "patterns",
			Cases:   claim.PerDepth{Quick: 50, Standard: 100, Deep: 500},
			MaxSize: claim.PerDepth{Quick: 6, Standard: 8, Deep: 12},
			Draw:    words.Draw, Smaller: words.Smaller, Size: words.Size,
			Holds: valuation(valueBySearch).isKeptByReversal,
		}},
	}}
}

// firstOccurrence checks that some pattern of so many files has the value, and no shorter one.
func firstOccurrence(value uint64, files int) claim.Check {
	return claim.Range{Over: "numbers of files", From: 1, To: claim.Always(files), Holds: func(ctx context.Context, n int) error {
		b, found, err := boardOfValue(ctx, value, n)
		switch {
		case found && n < files:
			return claim.Refutef("%v already has the value %d", b, value)
		case !found && n == files && err == nil:
			return claim.Refutef("no pattern has the value %d", value)
		default:
			return err
		}
	}}
}

func boardOfValue(ctx context.Context, value uint64, files int) (b board, found bool, err error) {
	for b = newBoard(make(pattern, files)); b.stopped <= b.files; b.stopped++ {
		if b.stopped&b.stopped.neighbours() != 0 {
			continue
		}
		if got, err := valueBySearch(ctx, b); got == value || err != nil {
			return b, err == nil, err
		}
	}
	return board{}, false, nil
}

// A valuation gives a board its Nim value.
type valuation func(context.Context, board) (uint64, error)

func (value valuation) isKeptByReversal(ctx context.Context, p []int) error {
	b := newBoard(p)
	var reversed pattern
	for i := range slices.Backward(p) {
		reversed = append(reversed, int(b.stopped>>i&1))
	}
	v, err := value.ofEach(ctx, b, newBoard(reversed))
	if err == nil && v[0] != v[1] {
		return claim.Refutef("%v has the value %d, and %v has %d", b, v[0], newBoard(reversed), v[1])
	}
	return err
}

type pair struct{ left, right pattern }

func drawPair(t *rapid.T, maxSize int) pair {
	p := pair{domain.Words(2).Draw(t, maxSize), domain.Words(2).Draw(t, maxSize)}
	if rapid.IntRange(0, 3).Draw(t, "planted") == 0 { // short patterns seldom have a value above 1
		p.left = pattern{0, 0, 0, 1}
	}
	return p
}

func (p pair) smaller() iter.Seq[pair] {
	var pairs []pair
	for left := range domain.Words(2).Smaller(p.left) {
		pairs = append(pairs, pair{left, p.right})
	}
	for right := range domain.Words(2).Smaller(p.right) {
		pairs = append(pairs, pair{p.left, right})
	}
	return slices.Values(pairs)
}

// atLeast reports whether a pattern has the value or a greater one. It must be too short to need cancelling.
func (p pattern) atLeast(value uint64) bool {
	got, err := valueBySearch(context.Background(), newBoard(p))
	return err == nil && got >= value
}

func (value valuation) addsByXOR(ctx context.Context, p pair) error {
	left, right := newBoard(p.left), newBoard(p.right)
	v, err := value.ofEach(ctx, left, right, left.beside(right))
	if err == nil && v[0]^v[1] != v[2] {
		return claim.Refutef("%v and %v have the values %d and %d, but together %d", left, right, v[0], v[1], v[2])
	}
	return err
}

func (value valuation) ofEach(ctx context.Context, boards ...board) (values []uint64, err error) {
	values = make([]uint64, len(boards))
	for i, b := range boards {
		if values[i], err = value(ctx, b); err != nil {
			return nil, err
		}
	}
	return values, nil
}
