package prose

import (
	"slices"
	"strings"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// The words that stand for every spelling of "generating function".
const (
	ordinary    = "g.f."
	exponential = "e.g.f."
	logarithmic = "l.g.f."
	dirichlet   = "d.g.f."
)

// A phrase stands for the words of its meaning, which spaces set apart.
type phrase struct {
	written scan.Pattern
	meaning string
}

// meaningIn returns that of the phrase that is written just so, or "".
func meaningIn(table []phrase, written string) string {
	if i := slices.IndexFunc(table, func(p phrase) bool { return string(p.written) == written }); i >= 0 {
		return table[i].meaning
	}
	return ""
}

// phrases are tried in order at each word.
var phrases = [...]phrase{
	{"dirichlet g . f .?", dirichlet}, {"dirichlet generating function", dirichlet}, {"dirichlet gf", dirichlet},
	{"d . g . f .", dirichlet}, {"l . g . f .", logarithmic},
	{"exponential generating function", exponential}, {"e . g . f .?", exponential},
	{"e . gf .?", exponential}, {"egf", exponential},
	{"ordinary? generating function", ordinary}, {"o . g . f .?", ordinary}, {"g . f .?", ordinary}, {"ogf|gf", ordinary},
	{"in the? power? series? expansion of", "in"}, {"expansion of the?", "expansion"}, {"in powers of", "inpowersof"},
	{"satisfying", "satisfies"}, {"the? functional|differential equation", "thus"},

	{"for all|every|any|each? integer|integers", "for integer"}, {"for all|every|any|each", "for"}, {"and all", "and"},
	{"when|whenever|provided", "for"}, {"except|unless for|when|at|if?", "except"}, {"otherwise", "else"},
	{"is equal to", "="}, {"is given by", "="}, {"equals", "="}, {"are|denotes|denote", "is"},
	{"modulo", "mod"}, {"dividing", "divides"},
	{"congruent to", "=="}, {"a? power of", "powerof"}, {"a? multiple of", "multipleof"}, {"divisible by", "multipleof"},
	{"a? perfect? square", "square"}, {"a|an|distinct? odd", "odd"}, {"a|an? even", "even"}, {"a|distinct? prime|primes", "prime"},
	{"asymptotic|asymptotically|about|approximately", "~"},

	{"the? coefficient of", "coefficient of"}, {"the? nearest integer to", "round of"},
	{"the? numerator of", "numerator of"}, {"the? denominator of", "denominator of"},
	{"the? floor of", "floor of"}, {"the? ceiling of", "ceiling of"}, {"series _? reversion", "reversion"},
	{"theta _ {? 2 }?", "theta2"}, {"theta _ {? 3 }?", "theta3"}, {"theta _ {? 4 }?", "theta4"},

	{"for example", "example"}, {"e . g .", "example"},
	{"d - finite", "thus"}, {"p - recursive", "thus"}, {"it appears|seems|holds that", "thus"},
	{"we have", "thus"}, {"one has", "thus"},
	{"in particular|general", "thus"}, {"in other words", "thus"}, {"that is", "thus"}, {"i . e .", "thus"}, {"note that", "thus"},
	{"given by", "thus"}, {"in maple notation", "thus"}, {"initial values|conditions|terms", "thus"}, {"starting with", "with"},
	{"closed form", "thus"}, {"partial fraction decomposition", "thus"}, {"more generally", "thus"}, {"the following", "thus"},
	{"binet form", "thus"}, {"binet ' s formula", "thus"}, {"as a sum", "thus"}, {"a recurrence|formula|linear|conjecture", "thus"},
}

// keywords are the operators of the grammar that are spelled with letters.
const keywords = " if then else and or not mod choose bitand bitor bitxor is divides to " +
	"even odd prime square squarefree powerof multipleof coefficient of in dx "

// connectives lead up to a formula, and do not change what it says.
const connectives = " thus with where let here define given the also hence so therefore thereafter subsequently finally " +
	"moreover furthermore but another alternatively equivalently equivalent explicit explicitly simplified " +
	"conjecture conjectures conjectured conjectural conjecturally empirical empirically apparently theorem " +
	"formula formulas recurrence recursion relation linear homogeneous holonomic "

// markers are the other words of a sentence that have a meaning to the reader.
const markers = " for integer except example expansion inpowersof satisfies " +
	ordinary + " " + exponential + " " + logarithmic + " " + dirichlet + " "

func lists(list, word string) bool { return strings.Contains(list, " "+strings.ToLower(word)+" ") }
func isKeyword(word string) bool   { return lists(keywords, word) }

// joinPhrases gives each phrase one spelling, and tells the keywords and the prose from the names.
func (r *reader) joinPhrases(tokens []scan.Token) []scan.Token {
	for !r.AtEnd() {
		first := r.Peek()
		meaning, isPhrase := r.nextPhrase()
		if !isPhrase {
			tokens = append(tokens, r.Take())
		}
		for i, word := range strings.Fields(meaning) {
			t := scan.Token{Kind: kindOf(word), Text: word, At: first.At, End: r.Last().End}
			t.Spaced, t.NewLine = first.Spaced || i > 0, first.NewLine && i == 0
			tokens = append(tokens, t)
		}
		if last := len(tokens) - 1; first.Kind == scan.Numeral && last > 0 && tokens[last-1].Is("=") && r.skipCounting(first.Number) {
			tokens = append(tokens, scan.Token{Text: "..", At: first.End, End: r.Last().End})
		}
	}
	return tokens
}

// nextPhrase takes a phrase, or a word that is no name, and returns its meaning.
func (r *reader) nextPhrase() (meaning string, found bool) {
	t := r.Peek()
	if t.Kind != scan.Word || t.IsLetter() && !r.Sees("<letter> .|-|<word>") {
		return "", false
	}
	if t.Text == "AND" || t.Text == "OR" || t.Is("xor") {
		return "bit" + strings.ToLower(r.Take().Text), true
	}
	if inside, hasBrackets := r.Inside(r.From + 1); hasBrackets &&
		(t.Is("prime") || t.Is("mod", "choose", "bitand", "bitor", "bitxor") && r.Holds(inside, ",")) {
		return "", false // it is a function
	}
	for _, p := range &phrases {
		if r.Accept(p.written) {
			return p.meaning, true
		}
	}
	if kindOf(t.Text) != scan.Word {
		return strings.ToLower(r.Take().Text), true
	}
	return "", false
}

func kindOf(word string) scan.Kind {
	switch {
	case slices.Contains([]string{"=", "==", "~"}, word):
		return scan.Symbol
	case isKeyword(word):
		return scan.Keyword
	case lists(connectives, word) || lists(markers, word):
		return scan.Prose
	}
	return scan.Word
}

// skipCounting takes the ", 2, 3, ...," that follows "k = 1", if that is what comes next.
func (r *reader) skipCounting(first *expr.Node) bool {
	after := r.From
	_, k, isSmall := expr.Affine(first)
	for isSmall && r.Has(after, ", <numeral>") && r.Token(after+1).Number.Equal(expr.Integer(0, k+1)) {
		after, k = after+2, k+1
	}
	end, ok := r.Match(after, ",? ...|..")
	if !ok || end == r.From+1 {
		return false
	}
	if r.From = end; !r.Sees(", a") && kindOf(r.Token(end+1).Text) == scan.Word {
		r.Accept(",")
	}
	return true
}

// withoutTitle drops the words before a colon in the name of an entry, as in "Pell numbers: a(n) = ...".
// There they describe the sequence itself. Before any other formula they might speak of another.
func (r *reader) withoutTitle(tokens []scan.Token) []scan.Token {
	for i, t := range r.Outermost(r.Span) {
		if t.Is(":") && i > 0 {
			r.From = i + 1
		}
		isPlain := t.Kind != scan.Symbol || t.Is("-", "'", ",") || t.Is("(") && t.Spaced
		if !isPlain || t.Is("expansion", "generating", "for", "if", "when", "not", "multiplicative", "additive") {
			break
		}
	}
	return append(tokens, r.Tokens(r.Span)...)
}
