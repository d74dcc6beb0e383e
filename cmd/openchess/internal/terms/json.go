package terms

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/limit"
)

const maxJSONDepth = 20

// A jsonReader finds the terms in JSON: in one list, in an object from n to a(n), or in
// records, as our own tables have them. They may lie at any depth, beside other fields.
type jsonReader struct {
	*table
	decoder text.JSON
	depth   int        // how many containers are open
	list    *container // the array that holds the terms, once one is found
}

// A container is an array or an object that is being read.
type container struct {
	key                string // its name, if it is in an object
	isArray, isInArray bool

	names, cells []string // the plain values so far, which may turn out to be a row
}

func readJSON(input io.Reader, t *table) {
	r := &jsonReader{table: t, decoder: text.NewJSON(input)}
	for token, ok := r.token(); ok; token, ok = r.token() {
		if _, opens := token.(json.Delim); opens {
			r.read(&container{isArray: token == json.Delim('[')})
		} else {
			r.failf("%s follows the JSON; take it out", quote(written(token)))
		}
	}
}

// token returns the next one, unless the input or the reading has ended.
func (r *jsonReader) token() (token json.Token, ok bool) {
	token, err := r.decoder.Token()
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch r.line = r.decoder.Line(); {
	case errors.Is(err, io.EOF) && r.depth == 0:
	case isSyntax || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		r.failf("the JSON is broken or cut short: %w", err)
	default:
		r.stop(err)
	}
	return token, err == nil && r.err == nil
}

// read reads a container whose opening bracket has been taken.
func (r *jsonReader) read(c *container) {
	if r.depth > maxJSONDepth {
		r.failf("%w", limit.Errorf("the JSON is nested more than 20 deep"))
	}
	size := 0
	for r.depth++; r.err == nil && r.decoder.More(); size++ {
		key := json.Token("")
		if !c.isArray {
			key, _ = r.token()
		}
		if value, ok := r.token(); ok {
			r.member(c, fmt.Sprint(key), value)
		}
	}
	if _, closes := r.token(); !closes {
		return
	}
	r.depth--
	namesBoth := slices.ContainsFunc(c.names, isIndexName) && slices.ContainsFunc(c.names, r.isTermKey)
	if namesBoth || c.isInArray && len(c.cells) > 0 || c.key == "" && len(c.cells) == size {
		r.addRecord(c)
		return
	}
	for _, name := range compact(c.names) {
		const most = 10
		if fields := r.account.fields; len(fields) < most && !slices.Contains(fields, text.Quote(name)) {
			r.account.fields = append(fields, text.Quote(name))
		}
	}
}

func (r *jsonReader) isTermKey(key string) bool {
	return termRank(key, slices.Concat(r.Names, r.Columns)) >= 0
}

// member reads one value of a container. In an array the key is "".
func (r *jsonReader) member(c *container, key string, value json.Token) {
	_, opens := value.(json.Delim)
	index, isIndexed := indexOfKey(key)
	isListed := c.isArray && !c.isInArray && !r.isTag(c, value)
	if isListed && !isIndexName(c.key) {
		if r.list = cmp.Or(r.list, c); r.list != c {
			r.failf("a second list begins here; give one list of terms")
		}
	}
	isColumn := isIndexed && (isIndexName(c.key) || r.indices != nil) // pandas keys a column's cells by row number
	switch {
	case opens && isIndexed:
		r.failf("the value of %s is not a whole number", quote(key))
	case opens && c.isArray && c.isInArray:
		r.failf("a list in a list must be a row, such as [n, a(n)]")
	case opens:
		r.read(&container{key: key, isArray: value == json.Delim('['), isInArray: c.isArray})
	case (isListed || isColumn) && isIndexName(c.key):
		r.addIndex(written(value))
	case isListed || isColumn:
		r.addListed(written(value))
	case isIndexed:
		r.setLayout("JSON, from each index to its term")
		r.addPair(index, written(value))
	case key == "offset":
		r.takeOffset(written(value))
	case key == "modulus" && r.depth == 1:
		r.takeModulus(written(value))
		fallthrough
	default:
		c.names, c.cells = append(c.names, key), append(c.cells, written(value))
	}
}

// isTag reports whether a value is a word in an array that shows no sign of holding terms, as in "tags": ["slow"].
func (r *jsonReader) isTag(c *container, value json.Token) bool {
	word, isText := value.(string)
	return isText && !strings.ContainsFunc(word, unicode.IsDigit) && c != r.list && c.key != "" && !r.isTermKey(c.key)
}

// written returns a JSON value other than an array or an object as text.
func written(value json.Token) string {
	if value == nil {
		return "null"
	}
	return numberIn(fmt.Sprint(value), false)
}

// indexOfKey returns the index in a key such as "5" or "a(5)".
func indexOfKey(key string) (string, bool) {
	if !strings.ContainsFunc(key, unicode.IsDigit) {
		return "", false
	}
	if l := split(key); len(l.fields) == 1 && (isIndexName(l.heading().names[0]) || !hasLetter(l.fields[0].gap+l.tail)) {
		return l.fields[0].number, true
	}
	return key, countDigits(key) > 0
}

func (r *jsonReader) takeOffset(written string) {
	written, _, _ = strings.Cut(written, ",") // the OEIS adds a second number
	offset, err := parseIndex(written)
	switch first := r.account.First; {
	case err != nil:
		r.failf("the offset: %w", err)
	case first == nil:
		r.startAt(offset, "a list in JSON")
	case offset.Cmp(first) != 0:
		r.failf("the offset comes after the terms; put it before them, or give --offset %v", offset)
	}
}

// addRecord takes a container such as [5, 70] or {"n": 5, "term": 70} as a row. The first gives the table its columns.
func (r *jsonReader) addRecord(record *container) {
	if r.names == nil {
		h := heading{names: record.names, isInOrder: true, pairs: "JSON, with pairs of an index and a term"}
		r.start(h, [][]string{record.cells})
	}
	if record.isArray && len(record.cells) != len(r.names) {
		r.failf("the row has more or fewer values than the first")
	}
	cells := record.cells
	if !slices.Equal(record.names, r.names) {
		cells = make([]string, len(r.names))
		for i, name := range record.names {
			if column := slices.Index(r.names, name); column >= 0 {
				cells[column] = record.cells[i]
			}
		}
	}
	if r.err == nil {
		r.addRow(cells)
	}
}
