package claim

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/openchess.git/internal/batches"
	"example.com/openchess.git/internal/fingerprint"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/internal/shortcut"
)

// Steered tries every case of the sizes From..To, and then larger ones that a [Guide] chooses from the classes of the
// cases judged so far. That lets it reach large cases of a rare class, which random draws would miss. It judges cases
// in batches, and shrinks the first that fails or cannot be judged.
//
// Package domain makes such checks.
type Steered[V any] struct {
	Over    string // what the cases are, in the plural
	From    int
	To      PerDepth
	MaxSize PerDepth // the greatest size of the larger cases; there are none unless it is above To

	// Cases returns the cases of size n. The check keeps some of them, so their memory must not be reused.
	Cases func(n int) []iter.Seq[V]
	Size  func(V) int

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

	// Show, if set, prints a case in place of fmt.Sprint.
	Show func(ctx context.Context, value V) string

	// Survey takes the place of Cases in a check over a family.
	Survey *Survey[V]
}

// A Survey is how package domain lists a family for a [Steered] check. A size may have no case, and the class
// [shortcut.Outside] has what was listed or drawn but is no case of the claim. A guide learns from that too.
type Survey[V any] struct {
	Scope

	// List goes through the sizes n..last, where it chooses last from n..to. The answer of a group is its class.
	List func(ctx context.Context, n, to int, take shortcut.Taker[V, V]) (last int, err error)

	// Decoded says what the larger cases are, if each is decoded from a draw. Several draws may then stand for one case.
	Decoded string
}

// A Guide chooses the larger cases of a [Steered] check, in rounds.
type Guide[V any] interface {
	Rounds() int

	// Propose offers the cases of a round, counted from 0. A case is refused if its size is out of
	// range, or if it was offered before.
	Propose(round int, offer func(V) (accepted bool))

	// Learn is called for each case that held, small or large, in order. Classes are numbered from 0 in the order in
	// which they are first met. There are at most 12: the twelfth and all later ones share a number.
	Learn(value V, class int)
}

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
	if c.Survey == nil {
		c.Survey = &Survey[V]{Scope: Scope{From: c.From, To: c.To}, List: c.list}
	}
	s := steering[V]{Steered: c}
	to, maxSize := c.To.At(options.Depth), c.MaxSize.At(options.Depth)
	if maxSize > to && c.Survey.Budget.At(options.Depth) == 0 {
		s.guide = c.Guide(options, to+1, maxSize)
	}
	last, err := s.tryAll(ctx, options.Depth, small)
	if err == nil && maxSize > last {
		if s.guide == nil {
			s.guide = c.Guide(options, last+1, maxSize)
		}
		err = s.sample(ctx, last+1, maxSize, record)
	}
	if err != nil {
		return err
	}
	small.isUnsampled, small.caveat = len(*record) == 1, c.premiseCaveat(*record)
	if c.Enough == nil || len(s.met()) == 0 {
		return nil
	}
	return c.Enough(s.met())
}

func (c Steered[V]) validate(depth Depth) error {
	err := cmp.Or(
		needs("Steered.Cases", c.Cases != nil || c.Survey != nil), needs("Steered.Size", c.Size != nil),
		needs("Steered.Judge", c.Judge != nil), needs("Steered.Guide", c.Guide != nil || c.MaxSize == PerDepth{}),
		c.To.require("Steered.To", depth))
	if c.Guide == nil {
		return err
	}
	return cmp.Or(err, c.MaxSize.require("Steered.MaxSize", depth))
}

// list is the survey of a check that has Cases. It takes all sizes at once, so that small ones share a batch.
func (c Steered[V]) list(_ context.Context, from, to int, take shortcut.Taker[V, V]) (int, error) {
	cases := func(yield func(V, error) bool) {
		for n := from; n <= to; n++ {
			isEmpty := true
			for _, part := range c.Cases(n) {
				for value := range part {
					if isEmpty = false; !yield(value, nil) {
						return
					}
				}
			}
			if isEmpty {
				yield(*new(V), fmt.Errorf("no case of size %d ran", n))
				return
			}
		}
	}
	return to, batches.Each(cases, batches.First, batches.Longest, take.Batch)
}

// tryAll tries the small cases in order, so that a counterexample among them needs no shrinking.
// It returns the last size.
func (s *steering[V]) tryAll(ctx context.Context, depth Depth, evidence *Evidence) (last int, err error) {
	return evidence.bySize(ctx, depth, []Scope{s.Survey.Scope}, func(n, to int, label func(n int)) (int, []uint64, error) {
		var listed uint64
		last, err := s.Survey.List(ctx, n, to, shortcut.Taker[V, V]{
			Group: func(group shortcut.Group[V]) error {
				listed += group.Count
				s.admit(group.Answer, group.Count, group.Members, evidence)
				return nil
			},
			Batch: func(batch []V) error {
				listed += uint64(len(batch))
				label(s.Size(batch[len(batch)-1]))
				culprit, err := s.try(ctx, batch, evidence)
				return s.blame(ctx, culprit, err)
			},
		})
		return last, []uint64{listed}, err
	})
}

// sample tries the larger cases. If all that it drew was outside the family, it leaves no evidence.
func (s *steering[V]) sample(ctx context.Context, from, to int, record *record) error {
	task := progress.Start(ctx, "sampling", uint64(s.guide.Rounds()))
	defer task.Done()

	decoded, offered := s.Survey.Decoded, map[fingerprint.Hash]bool{}
	evidence := record.begin(KindSampled, cmp.Or(decoded, s.Over))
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
		culprit, err := s.try(ctx, batch, evidence)
		if decoded == "" {
			evidence.Distinct = evidence.Cases
		}
		if isWorthShrinking(ctx, err) {
			culprit, err = s.shrink(ctx, culprit, err)
		}
		if err != nil {
			return s.blame(ctx, culprit, err)
		}
		task.Add(1)
	}
	if evidence.Cases == 0 && slices.Contains(s.classes, shortcut.Outside) {
		if decoded != "" {
			return fmt.Errorf("no draw gave one of the %s, so nothing was sampled", decoded)
		}
		*record = (*record)[:1]
	}
	return nil
}
