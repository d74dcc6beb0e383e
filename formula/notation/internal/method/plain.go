package method

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"sync"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/internal/limit"
)

// These are amounts of work: one that nobody notices, and one that is worth a short wait.
const (
	slightWork   = 20_000_000
	moderateWork = evaluate.MaxWork / 10
)

// plain computes each term in full, and reduces it afterwards.
func plain(d *evaluate.Definition, digits func(n float64) float64) *Method {
	const near = 10_000 // up to here, the estimate would take longer than most terms do
	return &Method{
		Name: "plain", How: "the formula as it is written, in exact arithmetic",
		reach: "terms of up to 10^7 digits" + steps(d),
		refuse: func(n *big.Int, _ uint64) error {
			if index, _ := n.Float64(); index > near && digits(min(index, math.MaxFloat64)) > 2*evaluate.MaxDigits {
				return limit.Errorf("the exact term would have more than 10^7 digits")
			}
			return refuseSteps(d, n)
		},
		terms: within(d, evaluate.MaxWork),
	}
}

// within returns the plain terms, with a limit of work for each.
func within(d *evaluate.Definition, work int64) func(ctx context.Context, from, to *big.Int, modulus uint64) stream {
	return func(ctx context.Context, from, _ *big.Int, modulus uint64) stream {
		return d.Terms(ctx, from, evaluate.Plan{Work: work, Modulus: modulus})
	}
}

func steps(d *evaluate.Definition) string {
	const work = " that take about half a minute at most"
	if last := d.Last(); last != nil {
		return fmt.Sprintf("%s, for n <= %v", work, last)
	}
	return work
}

func refuseSteps(d *evaluate.Definition, n *big.Int) error {
	if last := d.Last(); last != nil && n.Cmp(last) > 0 {
		return limit.Errorf("it computes every earlier term, and reaches only n = %v", last)
	}
	return nil
}

// stepwise reduces each sum, product and power at once. It has the reach of plain, but its terms do not grow.
// It hands over to plain for exact terms, and where a part of the formula is no integer.
func stepwise(d *evaluate.Definition, plain *Method) *Method {
	return &Method{
		Name: "stepwise", How: "the formula as it is written, reduced at each step", reach: "residues" + steps(d),
		refuse: func(n *big.Int, modulus uint64) error {
			if modulus == 0 {
				return plain.Refuse(n, modulus)
			}
			return refuseSteps(d, n)
		},
		terms: func(ctx context.Context, from, _ *big.Int, modulus uint64) stream {
			residues := d.Terms(ctx, from, evaluate.Plan{Work: evaluate.MaxWork, Modulus: modulus, IsStepwise: true})
			return orElse(from, residues, func(n *big.Int, cause error) stream {
				if errors.Is(cause, evaluate.ErrNoResidue) && d.Line.Modulus == nil {
					return plain.From(ctx, n, modulus)
				}
				return failing(cause)
			})
		},
	}
}

// Digits returns a function that estimates the length of a term from the growth of the first ones. It computes
// them when it is first called, with little work. If that is too little, its estimate is 0.
func Digits(d *evaluate.Definition) func(n float64) float64 {
	const (
		sample = 128
		work   = 1_000_000 // for each term
	)
	longest := sync.OnceValue(func() (digits []float64) { // of the terms so far
		most := 1.0
		for term, err := range d.Terms(context.Background(), big.NewInt(d.First), evaluate.Plan{Work: work}) {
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
