package coq

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/panics"
)

// A value is a polynomial in the symbols of a table, with ratios of polynomials in n as coefficients.
type value = holonomic.Polynomial

// A table is the twin of one in Tactics.v. It gives values to leaves, such as fact (2*n + 2), for all
// n >= from and lo <= k <= hi. A leaf that has no line in it is a symbol.
type table struct {
	*export
	from   hyper.Threshold
	lo, hi hyper.Linear
	bases  map[family]int64 // of each family, the constant of the leaf that is a symbol
	isLast bool             // whether the bases stay as they are

	values  map[string]value
	symbols []symbol        // the first is k
	script  strings.Builder // the tactics that add the lines
	pending []string        // the leaves whose lines are being derived, the innermost last
	active  []string        // the sequences among them
}

// A family is the leaves of one function whose indices differ by constants.
type family struct {
	function string
	n, k     int64
}

type symbol struct {
	text string
	atom *hyper.Atom // if it is one
}

// A table is also given up by a panic with one of these.
type (
	restart struct{}     // a table must be built anew, with what it has learned
	cut     hyper.Linear // the range of k must be split just above this value
)

// tabulate returns the table that evaluate needs, with a threshold of at least from. A base is known
// only when all its family has been seen, so evaluate may run several times.
func (x *export) tabulate(from int64, lo, hi hyper.Linear, evaluate func(*table)) *table {
	const mostRestarts = 200
	bases := map[family]int64{}
	for restarts := 0; ; restarts++ {
		t := &table{
			export: x, from: hyper.Threshold(from), lo: lo, hi: hi, bases: bases, isLast: restarts >= mostRestarts,
			values: map[string]value{}, symbols: []symbol{{text: "k"}},
		}
		if _, isOutdated := panics.Bailout[restart](func() { evaluate(t) }); !isOutdated {
			return t
		}
	}
}

// natural reports whether x >= 0 throughout the scope. If it is so on a part of the range only, that is cut.
func (t *table) natural(x hyper.Linear) bool {
	atLo, atHi := t.from.Natural(x.At(0, t.lo)), t.from.Natural(x.At(0, t.hi))
	if atLo != atHi {
		panic(cut(quotient(x.SignChange())))
	}
	return atLo
}

// isBase reports whether a leaf is a symbol, from which the rest of its family follows by steps in a direction, 1 or -1.
func (t *table) isBase(function string, x hyper.Linear, direction int64) bool {
	f := family{function, x.N, x.K}
	base, isKnown := t.bases[f]
	if !isKnown {
		t.bases[f] = x.C
		return true
	}
	// A rule of order r asks for r - 1 terms before the base. They are symbols too.
	if (x.C-base)*direction < 0 && !slices.Contains(t.active, function) && !t.isLast {
		t.bases[f] = x.C
		panic(restart{})
	}
	return (x.C-base)*direction <= 0
}

func (t *table) symbol(s symbol) value {
	if t.values[s.text] == nil {
		t.values[s.text], t.symbols = holonomic.Only(len(t.symbols)), append(t.symbols, s)
	}
	return t.values[s.text]
}

// lookUp returns the value of a leaf, if it has one.
func (t *table) lookUp(leaf string) (value, bool) {
	if i := slices.Index(t.pending, leaf); i >= 0 && i < len(t.pending)-1 {
		panic(uncovered("a term that is needed for its own value"))
	}
	v, ok := t.values[leaf]
	return v, ok
}

// derive gives a leaf its value by an equation in which it stands, and which the proof shows. The function
// returns the left side of that equation less the right.
func (t *table) derive(leaf, proof string, difference func() value) value {
	if v, ok := t.lookUp(leaf); ok {
		return v
	}
	t.spend()
	unknown := holonomic.Power{Symbol: len(t.symbols), Exponent: 1}
	t.symbol(symbol{text: leaf})
	t.pending = append(t.pending, leaf)
	var rest value
	coefficient := poly.Of().Ratio()
	for _, term := range difference() {
		switch {
		case slices.Equal(term.Monomial, holonomic.Monomial{unknown}):
			coefficient = term.Coefficient
		case slices.ContainsFunc(term.Monomial, func(p holonomic.Power) bool { return p.Symbol == unknown.Symbol }):
			panic(uncovered("a recurrence that is not linear"))
		default:
			rest = append(rest, term)
		}
	}
	t.pending = t.pending[:len(t.pending)-1]
	t.avoidRoots(coefficient.Above)
	t.values[leaf] = rest.Scale(poly.NewRatio(coefficient.Below.Neg(), coefficient.Above))
	fmt.Fprintf(&t.script, "  derive (%s) (%s) (%s) %s %s.\n",
		leaf, t.text(t.values[leaf]), proof, polynomial(coefficient.Above), polynomial(coefficient.Below))
	return t.values[leaf]
}

// rewrite is derive for a lemma that has the leaf alone on its left.
func (t *table) rewrite(leaf, proof string, right func() value) value {
	return t.derive(leaf, proof, func() value { return t.values[leaf].Sub(right()) })
}

// evaluate gives a leaf a value that is a number, and that Coq can compute.
func (t *table) evaluate(leaf string, number value) value {
	if _, ok := t.values[leaf]; !ok {
		t.spend()
		t.values[leaf] = number
		fmt.Fprintf(&t.script, "  evaluate (%s) (%s).\n", leaf, t.text(number))
	}
	return number
}

func (t *table) spend() {
	check(t.ctx.Err())
	if len(t.values) > mostLines {
		check(errSize)
	}
}

// confirm refuses unless an equation holds, given the difference of its sides.
func confirm(difference value) {
	if len(difference) > 0 {
		panic(uncovered("a step of this proof"))
	}
}

// avoidRoots raises the threshold until the tactic "nonzero" accepts p, and its parts if it is n times another.
// That is so if all coefficients have one sign, in powers of the distance from the threshold.
func (t *table) avoidRoots(p poly.Poly) {
	if len(p) == 0 {
		panic(uncovered("a division by zero"))
	}
	if p[0].Sign() == 0 {
		t.from = max(t.from, 1)
		t.avoidRoots(p[1:])
		return
	}
	for t.from <= mostLines && (p.At(big.NewInt(int64(t.from))).Sign() == 0 || hyper.Variations(p, int64(t.from)) > 0) {
		t.from++
	}
	if t.from > mostLines {
		check(errSize)
	}
}

// text returns a value for Coq, and sees to it that its denominators are not 0.
func (t *table) text(v value) string {
	if len(v) == 0 {
		return "0"
	}
	return strings.Join(each(v, func(term holonomic.Term) string {
		text := polynomial(term.Coefficient.Above)
		if below := term.Coefficient.Below; !below.Equal(poly.Of(1)) {
			t.avoidRoots(below)
			text += " / " + polynomial(below)
		}
		for _, p := range term.Monomial {
			factor := " * "
			if p.Exponent < 0 {
				factor = " / "
			}
			text += strings.Repeat(factor+t.symbols[p.Symbol].text, max(p.Exponent, -p.Exponent))
		}
		return text
	}), " + ")
}
