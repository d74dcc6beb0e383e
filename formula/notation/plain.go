package notation

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"sync"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/internal/limit"
)

// plain computes each term in full, and reduces it afterwards.
type plain struct {
	definition *evaluate.Definition
	digits     func(n float64) float64
}

func (p plain) Reach() string { return "terms of up to 10^7 digits" + p.steps() }

func (p plain) steps() string {
	const work = " that take about half a minute at most"
	if last := p.definition.Last(); last != nil {
		return fmt.Sprintf("%s, for n <= %v", work, last)
	}
	return work
}

func (p plain) Refuse(n *big.Int, _ uint64) error {
	const near = 10_000 // up to here, the estimate would take longer than most terms do
	if index, _ := n.Float64(); index > near && p.digits(min(index, math.MaxFloat64)) > 2*evaluate.MaxDigits {
		return limit.Errorf("the exact term would have more than 10^7 digits")
	}
	return p.refuseSteps(n)
}

func (p plain) refuseSteps(n *big.Int) error {
	if last := p.definition.Last(); last != nil && n.Cmp(last) > 0 {
		return limit.Errorf("it computes every earlier term, and reaches only n = %v", last)
	}
	return nil
}

func (p plain) From(ctx context.Context, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	if modulus == 0 {
		return p.definition.TermsWithin(ctx, n, evaluate.MaxWork)
	}
	return p.definition.Reduced(ctx, n, modulus)
}

func reduced(terms iter.Seq2[*big.Int, error], modulus uint64) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		m := new(big.Int).SetUint64(modulus)
		for term, err := range terms {
			if err == nil && modulus != 0 {
				term = new(big.Int).Mod(term, m)
			}
			if !yield(term, err) {
				return
			}
		}
	}
}

// stepwise reduces each sum, product and power at once. It has the reach of plain, but its terms do not grow.
type stepwise struct{ plain }

func (s stepwise) Reach() string { return "residues" + s.steps() }

func (s stepwise) Refuse(n *big.Int, modulus uint64) error {
	if modulus == 0 {
		return s.plain.Refuse(n, modulus)
	}
	return s.refuseSteps(n)
}

// From hands over to the plain evaluator for exact terms, and where a part of the formula is no integer.
func (s stepwise) From(ctx context.Context, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	if modulus == 0 {
		return s.plain.From(ctx, n, modulus)
	}
	return func(yield func(*big.Int, error) bool) {
		next := new(big.Int).Set(n)
		for term, err := range s.definition.Residues(ctx, n, modulus) {
			if errors.Is(err, evaluate.ErrNoResidue) && s.definition.Line.Modulus == nil {
				s.plain.From(ctx, next, modulus)(yield)
				return
			}
			if !yield(term, err) {
				return
			}
			next.Add(next, big.NewInt(1))
		}
	}
}

// estimateDigits returns a function that continues the growth of the first terms. It computes
// them when it is first called, with little work. If that is too little, its estimate is 0.
func estimateDigits(d *evaluate.Definition) func(n float64) float64 {
	const (
		sample = 128
		work   = 1_000_000 // for each term
	)
	longest := sync.OnceValue(func() (digits []float64) { // of the terms so far
		most := 1.0
		for term, err := range d.TermsWithin(context.Background(), big.NewInt(d.First), work) {
			if err != nil || len(digits) > sample {
				break
			}
			most = max(most, float64(term.BitLen())*math.Log10(2))
			digits = append(digits, most)
		}
		return digits
	})
	return func(n float64) float64 {
		digits := longest()
		if len(digits) <= sample {
			return 0
		}
		if n -= float64(d.First); n <= sample {
			return digits[int(max(n, 0))]
		}
		early, late := digits[sample/2]-digits[sample/4], digits[sample]-digits[sample/2]
		if late <= 1.5*early+1 { // doubling n adds as many digits each time, as for a polynomial
			return digits[sample] + late*math.Log2(n/sample)
		}
		// The digits that each step adds are constant for a power, and grow like log n for a factorial.
		perStep, perDoubling := late/(sample/2), late/(sample/2)-early/(sample/4)
		return digits[sample] + (n-sample)*(perStep+max(0, perDoubling*math.Log2(n/(2*sample))))
	}
}
