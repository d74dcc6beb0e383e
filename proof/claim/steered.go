package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.com/openchess.git/internal/fingerprint"
	"example.com/openchess.git/internal/progress"
)

// Steered tries every case of the sizes From..To, and then larger ones that a [Guide] chooses from the classes of the
// cases judged so far. That lets it reach large cases of a rare class, which random draws would miss. It judges cases
// in batches, and shrinks the first that fails or cannot be judged.
//
// Package domain makes such checks.
type Steered[V any] struct {
	Over   string // what the cases are, in the plural
	From   int
	To     PerDepth
	Budget PerDepth // as in a [Scope]; it needs Survey, and the guide then learns nothing of the small cases

	// Affords is as in a [Scope].
	Affords func(ctx context.Context, depth Depth, n int) bool
	MaxSize PerDepth // the greatest size of the larger cases; there are none unless it is above To

	// Cases returns the cases of size n. The check keeps some of them, so their memory must not be reused.
	Cases func(n int) []iter.Seq[V]
	Size  func(V) int

	// Survey, if set, takes the place of Cases, and lets a size have no case. It yields the cases
	// of the sizes n..last, where it chooses last from n..to.
	Survey func(ctx context.Context, n, to int) (last int, lots iter.Seq2[Lot[V], error])

	// Guide returns a new guide for the sizes from..to. Equal options must give a guide that makes the same choices.
	// If both it and MaxSize are left out, nothing is sampled, and the report says so.
	Guide func(options Options, from, to int) Guide[V]

	// Smaller, if set, yields the candidates for shrinking a counterexample, the biggest reductions first.
	Smaller func(V) iter.Seq[V]

	// Judge returns the name of each case's class. If a case fails or cannot be judged, it returns
	// the classes of the cases before it, and that case's error. It must not change a case.
	Judge func(ctx context.Context, cases []V) (classes []string, err error)

	// Enough, if set, is told which classes were met, and returns an error if that is too little evidence.
	Enough func(classes []string) error

	// Premise, if set, is the only class that tests the claim. The report says how far it was met.
	Premise string

	// Decoded, if set, says what the larger cases are where each is decoded from a draw. Several draws may then
	// stand for one case, and it is an obstacle if all are [Outside].
	Decoded string

	// Show, if set, prints a case in place of fmt.Sprint.
	Show func(ctx context.Context, value V) string
}

// A Guide chooses the larger cases of a [Steered] check, in rounds.
type Guide[V any] interface {
	Rounds() int

	// Propose offers the cases of a round, counted from 0. A case is refused if its size is out of
	// range, or if it was offered before.
	Propose(round int, offer func(V) (accepted bool))

	// Learn is called in order for each case that held, small or large, or for the members of a [Lot]. Classes are
	// numbered from 0 in the order in which they are first met. There are at most 12 besides [Outside]: the twelfth
	// and all later ones share a number.
	Learn(value V, class int)
}

// Outside is the class of what was listed or drawn, but is no case of the claim. A guide learns from it, and the
// evidence leaves it out.
const Outside = "outside the family"

const (
	mostClasses  = 12
	otherClasses = "others"
)

// A steering is one run of a steered check.
type steering[V any] struct {
	Steered[V]
	guide   Guide[V] // nil until the sizes to sample are known
	classes []string // in the order in which they were met
}

func (c Steered[V]) run(ctx context.Context, options Options, record *record) error {
	c.Over = cmp.Or(c.Over, "cases")
	small := record.begin(KindExhaustive, c.Over)
	if err := c.validate(options.Depth); err != nil {
		return err
	}
	s := steering[V]{Steered: c}
	to, maxSize := c.To.At(options.Depth), c.MaxSize.At(options.Depth)
	if maxSize > to && c.Budget.At(options.Depth) == 0 {
		s.guide = c.Guide(options, to+1, maxSize)
	}
	last, err := s.tryAll(ctx, options.Depth, small)
	if err != nil {
		return err
	}
	if maxSize > last {
		if s.guide == nil {
			s.guide = c.Guide(options, last+1, maxSize)
		}
		if err := s.sample(ctx, last+1, maxSize, record); err != nil {
			return err
		}
	}
	small.isUnsampled = len(*record) == 1
	small.premise = c.Premise
	if c.Enough == nil || len(s.met()) == 0 {
		return nil
	}
	return c.Enough(s.met())
}

