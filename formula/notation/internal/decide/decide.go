// Package decide proves or refutes that two formulas agree at every n.
//
// It has the formulas translated, has a recurrence found for their difference, and has package certify check it.
// That leaves finitely many terms, which the plain evaluator compares. A failed search never refutes.
package decide

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/summand"
	"example.com/openchess.git/internal/limit"
)

// A Proof is all that was found out about a claim. Its First is the first index that both sides define.
// The claim is proved if there is neither a Failure nor an Obstacle.
type Proof struct {
	Claim
	Failure  *Row  // the first
	Obstacle error // why it is not proved, if it is not refuted either

	// From, if set, is the index from which the sides are proved equal, by the Classes and the Rows.
	From    *int64
	Classes []Class
	Rows    []Row // the terms that were compared, or the first of them
	Count   int64 // how many were compared
	Last    int64 // the last index that was compared
}

// A Row has the values of both sides at one index.
type Row struct {
	N           int64
	Left, Right exact.Number
}

// These bound a decision.
const (
	mostRows      = 40          // that are kept
	mostDense     = 2_000_000   // terms in a row that a proof may leave to be compared
	mostUndefined = 200         // indices in a row at which a side has no value
	mostLater     = 50          // indices after a failure, among which a run of equal terms is looked for
	searchWork    = 200_000_000 // for a counterexample where there is no proof
	laterWork     = 200_000_000 // for proving a claim from a later index on, once it has failed
)

// Decide counts its work on the meter. With search, it takes a little more to look for a counterexample
// where it finds no proof.
func Decide(ctx context.Context, claim Claim, meter *exact.Meter, search bool) *Proof {
	d := decision{Proof: &Proof{Claim: claim}, meter: meter, sides: newSamplers(claim, meter)}
	if d.Obstacle = d.enterRange(); d.Obstacle != nil {
		return d.Proof
	}
	if d.skipUndefined(); search {
		d.testFirstTerms()
	}
	if d.Failure != nil {
		meter.Allow(laterWork)
	}
	classes, err := Classes(ctx, d.Claim, meter)
	for i := 0; err == nil && i < len(classes); i++ {
		err = d.test(classes[i])
	}
	if err == nil {
		d.Classes = classes
		d.compare(needed(classes, d.First))
		return d.Proof
	}
	if search && d.Failure == nil {
		work := int64(searchWork)
		if errors.Is(err, summand.ErrNested) {
			work /= 20
		}
		d.sides = newSamplers(claim, meter)
		meter.Allow(work)
		d.compare(plan{until: math.MaxInt64, isSearch: true})
	}
	if d.Failure == nil && (d.Obstacle == nil || errors.Is(d.Obstacle, limit.Err)) {
		d.Obstacle = err
	}
	return d.Proof
}

type decision struct {
	*Proof
	meter *exact.Meter
	sides [2]sampler
}

// enterRange moves the first index to where the claim's condition holds, so that no proof is about nothing.
func (d decision) enterRange() error {
	const most = 100_000
	if d.When == nil {
		return nil
	}
	condition := d.Left
	condition.Tree = d.When
	holds := valuesOf(condition, termsOf(condition.Definition, d.meter), d.meter)
	for n := d.First; n <= d.First+most; n++ {
		if value, err := holds(n); err != nil || !value.IsZero() {
			d.First = n
			return err
		}
	}
	return fmt.Errorf("its range has no index from %d to %d", d.First, d.First+most)
}

func (d decision) skipUndefined() {
	for n := d.First; n < d.First+mostUndefined; n++ {
		isDefined := true
		for i, side := range [...]Side{d.Left, d.Right} {
			if err := d.meter.Run(func() { d.sides[i](n) }); errors.Is(err, exact.ErrUndefined) && !side.HasRange {
				isDefined = false
			}
		}
		if isDefined {
			d.First = n
			return
		}
	}
}

// testFirstTerms looks for a failure among them, as far as they are cheap.
func (d decision) testFirstTerms() {
	const most, work = 200, 5_000_000
	for n, before := d.First, d.meter.Left(); n < d.First+most && before-d.meter.Left() < work; n++ {
		if isEqual, _ := d.compareAt(n); !isEqual { // an obstacle will be met again
			return
		}
	}
}

// A plan says which terms to compare: all below an index, and some beyond.
type plan struct {
	until    int64
	beyond   []int64 // in rising order
	span     int64   // a term that is not in the plan is equal if those that lie at most this far before it are
	isSearch bool
}

// needed returns the terms that the recurrences of the difference do not give.
func needed(classes []Class, first int64) plan {
	p := plan{until: first + 1}
	for _, c := range classes {
		order := int64(c.Difference.Operator.Order())
		p.until, p.span = max(p.until, c.Index(c.Difference.From+order-1)+1), max(p.span, order*c.Stride)
		for _, j := range c.Difference.Except {
			p.beyond = append(p.beyond, c.Index(j+order))
		}
	}
	slices.Sort(p.beyond)
	return p
}

// compare follows a plan. After a term that is not equal, it goes on until enough in a row are.
func (d decision) compare(p plan) {
	from, giveUp := d.First, int64(math.MaxInt64)
	d.Rows, d.Count = nil, 0
	for n := d.First; n < giveUp; n++ {
		if n >= p.until {
			i, _ := slices.BinarySearch(p.beyond, n)
			if i == len(p.beyond) {
				d.From = &from
				return
			}
			n = p.beyond[i]
		}
		isEqual, err := d.compareAt(n)
		if isEqual {
			continue
		}
		if d.Failure != nil {
			d.Obstacle = nil
		} else if d.Obstacle == nil {
			d.Obstacle = err
		}
		if p.isSearch || err != nil && !errors.Is(err, exact.ErrUndefined) {
			return
		}
		if from == d.First {
			giveUp = max(n, p.until) + p.span + mostLater
			d.meter.Allow(min(d.meter.Left(), laterWork))
		}
		from, p.until = n+1, max(p.until, n+p.span+1)
	}
}

func (d decision) compareAt(n int64) (isEqual bool, err error) {
	var row Row
	err = d.meter.Run(func() {
		row = Row{n, d.sides[0](n), d.sides[1](n)}
		isEqual = d.meter.Equal(row.Left, row.Right)
	})
	if err != nil {
		return false, fmt.Errorf("at n = %d, %w", n, err)
	}
	if d.Count, d.Last = d.Count+1, n; len(d.Rows) < mostRows {
		d.Rows = append(d.Rows, row)
	}
	if !isEqual && d.Failure == nil {
		d.Failure = &row
	}
	return isEqual, nil
}
