package claim

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/internal/batches"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/reports"
)

// A Census counts the objects of a family by the answers of a rule. Package domain makes them.
type Census struct {
	Rule string
	Over Scope

	// Tally returns how many objects of size n gave each answer, with an integer written in decimal. It also returns
	// how many objects were listed to find them, for the Budget.
	Tally func(ctx context.Context, n int) (counts map[string]uint64, listed uint64, err error)
}

// A tally is the census of one size.
type tally map[string]uint64

func (t tally) objects() (objects uint64) {
	for _, count := range t {
		objects += count
	}
	return objects
}

// Equinumerous says that two families or more have equally many objects of each size. It ignores the answers.
type Equinumerous []Census

func (c Equinumerous) run(ctx context.Context, options Options, record *record) error {
	const mostShown = 16
	var names, counts []string
	var sizes []int
	for _, census := range c {
		names = append(names, census.Over.name())
	}
	evidence, err := record.compareTallies(ctx, options.Depth, c, rivalry("family", names), func(n int, tallies []tally) error {
		if slices.ContainsFunc(tallies, func(t tally) bool { return t.objects() != tallies[0].objects() }) {
			return Refutef("%s", eachSays(names, func(i int) string { return fmt.Sprint("has ", tallies[i].objects()) }))
		}
		if len(sizes) < mostShown {
			sizes, counts = append(sizes, n), append(counts, fmt.Sprint(tallies[0].objects()))
		}
		return nil
	})
	if len(sizes) > 0 {
		evidence.exhibit = []reports.Block{reports.List{fmt.Sprintf("Each has, for %s: %s.", spans(sizes), strings.Join(counts, ", "))}}
	}
	return err
}

// Equidistributed says that, at each size, each answer comes equally often in two censuses or more.
// It is inconclusive if no size has two different answers.
type Equidistributed []Census

func (c Equidistributed) run(ctx context.Context, options Options, record *record) error {
	var names []string
	for _, census := range c {
		name := census.Rule
		if slices.ContainsFunc(c, func(other Census) bool { return other.Over.Name != census.Over.Name }) {
			name += " over " + census.Over.name()
		}
		names = append(names, name)
	}
	var rows triangle
	evidence, err := record.compareTallies(ctx, options.Depth, c, rivalry("rule", names), func(n int, tallies []tally) error {
		var uneven []string
		for _, row := range tallies {
			for answer, count := range row {
				if slices.ContainsFunc(tallies, func(other tally) bool { return other[answer] != count }) {
					uneven = append(uneven, answer)
				}
			}
		}
		if len(uneven) > 0 {
			answer := slices.MinFunc(uneven, compareAnswers)
			said := eachSays(names, func(i int) string { return "gives it " + counted(tallies[i][answer], "time") })
			return Refutef("for the answer %s, %s", answer, said)
		}
		rows.add(n, c[0].Rule, tallies[0])
		return nil
	})
	evidence.exhibit = rows.exhibit()
	return cmp.Or(err, rows.shortfall())
}

// A Distribution says that Formula(n, k) objects of size n have the answer k, for each k from the least answer at
// that size to the greatest. It is inconclusive if no size has two different answers. If it holds, the formula is also
// asked for the k next to those, and the report says if it counts objects there.
type Distribution struct {
	Census Census

	// Formula may return a refutation, for a value that is no integer.
	Formula func(ctx context.Context, n, k int) (*big.Int, error)
}

func (c Distribution) run(ctx context.Context, options Options, record *record) error {
	var rows triangle
	var below, above [][2]int // the n and k next to each row
	unset := needs("Distribution.Formula", c.Formula != nil)
	evidence, err := record.compareTallies(ctx, options.Depth, []Census{c.Census}, unset, func(n int, tallies []tally) error {
		if len(tallies[0]) == 0 {
			return nil
		}
		least, greatest, err := c.compare(ctx, n, tallies[0])
		if err != nil {
			return err
		}
		rows.add(n, c.Census.Rule, tallies[0])
		if above = append(above, [2]int{n, greatest + 1}); least != 0 { // few formulas are meant for k = -1
			below = append(below, [2]int{n, least - 1})
		}
		return nil
	})
	evidence.exhibit = rows.exhibit()
	if err := cmp.Or(err, rows.shortfall()); err != nil {
		return err
	}
	if entry := cmp.Or(c.firstPositive(ctx, above), c.firstPositive(ctx, below)); entry != "" {
		evidence.caveat = "no object was listed for " + entry
		evidence.exhibit = slices.Insert(evidence.exhibit, 0, reports.Block(reports.Paragraph(
			"The formula has "+entry+", but no object of that size has that answer. Only each k from the least answer to the "+
				"greatest is compared, so the claim holds; but the family may lack objects.")))
	}
	return nil
}

