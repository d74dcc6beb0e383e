package guess

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/recurrence/internal/relation"
)

// A Report is the result of a search. Package recurrence documents its fields.
type Report struct {
	Formula       string
	Coefficients  []poly.Poly
	Start         []*big.Int
	WellSupported bool
	Spare         int
	Next          []*big.Int
	Evidence      []string
}

// Find looks for a recurrence in the terms a(first), a(first+1), ..., of which there is at least
// one. The modulus is a prime, or 0 for exact terms.
func Find(ctx context.Context, first int, terms []*big.Int, modulus uint64) (Report, error) {
	s := &search{sequence: newSequence(first, terms, modulus)}
	if err := s.run(ctx); err != nil {
		return Report{}, err
	}
	found := cmp.Or(s.best, s.bestWeak())
	if found == nil {
		return Report{Evidence: s.describeNone()}, nil
	}
	shown, evidence := found, s.describe(found)
	if found.degree() > 0 {
		constant, err := found.constantForm(ctx)
		if err != nil {
			return Report{}, err
		}
		if constant != nil {
			shown = constant
			evidence = append(evidence, "That is the evidence for "+found.formula(),
				fmt.Sprintf("The first line goes further, and gives the same terms up to n = %d at least.", constant.last()))
		}
	}
	shown.next = found.next
	consequences, err := shown.consequences(ctx)
	evidence = append(evidence, consequences...)
	if s.lapse != nil && s.lapse.before.equal(found.equation) {
		evidence = append(evidence, s.lapse.describe("It also", s.sequence)...)
	}
	r := shown.recurrence()
	r.Formula, r.Next, r.Evidence = shown.formula(), found.next, evidence
	r.WellSupported, r.Spare = found.isWellSupported(), found.spare
	return r, err
}

// recurrence returns a report that has only the fit's recurrence, with no added term.
func (f *fit) recurrence() Report {
	l := f.homogeneous()
	l = l.Shift(int64(-l.Order()))
	slices.Reverse(l)
	return Report{Coefficients: l, Start: f.startingValues()}
}

// bestWeak returns the weak guess that takes the fewest numbers from the terms, or nil. A starting
// value that its order does not ask for counts twice.
func (s *search) bestWeak() (best *fit) {
	cost := func(f *fit) int { return f.unknowns + f.start + f.extraStart() }
	for _, f := range s.weak {
		if !s.lapse.explains(f) && (best == nil || cost(f) < cost(best)) {
			best = f
		}
	}
	return best
}

func (s *search) describe(f *fit) []string {
	verdict := fmt.Sprintf("A guess, and well supported. It gives %s.", s.extent())
	if !f.isWellSupported() {
		verdict = fmt.Sprintf("A weak guess. It gives %s, but %s.", s.extent(), f.doubt)
	}
	return []string{verdict, fmt.Sprintf("%s: %s, and %s that could have failed, %d to spare.",
		f.shape(), count(f.unknowns, "unknown"), count(f.equations, "equation"), f.spare)}
}

// consequences returns the generating function, the next terms, and where the terms end.
func (f *fit) consequences(ctx context.Context) (lines []string, err error) {
	if f.degree() == 0 && f.first >= 0 {
		fraction, err := f.generatingFunction(ctx)
		if err != nil {
			return nil, err
		}
		lines = append(lines, "G.f.: "+fraction+f.end())
	}
	if next := f.nextTerms(); next != "" {
		lines = append(lines, next)
	}
	if !f.isExact() && f.operator.Lead().Degree() > 0 {
		return append(lines, "It ends at the first n for which the leading coefficient is a multiple of the modulus."), nil
	}
	lead := f.operator.Lead().Shift(number(f.last() - f.order()))
	for _, distance := range lead.SignChanges() {
		if lead.At(distance).Sign() == 0 {
			n := new(big.Int).Add(distance, number(f.last()))
			lines = append(lines, fmt.Sprintf("The leading coefficient vanishes at n = %v, so that term needs a value of its own.", n))
		}
	}
	return lines, nil
}

