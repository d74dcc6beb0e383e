package claim

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.com/openchess.git/internal/batches"
	"example.com/openchess.git/internal/growth"
	"example.com/openchess.git/internal/progress"
)

// A Lot is some of the small cases of a [Steered] check. If Class is empty, they are the Members, and are yet to be
// judged. Otherwise they have held, and the Members are a sample of one or more of them, which ends in the largest.
type Lot[V any] struct {
	Members []V
	Class   string
	Cases   uint64 // how many held
}

// tryAll tries the small cases in order, so that a counterexample among them needs no shrinking.
// It returns the last size.
func (s *steering[V]) tryAll(ctx context.Context, depth Depth, evidence *Evidence) (last int, err error) {
	task := progress.Start(ctx, "", 0)
	defer task.Done()

	survey, to := s.Survey, s.To.At(depth)
	if survey == nil {
		survey = s.surveyCases
	}
	var sizes growth.Record
	scope := Scope{From: s.From, Budget: s.Budget, Affords: s.Affords}
	for last = s.From - 1; last < to && scope.goesOn(ctx, depth, sizes, last+1); {
		var lots iter.Seq2[Lot[V], error]
		task.Relabel(fmt.Sprintf("every case of n = %d", last+1))
		last, lots = survey(ctx, last+1, to)
		listed, err := s.tryLots(ctx, lots, task, evidence)
		if err != nil {
			return 0, err
		}
		sizes.Add(listed)
		evidence.finish(s.From, last)
	}
	if evidence.Cases == 0 && last >= s.From {
		return 0, noObjects(s.Over, last)
	}
	return last, nil
}

func (s *steering[V]) tryLots(
	ctx context.Context, lots iter.Seq2[Lot[V], error], task *progress.Task, evidence *Evidence,
) (listed uint64, err error) {
	for lot, err := range lots {
		switch {
		case err != nil:
			return 0, err
		case len(lot.Members) == 0:
			return 0, errors.New("the function Survey gave a lot without members")
		case lot.Class != "":
			s.admit(lot, evidence)
			listed += lot.Cases
		default:
			task.Relabel(fmt.Sprintf("every case of n = %d", s.Size(lot.Members[len(lot.Members)-1])))
			if value, err := s.try(ctx, lot.Members, evidence); err != nil {
				return 0, at(s.show(ctx, value), err)
			}
			listed += uint64(len(lot.Members))
		}
	}
	return listed, nil
}

// surveyCases is the survey of a check that has only Cases.
func (c Steered[V]) surveyCases(_ context.Context, from, to int) (int, iter.Seq2[Lot[V], error]) {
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
	return to, func(yield func(Lot[V], error) bool) {
		for batch, err := range batches.UntilError(cases) {
			if !yield(Lot[V]{Members: batch}, err) {
				return
			}
		}
	}
}

// admit records cases that held, and teaches them to the guide.
func (s *steering[V]) admit(lot Lot[V], evidence *Evidence) {
	class := s.number(lot.Class)
	if s.guide != nil {
		for _, member := range lot.Members {
			s.guide.Learn(member, class)
		}
	}
	if lot.Class == Outside {
		return
	}
	size := s.Size(lot.Members[len(lot.Members)-1])
	evidence.Cases += lot.Cases
	evidence.Sizes.include(size)
	i := slices.IndexFunc(evidence.Coverage, func(c Coverage) bool { return c.Class == s.classes[class] })
	if i < 0 {
		i, evidence.Coverage = len(evidence.Coverage), append(evidence.Coverage, Coverage{Class: s.classes[class]})
	}
	evidence.Coverage[i].Drawn += int(lot.Cases)
	evidence.Coverage[i].Largest = max(evidence.Coverage[i].Largest, size)
}

// number returns the number of the named class, and assigns one if the class is new.
func (s *steering[V]) number(name string) int {
	named := len(s.classes)
	if slices.Contains(s.classes, Outside) {
		named--
	}
	if name != Outside && named >= mostClasses-1 && !slices.Contains(s.classes, name) {
		name = otherClasses
	}
	if class := slices.Index(s.classes, name); class >= 0 {
		return class
	}
	s.classes = append(s.classes, name)
	return len(s.classes) - 1
}

// met returns the classes of the cases that held.
func (s *steering[V]) met() []string {
	return slices.DeleteFunc(slices.Clone(s.classes), func(class string) bool { return class == Outside })
}
