package handout

import (
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/certify"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/reports"
)

// A page is the proof for one class of indices. It is written in n or, if there are several classes,
// in the t of n = Stride*t + residue. Either is j + offset.
type page struct {
	decide.Class
	n      index
	offset int64
	facts  []*holonomic.Fact
	own    []int  // the symbols in use that have no fact
	title  string // of the class, or ""
}

func newPage(c decide.Class, proof *decide.Proof) page {
	p := page{Class: c, n: index(variable(proof)), offset: hyper.FloorDiv(c.From, c.Stride)}
	if c.Stride > 1 {
		p.title = fmt.Sprintf("The case %s = %s", p.n, index("t").linear(hyper.Linear{N: c.Stride, C: c.From - c.Stride*p.offset}))
		p.n = "t"
	}
	for _, symbol := range slices.Sorted(slices.Values(c.System.Needed(c.Values...))) {
		if fact := c.Meanings[symbol].Fact; fact == nil {
			p.own = append(p.own, symbol)
		} else if !slices.Contains(p.facts, fact) {
			p.facts = append(p.facts, fact)
		}
	}
	return p
}

func (p page) sections() (blocks []reports.Block) {
	for _, fact := range p.facts {
		blocks = append(blocks, p.fact(fact))
	}
	if blocks = append(blocks, p.recurrences()); p.title != "" {
		return []reports.Block{reports.Section{Title: p.title, Blocks: blocks}}
	}
	return blocks
}

func (p page) name(fact *holonomic.Fact) string {
	return fmt.Sprint("f", 1+slices.Index(p.facts, fact))
}

func (p page) fact(fact *holonomic.Fact) reports.Section {
	f, n := p.name(fact), p.n
	valid := p.Facts[fact]
	valid = certify.Range{From: max(valid.From, fact.From), Except: valid.Except}
	recurrence := listing(n.applied(fact.Operator, f+"(%s)") + " = 0  " + n.where(valid, 0))
	var blocks []reports.Block
	if source, ok := p.Sources[fact]; ok {
		blocks = append(blocks, reports.Paragraph(p.origin(source)))
	}
	switch origin := fact.Origin.(type) {
	case hyper.Term:
		return reports.Section{Title: "The term " + f, Blocks: append(blocks,
			listing(fmt.Sprintf("%s(%s) = %s", f, n, n.term(origin))), reports.Paragraph("Its factors give"), recurrence)}
	case hyper.Telescoping:
		blocks = append(blocks, n.telescoping(f, origin)...)
		return reports.Section{Title: "The sum " + f, Blocks: append(blocks, recurrence)}
	default:
		return reports.Section{Title: "The coefficients " + f, Blocks: append(series(f, origin.(*holonomic.Series)), recurrence)}
	}
}

func (p page) origin(s decide.Source) string {
	text := "It comes from " + s.Tree.String()
	if s.Stride > 1 || s.Variable != string(p.n) {
		text += fmt.Sprintf(" at %s = %s", s.Variable, p.n.linear(hyper.Linear{N: s.Stride, C: s.Residue}))
	}
	return text + ". Read 1/x! as 0 for x < 0."
}

func (n index) telescoping(f string, t hyper.Telescoping) []reports.Block {
	var ends []string
	var large hyper.Threshold
	for _, end := range t.Ends() {
		if !large.Vanishes(end) {
			ends = append(ends, n.term(end))
		}
	}
	blocks := []reports.Block{
		listing(fmt.Sprintf("%s(%s) = Sum_{k=%s..%s} F(%[2]s,k)", f, n, n.linear(t.Lo), n.linear(t.Hi)),
			fmt.Sprintf("F(%s,k) = %s", n, n.term(t.F))),
		reports.Paragraph(fmt.Sprintf("The certificate is G. For %s <= k <= %s, this is an identity of polynomials "+
			"once the common factors are taken out:", n.linear(t.A), n.linear(t.Z))),
		listing(fmt.Sprintf("G(%s,k) = %s", n, n.term(t.G)),
			fmt.Sprintf("%s = G(%s,k+1) - G(%[2]s,k)", n.applied(t.L, "F(%s,k)"), n)),
	}
	if ends == nil {
		return append(blocks, reports.Paragraph("Summed over those k, the right side telescopes. "+
			"What is left of it cancels the summands outside that range, and so"))
	}
	return append(blocks,
		reports.Paragraph("Summed over those k, the right side telescopes. With the summands outside that range, this leaves"),
		listing(fmt.Sprintf("%s = e(%s)", n.applied(t.L, f+"(%s)"), n), fmt.Sprintf("e(%s) = %s", n, sum(ends...))),
		reports.Paragraph("The factors of e give the first of these lines, and with it the second:"),
		listing(n.applied(t.M, "e(%s)")+" = 0"))
}

