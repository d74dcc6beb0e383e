package claim

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/internal/progress"
)

// An Agreement compares the methods of a sequence with each other and with its published terms. An index counts as a
// case only if two or more sources give a value for it, so a published term that no method recomputed is never
// counted as checked.
//
// A [Counter] that was not made by this package is also asked for residues, and for runs of
// terms. Both must match the exact terms that it computed one at a time.
type Agreement struct {
	Sequence Sequence
	Methods  []string // by name; all of them if empty

	// Shared says what reasoning or code the methods have in common, since an error
	// there would go unseen.
	Shared string

	// Frugal stops each method at the last index that another source reaches.
	Frugal bool
}

func (c Agreement) run(ctx context.Context, options Options, record *record) error {
	evidence := record.begin(KindAgreement, "terms of "+c.Sequence.Name)
	first := c.compare(ctx, options.Depth, evidence)
	if !isRefutation(first) {
		return first
	}
	second := ask(ctx, func() error { return c.compare(ctx, options.Depth, new(Evidence)) })
	if !isVerdict(second) {
		return second
	}
	if second == nil || second.Error() != first.Error() {
		return notRepeated(first)
	}
	return first
}

func (c Agreement) compare(ctx context.Context, depth Depth, evidence *Evidence) error {
	published, err := c.Sequence.PublishedTerms()
	if err != nil {
		return err
	}
	table := &comparison{
		agreement: c, published: column{Method: Method{Name: "published"}, values: published.Terms}, credit: published.Credit,
		moduli: map[string][]string{},
	}
	evidence.comparison = table

	obstacle := c.compute(ctx, depth, table)
	for _, n := range table.compared(table.indices()) {
		evidence.Cases++
		evidence.Sizes.include(n)
		if err := compareAt(ctx, n, table.sources(n)); err != nil {
			return at(fmt.Sprintf("n = %d", n), err)
		}
	}
	if obstacle != nil {
		return obstacle
	}
	if err := c.tryResiduesAndRuns(ctx, table); err != nil {
		return err
	}
	return table.shortfall(depth)
}

// compareAt returns a refutation if the sources differ at index n, and each stands by its value.
func compareAt(ctx context.Context, n int, sources []column) error {
	if !slices.ContainsFunc(sources, func(c column) bool { return c.values[n].Cmp(sources[0].values[n]) != 0 }) {
		return nil
	}
	var said []string
	for _, source := range sources {
		if source.Confirm != nil {
			if err := source.Confirm(ctx, n, source.values[n]); err != nil {
				return err
			}
		}
		said = append(said, fmt.Sprintf("%s gives %v", source.Name, source.values[n]))
	}
	return Refutef("%s", strings.Join(said, ", "))
}

func (c Agreement) tryResiduesAndRuns(ctx context.Context, table *comparison) error {
	for _, exact := range table.computed {
		if !needsTrial(exact.Counter) {
			continue
		}
		moduli, err := trial{sequence: c.Sequence, exact: exact}.run(ctx)
		for _, modulus := range moduli {
			table.moduli[exact.Name] = append(table.moduli[exact.Name], strconv.FormatUint(modulus, 10))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// chosen returns the methods to compare.
func (c Agreement) chosen() (methods []Method, err error) {
	names := c.Methods
	if len(names) == 0 {
		for _, method := range c.Sequence.Methods {
			names = append(names, method.Name)
		}
	}
	if len(names) == 0 {
		return nil, notSet("Sequence.Methods")
	}
	if slices.Contains(names, "") {
		return nil, notSet("Method.Name")
	}
	for _, name := range names {
		method, err := c.Sequence.Choose(name, big.NewInt(int64(c.Sequence.First)), 0)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(methods, func(m Method) bool { return m.Name == method.Name }) {
			return nil, fmt.Errorf("the method %s cannot check itself", method.Name)
		}
		methods = append(methods, method)
	}
	return methods, nil
}

func (c Agreement) compute(ctx context.Context, depth Depth, table *comparison) error {
	methods, err := c.chosen()
	if err != nil {
		return err
	}
	for i, method := range methods {
		last := method.Checked.At(depth)
		if c.Frugal {
			reaches := append(table.indices(), table.published.indices()...)
			for _, later := range methods[i+1:] {
				reaches = append(reaches, later.Checked.At(depth))
			}
			last = min(last, slices.Max(append(reaches, c.Sequence.First)))
		}
		computed := column{method, method.HooksOrNone(), map[int]*big.Int{}}
		table.computed = append(table.computed, computed)
		if err := c.fill(ctx, computed, depth, last); err != nil {
			return err
		}
		if err := computed.reachFor(ctx, table.published.indices()); err != nil {
			return err
		}
	}
	return nil
}

// fill computes each term with a separate request. Asked for a run of terms, a counter may derive the later ones from
// the first by a cheap step, and the comparison would then test that step instead of the method. An [Incremental]
// counter has only its step, so it is asked for one run.
func (c Agreement) fill(ctx context.Context, computed column, depth Depth, last int) error {
	task := progress.Start(ctx, computed.Name, 0)
	defer task.Done()

	_, isAllSteps := computed.Counter.(incrementalCounter)
	for n := c.Sequence.First; n <= last && (computed.Affords == nil || computed.Affords(ctx, depth, n)); {
		from, to := big.NewInt(int64(n)), big.NewInt(int64(n))
		if isAllSteps && computed.Affords == nil {
			to.SetInt64(int64(last))
		}
		for term, err := range c.Sequence.Terms(ctx, computed.Name, from, to, 0) {
			if err != nil {
				return err
			}
			computed.values[n] = new(big.Int).Set(term)
			n++
		}
	}
	return nil
}

// reachFor adds the terms at the wanted indices, which rise, for as long as the method finds them cheap.
func (c column) reachFor(ctx context.Context, wanted []int) error {
	const longestGap = 1000 // that one run bridges
	wanted = slices.DeleteFunc(wanted, func(n int) bool { return c.values[n] != nil })
	for c.Cheaply != nil && len(wanted) > 0 {
		n, before := wanted[0], len(wanted)
		for term, err := range c.Cheaply(ctx, n) {
			if errors.Is(err, ErrLimit) {
				return nil
			} else if err != nil {
				return err
			}
			if n == wanted[0] {
				c.values[n], wanted = new(big.Int).Set(term), wanted[1:]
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
