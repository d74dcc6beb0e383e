package proof

import (
	"math/rand/v2"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/internal/limit"
)

const (
	maxTrialSize = 10_000

	// Up to this size the trials plant every length. Above it they plant the longest ones,
	// which no smaller board had room for, and a few others.
	everyLengthUpTo = 32
)

type seededSource struct{ *rand.Rand }

func (s seededSource) between(low, high int) int { return low + s.IntN(high-low+1) }

func (s seededSource) shuffled(values []int) []int {
	s.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	return values
}

// Trials returns positions of size n, for 1 <= n <= 10,000, on which a program that judges
// positions is likely to slip. They are the same on every call. Those of the sizes up to n
// hold, between them, walls and near misses of every length that fits, at each corner
// alone and at both, besides chains of falling runs and uniform positions.
func Trials(n int) ([]brute.Position, error) {
	if n < 1 || n > maxTrialSize {
		return nil, limit.Errorf("trials are for 1 <= n <= %d, not %d", maxTrialSize, n)
	}
	s := seededSource{rand.New(rand.NewPCG(uint64(n), 0))}
	trials := []brute.Position{
		position(fallingFrom(n, n)),
		position(s.shuffled(interval(1, n))),
		chain(s, randomLengths(s, n)),
	}
	lengths := interval(1, n)
	if n > everyLengthUpTo {
		// A wall stands alone only with three columns to spare.
		lengths = []int{n - 3, n / 2, s.between(1, 8), s.between(1, n)}
		trials = append(trials,
			plant(s, corner{wall: n - 1}, corner{wall: 1}), plant(s, corner{wall: 1}, corner{wall: n - 1}),
			plant(s, corner{wall: n, flaw: swapped}, corner{}))
	}
	for _, length := range lengths {
		for flaw := range flaws {
			alone := corner{wall: length, spare: n - length, flaw: flaw}
			trials = append(trials, plantClean(s, alone, corner{}), plantClean(s, corner{}, alone))

			// Both corners get the same length where it fits.
			other := min(length, n-length)
			spare := s.between(0, n-length-other)
			trials = append(trials, plantClean(s, corner{length, spare, flaw}, corner{other, n - length - other - spare, flaw}))
		}
	}
	return trials, nil
}

// plantClean tries to plant a position with no wall but those meant, since a wall that
// arose by chance would hide a wrong verdict on the planted shape.
func plantClean(s source, lower, upper corner) brute.Position {
	const attempts = 100
	meant := 0
	for _, c := range []corner{lower, upper} {
		if c.wall > 0 && c.flaw == intact {
			meant++
		}
	}
	p := plant(s, lower, upper)
	for attempt := 1; attempt < attempts && len(Walls(p)) != meant; attempt++ {
		p = plant(s, lower, upper)
	}
	return p
}

func randomLengths(s source, total int) []int {
	var lengths []int
	for total > 0 {
		lengths = append(lengths, s.between(1, (total+1)/2))
		total -= lengths[len(lengths)-1]
	}
	return lengths
}
