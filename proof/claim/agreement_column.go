package claim

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/internal/runs"
)

// A column holds the values of a sequence by index, as one source gives them.
type column struct {
	Method // only a Name, for the published terms
	Hooks
	sequence Sequence
	modulus  uint64 // of the values, or 0 if they are exact
	values   map[int]*big.Int
	moduli   []string // at which the method's residues were compared with its values
}

// newColumn returns an empty column for the named method, which must reach the first term.
func newColumn(s Sequence, name string) (*column, error) {
	var modulus uint64
	for _, method := range s.Methods {
		if plain, ok := method.Counter.(plainCounter); ok && strings.EqualFold(name, method.Name) {
			modulus = plain.modulus
		}
	}
	if modulus == 1 {
		return nil, fmt.Errorf("the method %s gives residues modulo 1, which say nothing", name)
	}
	method, err := s.Choose(name, big.NewInt(int64(s.First)), modulus)
	return &column{Method: method, Hooks: method.HooksOrNone(), sequence: s, modulus: modulus, values: map[int]*big.Int{}}, err
}

func (c *column) indices() []int { return indicesOf(c) }

// ask hands take the method's terms first..last, as one run.
func (c *column) ask(ctx context.Context, first, last int, modulus uint64, take func(n int, term *big.Int) error) error {
	n := first
	for term, err := range c.sequence.Terms(ctx, c.Name, big.NewInt(int64(first)), big.NewInt(int64(last)), modulus) {
		if err == nil {
			err = take(n, term)
		}
		if err != nil {
			return err
		}
		n++
	}
	return nil
}

func (c *column) keep(n int, term *big.Int) error {
	c.values[n] = new(big.Int).Set(residue(term, c.modulus))
	return nil
}

// fill computes the terms up to last, and then those at the published indices while they are cheap.
//
// Each term has a request of its own. Asked for a run of terms, a counter may derive the later ones from the first by
// a cheap step, and the comparison would then test that step instead of the method. An [Incremental] counter has only
// its step, so it is asked for one run.
func (c *column) fill(ctx context.Context, depth Depth, last int, published []int) error {
	task := progress.Start(ctx, c.Name, 0)
	defer task.Done()

	plain, _ := c.Counter.(plainCounter)
	for n := c.sequence.First; n <= last && (c.Affords == nil || c.Affords(ctx, depth, n)); {
		end := n
		if plain.stream != nil && c.Affords == nil {
			end = last
		}
		if err := c.ask(ctx, n, end, c.modulus, c.keep); err != nil {
			return err
		}
		n = end + 1
	}
	return c.reachFor(ctx, slices.DeleteFunc(published, func(n int) bool { return c.values[n] != nil }))
}

// reachFor adds the terms at the wanted indices, which rise, for as long as the method finds them cheap.
func (c *column) reachFor(ctx context.Context, wanted []int) error {
	const longestGap = 1000 // that one run bridges
	for c.Cheaply != nil && len(wanted) > 0 {
		n, before := wanted[0], len(wanted)
		for term, err := range c.Cheaply(ctx, n) {
			if errors.Is(err, ErrLimit) {
				return nil
			} else if err != nil {
				return err
			}
			if n == wanted[0] {
				c.values[n], wanted = new(big.Int).Set(residue(term, c.modulus)), wanted[1:]
			}
			if n++; len(wanted) == 0 || wanted[0]-n > longestGap {
				break
			}
		}
		if len(wanted) == before {
			return fmt.Errorf("the method %s gave no term at n = %d", c.Name, n)
		}
	}
	return nil
}

// tryResiduesAndRuns asks the method for its terms in the other ways that users can, and compares them with the
// column. It spares a plainCounter, which would only repeat its work.
func (c *column) tryResiduesAndRuns(ctx context.Context) error {
	if _, isPlain := c.Counter.(plainCounter); isPlain {
		return nil
	}
	// Modular code tends to go wrong at 1, at a prime below most indices, at a number with small factors, at the common
	// prime 10^9+7, and where sums and products overflow.
	for _, modulus := range []uint64{0, 1, 7, 360, 1_000_000_007, 1 << 63, math.MaxUint64} {
		reached := slices.DeleteFunc(c.indices(), func(n int) bool { return c.Counter.Refuse(big.NewInt(int64(n)), modulus) != nil })
		var asked runs.List // each residue on its own, a run from the first index, and one from the middle
		if modulus != 0 && len(reached) > 0 {
			c.moduli = append(c.moduli, strconv.FormatUint(modulus, 10))
			for _, n := range reached {
				asked = append(asked, [2]int{n, n})
			}
		}
		for _, span := range runs.Of(reached...) {
			asked = append(asked, span, [2]int{span[0] + (span[1]-span[0])/2, span[1]})
		}
		for _, span := range asked {
			if err := c.tryRun(ctx, span[0], span[1], modulus); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *column) tryRun(ctx context.Context, first, last int, modulus uint64) error {
	return c.ask(ctx, first, last, modulus, func(n int, term *big.Int) error {
		want := residue(c.values[n], modulus)
		if term.Cmp(want) == 0 {
			return nil
		}
		input, source := fmt.Sprintf("n = %d", n), "computed afresh it is"
		if modulus != 0 {
			input, source = input+","+modulo(modulus), "its exact term leaves the residue"
		}
		if n > first {
			input += fmt.Sprintf(", in a run from n = %d", first)
		}
		return at(input, Refutef("%s gives %v, but %s %v", c.Name, term, source, want))
	})
}
