package prose

import (
	"cmp"
	"strings"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// A gloss is a meaning in words, such as "the g.f. of the Catalan numbers (A000108)".
type gloss struct {
	word     string // names a function, a constant or an entry; "" if the words are not understood
	isSeries bool   // whether it is the generating function of the function's values, or of the entry's terms
}

func (g gloss) isConstant() bool { return g.word == "GoldenRatio" || g.word == "i" }

// byName stands for the function that is [likely] for the name being glossed.
const byName = "the function of that name"

// described are the functions and constants that a gloss may name other than by their own names.
var described = []phrase{
	{"euler totient", "totient"}, {"euler phi", "totient"}, {"euler totient phi", "totient"}, {"moebius mu", "moebius"},
	{"count divisors", "numdiv"}, {"sum divisors", "sigma"}, {"prime counting", "primepi"}, {"partition", "partitions"},
	{"count partitions", "partitions"}, {"binomial coefficient", "binomial"}, {"stirling second kind", "stirling2"},
	{"lambert", "lambertw"}, {"riemann zeta", "zeta"}, {"dedekind eta", "eta"}, {"natural logarithm", "log"},
	{"golden ratio", "GoldenRatio"}, {"imaginary unit", "i"}, {"ramanujan theta", byName},
}

// fillers add nothing to a gloss.
const fillers = " the an of for th number numbers function functions sequence cf see "

// takeGlosses removes each clause such as "F(n) is the n-th Fibonacci number" or "phi(), psi() are Ramanujan theta
// functions", and notes it. A gloss that cannot be confirmed stays, and so keeps the line from being read.
func (r *reader) takeGlosses(tokens []scan.Token) []scan.Token {
	for !r.AtEnd() {
		if start := r.From; !r.startsClause(start) || !r.takeGloss() {
			r.From = start
			tokens = append(tokens, r.Take())
		}
	}
	return tokens
}

func (r *reader) takeGloss() bool {
	var names []string
	for more := true; more; more = r.Accept(",|and and?") {
		if name := r.Peek(); name.Kind != scan.Word || name.Is("a") || parse.IsEntry(name.Text) {
			return false
		}
		names = append(names, r.Take().Text)
		_ = r.Accept("( <letter>? )") || r.Accept("( <letter> , <letter> )")
	}
	if !r.Accept("is|=") {
		return false
	}
	said := r.description()
	for _, name := range names {
		if said.of(name).word == "" {
			return false
		}
		r.glosses[name] = said.of(name)
	}
	return true
}

// description takes the words up to the end of a clause, which may be only words, an entry's number and "g.f.".
func (r *reader) description() (said gloss) {
	var found []string
	for open := 0; !r.endsDescription(open); {
		switch t := r.Take(); {
		case t.Is(ordinary):
			said.isSeries = true
		case parse.IsEntry(t.Text) && (!r.Sees("(") || r.Peek().Spaced) && said.word == "":
			said.word = t.Text
		case t.Is("number") && r.Sees("of"):
			found = append(found, "count")
		case t.Is("(") && t.Spaced:
			open++
		case t.Is(")"):
			open--
		case t.IsLetter() && r.Accept("- th"), t.Is("w", "s", "a", "'", "-", ".", ",") || lists(fillers, t.Text):
		case t.Kind == scan.Symbol || t.Kind == scan.Numeral || t.IsLetter():
			return gloss{}
		default:
			found = append(found, strings.ToLower(t.Text))
		}
	}
	words := strings.Join(found, " ")
	if words != "" && (said.word != "" || !isKeyword(words)) { // "p is prime" is a condition
		said.word = cmp.Or(meaningIn(described, words), expr.Lookup(words).String())
	}
	return said
}

func (r *reader) endsDescription(open int) bool {
	t := r.Peek()
	return t.Kind == scan.End || t.NewLine || t.Is(";", "and") || t.Is(")") && open == 0 || r.Sees("for integer? <letter>") ||
		t.Is(".") && !r.Last().Is("cf") || t.Is(",") && !parse.IsEntry(r.Token(r.From+1).Text)
}

// of returns what a description means for a name.
func (g gloss) of(name string) gloss {
	if g.word == byName {
		g.word = meaningIn(likely, name+"(x)")
	}
	if g.isSeries && g.isConstant() {
		return gloss{}
	}
	return g
}
