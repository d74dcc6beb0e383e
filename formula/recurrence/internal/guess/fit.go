package guess

import (
	"context"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
)

// A trial is what became of an equation at one index.
type trial uint8

const (
	failed   trial = iota // or the terms that it needs are not given
	idle                  // it holds, but so would any coefficients: its terms are all zero
	held                  // it holds, and gives the term
	singular              // it holds, but gives no term: the leading coefficient is zero
)

// try tests the equation at every index, in exact arithmetic.
func (s sequence) try(ctx context.Context, e equation) ([]trial, error) {
	leftSide, err := s.leftSides(ctx, e)
	if err != nil {
		return nil, err
	}
	trials, order := make([]trial, len(s.terms)), e.order()
	count := len(trials) - order
	task := progress.Start(ctx, "testing a recurrence", uint64(count))
	defer task.Done()
	err = parallel.For(ctx, count, func(i int) error {
		trials[order+i] = s.judge(e, i, leftSide(i))
		task.Add(1)
		return nil
	})
	return trials, err
}

// leftSide returns the operator's value on the terms from the position on.
func (s sequence) leftSide(l holonomic.Operator, position int) *big.Int {
	return combine(l, s.first+position, s.terms[position:][:len(l)])
}

// leftSides returns [sequence.leftSide] as a function of the position. For residues and constant
// coefficients, one product of polynomials gives it at every position.
func (s sequence) leftSides(ctx context.Context, e equation) (func(int) *big.Int, error) {
	if s.isExact() || e.degree() > 0 {
		return func(position int) *big.Int { return s.leftSide(e.operator, position) }, nil
	}
	product, err := s.lowProduct(ctx, reciprocal(e.operator), s.terms)
	return func(position int) *big.Int { return product.Coefficient(position + e.order()) }, err
}

// failsBeforeWindow is a quick test for a very long input. An equation that was bent to fit the
// last terms fails soon before them, where one that is well supported still holds.
func (s sequence) failsBeforeWindow(e equation) bool {
	end := len(s.terms) - window
	for position := end; position > max(end-window, len(s.terms)/2); position-- {
		if from := position - e.order(); s.judge(e, from, s.leftSide(e.operator, from)) == failed {
			return true
		}
	}
	return false
}

// judge returns the trial of the equation on the terms from the position on, given its left side.
func (s sequence) judge(e equation, position int, left *big.Int) trial {
	l, n := e.operator, s.first+position
	if !s.isZero(new(big.Int).Sub(left, e.added.At(number(n)))) {
		return failed
	}
	if s.isZero(l.Lead().At(number(n))) {
		return singular
	}
	for i, c := range l {
		if len(e.added) > 0 || len(c) > 0 && isNonzero(s.terms[position+i]) {
			return held
		}
	}
	return idle
}

// A fit is an equation with the evidence for it, which comes from the terms after its last failure.
type fit struct {
	equation
	sequence

	start     int // how many terms must be given, as it fails or is singular at the last of them
	irregular int // how many terms must be dropped from the front for it to hold throughout
	unknowns  int // the coefficients that were free to choose
	equations int // those after the last failure that could have failed
	spare     int // the equations that were not needed to fix the unknowns

	next       []*big.Int // the terms that follow, as far as they are integers
	fractional bool       // whether a fraction comes after them
	doubt      string     // why it is weak; empty if it is well supported
}

// startingValues returns the terms that the equation needs once it is homogeneous.
func (f *fit) startingValues() []*big.Int { return slices.Clone(f.terms[:f.start+len(f.added)]) }

// newFit weighs the trials of the equation, one for each term.
func newFit(e equation, s sequence, trials []trial, others rivals) *fit {
	f := &fit{equation: e, sequence: s}
	var tested []int // the positions of the equations that count
	for position, trial := range trials {
		switch trial {
		case failed:
			f.start, f.irregular, tested = position+1, position+1-f.order(), tested[:0]
		case singular:
			f.start, tested = position+1, append(tested, position)
		case held:
			tested = append(tested, position)
		case idle:
		}
	}
	f.equations = len(tested)
	f.unknowns = (f.order()/f.stride(tested)+1)*(f.degree()+1) - 1 + len(e.added)
	// A singular index lets in any term, even a wrong one. So the spare equations must come after
	// it and, unless it is among the first few, so must those that fix the unknowns.
	before, _ := slices.BinarySearch(tested, f.start)
	if f.extraStart()-f.leadingZeros() > fewTerms {
		f.equations, before = f.equations-before, 0
	}
	f.spare = f.equations - max(f.unknowns, before)
	if f.spare > 0 {
		f.extend()
		f.doubt = f.findDoubt(others.unexplained(tested[len(tested)-f.spare:], f.unknowns))
	}
	return f
}

// stride returns the largest k for which the equation speaks only of every k-th term, as it does
// with k = 2 for 1, 0, 2, 0, 6, 0, 20. The coefficients of the other terms are no unknowns.
func (f *fit) stride(tested []int) int {
	var stride uint64
	for i, c := range f.operator {
		if len(c) > 0 {
			stride = factor.GCD(stride, uint64(i))
		}
	}
	for _, position := range tested {
		stride = factor.GCD(stride, uint64(position-tested[0]))
	}
	return max(int(stride), 1)
}

// extraStart returns how many more starting values it has than its order asks for.
func (f *fit) extraStart() int { return f.start - f.order() }

// isGuess reports whether the fit is worth showing: it has some evidence, and holds on most of
// the terms. One that goes on with fractions is nearly always an accident, so it needs more.
func (f *fit) isGuess() bool {
	if f.fractional && f.spare <= f.unknowns {
		return false
	}
	return f.spare > 0 && 2*f.irregular <= len(f.terms)+f.leadingZeros()
}

func (f *fit) isWellSupported() bool { return f.isGuess() && f.doubt == "" }

// isSimplerThan orders fits by preference: a polynomial, and then the fewest unknowns. Among
// equals it prefers constant coefficients, and then the shorter free term.
func (f *fit) isSimplerThan(g *fit) bool {
	if g == nil || f.isPolynomial() != g.isPolynomial() {
		return g == nil || f.isPolynomial()
	}
	return slices.Compare([]int{f.unknowns, f.degree(), len(f.added)}, []int{g.unknowns, g.degree(), len(g.added)}) < 0
}
