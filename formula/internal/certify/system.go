package certify

import (
	"context"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
)

// A System is a derivation whose rules were checked. Each gives its symbol at j+1, for every j of a range.
type System struct {
	rules     holonomic.System
	from      hyper.Threshold
	except    []int64
	lookahead int64 // a value or rule of the derivation at j rests on the facts at j, ..., j + lookahead

	// Facts has the range of each fact that the derivation uses.
	Facts map[*holonomic.Fact]Range
}

// NewSystem checks the facts of a derivation, and that the rules of their symbols follow from them.
func NewSystem(ctx context.Context, d holonomic.Derivation) (*System, error) {
	s := &System{rules: d.System, lookahead: int64(d.Shifts), Facts: map[*holonomic.Fact]Range{}}
	for symbol, m := range d.Meanings {
		if m.Fact == nil {
			continue
		}
		if _, isChecked := s.Facts[m.Fact]; !isChecked {
			valid, err := Fact(ctx, m.Fact)
			if err != nil {
				return nil, err
			}
			s.Facts[m.Fact] = valid
		}
		if next, ok := s.next(d.Meanings, symbol); !ok || !next.Equal(d.System[symbol]) {
			return nil, rejected("a rule does not follow from its recurrence")
		}
	}
	poles, err := rootsOf(ctx, denominators(slices.Concat(d.System...))...)
	s.except = append(s.except, poles...)
	return s, err
}

// next returns the value at j+1 of a symbol that is f(Step*j + Shift), for the sequence f of a fact.
// It starts from the run of symbols that are the neighbours of that term, and goes on by the recurrence.
func (s *System) next(meanings []holonomic.Meaning, symbol int) (holonomic.Polynomial, bool) {
	m := meanings[symbol]
	isInRun := func(i int) bool {
		return 0 <= i && i < len(meanings) &&
			meanings[i].Fact == m.Fact && meanings[i].Step == m.Step && meanings[i].Shift == m.Shift+int64(i-symbol)
	}
	l, valid := m.Fact.Operator, s.Facts[m.Fact]
	first, length := symbol, max(1, l.Order())
	for isInRun(first - 1) {
		first--
	}
	first += (symbol - first) / length * length // two runs may lie side by side
	var terms []holonomic.Polynomial            // f from the first of the run on
	for i := first; isInRun(i) && len(terms) < length; i++ {
		terms = append(terms, holonomic.Only(i))
	}
	if m.Step < 1 || len(terms) < l.Order() {
		return nil, false
	}
	wanted := symbol - first + int(m.Step)
	for len(terms) <= wanted {
		low := len(terms) - l.Order()
		n := hyper.Linear{N: m.Step, C: meanings[first].Shift + int64(low)} // where the recurrence is used
		s.from.Natural(n.Plus(-valid.From))
		for _, e := range valid.Except {
			if (e-n.C)%n.N == 0 {
				s.except = append(s.except, (e-n.C)/n.N)
			}
		}
		var term holonomic.Polynomial
		index := poly.Of(n.C, n.N)
		for i, c := range l[:l.Order()] {
			term = term.Add(terms[low+i].Scale(poly.NewRatio(c.Compose(index).Neg(), l.Lead().Compose(index))))
		}
		terms = append(terms, term)
	}
	return terms[wanted], true
}

func denominators(terms []holonomic.Term) (all []poly.Poly) {
	for _, t := range terms {
		all = append(all, t.Coefficient.Below)
	}
	return all
}

// Governs returns a range of j on which the operator governs the sequence that a polynomial stands for.
func (s *System) Governs(ctx context.Context, l holonomic.Operator, p holonomic.Polynomial) (Range, error) {
	if !isOperator(l) {
		return Range{}, rejected("a recurrence has no leading coefficient")
	}
	poles, err := rootsOf(ctx, denominators(p)...)
	if err != nil {
		return Range{}, err
	}
	var total holonomic.Polynomial
	for i, c := range l {
		if err := ctx.Err(); err != nil {
			return Range{}, err
		} else if i > 0 {
			p = s.shift(p)
		}
		total = total.Add(p.Scale(c.Ratio()))
	}
	if len(total) > 0 {
		return Range{}, rejected("a formula does not satisfy its recurrence")
	}
	// The identity at j uses p and the rules at j, ..., j+r, which must have no pole.
	except, err := hyper.Roots(ctx, l.Lead())
	for _, pole := range slices.Concat(poles, s.except) {
		for j := pole - int64(l.Order()) - s.lookahead; j <= pole; j++ {
			except = append(except, j)
		}
	}
	return newRange(s.from, except), err
}

// shift returns the polynomial whose value at j is that of p at j+1.
func (s *System) shift(p holonomic.Polynomial) holonomic.Polynomial {
	var terms []holonomic.Term
	for _, t := range p {
		product := holonomic.Rational(t.Coefficient.Shift(big.NewInt(1)))
		for _, y := range t.Monomial {
			for range y.Exponent {
				product = product.Mul(s.rules[y.Symbol])
			}
		}
		terms = append(terms, product...)
	}
	return holonomic.Sum(terms...)
}
