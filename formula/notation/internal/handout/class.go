package handout

import (
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/typeset"
	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/reports"
)

// A page is the proof for one class of indices. It is written in n or, if there are several classes,
// in the t of n = Stride*t + residue. Either is j + offset.
type page struct {
	decide.Class
	printer
	offset int64
	facts  []*holonomic.Fact // those in use, which are called f1, f2, ...
	own    []int             // the symbols in use that have no fact, which are called u1, u2, ...
}

// class returns the proof for one class of indices.
func class(c decide.Class, proof *decide.Proof) (blocks []reports.Block) {
	p := page{Class: c, printer: printer{typeset.Variable{Name: variable(proof)}, "k"}, offset: hyper.FloorDiv(c.From, c.Stride)}
	if c.Stride > 1 {
		p.Name = "t"
	} else if p.Name == p.k {
		p.k = "j"
	}
	for _, symbol := range slices.Sorted(slices.Values(c.System.Needed(c.Values...))) {
		if fact := c.Meanings[symbol].Fact; fact == nil {
			p.own = append(p.own, symbol)
		} else if !slices.Contains(p.facts, fact) {
			p.facts = append(p.facts, fact)
			blocks = append(blocks, p.fact(fact))
		}
	}
	if blocks = append(blocks, p.sides(proof.Terms)); c.Stride > 1 {
		title := fmt.Sprintf("The case %s = %s", variable(proof), p.linear(hyper.Linear{N: c.Stride, C: c.Index(-p.offset)}))
		return []reports.Block{reports.Section{Title: title, Blocks: blocks}}
	}
	return blocks
}

func (p page) name(fact *holonomic.Fact) string {
	return fmt.Sprint("f", 1+slices.Index(p.facts, fact))
}

func (p page) fact(fact *holonomic.Fact) (section reports.Section) {
	f, valid := p.name(fact), p.Facts[fact]
	switch origin := fact.Origin.(type) {
	case hyper.Term:
		section = reports.Section{Title: "The term " + f, Blocks: []reports.Block{
			p.source(fact), listing(fmt.Sprintf("%s(%s) = %s", f, p.Name, p.term(origin))), reports.Paragraph("Its factors give"),
		}}
	case hyper.Telescoping:
		section = reports.Section{Title: "The sum " + f, Blocks: slices.Insert(p.telescoping(f, origin), 0, p.source(fact))}
	case *holonomic.Series:
		section = reports.Section{Title: "The coefficients " + f, Blocks: series(f, origin)}
	}
	valid.From = max(valid.From, fact.From)
	section.Blocks = append(section.Blocks, listing(p.recurrence(fact.Operator, f, valid, 0)))
	return section
}

func (p page) source(fact *holonomic.Fact) reports.Block {
	s := p.Sources[fact]
	text := "It comes from " + s.Tree.String()
	if s.At.N > 1 || s.Variable != p.Name {
		text += fmt.Sprintf(" at %s = %s", s.Variable, p.linear(s.At))
	}
	return reports.Paragraph(text + ". Read 1/x! as 0 for x < 0.")
}

func (p printer) telescoping(f string, t hyper.Telescoping) []reports.Block {
	var ends []string
	var large hyper.Threshold
	for _, end := range t.Ends() {
		if !large.Vanishes(end) {
			ends = append(ends, p.term(end))
		}
	}
	n, k := p.Name, p.k
	blocks := []reports.Block{
		listing(fmt.Sprintf("%s(%s) = Sum_{%s=%s..%s} F(%[2]s,%[3]s)", f, n, k, p.linear(t.Lo), p.linear(t.Hi)),
			fmt.Sprintf("F(%s,%s) = %s", n, k, p.term(t.F))),
		reports.Paragraph(fmt.Sprintf("The certificate is G. For %s <= %s <= %s, this is an identity of polynomials "+
			"once the common factors are taken out:", p.linear(t.A), k, p.linear(t.Z))),
		listing(fmt.Sprintf("G(%s,%s) = %s", n, k, p.term(t.G)),
			fmt.Sprintf("%s = G(%s,%s+1) - G(%[2]s,%[3]s)", p.applied(t.L, "F(%s,"+k+")"), n, k)),
	}
	summed := reports.Paragraph("Summed over those " + k + ", the right side telescopes. ")
	if ends == nil {
		return append(blocks, summed+"What is left of it cancels the summands outside that range, and so")
	}
	return append(blocks, summed+"With the summands outside that range, this leaves",
		listing(fmt.Sprintf("%s = e(%s)", p.applied(t.L, f+"(%s)"), n), fmt.Sprintf("e(%s) = %s", n, typeset.Sum(ends...))),
		reports.Paragraph("The factors of e give the first of these lines, and with it the second:"),
		listing(p.applied(t.M, "e(%s)")+" = 0"))
}

