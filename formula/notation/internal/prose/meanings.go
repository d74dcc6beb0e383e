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

// likely returns the function that a short name most often means with so many arguments, or "".
func likely(name string, arguments int, ofSeries bool) string {
	for _, row := range [...]struct {
		name      string
		arguments int
		ofSeries  bool
		function  string
	}{
		{"F", 1, false, "Fibonacci"}, {"L", 1, false, "Lucas"}, {"C", 1, false, "Catalan"}, {"H", 1, false, "harmonic"},
		{"B", 1, false, "Bernoulli"}, {"d", 1, false, "numdiv"}, {"p", 1, false, "partitions"},
		{"C", 2, false, "binomial"}, {"S1", 2, false, "Stirling1"}, {"S2", 2, false, "Stirling2"}, {"U", 2, false, "ChebyshevU"},
		{"W", 1, true, "LambertW"}, {"phi", 1, true, "theta3"}, {"psi", 1, true, "RamanujanPsi"},
		{"chi", 1, true, "RamanujanChi"}, {"f", 1, true, "RamanujanF"},
	} {
		if row.name == name && row.arguments == arguments && row.ofSeries == ofSeries {
			return row.function
		}
	}
	return ""
}

// knownEntries are those of the OEIS that formulas lean on most, at the arguments u and v.
var knownEntries = [...]struct {
	entry     string
	arguments int
	formula   string
}{
	{"A000005", 1, "numdiv(u)"}, {"A000010", 1, "totient(u)"}, {"A000032", 1, "lucas(u)"}, {"A000035", 1, "mod(u,2)"},
	{"A000040", 1, "prime(u)"}, {"A000041", 1, "partitions(u)"}, {"A000045", 1, "fibonacci(u)"}, {"A000079", 1, "2^u"},
	{"A000108", 1, "catalan(u)"}, {"A000110", 1, "bell(u)"}, {"A000120", 1, "hammingweight(u)"}, {"A000129", 1, "pell(u)"},
	{"A000142", 1, "u!"}, {"A000166", 1, "subfactorial(u)"}, {"A000203", 1, "sigma(u)"}, {"A000204", 1, "lucas(u)"},
	{"A000217", 1, "u*(u+1)/2"}, {"A000290", 1, "u^2"}, {"A000292", 1, "binomial(u+2,3)"}, {"A000523", 1, "floor(log2(u))"},
	{"A000720", 1, "primepi(u)"}, {"A000984", 1, "binomial(2*u,u)"}, {"A001045", 1, "(2^u-(-1)^u)/3"}, {"A001147", 1, "(2*u-1)!!"},
	{"A001221", 1, "omega(u)"}, {"A001222", 1, "bigomega(u)"}, {"A001511", 1, "valuation(u,2)+1"},
	{"A003422", 1, "leftfactorial(u)"},
	{"A006882", 1, "u!!"}, {"A007318", 2, "binomial(u,v)"}, {"A007814", 1, "valuation(u,2)"}, {"A007947", 1, "rad(u)"},
	{"A008277", 2, "stirling2(u,v)"}, {"A008683", 1, "moebius(u)"}, {"A010051", 1, "isprime(u)"}, {"A010052", 1, "issquare(u)"},
	{"A048993", 2, "stirling2(u,v)"},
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
	function := likely(n.Name, len(n.Args), len(n.Args) == 1 && slices.ContainsFunc(n.Args[0].FreeVariables(), isOfSeries))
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
	for _, known := range &knownEntries {
		if known.entry == entry && known.arguments == len(args) {
			return r.Instantiate(known.formula, at, args...)
		}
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