func (s *search) describeNone() []string {
	lines := []string{fmt.Sprintf("No recurrence was found for %s.", s.extent())}
	if s.leadingZeros() == len(s.terms) {
		return append(lines, "Zeros fit every recurrence, so they are evidence for none.")
	}
	if s.lapse != nil {
		lines = append(lines, s.lapse.describe(s.lapse.before.text(), s.sequence)...)
	}
	var shapes []string
	for _, degree := range []int{0, 1, 2, 3, 5, 8, 12, 20, maxDegree} {
		if order := s.ruledOut[degree] - 1; order >= 1 {
			shapes = append(shapes, fmt.Sprintf("  %s, order <= %d%s", coefficientsOf(degree), order, s.furtherReach(order+1, degree)))
		}
	}
	if len(shapes) == 0 {
		supported, weak := s.termsFor(1, 0)
		return append(lines, "They rule out no shape.",
			fmt.Sprintf("Even the simplest needs %d terms that are not zero, or %d for a weak guess.", supported, weak))
	}
	return append(append(lines, "Ruled out, on all the terms:"), shapes...)
}

// furtherReach says what it would take to support a recurrence of the shape.
func (s *search) furtherReach(order, degree int) string {
	if degree == 0 && order > maxConstantOrder || degree > 0 && (order+1)*(degree+1) > maxUnknowns {
		return ", which is the limit"
	}
	supported, weak := s.termsFor(order, degree)
	if supported <= len(s.terms) {
		return ""
	}
	reach := fmt.Sprintf("; %s would reach order %d", count(supported-len(s.terms), "more term"), order)
	if len(s.terms) < weak && weak < supported {
		reach += fmt.Sprintf(", and %d could give a weak guess", weak-len(s.terms))
	}
	return reach
}

// termsFor returns how many terms leave a recurrence of the shape enough spare equations to be
// well supported, and to be found at all.
func (r ring) termsFor(order, degree int) (supported, weak int) {
	coefficients := (order + 1) * (degree + 1)
	fixing := order + coefficients - 1
	fewest := relation.FewestSpare(coefficients)
	return fixing + max(fewest, spareByPersistence, r.spareByModulus()), fixing + fewest
}

// describe tells of the lapse in the whole sequence s. The subject stands for its equation.
func (l *lapse) describe(subject string, s sequence) []string {
	f := l.before
	n := f.last() + 1
	failure := fmt.Sprintf("It fails at n = %d", n)
	if len(f.next) > 0 {
		failure += fmt.Sprintf(", where it gives %v and the term is %v", f.next[0], s.terms[n-s.first])
	}
	remark := "The terms from there on may be wrong, or the pattern may end."
	if l.recovers {
		remark = "It holds again soon after, so that term may be wrong."
	} else if n == s.last() {
		remark = "That last term may be wrong, or the pattern may end."
	}
	return []string{
		fmt.Sprintf("%s holds for n = %d..%d, with %s.", subject, f.first+f.start, f.last(), count(f.spare, "spare equation")),
		failure + ".", remark,
	}
}

func (s sequence) extent() string {
	if len(s.terms) == 1 {
		return fmt.Sprintf("the one term, a(%d)", s.first)
	}
	return fmt.Sprintf("the %d terms a(%d)..a(%d)", len(s.terms), s.first, s.last())
}

func (f *fit) shape() string {
	if f.isPolynomial() {
		return fmt.Sprintf("A polynomial of degree %d", max(0, f.added.Degree()))
	}
	shape := fmt.Sprintf("Order %d, %s", f.order(), coefficientsOf(f.degree()))
	if len(f.added) > 0 {
		shape += ", a free term"
	}
	return shape
}

func coefficientsOf(degree int) string {
	if degree == 0 {
		return "constant coefficients"
	}
	return fmt.Sprintf("degree %d", degree)
}

// nextTerms lists as many of the next terms as fit on a line, or returns "" if none does.
func (f *fit) nextTerms() string {
	const most, room = 5, 250 // terms, and bits for all of them
	var terms []string
	bits := 0
	for _, term := range f.next[:min(most, len(f.next))] {
		if bits += term.BitLen(); bits <= room {
			terms = append(terms, term.String())
		}
	}
	if len(terms) == 0 {
		return ""
	}
	return "It goes on with " + strings.Join(terms, ", ") + "."
}

// count returns, say, "1 term" or "2 terms".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
