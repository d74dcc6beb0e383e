package prose

import (
	"slices"
	"strings"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// A gloss is a meaning in words, such as "the g.f. of the Catalan numbers (A000108)". One of its first three fields is set.
type gloss struct {
	function expr.Function
	constant string // as [parse.Constant] knows it
	entry    string
	isSeries bool // whether it is the generating function of the function's values, or of the entry's terms
}

// A glossary holds the names that a line explains in words.
type glossary map[string]gloss

// described are the functions that a gloss may name other than by their own names.
var described = [...]phrase{
	{"euler totient", "totient"}, {"euler phi", "totient"}, {"euler totient phi", "totient"}, {"moebius mu", "moebius"},
	{"count divisors", "numdiv"}, {"sum divisors", "sigma"}, {"prime counting", "primepi"}, {"partition", "partitions"},
	{"count partitions", "partitions"}, {"binomial coefficient", "binomial"}, {"stirling second kind", "stirling2"},
	{"lambert", "lambertw"}, {"riemann zeta", "zeta"}, {"dedekind eta", "eta"}, {"natural logarithm", "log"},
}

// fillers add nothing to a gloss.
const fillers = " the an of for th number numbers function functions sequence cf see "

// takeFrom removes each clause such as "F(n) is the n-th Fibonacci number" or "phi(), psi() are Ramanujan theta
// functions", and notes it. A gloss that cannot be confirmed stays, and so keeps the line from being read.
func (g glossary) takeFrom(in *scan.Stream, tokens []scan.Token) []scan.Token {
	for !in.AtEnd() {
		if start := in.From; !startsClause(in, start) || !g.take(in) {
			in.From = start
			tokens = append(tokens, in.Take())
		}
	}
	return tokens
}

func (g glossary) take(in *scan.Stream) bool {
	var names []string
	for more := true; more; more = in.Accept(",|and and?") {
		if name := in.Peek(); name.Kind != scan.Word || name.Is("a") || parse.IsEntry(name.Text) {
			return false
		}
		names = append(names, in.Take().Text)
		_ = in.Accept("( <letter>? )") || in.Accept("( <letter> , <letter> )")
	}
	if !in.Accept("is|=") {
		return false
	}
	words, said, ok := description(in)
	for _, name := range names {
		if meaning, isKnown := said.named(words, name); ok && isKnown {
			g[name] = meaning
		} else {
			return false
		}
	}
	return true
}

// description takes the words up to the end of a clause, and returns those that say something.
// It fails if there is more than words, an entry's number and "g.f.".
func description(in *scan.Stream) (words string, said gloss, ok bool) {
	var found []string
	for open := 0; !endsDescription(in, open); {
		switch t := in.Take(); {
		case t.Is(ordinary):
			said.isSeries = true
		case parse.IsEntry(t.Text) && (!in.Sees("(") || in.Peek().Spaced) && said.entry == "":
			said.entry = t.Text
		case t.Is("number") && in.Sees("of"):
			found = append(found, "count")
		case t.Is("(") && t.Spaced:
			open++
		case t.Is(")"):
			open--
		case t.IsLetter() && in.Accept("- th"), t.Is("w", "s", "a", "'", "-", ".", ",") || lists(fillers, t.Text):
		case t.Kind == scan.Symbol || t.Kind == scan.Numeral || t.IsLetter():
			return "", said, false
		default:
			found = append(found, strings.ToLower(t.Text))
		}
	}
	return strings.Join(found, " "), said, true
}

func endsDescription(in *scan.Stream, open int) bool {
	t := in.Peek()
	return t.Kind == scan.End || t.NewLine || t.Is(";", "and") || t.Is(")") && open == 0 || in.Sees("for integer? <letter>") ||
		t.Is(".") && !in.Last().Is("cf") || t.Is(",") && !parse.IsEntry(in.Token(in.From+1).Text)
}

// named returns what a description with these words means for a name.
func (g gloss) named(words, name string) (meaning gloss, ok bool) {
	meaning.isSeries = g.isSeries
	i := slices.IndexFunc(described[:], func(d phrase) bool { return string(d.written) == words })
	switch {
	case words == "":
		return g, g.entry != ""
	case words == "golden ratio":
		meaning.constant = "phi"
	case words == "imaginary unit":
		meaning.constant = "i"
	case words == "ramanujan theta":
		meaning.function = expr.Lookup(likely(name, 1, true))
	case i >= 0:
		meaning.function = expr.Lookup(described[i].meaning)
	case g.entry != "" || !isKeyword(words): // "p is prime" is a condition
		meaning.function = expr.Lookup(words)
	}
	return meaning, meaning.function != 0 || meaning.constant != "" && !meaning.isSeries
}
