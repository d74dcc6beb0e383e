package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/panics"
	"example.com/openchess.git/internal/parallel"
)

// A Census counts the objects of a family by the answers of a rule. Package domain makes them.
type Census struct {
	Rule  string
	Over  Scope
	Tally func(ctx context.Context, n int) (Tally, error)
}

// A Tally is the census of one size.
type Tally struct {
	Answers map[string]uint64 // how many objects gave each answer; an integer is written in decimal
	Listed  uint64            // how many objects were listed to find them, for the Budget
}

func (t Tally) objects() (objects uint64) {
	for _, count := range t.Answers {
		objects += count
	}
	return objects
}

// Equinumerous says that two families or more have equally many objects of each size. It ignores the answers.
type Equinumerous []Census

func (c Equinumerous) run(ctx context.Context, options Options, record *record) error {
	counts := map[int]uint64{}
	evidence, err := compareTallies(ctx, options, record, c, c.validate(), func(n int, tallies []Tally) error {
		var said []string
		for i, tally := range tallies {
			said = append(said, fmt.Sprintf("%s has %d", c[i].Over.name(), tally.objects()))
		}
		if slices.ContainsFunc(tallies, func(t Tally) bool { return t.objects() != tallies[0].objects() }) {
			return Refutef("%s", strings.Join(said, ", "))
		}
		counts[n] = tallies[0].objects()
		return nil
	})
	evidence.exhibit = countsExhibit(counts)
	return err
}

func (c Equinumerous) validate() error {
	if len(c) < 2 {
		return errors.New("it takes two families or more to be equinumerous")
	}
	if twice, ok := repeated(c, func(census Census) string { return census.Over.Name }); ok {
		return fmt.Errorf("the family %s is compared with itself", twice.Over.name())
	}
	return nil
}

// Equidistributed says that, at each size, each answer comes equally often in two censuses or more.
// It is inconclusive if no size has two different answers.
type Equidistributed []Census

func (c Equidistributed) run(ctx context.Context, options Options, record *record) error {
	var rows triangle
	evidence, err := compareTallies(ctx, options, record, c, c.validate(), func(n int, tallies []Tally) error {
		var uneven []string
		for _, tally := range tallies {
			for answer, count := range tally.Answers {
				if slices.ContainsFunc(tallies, func(other Tally) bool { return other.Answers[answer] != count }) {
					uneven = append(uneven, answer)
				}
			}
		}
		if len(uneven) > 0 {
			return c.refute(slices.MinFunc(uneven, compareAnswers), tallies)
		}
		rows.add(n, tallies[0])
		return nil
	})
	if len(c) > 0 {
		evidence.exhibit = rows.exhibit(c[0].Rule)
		err = cmp.Or(err, rows.shortfall(c[0].Rule))
	}
	return err
}

func (c Equidistributed) validate() error {
	if len(c) < 2 {
		return errors.New("it takes two rules or more to be equidistributed")
	}
	if twice, ok := repeated(c, func(census Census) [2]string { return [2]string{census.Rule, census.Over.Name} }); ok {
		return fmt.Errorf("the rule %s is compared with itself over one family", twice.Rule)
	}
	return nil
}

func (c Equidistributed) refute(answer string, tallies []Tally) error {
	var said []string
	for i, census := range c {
		who := census.Rule
		if slices.ContainsFunc(c, func(other Census) bool { return other.Over.Name != census.Over.Name }) {
			who += " over " + census.Over.name()
		}
		said = append(said, fmt.Sprintf("%s gives it %s", who, timesText(tallies[i].Answers[answer])))
	}
	return Refutef("for the answer %s, %s", answer, strings.Join(said, ", "))
}

func timesText(count uint64) string {
	if count == 1 {
		return "1 time"
	}
	return fmt.Sprint(count, " times")
}

// A Distribution says that Formula(n, k) objects of size n have the answer k, for each k from the least answer at
// that size to the greatest. It is inconclusive if no size has two different answers.
type Distribution struct {
	Census Census

	// Formula may return a refutation, for a value that is no integer.
	Formula func(ctx context.Context, n, k int) (*big.Int, error)
}

func (c Distribution) run(ctx context.Context, options Options, record *record) error {
	var unset error
	if c.Formula == nil {
		unset = needs("Distribution.Formula", false)
	}
	var rows triangle
	evidence, err := compareTallies(ctx, options, record, []Census{c.Census}, unset, func(n int, tallies []Tally) error {
		err := c.compare(ctx, n, tallies[0])
		if err == nil {
			rows.add(n, tallies[0])
		}
		return err
	})
	evidence.exhibit = rows.exhibit(c.Census.Rule)
	return cmp.Or(err, rows.shortfall(c.Census.Rule))
}

func (c Distribution) compare(ctx context.Context, n int, tally Tally) error {
	const widest = 1_000_000
	if len(tally.Answers) == 0 {
		return nil
	}
	counts := map[int]uint64{}
	for _, answer := range slices.Sorted(maps.Keys(tally.Answers)) {
		k, err := strconv.ParseInt(answer, 10, 31) // so that a difference fits in an int on every machine
		if err != nil {
			return fmt.Errorf("the rule %s answered %s, but a distribution needs integers below 2^30 in size", c.Census.Rule, answer)
		}
		counts[int(k)] = tally.Answers[answer]
	}
	answers := slices.Sorted(maps.Keys(counts))
	least, greatest := answers[0], answers[len(answers)-1]
	if greatest-least > widest {
		return limit.Errorf("the answers run from %d to %d, but a distribution spans at most %d", least, greatest, widest)
	}
	for k := least; k <= greatest; k++ {
		expected, err := c.Formula(ctx, n, k)
		if err == nil && (!expected.IsUint64() || expected.Uint64() != counts[k]) {
			err = Refutef("T(%d,%d) = %v", n, k, expected)
		}
		if isRefutation(err) {
			return Refutef("for k = %d, %s gives that answer %s, but %v", k, c.Census.Rule, timesText(counts[k]), err)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return fmt.Errorf("for k = %d: %w", k, err)
		}
	}
	return nil
}

// compareTallies takes the censuses of each size, side by side, and hands them to compare.
// If the check is invalid, it only begins its evidence.
func compareTallies(
	ctx context.Context, options Options, record *record, censuses []Census, invalid error, compare func(int, []Tally) error,
) (*Evidence, error) {
	var scopes []Scope
	for _, census := range censuses {
		if scopes = append(scopes, census.Over); census.Tally == nil {
			invalid = needs("Census.Tally", false)
		}
	}
	evidence := record.begin(KindExhaustive, namesOf(scopes))
	if invalid != nil {
		return evidence, invalid
	}
	return evidence, trySizes(ctx, options.Depth, scopes, evidence, func(n int) (cases uint64, listed []uint64, err error) {
		tallies := make([]Tally, len(censuses))
		err = parallel.For(ctx, len(censuses), func(i int) error {
			return panics.Catch(func() (err error) {
				tallies[i], err = censuses[i].Tally(ctx, n)
				return err
			})
		})
		if err != nil {
			return 0, nil, err
		}
		for _, tally := range tallies {
			cases, listed = max(cases, tally.objects()), append(listed, tally.Listed)
		}
		return cases, listed, compare(n, tallies)
	})
}

// repeated returns a census whose key an earlier one has too.
func repeated[Key comparable](censuses []Census, key func(Census) Key) (Census, bool) {
	seen := map[Key]bool{}
	for _, census := range censuses {
		if seen[key(census)] {
			return census, true
		}
		seen[key(census)] = true
	}
	return Census{}, false
}
