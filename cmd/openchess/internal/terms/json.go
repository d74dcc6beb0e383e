package terms

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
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
	table   *table
	decoder *json.Decoder
	input   *lineFeeder
	list    *container // the array that holds the terms, once one is found
}

// A container is an array or an object that is being read.
type container struct {
	parent  *container // nil at the top
	key     string     // its name in the parent, if that is an object
	depth   int
	isArray bool

	names, cells []string // the plain values so far, which may turn out to be a row
	size         int      // how many values of any kind it has had
}

func (c *container) isInArray() bool { return c.parent != nil && c.parent.isArray }

func readJSON(input io.Reader, t *table) error {
	next, stop := iter.Pull2(text.Lines(input))
	defer stop()
	r := &jsonReader{table: t, input: &lineFeeder{next: next}}
	r.decoder = json.NewDecoder(r.input)
	r.decoder.UseNumber()
	for {
		token, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if _, opens := token.(json.Delim); opens {
			err = r.read(&container{isArray: token == json.Delim('[')})
		} else if err == nil {
			err = r.errorf("%s follows the JSON; take it out", quote(written(token)))
		}
		_, isSyntax := errors.AsType[*json.SyntaxError](err)
		if isSyntax || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = r.errorf("the JSON is broken or cut short: %w", err)
		}
		if err != nil {
			return err
		}
	}
}

func (r *jsonReader) errorf(format string, args ...any) error {
	return errorAt(r.input.line, format, args...)
}

// read reads a container whose opening bracket has been taken.
func (r *jsonReader) read(c *container) error {
	if c.depth > maxJSONDepth {
		return atLine(r.input.line, limit.Errorf("the JSON is nested more than 20 deep"))
	}
	for ; r.decoder.More(); c.size++ {
		key := json.Token("")
		var errKey error
		if !c.isArray {
			key, errKey = r.decoder.Token()
		}
		value, err := r.decoder.Token()
		if err := cmp.Or(errKey, err); err != nil {
			return err
		}
		if err := r.member(c, fmt.Sprint(key), value); err != nil {
			return err
		}
	}
	if _, err := r.decoder.Token(); err != nil {
		return err
	}
	namesBoth := slices.ContainsFunc(c.names, isIndexName) && slices.ContainsFunc(c.names, r.isTermKey)
	if namesBoth || c.isInArray() && len(c.cells) > 0 || c.key == "" && len(c.cells) == c.size {
		return r.addRecord(c)
	}
	for _, name := range compact(c.names) {
		r.table.account.skipField(name)
	}
	return nil
}

func (r *jsonReader) isTermKey(key string) bool {
	return termRank(key, slices.Concat(r.table.Names, r.table.Columns)) >= 0
}

// member reads one value of a container. In an array the key is "".
func (r *jsonReader) member(c *container, key string, value json.Token) error {
	t, line := r.table, r.input.line
	_, opens := value.(json.Delim)
	index, isIndexed := indexOfKey(key)
	isListed := c.isArray && !c.isInArray() && !r.isTag(c, value)
	if isListed && !isIndexName(c.key) {
		if r.list = cmp.Or(r.list, c); r.list != c {
			return r.errorf("a second list begins here; give one list of terms")
		}
	}
	isColumn := isIndexed && (isIndexName(c.key) || t.indices != nil) // pandas keys a column's cells by row number
	switch {
	case opens && isIndexed:
		return r.errorf("the value of %s is not a whole number", quote(key))
	case opens && c.isArray && c.isInArray():
		return r.errorf("a list in a list must be a row, such as [n, a(n)]")
	case opens:
		return r.read(&container{parent: c, key: key, depth: c.depth + 1, isArray: value == json.Delim('[')})
	case (isListed || isColumn) && isIndexName(c.key):
		return atLine(line, t.addIndices(written(value)))
	case isListed || isColumn:
		return t.addListed(line, written(value))
	case isIndexed:
		t.account.describe("JSON, from each index to its term")
		return t.addPair(line, index, written(value))
	case key == "offset":
		return atLine(line, r.takeOffset(written(value)))
	case key == "modulus" && c.parent == nil:
		t.account.takeModulus(written(value))
	}
	c.names, c.cells = append(c.names, key), append(c.cells, written(value))
	return nil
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

func (r *jsonReader) takeOffset(written string) error {
	written, _, _ = strings.Cut(written, ",") // the OEIS adds a second number
	offset, err := parseIndex(written)
	switch first := r.table.account.First; {
	case err != nil:
		return fmt.Errorf("the offset: %w", err)
	case first == nil:
		r.table.startAt(offset, "a list in JSON")
	case offset.Cmp(first) != 0:
		return fmt.Errorf("the offset comes after the terms; put it before them, or give --offset %v", offset)
	}
	return nil
}

// addRecord takes a container such as [5, 70] or {"n": 5, "term": 70} as a row. The first gives the table its columns.
func (r *jsonReader) addRecord(record *container) error {
	t := r.table
	if t.names == nil {
		h := heading{names: record.names, isInOrder: true, pairs: "JSON, with pairs of an index and a term"}
		if err := t.start(h, [][]string{record.cells}); err != nil {
			return atLine(r.input.line, err)
		}
	}
	if record.isArray && len(record.cells) != len(t.names) {
		return r.errorf("the row has more or fewer values than the first")
	}
	cells := record.cells
	if !slices.Equal(record.names, t.names) {
		cells = make([]string, len(t.names))
		for i, name := range record.names {
			if column := slices.Index(t.names, name); column >= 0 {
				cells[column] = record.cells[i]
			}
		}
	}
	return t.addRow(r.input.line, cells)
}

// A lineFeeder gives at most one line to each Read, so that line numbers are known: a decoder reads no more than it
// needs, so its latest token is on the latest line. Comments and Markdown's code fences are left out.
type lineFeeder struct {
	next func() (text.Line, error, bool)
	line int
	rest string
}

func (f *lineFeeder) Read(p []byte) (int, error) {
	for f.rest == "" {
		l, err, ok := f.next()
		if !ok || err != nil {
			return 0, cmp.Or(err, io.EOF)
		}
		if f.line = l.Number; !startsWithAny(l.Text, "#/`") {
			f.rest = text.WithoutColours(l.Text) + "\n"
		}
	}
	n := copy(p, f.rest)
	f.rest = f.rest[n:]
	return n, nil
}
