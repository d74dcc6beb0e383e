package coq

import (
	"fmt"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/internal/telescope"
	"example.com/openchess.git/internal/panics"
)

// A split is a lemma that writes a definite sum, on one class of indices, as parts that are short or telescope.
// The range is cut into pieces on which every sign that matters is fixed.
//
// The pieces and their certificates are not those of package decide, whose translation uses facts that a table
// lacks, such as (-1)^(2k) = 1. So that translation has no part in what Coq confirms.
type split struct {
	*definiteSum
	class hyper.Linear
	lemma string
	from  hyper.Threshold
	parts []func(t *table, shift int64) value // each gives its value at n + shift
}

func (s *definiteSum) split(class hyper.Linear) *split {
	p := &split{definiteSum: s, class: class, lemma: s.fresh("split")}
	at := point{n: class}
	right, proof := p.piece(at.index(s.lo), at.index(s.hi))
	s.write("Lemma %s n : (%d <= n)%%Z -> %s %s == %s.\nProof.\n  intro range. unfold %[3]s.\n%[6]sQed.",
		p.lemma, p.from, s.name, linear(class), right, proof)
	return p
}

// piece returns what the sum over a range equals, and the proof of that.
func (p *split) piece(lo, hi hyper.Linear) (right, proof string) {
	const short = 12
	length := hi.Sub(lo)
	if !p.from.Natural(length) {
		return "0", "  apply sum_empty; lia.\n"
	}
	if length.IsConstant() && length.C < short {
		p.parts = append(p.parts, func(t *table, shift int64) value {
			return p.writtenOut(t.value, p.class.Next(shift), lo.Next(shift), hi.Next(shift))
		})
		return call("sum", lo, hi) + " (" + call(p.summand, p.class) + ")", "  apply sum_limits; lia.\n"
	}
	at, isCut := panics.Bailout[cut](func() { right, proof = p.telescoped(lo, hi) })
	if !isCut {
		return right, proof
	}
	next := hyper.Linear(at).Plus(1)
	below, belowProof := p.piece(lo, hyper.Linear(at))
	above, aboveProof := p.piece(next, hi)
	return "(" + below + ") + (" + above + ")", "  apply (" + call("sum_cut", next) + "); [lia| |].\n" + belowProof + aboveProof
}

// telescoped is piece for a range on which the summand is a sum of hypergeometric terms.
func (p *split) telescoped(lo, hi hyper.Linear) (right, proof string) {
	var terms []hyper.Quotient
	t := p.tabulate(int64(p.from), lo, hi, func(t *table) {
		rest := t.value(p.body, point{p.class, here().k})
		terms = t.quotients(rest)
		for _, m := range terms {
			rest = rest.Sub(product(t.over(m.Denominator, 0), t.hypergeometric(m.Term)))
		}
		confirm(rest)
	})
	p.from, right = t.from, "0"
	for _, m := range terms {
		name := p.function("term", hypergeometric(m.Term))
		sum := p.telescope(name, hyper.Sum{F: m.Term, Lo: lo, Hi: hi})
		p.parts = append(p.parts, func(t *table, shift int64) value {
			return product(t.over(m.Denominator, shift), t.term(sum, here().n.Plus(shift)))
		})
		scale := "(/ " + polynomial(m.Denominator) + ")"
		right = fmt.Sprintf("%s * %s n + (%s)", scale, sum.name, right)
		proof = fmt.Sprintf("  apply (%s %s (%s n)); [lia|].\n", call("sum_part", lo, hi), scale, name) + proof
	}
	return right, proof + "  apply sum_zero.\n" + t.proveForEachK()
}

// proveForEachK returns the proof of an equation for all k of the table's range.
func (t *table) proveForEachK() string {
	return fmt.Sprintf("  apply (with_k (%d) n); [lia|]. intros k within.\n%s  calculate.\n", t.from, &t.script)
}

// over returns 1/p(n + shift).
func (t *table) over(p poly.Poly, shift int64) value {
	if p[0].Sign() == 0 { // Coq sees the two factors
		t.avoidRoots(poly.Of(shift, 1))
		t.over(p[1:], shift)
	}
	return t.inverse(valueOf(hyper.Poly{p}.At(shift, here().k)))
}

// quotients returns a value in k and atoms as a sum of terms with different atoms.
func (t *table) quotients(v value) (terms []hyper.Quotient) {
	for _, term := range v {
		h := hyper.Term{Poly: hyper.Poly{term.Coefficient.Above}}
		for _, p := range term.Monomial {
			switch a := t.symbols[p.Symbol].atom; {
			case a == nil: // it is k
				h.Poly = append(make(hyper.Poly, p.Exponent), h.Poly...)
			case a.Step == 0:
				h.Atoms = append(h.Atoms, hyper.Pow(a.Start, a.Arg.Times(int64(p.Exponent))))
			case p.Exponent < 0: // it is a factorial without k
				h.Atoms = append(h.Atoms, slices.Repeat([]hyper.Atom{hyper.Down(a.Arg)}, -p.Exponent)...)
			default:
				h.Atoms = append(h.Atoms, slices.Repeat([]hyper.Atom{*a}, p.Exponent)...)
			}
		}
		terms = hyper.Collect(terms, hyper.Quotient{Term: h, Denominator: term.Coefficient.Below})
	}
	return terms
}

const telescoping = `Definition %[1]s (n : Z) := sum %[2]s %[3]s (%[4]s n).
Lemma %[1]s_rule n : (%[5]d <= n)%%Z ->
  operate %[6]s %[1]s n ==
  ends %[6]s %[4]s (%[7]s n) (fun n => %[2]s%%Z) (fun n => %[3]s%%Z) %[8]s %[9]s n.
Proof.
  intro range. apply (telescope _ %[4]s (%[7]s n) (fun n => %[2]s%%Z) (fun n => %[3]s%%Z)); [lia|cbn [length]; lia|].
%[10]sQed.`

// telescope returns the sequence of a sum, whose term has the given name. Its rule comes from a certificate.
func (p *split) telescope(term string, sum hyper.Sum) *sequence {
	c, err := telescope.Sum(p.ctx, sum)
	check(err)
	core := p.tabulate(0, c.A, c.Z, func(t *table) {
		t.natural(c.Z.Plus(1).Sub(c.A))
		confirm(t.hypergeometric(c.Relation()...))
	})
	s, certificate := p.declare(p.fresh("piece")), p.function("certificate", hypergeometric(c.G))
	p.write(telescoping, s.name, linear(c.Lo), linear(c.Hi), term, core.from, operator(c.L), certificate,
		linear(c.A), linear(c.Z), core.proveForEachK())

	s.rule = func(t *table, leaf string, x hyper.Linear) value {
		n := x.Plus(-int64(len(c.L) - 1))
		t.natural(n.Plus(-int64(core.from)))
		return t.derive(leaf, call(s.name+"_rule", n), func() (difference value) {
			for i, coefficient := range holonomic.Operator(c.L).Shift(n.C) {
				difference = difference.Add(product(valueOf(hyper.NewPoly(coefficient)), t.term(s, n.Plus(int64(i)))))
			}
			for _, leftover := range slices.Concat(c.Leftovers()) {
				difference = difference.Sub(t.hypergeometric(leftover.Next(n.C)))
			}
			return difference
		})
	}
	return s
}