func series(f string, s *holonomic.Series) []reports.Block {
	const x = index("x")
	name := func(symbol int) string { return fmt.Sprint("y", symbol+1) }
	lines := []string{"A = " + x.polynomial(s.Value, 0, name)}
	for i, y := range s.Extension {
		if y.Text == "" { // it is not in use
			continue
		}
		line := fmt.Sprintf("%s = %s,  %[1]s' = %[3]s", name(i), y.Text, x.polynomial(y.Derivative, 0, name))
		if y.Degree > 0 {
			line += fmt.Sprintf(",  %s = %s", power(name(i), y.Degree), x.polynomial(y.Power, 0, name))
		}
		lines = append(lines, line)
	}
	var parts []string
	for i, weight := range slices.Backward(s.Equation) {
		parts = append(parts, product(x.factored(weight), "A"+strings.Repeat("'", i)))
	}
	weight := "x^n"
	if s.Exponential {
		weight = "x^n/n!"
	}
	return []reports.Block{
		reports.Paragraph(fmt.Sprintf("Let %s(n) be the coefficient of %s in", f, weight)), listing(lines...),
		reports.Paragraph("Differentiating shows that"), listing(sum(parts...) + " = " + x.factored(s.Right)),
		reports.Paragraph("and comparing coefficients that"),
	}
}

// symbol returns the term of a fact, or else a sequence u of its own.
func (p page) symbol(i int) string {
	if m := p.Meanings[i]; m.Fact != nil {
		return fmt.Sprintf("%s(%s)", p.name(m.Fact), p.n.linear(hyper.Linear{N: m.Step, C: m.Shift - m.Step*p.offset}))
	}
	return fmt.Sprintf("%s(%s)", p.letter(i), p.n)
}

func (p page) letter(symbol int) string { return fmt.Sprint("u", 1+slices.Index(p.own, symbol)) }

func (p page) recurrences() reports.Section {
	n := p.n
	var lines, rules, results []string
	for i, side := range [...]string{"left", "right"} {
		lines = append(lines, fmt.Sprintf("%s(%s) = %s", side, n, n.polynomial(p.Values[i], -p.offset, p.symbol)))
	}
	for _, i := range p.own {
		rules = append(rules, fmt.Sprintf("%s = %s,  %s(%s) = %s",
			p.symbol(i), p.Meanings[i].Text, p.letter(i), n.plus(1), n.polynomial(p.System[i], -p.offset, p.symbol)))
	}
	for i, r := range [...]decide.Recurrence{p.Sides[0], p.Sides[1], p.Difference} {
		format := [...]string{"left(%s)", "right(%s)", "d(%s)"}[i]
		results = append(results, n.applied(r.Operator.Shift(-p.offset), format)+" = 0  "+n.where(r.Range, p.offset))
	}
	blocks := []reports.Block{reports.Paragraph(fmt.Sprintf("For %s >= %d, the sides are", n, p.offset)), listing(lines...)}
	if rules != nil {
		blocks = append(blocks, reports.Paragraph("where, by the definitions,"), listing(rules...))
	}
	return reports.Section{Title: "The recurrence of each side", Blocks: append(blocks,
		reports.Paragraph("Let d = left - right. Put in the rules above, and everything cancels in each of the following. "+
			"In its range, no leading coefficient is 0."),
		listing(results...))}
}