// compare checks a row that has answers, and returns the least and the greatest.
func (c Distribution) compare(ctx context.Context, n int, row tally) (least, greatest int, err error) {
	const widest = 1_000_000
	counts := map[int]uint64{}
	least, greatest = math.MaxInt, math.MinInt
	for _, answer := range slices.Sorted(maps.Keys(row)) {
		k, err := strconv.ParseInt(answer, 10, 31) // so that a difference fits in an int on every machine
		if err != nil {
			return 0, 0, fmt.Errorf("the rule %s answered %s, but a distribution needs integers below 2^30 in size", c.Census.Rule, answer)
		}
		counts[int(k)], least, greatest = row[answer], min(least, int(k)), max(greatest, int(k))
	}
	if greatest-least > widest {
		return 0, 0, limit.Errorf("the answers run from %d to %d, but a distribution spans at most %d", least, greatest, widest)
	}
	for k := least; k <= greatest; k++ {
		expected, err := c.Formula(ctx, n, k)
		if err == nil && (!expected.IsUint64() || expected.Uint64() != counts[k]) {
			err = Refutef("T(%d,%d) = %v", n, k, expected)
		}
		if isRefutation(err) {
			return 0, 0, Refutef("for k = %d, %s gives that answer %s, but %v", k, c.Census.Rule, counted(counts[k], "time"), err)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return 0, 0, fmt.Errorf("for k = %d: %w", k, err)
		}
	}
	return least, greatest, nil
}

// firstPositive writes out the first of the entries n, k at which the formula is positive, or returns "". The formula
// need not be defined there, so its first failure ends the search.
func (c Distribution) firstPositive(ctx context.Context, entries [][2]int) (found string) {
	_ = ask(ctx, func() error {
		for _, entry := range entries {
			count, err := c.Formula(ctx, entry[0], entry[1])
			if err != nil {
				return err
			}
			if count.Sign() > 0 {
				found = fmt.Sprintf("T(%d,%d) = %v", entry[0], entry[1], count)
				break
			}
		}
		return nil
	})
	return found
}

// compareTallies takes the censuses of each size, side by side, and hands them to compare.
func (r *record) compareTallies(
	ctx context.Context, depth Depth, censuses []Census, invalid error, compare func(n int, tallies []tally) error,
) (*Evidence, error) {
	var scopes []Scope
	for _, census := range censuses {
		scopes, invalid = append(scopes, census.Over), cmp.Or(needs("Census.Tally", census.Tally != nil), invalid)
	}
	return r.enumerate(ctx, depth, scopes, invalid, func(n int) (cases uint64, listed []uint64, err error) {
		listed = make([]uint64, len(censuses))
		tallies, err := batches.Map(ctx, len(censuses), func(i int) (row tally, err error) {
			row, listed[i], err = censuses[i].Tally(ctx, n)
			return row, err
		})
		if err != nil {
			return 0, nil, err
		}
		for _, row := range tallies {
			cases = max(cases, row.objects())
		}
		return cases, listed, compare(n, tallies)
	})
}

// rivalry returns an error unless there are two names or more, and all differ.
func rivalry(noun string, names []string) error {
	if len(names) < 2 {
		return fmt.Errorf("it takes two or more to compare, so the claim needs another %s", noun)
	}
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			return fmt.Errorf("the %s %s is compared with itself", noun, name)
		}
	}
	return nil
}

func eachSays(names []string, words func(i int) string) string {
	var said []string
	for i, name := range names {
		said = append(said, name+" "+words(i))
	}
	return strings.Join(said, ", ")
}
