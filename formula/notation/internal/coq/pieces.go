package coq

import (
	"fmt"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/internal/telescope"
)

// A split is a lemma that writes a definite sum, on one class of indices, as parts that are short or telescope.
// The range is cut into pieces on which every sign that matters is fixed.
type split struct {
	*definiteSum
	class hyper.Linear
	lemma string
	from  hyper.Threshold
	parts []part
}

// A part gives its value at n + shift.
type part func(t *table, shift int64) value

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
		p.parts = append(p.parts, func(t *table, shift int64) (sum value) {
			for k := lo.Next(shift); k.C <= hi.Next(shift).C; k.C++ {
				sum = sum.Add(t.value(p.body, point{p.class.Next(shift), k}))
			}
			return sum
		})
		return fmt.Sprintf("sum %s %s (%s %s)", linear(lo), linear(hi), p.summand, linear(p.class)), "  apply sum_limits; lia.\n"
	}
	reason := attempt(func() { right, proof = p.telescoped(lo, hi) })
	if reason == nil {
		return right, proof
	}
	at, isCut := reason.(cut)
	if !isCut {
		panic(reason)
	}
	middle := hyper.Linear(at)
	below, belowProof := p.piece(lo, middle.Plus(-1))
	above, aboveProof := p.piece(middle, hi)
	return "(" + below + ") + (" + above + ")", "  apply (sum_cut " + linear(middle) + "); [lia| |].\n" + belowProof + aboveProof
}

// A multiple is a hypergeometric term over a polynomial in n.
type multiple struct {
	hyper.Term
	denominator poly.Poly
}

// telescoped is piece for a range on which the summand is a sum of hypergeometric terms.
func (p *split) telescoped(lo, hi hyper.Linear) (right, proof string) {
	var terms []multiple
	t := p.tabulate(int64(p.from), lo, hi, func(t *table) {
		rest := t.value(p.body, point{p.class, here().k})
		terms = t.multiples(rest)
		for _, m := range terms {
			rest = rest.Add(product(t.over(m.denominator, 0), t.hypergeometric(m.Term, 0, here().k)).Neg())
		}
		confirm(rest)
	})
	p.from, right = t.from, "0"
	for _, m := range terms {
		name := p.function("term", hypergeometric(m.Term))
		sum := p.telescope(name, hyper.Sum{F: m.Term, Lo: lo, Hi: hi})
		p.parts = append(p.parts, func(t *table, shift int64) value {
			return product(t.over(m.denominator, shift), t.term(sum, hyper.Linear{N: 1, C: shift}))
		})
		scale := "(/ " + polynomial(m.denominator) + ")"
		right = fmt.Sprintf("%s * %s n + (%s)", scale, sum.name, right)
		proof = fmt.Sprintf("  apply (sum_part %s %s %s (%s n)); [lia|].\n", linear(lo), linear(hi), scale, name) + proof
	}
	return right, proof + "  apply sum_zero.\n" + t.proveForEachK()
}

// proveForEachK returns the proof of an equation for all k of the table's range.
func (t *table) proveForEachK() string {
	return fmt.Sprintf("  apply (with_k (%d) n); [lia|]. intros k within.\n%s  calculate.\n", t.from, t.script())
}

// over returns 1/p(n + shift).
func (t *table) over(p poly.Poly, shift int64) value {
	if p[0].Sign() == 0 { // Coq sees the two factors
		t.avoidRoots(poly.Of(shift, 1))
		t.over(p[1:], shift)
	}
	return t.inverse(holonomic.Rational(p.Shift(integer(shift)).Ratio()))
}

// multiples returns a value in k and atoms as a sum of terms with different atoms.
func (t *table) multiples(v value) (terms []multiple) {
	for _, term := range v {
		var atoms []hyper.Atom
		monomial := hyper.Poly{term.Coefficient.Above}
		for _, p := range term.Monomial {
			if p.Symbol == 0 {
				monomial = append(make(hyper.Poly, p.Exponent), monomial...)
			} else {
				atoms = append(atoms, raiseAtom(*t.symbols[p.Symbol].atom, p.Exponent)...)
			}
		}
		i := slices.IndexFunc(terms, func(m multiple) bool { return slices.Equal(m.Atoms, atoms) })
		if i < 0 {
			i, terms = len(terms), append(terms, multiple{hyper.Term{Atoms: atoms}, poly.Of(1)})
		}
		m := &terms[i]
		common := poly.LCM(m.denominator, term.Coefficient.Below)
		m.Poly = m.Poly.Mul(hyper.Poly{common.Over(m.denominator)}).Add(monomial.Mul(hyper.Poly{common.Over(term.Coefficient.Below)}))
		m.denominator = common
	}
	return terms
}

// raiseAtom returns the atoms whose product is a^exponent. Only a power, or a factorial without k, has a negative one.
func raiseAtom(a hyper.Atom, exponent int) []hyper.Atom {
	if !a.IsUp() && !a.IsDown() {
		return []hyper.Atom{hyper.Pow(a.Start, a.Arg.Times(int64(exponent)))}
	} else if exponent < 0 {
		a, exponent = hyper.Down(a.Arg), -exponent
	}
	return slices.Repeat([]hyper.Atom{a}, exponent)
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
	operate := func(shift int64, f func(i int64) value) (sum value) {
		for i, coefficient := range c.L {
			sum = sum.Add(product(holonomic.Rational(coefficient.Shift(integer(shift)).Ratio()), f(shift+int64(i))))
		}
		return sum
	}
	core := p.tabulate(0, c.A, c.Z, func(t *table) {
		k := here().k
		t.natural(c.Z.Plus(1).Sub(c.A))
		left := operate(0, func(i int64) value { return t.hypergeometric(c.F, i, k) })
		confirm(total(left, t.hypergeometric(c.G, 0, k.Plus(1)).Neg(), t.hypergeometric(c.G, 0, k)))
	})
	name, certificate := p.fresh("piece"), p.function("certificate", hypergeometric(c.G))
	p.write(telescoping, name, linear(c.Lo), linear(c.Hi), term, core.from, operator(c.L), certificate,
		linear(c.A), linear(c.Z), core.proveForEachK())

	return p.declare(name, func(t *table, leaf string, x hyper.Linear) value {
		shift := x.C - int64(len(c.L)-1)
		n, a, z := x.Plus(shift-x.C), c.A.Next(shift), c.Z.Next(shift)
		t.natural(n.Plus(-int64(core.from)))
		return t.derive(leaf, name+"_rule "+linear(n), func() value {
			inCore := operate(shift, func(i int64) value {
				sum := t.term(t.sequences[name], hyper.Linear{N: 1, C: i})
				for k := c.Lo.Next(i); k.C < a.C; k.C++ {
					sum = sum.Add(t.hypergeometric(c.F, i, k).Neg())
				}
				for k := c.Hi.Next(i); k.C > z.C; k.C-- {
					sum = sum.Add(t.hypergeometric(c.F, i, k).Neg())
				}
				return sum
			})
			return total(inCore, t.hypergeometric(c.G, shift, z.Plus(1)).Neg(), t.hypergeometric(c.G, shift, a))
		})
	})
}
