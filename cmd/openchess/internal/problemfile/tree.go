package problemfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agext/levenshtein"
	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A node is a TOML value that knows its line, which the library's decoder does not keep.
type node struct {
	key   string // for an item of a list, that of the list
	line  int
	kind  unstable.Kind // every kind of table is a Table, and every kind of list an Array
	text  string        // of a string or a number
	parts []*node       // of a table or a list, in order
}

// A lineError is a fault at a line of the file.
type lineError struct {
	line int
	err  error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }
func (e lineError) Unwrap() error { return e.err }

func (n *node) errorf(format string, args ...any) error {
	return lineError{n.line, fmt.Errorf(format, args...)}
}

// parse returns the top table of a TOML document.
func parse(text string) (*node, error) {
	// The decoder finds what the parser alone lets pass, such as a key that is given twice.
	if err := toml.Unmarshal([]byte(text), new(map[string]any)); err != nil {
		line := 1
		if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = placed.Position()
		}
		return nil, lineError{line, errors.New("not valid TOML: " + strings.TrimPrefix(err.Error(), "toml: "))}
	}
	var p parser
	p.Reset([]byte(text))
	top := &node{line: 1, kind: unstable.Table}
	for table := top; p.NextExpression(); {
		switch expression := p.Expression(); expression.Kind {
		case unstable.KeyValue:
			p.fill(p.descend(table, expression), expression.Value())
		case unstable.ArrayTable:
			list := p.descend(top, expression)
			table = &node{key: list.key, line: p.line, kind: unstable.Table}
			list.kind, list.parts = unstable.Array, append(list.parts, table)
		default:
			table = p.descend(top, expression)
		}
	}
	return top, p.Error()
}

type parser struct {
	unstable.Parser
	line int // of the last key
}

// descend follows the dotted key of an expression from a table, and makes what is missing on the way.
func (p *parser) descend(at *node, expression *unstable.Node) *node {
	for keys := expression.Key(); keys.Next(); {
		if at.kind == unstable.Array {
			at = at.parts[len(at.parts)-1]
		}
		key := string(keys.Node().Data)
		p.line = p.Shape(keys.Node().Raw).Start.Line
		if at.field(key) == nil {
			at.parts = append(at.parts, &node{key: key, line: p.line, kind: unstable.Table})
		}
		at = at.field(key)
	}
	return at
}

func (p *parser) fill(n *node, value *unstable.Node) {
	n.kind, n.text = value.Kind, string(value.Data)
	if value.Kind == unstable.InlineTable {
		n.kind = unstable.Table
	}
	for children := value.Children(); children.Next(); {
		if child := children.Node(); n.kind == unstable.Table {
			p.fill(p.descend(n, child), child.Value())
		} else {
			n.parts = append(n.parts, &node{key: n.key, line: n.line})
			p.fill(n.parts[len(n.parts)-1], child)
		}
	}
}

// field returns the value of a key in a table, or nil. The nil table has no keys.
func (n *node) field(key string) *node {
	if n != nil {
		for _, part := range n.parts {
			if part.key == key {
				return part
			}
		}
	}
	return nil
}

// The methods below check a value's type. A nil node is a value that was left out, and passes the check.

// table checks that n is a table. If any known keys are given, it refuses all others.
func (n *node) table(known ...string) error {
	if n == nil {
		return nil
	}
	if n.kind != unstable.Table {
		return n.errorf("%s must be a table of keys and values, not a single value or a list", n.key)
	}
	for _, part := range n.parts {
		if len(known) == 0 || slices.Contains(known, part.key) {
			continue
		}
		if slices.Contains(topKeys, part.key) {
			return part.errorf("the key %s belongs at the top of the file, above the first [heading]", part.key)
		}
		return part.errorf("unknown key %s; did you mean %q? The keys here are %s",
			text.Quote(part.key), nearest(part.key, known), strings.Join(known, ", "))
	}
	return nil
}

func nearest(word string, known []string) string {
	distance := func(other string) int {
		return levenshtein.Distance(strings.ToLower(word), strings.ToLower(other), nil)
	}
	return slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
}

// list returns the items of a list. If n is not a list, the error shows the example.
func (n *node) list(example string) ([]*node, error) {
	if n == nil {
		return nil, nil
	}
	if n.kind != unstable.Array {
		return nil, n.errorf("%s must be a list, as in %s", n.key, example)
	}
	return n.parts, nil
}

func (n *node) stringOr(otherwise string) (string, error) {
	if n == nil {
		return otherwise, nil
	}
	if n.kind != unstable.String || strings.TrimSpace(n.text) == "" {
		return "", n.errorf("%s must be some text in quotes", n.key)
	}
	return n.text, nil
}

func (n *node) boolean() (bool, error) {
	if n != nil && n.kind != unstable.Bool {
		return false, n.errorf("%s must be true or false, without quotes", n.key)
	}
	return n != nil && n.text == "true", nil
}

func (n *node) integerOr(otherwise, least, most int) (int, error) {
	if n == nil {
		return otherwise, nil
	}
	value, err := strconv.ParseInt(n.text, 0, 0) // TOML's forms of integers are among Go's
	if n.kind != unstable.Integer || err != nil || int(value) < least || int(value) > most {
		return 0, n.errorf("%s must be a whole number from %d to %d, without quotes", n.key, least, most)
	}
	return int(value), nil
}

// name returns the value of a required key. It may have only letters, digits, - and _, so that it is easy to give on
// a command line.
func (n *node) name(key string) (string, error) {
	field := n.field(key)
	if field == nil {
		return "", n.errorf("this entry of %s needs the key %s", n.key, key)
	}
	name, err := field.stringOr("")
	if err != nil {
		return "", err
	}
	return name, field.checkName(name)
}

func (n *node) checkName(name string) error {
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	if name == "" || strings.ContainsFunc(name, isOdd) {
		return n.errorf("the name %s may have only letters, digits, - and _", text.Quote(name))
	}
	return nil
}
