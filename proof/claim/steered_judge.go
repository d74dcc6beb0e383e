package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/shortcut"
)

// try judges a batch, and records it. With an error, it returns the case that caused it.
func (s *steering[V]) try(ctx context.Context, batch []V, evidence *Evidence) (culprit V, err error) {
	classes, err := s.judgeBatch(ctx, batch)
	for i, class := range classes {
		s.admit(class, 1, batch[i:i+1], evidence)
	}
	if err == nil {
		return culprit, nil
	}
	culprit = batch[len(classes)]
	if isRefutation(err) {
		err = cmp.Or(s.judgeAlone(ctx, culprit), notRepeated(err))
	}
	if isRefutation(err) {
		evidence.count(s.Size(culprit))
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

// blame attaches the case to an error, if there is one.
func (c Steered[V]) blame(ctx context.Context, culprit V, err error) error {
	switch {
	case err == nil:
		return nil
	case c.Show == nil:
		return at(fmt.Sprint(culprit), err)
	default:
		return at(c.Show(ctx, culprit), err)
	}
}

// admit records so many cases that held, and teaches the guide a sample of them, which ends in the largest.
func (s *steering[V]) admit(class string, cases uint64, sample []V, evidence *Evidence) {
	number := s.number(class)
	if s.guide != nil {
		for _, member := range sample {
			s.guide.Learn(member, number)
		}
	}
	if class = s.classes[number]; class == shortcut.Outside {
		return
	}
	size := s.Size(sample[len(sample)-1])
	evidence.Cases += cases
	evidence.Sizes.include(size)
	i := slices.IndexFunc(evidence.Coverage, func(c Coverage) bool { return c.Class == class })
	if i < 0 {
		i, evidence.Coverage = len(evidence.Coverage), append(evidence.Coverage, Coverage{Class: class})
	}
	evidence.Coverage[i].Drawn += int(cases)
	evidence.Coverage[i].Largest = max(evidence.Coverage[i].Largest, size)
}

const mostClasses, otherClasses = 12, "others" // not counting what is outside the family

// number returns the number of the named class, and assigns one if the class is new.
func (s *steering[V]) number(class string) int {
	if number := slices.Index(s.classes, class); number >= 0 {
		return number
	}
	named := len(s.classes)
	if slices.Contains(s.classes, shortcut.Outside) {
		named--
	}
	if named >= mostClasses-1 && class != shortcut.Outside && class != otherClasses {
		return s.number(otherClasses)
	}
	s.classes = append(s.classes, class)
	return len(s.classes) - 1
}

// met returns the classes of the cases that held.
func (s *steering[V]) met() []string {
	return slices.DeleteFunc(slices.Clone(s.classes), func(class string) bool { return class == shortcut.Outside })
}

// premiseCaveat gives the greatest size at which the premise was true, if that is well short of the sizes tried: within
// those that were tried in full or, where that is more, half of the largest.
func (c Steered[V]) premiseCaveat(stages record) string {
	largest, inFull, tried := -1, stages[0].Sizes.To, stages[len(stages)-1].Sizes.To
	for _, stage := range stages {
		if i := slices.IndexFunc(stage.Coverage, func(met Coverage) bool { return met.Class == c.Premise }); i >= 0 {
			largest = stage.Coverage[i].Largest
		}
	}
	if c.Premise == "" || largest < 0 || largest >= tried || largest > max(inFull, tried/2) {
		return ""
	}
	return fmt.Sprintf("the premise is true only to %d", largest)
}
