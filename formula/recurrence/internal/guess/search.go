// Package guess looks for a linear recurrence in the terms of a sequence, and weighs the
// evidence for it.
//
// Package relation proposes equations (search.go). Each is tested on all the terms in exact
// arithmetic (fit.go) and judged by what could have happened by chance (support.go). The
// judgement rests on that test alone, so a fault in the search can lose a recurrence, but
// cannot make a false one pass.
package guess

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/recurrence/internal/relation"
	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
)

// The limits of the search.
const (
	maxConstantOrder = 5000
	maxDegree        = 30  // of the coefficients, and of the free term
	maxUnknowns      = 700 // of any other recurrence, without those of its free term

	// window is how many terms a pass looks at. The rest only test what it finds.
	window = 4 * maxConstantOrder
)

// A sequence is terms with the index of the first. A position counts terms from 0.
type sequence struct {
	ring
	first int
	terms []*big.Int
}

func newSequence(first int, terms []*big.Int, modulus uint64) sequence {
	r := newRing(modulus)
	return sequence{r, first, apply(terms, r.reduce)}
}

func (s sequence) prefix(count int) sequence { return sequence{s.ring, s.first, s.terms[:count]} }

func (s sequence) last() int { return s.first + len(s.terms) - 1 }

func (s sequence) leadingZeros() int {
	if position := slices.IndexFunc(s.terms, isNonzero); position >= 0 {
		return position
	}
	return len(s.terms)
}

// A pass is the terms in the order in which they are searched. A relation must hold from the
// start of a pass, so the backward pass is not put off by irregular first terms, nor the forward
// pass by wrong last ones.
type pass struct {
	terms    []*big.Int
	origin   int // the index of terms[0]
	backward bool
}

func (p pass) index(position int) int {
	if p.backward {
		return p.origin - position
	}
	return p.origin + position
}

// A search holds the best of what has been found.
type search struct {
	sequence
	best  *fit // the simplest that is well supported
	weak  []*fit
	lapse *lapse // the one that held for longest

	tried    []equation
	rivals   rivals
	surplus  int                // the largest of a relation that was tried in this pass
	ruledOut [maxDegree + 1]int // for each degree, how many orders from 0 on
}

// backward returns the pass over the last terms.
func (s sequence) backward(count int) pass {
	p := pass{slices.Clone(s.terms[len(s.terms)-count:]), s.last(), true}
	slices.Reverse(p.terms)
	return p
}

func (s *search) run(ctx context.Context) error {
	size := min(window, len(s.terms))
	if err := s.runPass(ctx, s.backward(size)); err != nil || s.best != nil {
		return err
	}
	return s.runPass(ctx, pass{s.terms[:size], s.first, false})
}

// runPass tries constant coefficients first, and is content with them, since they go furthest.
func (s *search) runPass(ctx context.Context, p pass) error {
	s.surplus = math.MinInt
	if err := s.tryFamilies(ctx, p, s.families(len(p.terms), 0, 0)); err != nil || s.best != nil {
		return err
	}
	return s.tryFamilies(ctx, p, s.families(len(p.terms), 1, maxDegree))
}

// constantForm returns a recurrence with constant coefficients for the terms that f gives, or nil.
// There may be one that the supplied terms are too few to support, so it looks in those that follow.
func (f *fit) constantForm(ctx context.Context) (*fit, error) {
	const maxOrder = 120
	next, _ := f.following(4 * maxOrder)
	if len(next) < 4*maxOrder {
		return nil, nil
	}
	s := &search{sequence: sequence{f.ring, f.first, slices.Concat(f.terms, next)}, surplus: math.MinInt}
	err := s.tryFamilies(ctx, s.backward(len(next)), []relation.Family{{Unknowns: maxOrder + 1}})
	return s.best, err
}

// families returns the families with degrees low..high that count terms can tell anything about.
func (r ring) families(count, low, high int) (list []relation.Family) {
	for degree := low; degree <= high; degree++ {
		for free := range min(maxDegree+2, count-2*degree) {
			family := relation.Family{Degree: degree, Free: free, Unknowns: maxUnknowns}
			if degree == 0 && free == 0 {
				family.Unknowns = maxConstantOrder + 1
			}
			if r.hasFactorial(max(degree, free)) && isWorthSearching(family, count) {
				list = append(list, family)
			}
		}
	}
	return list
}

