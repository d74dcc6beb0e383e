package reports

import (
	"regexp"
	"strings"
)

// newTypesetter returns a function that turns ASCII mathematics, such as A_k, 10^8 and k <= n, into HTML with subscripts,
// superscripts and proper symbols. Its input is already escaped, so the only tags in the result are its own.
func newTypesetter() func(escaped string) string {
	// No-break spaces keep a short formula on one line.
	operators := strings.NewReplacer(" &lt;= ", "\u00a0≤\u00a0", " &gt;= ", "\u00a0≥\u00a0", " * ", "\u00a0·\u00a0",
		" = ", "\u00a0=\u00a0", " - ", "\u00a0−\u00a0", " + ", "\u00a0+\u00a0")
	times := regexp.MustCompile(`(\b\d*[mn]|[\d)]) x (\d|\(|[mn]\b)`)
	minus := regexp.MustCompile(`([ (,][a-z]|−\w)-(\d|[a-z]\b)`)
	power := regexp.MustCompile(`\^(-?\d+|[a-z]\b)`)
	indexing := regexp.MustCompile(`\b([A-Z])_(\d+|[a-z])\b`)
	return func(escaped string) string {
		for range 2 { // the matches in n x n x n, and in n-k-l, overlap
			escaped = minus.ReplaceAllString(escaped, "$1−$2")
			escaped = times.ReplaceAllString(escaped, "$1\u00a0×\u00a0$2")
		}
		escaped = power.ReplaceAllString(operators.Replace(escaped), "<sup>$1</sup>")
		return indexing.ReplaceAllString(escaped, "$1<sub>$2</sub>")
	}
}
