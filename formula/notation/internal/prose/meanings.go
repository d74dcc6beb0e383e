package prose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// likely are the functions that short names most often mean. An x stands for an argument that is a series.
var likely = []phrase{
	{"F(u)", "Fibonacci"}, {"L(u)", "Lucas"}, {"C(u)", "Catalan"}, {"H(u)", "harmonic"}, {"B(u)", "Bernoulli"},
	{"d(u)", "numdiv"}, {"p(u)", "partitions"},
	{"C(u,v)", "binomial"}, {"S1(u,v)", "Stirling1"}, {"S2(u,v)", "Stirling2"}, {"U(u,v)", "ChebyshevU"},
	{"W(x)", "LambertW"}, {"phi(x)", "theta3"}, {"psi(x)", "RamanujanPsi"}, {"chi(x)", "RamanujanChi"}, {"f(x)", "RamanujanF"},
}

// knownEntries are those of the OEIS that formulas lean on most.
var knownEntries = []phrase{
	{"A000005(u)", "numdiv(u)"}, {"A000010(u)", "totient(u)"}, {"A000032(u)", "lucas(u)"}, {"A000035(u)", "mod(u,2)"},
	{"A000040(u)", "prime(u)"}, {"A000041(u)", "partitions(u)"}, {"A000045(u)", "fibonacci(u)"}, {"A000079(u)", "2^u"},
	{"A000108(u)", "catalan(u)"}, {"A000110(u)", "bell(u)"}, {"A000120(u)", "hammingweight(u)"}, {"A000129(u)", "pell(u)"},
	{"A000142(u)", "u!"}, {"A000166(u)", "subfactorial(u)"}, {"A000203(u)", "sigma(u)"}, {"A000204(u)", "lucas(u)"},
	{"A000217(u)", "u*(u+1)/2"}, {"A000290(u)", "u^2"}, {"A000292(u)", "binomial(u+2,3)"}, {"A000523(u)", "floor(log2(u))"},
	{"A000720(u)", "primepi(u)"}, {"A000984(u)", "binomial(2*u,u)"}, {"A001045(u)", "(2^u-(-1)^u)/3"}, {"A001147(u)", "(2*u-1)!!"},
	{"A001221(u)", "omega(u)"}, {"A001222(u)", "bigomega(u)"}, {"A001511(u)", "valuation(u,2)+1"},
	{"A003422(u)", "leftfactorial(u)"}, {"A006882(u)", "u!!"}, {"A007318(u,v)", "binomial(u,v)"}, {"A007814(u)", "valuation(u,2)"},
	{"A007947(u)", "rad(u)"}, {"A008277(u,v)", "stirling2(u,v)"}, {"A008683(u)", "moebius(u)"}, {"A010051(u)", "isprime(u)"},
	{"A010052(u)", "issquare(u)"}, {"A048993(u,v)", "stirling2(u,v)"},
}

// head returns how those tables write a call with so many arguments.
func head(name string, arguments int) string {
	return name + map[int]string{1: "(u)", 2: "(u,v)"}[arguments]
}

// meaning returns what a node stands for, if it has a name that the line does not define by a formula.
func (r *reader) meaning(n *expr.Node) *expr.Node {
	g, isGlossed := r.glosses[n.Name]
	switch {
	case n.Kind == expr.Cited:
		return r.cite(n.Name, n.At, n.Args...)
	case n.Kind != expr.Apply || r.Names.Functions[n.Name] && !isGlossed:
		return n
	case isGlossed:
		return r.glossed(g, n.At, n.Args...)
	}
	isOfSeries := func(v *expr.Node) bool { return parse.IsSeriesVariable(v) && !r.Names.Indices[v.Name] }
	function := meaningIn(likely, head(n.Name, len(n.Args)))
	if len(n.Args) == 1 && slices.ContainsFunc(n.Args[0].FreeVariables(), isOfSeries) {
		function = meaningIn(likely, n.Name+"(x)")
	}
	switch {
	case function == "":
		scan.Fail(n.At, undefined(n.Name))
	case function != "binomial": // C(n,k) is the manual's
		r.Guess(n.At, fmt.Sprintf("%s is the manual's %s function", n.Name, function),
			fmt.Sprintf("define %s, or write %s(n)", n.Name, function))
	}
	return r.Call(expr.Lookup(function), n.At, n.Args...)
}

// glossed returns the meaning of a gloss at its arguments.
func (r *reader) glossed(g gloss, at int, args ...*expr.Node) *expr.Node {
	function := expr.Lookup(g.word)
	switch {
	case g.isConstant():
		return parse.Constant(g.word, at)
	case g.isSeries && len(args) == 1:
		term := r.glossed(gloss{word: g.word}, at, expr.Named(expr.Variable, at, "κ"))
		return r.Instantiate("Sum_{κ>=0} u*v^κ", at, term, args[0])
	case g.isSeries || function != 0 && !function.Takes(len(args)):
		scan.Failf(at, "this function is not understood with %d arguments", len(args))
	case function != 0:
		return r.Call(function, at, args...)
	case g.word == r.Names.Entry && len(args) == 1:
		return expr.New(expr.Term, at, args...)
	}
	return r.cite(g.word, at, args...)
}

// cite returns a term of another entry, by its formula if that is known.
func (r *reader) cite(entry string, at int, args ...*expr.Node) *expr.Node {
	if formula := meaningIn(knownEntries, head(entry, len(args))); formula != "" {
		return r.Instantiate(formula, at, args...)
	}
	if len(args) != 1 {
		scan.Fail(at, expr.OtherEntry(entry))
	}
	return expr.Named(expr.Cited, at, entry, args...)
}

// undefined is the cause for the call of a function that has no meaning. It names one that the word may be a slip for.
func undefined(name string) error {
	word := expr.Excerpt(name, 20)
	nearest, least := "", min(3, (len(word)+1)/3) // a longer word may be further off
	for function := range expr.Functions() {
		row := function.Row()
		for spelling := range strings.FieldsSeq(row.Name + " " + row.Synonyms) {
			if distance := levenshtein.Distance(strings.ToLower(word), spelling, nil); distance <= least && len(word) > 2 {
				nearest, least = spelling, distance-1
			}
		}
	}
	if nearest == "" {
		return fmt.Errorf("%q is not understood: no such function is built in or defined", word)
	}
	return fmt.Errorf("%q is not understood; did you mean %s?", word, nearest)
}
