package problemfile

import (
	"cmp"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/pelletier/go-toml/v2/unstable"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A source is where a rule's answers come from: a Python function, or else a command.
type source struct {
	place          *node
	file, function string
	command        []string
}

func readSource(n *node) (source, error) {
	s := source{place: n}
	if n.kind == unstable.Array && len(n.parts) > 0 && n.parts[0].text != "" {
		for _, word := range n.parts {
			if word.kind != unstable.String {
				return s, n.errorf("each word of the command for %s must be in quotes", n.key)
			}
			s.command = append(s.command, word.text)
		}
		return s, nil
	}
	if colon := strings.LastIndexByte(n.text, ':'); n.kind == unstable.String && colon > 0 {
		s.file, s.function = strings.TrimSpace(n.text[:colon]), strings.TrimSpace(n.text[colon+1:])
		return s, n.checkName(s.function)
	}
	return s, n.errorf(`%s must be a Python function, as in "rules.py:name", or a command in a list, as in ["./program"]`, n.key)
}

func (s source) isPython() bool          { return s.command == nil }
func (s source) python() driver.Function { return driver.Function{s.file, s.function} }

// identity is equal for two sources that are the same function or command, however their paths are written.
func (f *File) identity(s source) string {
	words := append([]string{s.file}, s.command...)
	for i, word := range words {
		path, _ := filepath.EvalSymlinks(f.locate(word)) // empty if the word is no path
		words[i] = cmp.Or(path, f.locate(word))
	}
	return fmt.Sprintf("%q %s", words, s.function)
}

func (s source) String() string {
	if !s.isPython() {
		return "the program " + shellquote.Join(s.command...)
	}
	return "the function " + s.function + " in " + s.file
}

// readRules checks the table of rules, and describes them in the problem's summary.
func (f *File) readRules(table *node) error {
	if err := table.table(); err != nil || table == nil {
		return err
	}
	f.rules = table
	for _, rule := range table.parts {
		source, err := readSource(rule)
		if err := cmp.Or(rule.checkName(rule.key), err); err != nil {
			return err
		}
		f.Problem.Summary += fmt.Sprintf("The rule %s is %v. ", rule.key, source)
	}
	f.Problem.Summary = strings.TrimSpace(f.Problem.Summary)
	return nil
}

// runner is like runnerFor, for a rule that takes numbers.
func (f *File) runner(n *node, argument driver.Argument) (*runner, error) {
	return f.runnerFor(n, driver.Call{Argument: argument})
}

// runnerFor returns the runner for a value that either names a rule under [rules] or defines one in place.
func (f *File) runnerFor(n *node, call driver.Call) (*runner, error) {
	name := n.key
	if n.kind == unstable.String && !strings.ContainsAny(n.text, ":/ ") {
		rule := f.rules.field(n.text)
		if rule == nil {
			return nil, f.noSuchRule(n)
		}
		n, name = rule, rule.key
	}
	isAlike := func(r *runner) bool { return r.source.place == n && reflect.DeepEqual(r.call, call) }
	if i := slices.IndexFunc(f.runners, isAlike); i >= 0 {
		return f.runners[i], nil
	}
	source, err := readSource(n)
	if err != nil {
		return nil, err
	}
	if f.rules.field(name) != n {
		name = cmp.Or(source.function, filepath.Base(strings.Join(source.command, " ")))
		isNamesake := func(r *runner) bool { return r.name == name && f.identity(r.source) != f.identity(source) }
		if source.isPython() && slices.ContainsFunc(f.runners, isNamesake) {
			name = source.file + ":" + name
		}
	}
	for _, path := range append([]string{source.file}, source.command...) {
		f.Inputs = append(f.Inputs, f.locate(path))
	}
	r := &runner{name: name, source: source, call: call, file: f}
	f.runners = append(f.runners, r)
	return r, nil
}

func (f *File) noSuchRule(n *node) error {
	if _, isFamily := f.namedFamily(n); isFamily {
		return n.errorf("%s is a family, but %s takes a rule", n.text, n.key)
	}
	if f.rules == nil || len(f.rules.parts) == 0 {
		return n.errorf("there is no rule %s; define it under [rules]", text.Quote(n.text))
	}
	var names []string
	for _, rule := range f.rules.parts {
		names = append(names, rule.key)
	}
	return n.errorf("there is no rule %s under [rules]; did you mean %q?", text.Quote(n.text), nearest(n.text, names))
}