func (c Steered[V]) validate(depth Depth) error {
	switch {
	case c.Cases == nil && c.Survey == nil:
		return needs("Steered.Cases", false)
	case c.Size == nil:
		return needs("Steered.Size", false)
	case c.Judge == nil:
		return needs("Steered.Judge", false)
	case c.Guide == nil && c.MaxSize != PerDepth{}:
		return needs("Steered.Guide", false)
	case c.Guide == nil:
		return c.To.require("Steered.To", depth)
	default:
		return cmp.Or(c.To.require("Steered.To", depth), c.MaxSize.require("Steered.MaxSize", depth))
	}
}

// sample tries the larger cases. If all that it drew was outside the family, it leaves no evidence.
func (s *steering[V]) sample(ctx context.Context, from, to int, record *record) error {
	evidence := record.begin(KindSampled, cmp.Or(s.Decoded, s.Over))
	if err := s.tryRounds(ctx, from, to, evidence); err != nil || evidence.Cases > 0 || !slices.Contains(s.classes, Outside) {
		return err
	}
	if s.Decoded != "" {
		return fmt.Errorf("no draw gave one of the %s, so nothing was sampled", s.Decoded)
	}
	*record = (*record)[:1]
	return nil
}

func (s *steering[V]) tryRounds(ctx context.Context, from, to int, evidence *Evidence) error {
	task := progress.Start(ctx, "sampling", uint64(s.guide.Rounds()))
	defer task.Done()

	offered := map[fingerprint.Hash]bool{}
	for round := range s.guide.Rounds() {
		var batch []V
		s.guide.Propose(round, func(value V) bool {
			size, key := s.Size(value), fingerprint.Of(value)
			if size < from || size > to || offered[key] {
				return false
			}
			batch, offered[key] = append(batch, value), true
			return true
		})
		value, err := s.try(ctx, batch, evidence)
		if s.Decoded == "" {
			evidence.Distinct = evidence.Cases
		}
		if isWorthShrinking(ctx, err) {
			value, err = s.shrink(ctx, value, err)
		}
		if err != nil {
			return at(s.show(ctx, value), err)
		}
		task.Add(1)
	}
	return nil
}

func (c Steered[V]) show(ctx context.Context, value V) string {
	if c.Show == nil {
		return fmt.Sprint(value)
	}
	return c.Show(ctx, value)
}

// try judges a batch, and records it. With an error, it returns the case that caused it.
func (s *steering[V]) try(ctx context.Context, batch []V, evidence *Evidence) (culprit V, err error) {
	classes, err := s.judgeBatch(ctx, batch)
	for i, class := range classes {
		s.admit(Lot[V]{Class: class, Cases: 1, Members: batch[i : i+1]}, evidence)
	}
	if err == nil {
		return culprit, nil
	}
	culprit = batch[len(classes)]
	if isRefutation(err) {
		err = cmp.Or(s.judgeAlone(ctx, culprit), notRepeated(err))
	}
	if isRefutation(err) {
		evidence.Cases++
		evidence.Sizes.include(s.Size(culprit))
	}
	return culprit, err
}

// judgeBatch calls Judge and enforces its contract: either a class for every case, or fewer classes and an error.
func (c Steered[V]) judgeBatch(ctx context.Context, batch []V) (classes []string, err error) {
	if len(batch) == 0 {
		return nil, nil
	}
	err = ask(ctx, func() (err error) {
		classes, err = c.Judge(ctx, batch)
		return err
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if len(classes) > len(batch) || (err == nil) != (len(classes) == len(batch)) {
		return nil, errors.New("the function Judge must return either a class for each case, or fewer and an error")
	}
	return classes, err
}

func (c Steered[V]) judgeAlone(ctx context.Context, value V) error {
	return judge(ctx, func() error {
		_, err := c.judgeBatch(ctx, []V{value})
		return err
	})
}
