// Package tomltree reads a TOML document as a tree of values that know their lines, which the library's decoder does
// not keep. The first fault ends the reading, as in package text/template/parse, so a reader has no errors to pass on.
package tomltree

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"example.com/openchess.git/internal/panics"
)

// A Node is a value. The nil Node is one that was left out: it has no keys or items, and passes each check of its type.
type Node struct {
	Key   string // for an item of a list, that of the list
	Line  int
	Text  string        // of a string or a number
	Parts []*Node       // of a table or a list, in order
	kind  unstable.Kind // every kind of table is a Table, and every kind of list an Array
}

type fault struct{ error }

// Read hands the document's top table to read. It returns the first fault, which starts with its line.
func Read(document string, read func(top *Node)) error {
	first, _ := panics.Bailout[fault](func() { read(parse([]byte(document))) })
	return first.error
}

// Failf ends the [Read] with a fault at this value's line. It does not return.
func (n *Node) Failf(format string, args ...any) {
	panic(fault{fmt.Errorf("line %d: %w", n.Line, fmt.Errorf(format, args...))})
}

func parse(document []byte) *Node {
	top := &Node{Line: 1, kind: unstable.Table}
	// The decoder finds all that the parser does, and more, such as a key that is given twice.
	if err := toml.Unmarshal(document, new(map[string]any)); err != nil {
		if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
			top.Line, _ = placed.Position()
		}
		if lines := strings.Split(string(document), "\n"); strings.Contains(lines[min(top.Line, len(lines))-1], "\u00A0") {
			top.Failf("not valid TOML: the line has a no-break space, as text from a web page may; type its spaces anew")
		}
		top.Failf("not valid TOML: %s", strings.TrimPrefix(err.Error(), "toml: "))
	}
	var p parser
	p.Reset(document)
	for table := top; p.NextExpression(); {
		switch expression := p.Expression(); expression.Kind {
		case unstable.KeyValue:
			p.fill(p.descend(table, expression), expression.Value())
		case unstable.ArrayTable:
			list := p.descend(top, expression)
			table = &Node{Key: list.Key, Line: p.line, kind: unstable.Table}
			list.kind, list.Parts = unstable.Array, append(list.Parts, table)
		default:
			table = p.descend(top, expression)
		}
	}
	return top
}

type parser struct {
	unstable.Parser
	line int // of the last key
}

// descend follows the dotted key of an expression from a table, and makes what is missing on the way.
func (p *parser) descend(at *Node, expression *unstable.Node) *Node {
	for keys := expression.Key(); keys.Next(); {
		if at.IsList() {
			at = at.Parts[len(at.Parts)-1]
		}
		key := string(keys.Node().Data)
		p.line = p.Shape(keys.Node().Raw).Start.Line
		if at.Field(key) == nil {
			at.Parts = append(at.Parts, &Node{Key: key, Line: p.line, kind: unstable.Table})
		}
		at = at.Field(key)
	}
	return at
}

func (p *parser) fill(n *Node, value *unstable.Node) {
	n.kind, n.Text = value.Kind, string(value.Data)
	if value.Kind == unstable.InlineTable {
		n.kind = unstable.Table
	}
	for children := value.Children(); children.Next(); {
		if child := children.Node(); n.kind == unstable.Table {
			p.fill(p.descend(n, child), child.Value())
		} else {
			n.Parts = append(n.Parts, &Node{Key: n.Key, Line: n.Line})
			p.fill(n.Parts[len(n.Parts)-1], child)
		}
	}
}

// IsList reports whether the value is a list.
func (n *Node) IsList() bool { return n != nil && n.kind == unstable.Array }

// IsString reports whether the value is text in quotes.
func (n *Node) IsString() bool { return n != nil && n.kind == unstable.String }

// IsInteger reports whether the value is a whole number without quotes.
func (n *Node) IsInteger() bool { return n != nil && n.kind == unstable.Integer }

// Field returns the value of a key in a table, or nil.
func (n *Node) Field(key string) *Node {
	fields := n.Table()
	if i := slices.IndexFunc(fields, func(field *Node) bool { return field.Key == key }); i >= 0 {
		return fields[i]
	}
	return nil
}

// Table returns the fields of a table.
func (n *Node) Table() []*Node {
	if n == nil {
		return nil
	}
	if n.kind != unstable.Table {
		n.Failf("%s must be a table of keys and values, not a single value or a list", n.Key)
	}
	return n.Parts
}

// List returns the items of a list. If the value is no list, the fault shows the example.
func (n *Node) List(example string) []*Node {
	if n == nil {
		return nil
	}
	if !n.IsList() {
		n.Failf("%s must be a list, as in %s", n.Key, example)
	}
	return n.Parts
}

// StringOr returns a text that is not blank.
func (n *Node) StringOr(otherwise string) string {
	if n == nil {
		return otherwise
	}
	if !n.IsString() || strings.TrimSpace(n.Text) == "" {
		n.Failf("%s must be some text in quotes", n.Key)
	}
	return n.Text
}

// Bool returns a truth value, which is false if it was left out.
func (n *Node) Bool() bool {
	if n != nil && n.kind != unstable.Bool {
		n.Failf("%s must be true or false, without quotes", n.Key)
	}
	return n != nil && n.Text == "true"
}

// IntOr returns an integer from least to most.
func (n *Node) IntOr(otherwise, least, most int) int {
	if n == nil {
		return otherwise
	}
	value, err := strconv.ParseInt(n.Text, 0, 0) // TOML's forms of integers are among Go's
	if !n.IsInteger() || err != nil || int(value) < least || int(value) > most {
		n.Failf("%s must be a whole number from %d to %d, without quotes", n.Key, least, most)
	}
	return int(value)
}
