package prose

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/openchess.git/formula/notation/internal/parse"
)

const (
	tildes = `~{3,5}` // how a draft is signed; the OEIS puts in the name when it is saved
	user   = `(?:\b_\p{Lu}[^_=<>^{}]*[\pL.)]_|` + tildes + `)`
	email  = `\([^ =^]*\(AT\)[^ =^]*\)`
)

// credits matches what an OEIS entry may add to a formula to say who found it, when, and where to read more.
var credits = sync.OnceValue(func() *regexp.Regexp {
	const (
		date  = `(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? +(?:\d\d?,? +)?\d{4}`
		name  = `(?:\p{Lu}\. *)*\p{Lu}[\pL'’]{2,}(?:[ -]+(?:\p{Lu}[\pL'’]*\.?|van|von|de|der|la|le|and))*`
		words = `[^=<>^\[\]()]*`
		verb  = `(?i:(?:contribution |comment )?from|corrected|edited|amended|simplified|adapted|added|proved|conjectured|see|cf\.?)`

		signed = `(?:` + verb + ` (?:by )?)?(?:` + user + `|` + name + `(?: ` + email + `)?,? +` + date + `)`
		status = `(?i:start|end|conjectured?|empirical|(?:[\w-]+ )?continued fraction` + words + `)`
		source = `(?:\p{Lu}\. *)+` + name + `|` + name + `(?: and ` + name + `|,? [\pL ,.]*\d[\d ,.-]*(?:\([\d.]+\))?)`
		dated  = words + `(?:` + email + words + `)?(?:` + user + `|` + date + `)` + words
		remark = `(?:` + verb + ` ` + words + `|` + dated + `|` + status + `)`
	)
	return regexp.MustCompile(strings.Join([]string{
		// [From _A. Name_, Jun 01 2009], or (End)
		`\[ *` + remark + `\]|\( *` + remark + `\)`,
		// - _A. Name_, Jun 01 2009
		`(?:^|[ .]-+ *|[.,] +)` + signed + `(?:` + words + date + `|` + words + `$)?`,
		// ~~~~ needs no dash
		tildes,
		// . - Euler, 1748
		`\. *- +(?:` + verb + ` (?:by )?)?` + name + `(?:` + words + user + words + `|,? +\d{4}| +\(` + words + `\))?\.? *$`,
		// . See the link.
		`[.;,] +(?i:see|cf\.?) ` + words + `$`,
		// [Knuth, p. 12]
		` [\[(](?:` + source + `)\.?[\])](?:\.|$)`,
	}, "|"))
})

var signatures = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(user + `|` + email) })

// creditWords are all the words in small letters that a credit may have. Any other could qualify the formula.
const creditWords = " from by and in on at to of for the a an also his her their see cf et al van von de der la le s " +
	"contribution comment communication personal corrected edited amended simplified added proved conjectured conjecture " +
	"empirical start end minor edits typo formula formulas name following after via using suggested " +
	"link links reference references ref paper article book thesis dissertation proof proofs equation eq theorem lemma " +
	"corollary p pp page chapter section continued fraction kind step st nd rd th "

// withoutCredits returns the text with spaces in place of its credits, so that all else keeps its place.
func withoutCredits(text string) string {
	const longest = 10_000 // a longer line has credits only near its end
	var out strings.Builder
	for line := range strings.Lines(text) {
		end := len(strings.TrimRight(line, "\r\n"))
		start := max(0, end-longest)
		if !strings.HasPrefix(strings.TrimSpace(line), "#") && mayHaveCredit(line[start:end]) {
			line = line[:start] + credits().ReplaceAllStringFunc(line[start:end], blank) + line[end:]
		}
		out.WriteString(line)
	}
	return out.String()
}

// blank leaves a remark as it is unless it has only names and the words of a credit.
func blank(remark string) string {
	words := wordsOf(signatures().ReplaceAllString(remark, ""))
	isAdapted := len(words) > 0 && strings.EqualFold(words[0], "adapted")                  // as in "Adapted to offset 0 by"
	if len(words) > 0 && parse.Function(words[0]) != 0 && !strings.Contains(remark, ",") { // as in (Catalan 3)
		return remark
	}
	for _, word := range words {
		first, _ := utf8.DecodeRuneInString(word)
		isName := unicode.IsUpper(first) && !strings.EqualFold(word, "offset") && !isKeyword(word)
		if !isName && !strings.Contains(creditWords, " "+strings.ToLower(word)+" ") && (!isAdapted || word != "offset") {
			return remark
		}
	}
	return ";" + strings.Repeat(" ", len(remark)-1)
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

// mayHaveCredit spares most typed formulas the wait for the pattern: all their words are part of the notation.
func mayHaveCredit(text string) bool {
	return strings.Contains(text, " _") || strings.Contains(text, "~") || slices.ContainsFunc(wordsOf(text), func(word string) bool {
		isUsual := slices.Contains([]string{"for", "with", "where", "Sum", "Product"}, word)
		return len(word) > 1 && !isUsual && !isKeyword(word) && (parse.Function(word) == 0 || word[0] < 'a')
	})
}

// isConjecture reports whether the writer of a line says that it is not proved.
func isConjecture(text string) bool {
	return slices.ContainsFunc(wordsOf(strings.ToLower(text)), func(word string) bool {
		return strings.HasPrefix(word, "conjectur") || strings.HasPrefix(word, "empirical") ||
			slices.Contains([]string{"apparently", "appears", "seems"}, word)
	})
}