// isWorthSearching thins out the sizes of the free term. A long one covers the shorter ones too,
// at the cost of an equation for each coefficient, and that matters only where terms are scarce.
func isWorthSearching(f relation.Family, count int) bool {
	switch {
	case f.Free == 0 || f.Free == f.Degree+4:
		return true
	case count > 150:
		return f.Free == maxDegree+1
	default:
		return f.Degree == 0 || f.Free < 4 || f.Free == f.Degree+1 || f.Degree <= 2 && f.Free%8 == 7
	}
}

// tryFamilies searches the families on all cores, and then considers their relations from the
// smallest on, until none can be simpler than the best.
func (s *search) tryFamilies(ctx context.Context, p pass, list []relation.Family) error {
	outcomes, err := searchAll(ctx, relation.NewSequence(p.terms, s.characteristic()), list)
	if err != nil {
		return err
	}
	var relations []relation.Relation
	for i, outcome := range outcomes {
		relations = append(relations, outcome.Relations...)
		if family := list[i]; family.Free == 0 {
			s.ruledOut[family.Degree] = max(s.ruledOut[family.Degree], outcome.RuledOut)
		}
	}
	size := func(r relation.Relation) int { return (r.Order+1)*(r.Family.Degree+1) - 1 }
	slices.SortStableFunc(relations, func(a, b relation.Relation) int { return cmp.Compare(size(a), size(b)) })
	for _, r := range relations {
		if s.best != nil && size(r) > s.best.unknowns {
			break
		}
		if s.isRedundant(r) {
			continue
		}
		s.surplus = max(s.surplus, r.Surplus)
		coefficients, err := r.Lift(ctx)
		if err != nil {
			return err
		}
		if err := s.consider(ctx, s.equationOf(p, coefficients, r.Family.Free)); err != nil {
			return err
		}
	}
	return nil
}

// isRedundant reports whether the relation can be left unlifted, in view of smaller ones.
func (s *search) isRedundant(r relation.Relation) bool {
	if s.best == nil {
		return r.Surplus <= s.surplus // it reaches further, if at all, only by spending unknowns
	}
	isBestAgain := r.Order == s.best.order() && r.Family.Degree == s.best.degree() // with a longer free term
	return isBestAgain || r.Reach+fewTerms < min(window, len(s.terms)-s.best.irregular)
}

func searchAll(ctx context.Context, reduced *relation.Sequence, list []relation.Family) ([]relation.Outcome, error) {
	task := progress.Start(ctx, "looking for a recurrence", uint64(len(list)))
	defer task.Done()
	outcomes := make([]relation.Outcome, len(list))
	err := parallel.For(ctx, len(list), func(i int) (err error) {
		defer task.Add(1)
		outcomes[i], err = reduced.Search(ctx, list[i])
		return err
	})
	return outcomes, err
}

// consider tests the equation, and keeps it wherever it beats what was found before.
func (s *search) consider(ctx context.Context, e equation) error {
	if slices.ContainsFunc(s.tried, e.equal) || s.best != nil && s.failsBeforeWindow(e) {
		return nil
	}
	s.tried = append(s.tried, e)
	trials, err := s.try(ctx, e)
	if err != nil {
		return err
	}
	if l := findLapse(e, s.sequence, trials, s.rivals); l != nil && l.outlasts(s.lapse) {
		s.lapse = l
	}
	f := newFit(e, s.sequence, trials, s.rivals)
	s.rivals = s.rivals.with(f.unknowns, trials)
	switch {
	case !f.isGuess():
		return nil
	case f.isWellSupported():
		if f.isSimplerThan(s.best) {
			s.best = f
		}
	default:
		s.weak = append(s.weak, f)
	}
	if s.isDifference(e) {
		return s.consider(ctx, s.polynomialThrough(f.order()))
	}
	return nil
}