func series(f string, s *holonomic.Series) []reports.Block {
	x := printer{Variable: typeset.Variable{Name: "x", IsSeries: true}}
	name := func(symbol int) string { return fmt.Sprint("y", symbol+1) }
	lines := []string{"A = " + x.polynomial(s.Value, 0, name)}
	for i, y := range s.Extension {
		if y.Text == "" { // it is not in use
			continue
		}
		line := fmt.Sprintf("%s = %s,  %[1]s' = %[3]s", name(i), y.Text, x.polynomial(y.Derivative, 0, name))
		if y.Degree > 0 {
			line += fmt.Sprintf(",  %s = %s", typeset.Power(name(i), y.Degree), x.polynomial(y.Power, 0, name))
		}
		lines = append(lines, line)
	}
	var parts []string
	sign := x.Sign(s.Equation[len(s.Equation)-1])
	for i, weight := range slices.Backward(s.Equation) {
		parts = append(parts, typeset.Product(x.Factored(weight.Mul(sign)), "A"+strings.Repeat("'", i)))
	}
	weight := "x^n"
	if s.Exponential {
		weight = "x^n/n!"
	}
	return []reports.Block{
		reports.Paragraph(fmt.Sprintf("Let %s(n) be the coefficient of %s in", f, weight)), listing(lines...),
		reports.Paragraph("Differentiating shows that"), listing(typeset.Sum(parts...) + " = " + x.Factored(s.Right.Mul(sign))),
		reports.Paragraph("and comparing coefficients that"),
	}
}

// symbol returns the term of a fact, or else a sequence u of its own.
func (p page) symbol(i int) string {
	if m := p.Meanings[i]; m.Fact != nil {
		return fmt.Sprintf("%s(%s)", p.name(m.Fact), p.linear(hyper.Linear{N: m.Step, C: m.Shift - m.Step*p.offset}))
	}
	return fmt.Sprintf("%s(%s)", p.letter(i), p.Name)
}

func (p page) letter(symbol int) string { return fmt.Sprint("u", 1+slices.Index(p.own, symbol)) }

// sides writes the terms of a claim and its sides in the symbols, and gives the recurrences that follow.
func (p page) sides(terms []decide.Side) reports.Section {
	n := p.Name
	value := func(q holonomic.Polynomial) string { return p.polynomial(q, -p.offset, p.symbol) }
	var lines, rules, results []string
	for i, term := range terms {
		lines = append(lines, fmt.Sprintf("%v = %s", term.Tree, value(p.Values[2+i])))
	}
	for i, name := range [...]string{"left", "right"} {
		lines = append(lines, fmt.Sprintf("%s(%s) = %s", name, n, value(p.Values[i])))
		if len(p.Values[i]) > 0 {
			results = append(results, p.recurrence(p.Sides[i].Operator, name, p.Sides[i].Range, p.offset))
		}
	}
	for _, i := range p.own {
		next := fmt.Sprintf("%s(%s) = %s", p.letter(i), p.plus(1), value(p.System[i]))
		rules = append(rules, fmt.Sprintf("%s = %s,  %s", p.symbol(i), p.Meanings[i].Text, next))
	}
	blocks := []reports.Block{reports.Paragraph(fmt.Sprintf("For %s >= %d,", n, p.offset)), listing(lines...)}
	if rules != nil {
		blocks = append(blocks, reports.Paragraph("where, by the definitions,"), listing(rules...))
	}
	return reports.Section{Title: "The recurrence of each side", Blocks: append(blocks,
		reports.Paragraph("Let d = left - right. With the lines above, everything cancels in each of the following. "+
			"In its range, no leading coefficient is 0."),
		listing(append(results, p.recurrence(p.Difference.Operator, "d", p.Difference.Range, p.offset))...))}
}
