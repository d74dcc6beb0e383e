package states

import (
	"context"
	"fmt"
	"iter"
	"math/big"

	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/progress"
)

const (
	// The search for an end to the states gives up past these bounds.
	mostFiniteStates, mostFiniteDepth = 1_000_000, 20_000

	// leapFactor is how many times further than its deciding counts a count must lie for a recurrence to be quicker.
	leapFactor = 4
)

// exploreAll explores every state. It returns a limit error if that leads to no certain recurrence.
func (m *Machine) exploreAll(ctx context.Context, states int) error {
	if err := m.open(ctx); err != nil {
		return err
	}
	if m.stepTakesIndex || m.acceptTakesIndex {
		return limit.Errorf("%s: step or accept takes the index, so no recurrence is certain", m.name)
	}
	if err := m.explore(ctx, mostFiniteDepth, states); err != nil {
		return err
	}
	if g := m.graph; !g.isWhole() {
		return limit.Errorf("%s: the states have no end in sight, with %d of them within %d steps",
			m.name, len(g.depths), g.depths[len(g.depths)-1])
	}
	return nil
}

// deciding returns 2*S*d, in the terms of the package's comment: so many first counts decide all the others.
func (m *Machine) deciding() int {
	return int(min(2*int64(len(m.layers[0].states))*int64(len(m.layers)), 100*mostSteps))
}

// leap visits the counts from..to of a whole graph, by a recurrence for each remainder of n modulo the period.
func (m *Machine) leap(ctx context.Context, from, to *big.Int, modulus uint64, b budget, visit visit) error {
	first, err := m.collect(ctx, 0, m.deciding(), modulus, b)
	if err != nil {
		return err
	}
	period := len(m.layers)
	strands := map[int]func() (*big.Int, error, bool){} // the counts that are still to come, by remainder
	for n, step := new(big.Int).Set(from), big.NewInt(1); n.Cmp(to) <= 0; n.Add(n, step) {
		k, remainder := new(big.Int).QuoRem(n, big.NewInt(int64(period)), new(big.Int))
		r := int(remainder.Int64())
		if strands[r] == nil {
			var counts []*big.Int
			for i := r; i < len(first); i += period {
				counts = append(counts, first[i])
			}
			rule, err := recurrence.Shortest(ctx, 0, counts, modulus)
			if err != nil {
				return err
			}
			if err := rule.Refuse(new(big.Int).Quo(to, big.NewInt(int64(period))), modulus); err != nil {
				return err
			}
			next, stop := iter.Pull2(rule.From(ctx, k, modulus))
			defer stop()
			strands[r] = next
		}
		if count, err, _ := strands[r](); err != nil || !visit(count) {
			return err
		}
	}
	return nil
}

// collect returns so many counts from the index first on, by walking.
func (m *Machine) collect(ctx context.Context, first, many int, modulus uint64, b budget) (counts []*big.Int, err error) {
	if many > mostSteps {
		return nil, m.tooLong(many, "")
	}
	task := progress.Start(ctx, "the counts that decide a recurrence", uint64(many))
	defer task.Done()
	err = m.walk(ctx, first, first+many-1, modulus, b, func(count *big.Int) bool {
		task.Add(1)
		counts = append(counts, count)
		return true
	})
	return counts, err
}

// Finite is what is certain of a machine with finitely many states.
type Finite struct {
	States int
	Order  int // the counts satisfy a recurrence with constant coefficients of at most this order

	// Conjecture is the shortest such recurrence. It gives 2*Order counts, and therefore all.
	recurrence.Conjecture
}

// Recurrence returns the recurrence of the counts from the index first on. It returns a limit error if a function
// takes the index, or if the states are endless or too many.
func (m *Machine) Recurrence(ctx context.Context, first int, modulus uint64) (Finite, error) {
	if err := m.exploreAll(ctx, little.states); err != nil {
		return Finite{}, err
	}
	finite := Finite{States: len(m.graph.depths), Order: min(len(m.graph.depths), m.deciding()/2)}
	counts, err := m.collect(ctx, first, 2*finite.Order, modulus, budget{work: 20 * little.work})
	if err != nil {
		return Finite{}, err
	}
	finite.Conjecture, err = recurrence.Certain(ctx, first, counts, modulus)
	return finite, err
}

// Argument says in a sentence why the recurrence gives every count.
func (f Finite) Argument() string {
	return fmt.Sprintf("The %d states obey a recurrence of order at most %d, so one that gives %d counts gives all.",
		f.States, f.Order, 2*f.Order)
}
