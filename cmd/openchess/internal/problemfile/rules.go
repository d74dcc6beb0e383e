package problemfile

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/cmd/openchess/internal/usercode"
	"example.com/openchess.git/proof/claim"
)

// A rule is one use of a value that names a function or a program.
type rule struct {
	*usercode.Rule
	place *node
	use   use
}

// A use is how a rule is called, and what else than more time may help if it is too slow for that.
type use struct {
	driver.Call
	remedy string
}

// readRules checks the table of rules, and describes them in the problem's summary.
func (f *File) readRules(table *node) {
	f.named = table
	for _, field := range table.Table() {
		f.summarize(fmt.Sprintf("The rule %s is %v.", checkName(field, field.Key), f.readSource(field)))
	}
}

// readSource reads a function or a command, and adds its paths to the inputs.
func (f *File) readSource(n *node) (s usercode.Source) {
	if n.IsList() && len(n.Parts) > 0 && n.Parts[0].Text != "" {
		for _, word := range n.Parts {
			if !word.IsString() {
				n.Failf("each word of the command for %s must be in quotes", n.Key)
			}
			s.Command = append(s.Command, word.Text)
			f.input(word.Text)
		}
		return s
	}
	colon := strings.LastIndexByte(n.Text, ':')
	if !n.IsString() || colon <= 0 {
		n.Failf(`%s must be a Python function, as in "rules.py:name", or a command in a list, as in ["./program"]`, n.Key)
	}
	s.Python = driver.Function{strings.TrimSpace(n.Text[:colon]), checkName(n, strings.TrimSpace(n.Text[colon+1:]))}
	f.input(s.Python[0])
	return s
}

// rule returns the rule for a value that either names one under [rules] or defines one in place.
func (f *File) rule(n *node, how use) *usercode.Rule {
	name := ""
	if n.IsString() && !strings.ContainsAny(n.Text, ":/ ") {
		name, n = n.Text, f.namedRule(n)
	}
	if i := slices.IndexFunc(f.rules, func(r rule) bool { return r.place == n && reflect.DeepEqual(r.use, how) }); i >= 0 {
		return f.rules[i].Rule
	}
	source := f.readSource(n)
	r := f.space.Rule(cmp.Or(name, source.Python[1], filepath.Base(strings.Join(source.Command, " "))), source, how.Call, how.remedy)
	isNamesake := func(other rule) bool { return other.Name == r.Name && other.Identity != r.Identity }
	if name == "" && source.IsPython() && slices.ContainsFunc(f.rules, isNamesake) {
		r.Name = source.Python[0] + ":" + r.Name
	}
	if r.Program.Missing != nil {
		r.Program.Missing = fmt.Errorf("%s, line %d: cannot run %v: %w", f.Problem.ID, n.Line, source, r.Program.Missing)
	}
	f.rules = append(f.rules, rule{r, n, how})
	return r
}

func (f *File) namedRule(n *node) *node {
	switch names := keysOf(f.named); {
	case slices.Contains(names, n.Text):
	case f.namedFamily(n) != nil:
		n.Failf("%s is a family, but %s takes a rule", n.Text, n.Key)
	case len(names) == 0:
		n.Failf("there is no rule %s; define it under [rules]", text.Quote(n.Text))
	default:
		n.Failf("there is no rule %s under [rules]; did you mean %q?", text.Quote(n.Text), nearest(n.Text, names))
	}
	return f.named.Field(n.Text)
}

// define introduces the families and the rules that the file uses, with what their Python files say of them.
func (f *File) define(ctx context.Context) (definitions []claim.Definition) {
	var shown []*usercode.Rule // for each definition, or nil
	for _, family := range f.families {
		definitions, shown = append(definitions, claim.Definition{Text: family.summary}), append(shown, family.maker)
	}
	for _, r := range f.rules {
		isShown := func(other rule) bool { return other.place == r.place && slices.Contains(shown, other.Rule) }
		if !slices.ContainsFunc(f.rules, isShown) {
			sentence := fmt.Sprintf("The rule %s is %v.", r.Name, r.Source)
			definitions, shown = append(definitions, claim.Definition{Text: sentence}), append(shown, r.Rule)
		}
	}
	f.space.Quote(ctx, definitions, shown)
	return definitions
}
