package prose

import (
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// A census records how the words of a line are used.
type census struct {
	in        *scan.Stream
	bare      map[string]bool // the words that somewhere stand without arguments
	called    []int           // the positions of words with arguments
	hasSeries bool            // whether the line speaks of a generating function
}

// survey looks at a whole line, to learn what its names stand for.
func survey(in *scan.Stream, glosses glossary, options Options, notes *parse.Notes) parse.Names {
	c := census{in: in, bare: map[string]bool{}}
	for i, t := range in.Tokens(in.Span) {
		c.hasSeries = c.hasSeries || t.Is(ordinary, exponential, logarithmic, "expansion")
		if t.Kind == scan.Word && in.Has(i+1, "(|[|_|'") {
			c.called = append(c.called, i)
		} else if t.Kind == scan.Word {
			c.bare[t.Text] = true
		}
	}
	c.bare["x"], c.bare["n"] = c.bare["x"] || c.hasSeries, true
	names := parse.Names{
		Sequence: "a", Entry: options.Entry, Series: c.seriesName(), HasSeries: c.hasSeries,
		Indices: map[string]bool{"n": true}, Variables: map[string]bool{}, Functions: map[string]bool{}, Defined: map[string]bool{},
	}
	if t, ok := c.otherSequence(names, glosses); ok && !options.Triangle {
		if names.Sequence = t.Text; options.Entry != "" && !options.Name {
			notes.Assume(t.At, t.Text+" is this entry's sequence")
		}
	}
	for i, t := range in.Outermost(in.Span) {
		if t.Text == names.Sequence && in.Has(i+1, "( <letter> ) =") {
			names.Indices[in.Token(i+2).Text] = true
		}
	}
	c.findDefinitions(in.Span, names, options)
	for name, meaning := range glosses {
		names.Functions[name] = meaning.constant == "" && (!meaning.isSeries || !c.bare[name])
		names.Variables[name] = !names.Functions[name]
	}
	for name := range c.bare {
		isTaken := name == names.Sequence || name == names.Series || names.Functions[name]
		if !isTaken && (names.Defined[name] || len([]rune(name)) == 1 || parse.IsConstant(name)) {
			names.Variables[name] = true
		}
	}
	return names
}

// startsClause reports whether a definition or a gloss may begin at a position.
func startsClause(in *scan.Stream, position int) bool {
	before := in.Token(position - 1)
	return position == 0 || in.Token(position).NewLine || before.Is(",", ";", ".", ":", "and") ||
		before.Kind == scan.Prose && lists(connectives, before.Text)
}

// findDefinitions notes the names that stand as in "b(n) =" or "r =", also in an aside such as "(where r = 2)".
func (c census) findDefinitions(span scan.Span, names parse.Names, options Options) {
	for i, t := range c.in.Outermost(span) {
		if inside, ok := c.in.Inside(i); ok && c.in.Token(inside.From).Kind == scan.Prose {
			c.findDefinitions(inside, names, options)
		}
		if startsClause(c.in, i) && startsDefinition(c.in, i, names) && (i > 0 || !options.Identity) {
			names.Defined[t.Text] = true
			names.Functions[t.Text] = names.Functions[t.Text] || c.in.Has(i+1, "(")
		}
	}
}

// startsDefinition reports whether a name gets a meaning at a position. A built-in function does only after "where".
func startsDefinition(in *scan.Stream, position int, names parse.Names) bool {
	t := in.Token(position)
	hasArguments := in.Has(position, "<word> (")
	if !in.Has(position, "<word> <brackets>? =") || parse.IsLoop(t) || parse.IsEntry(t.Text) || names.Indices[t.Text] ||
		t.Text == names.Sequence || t.Text == names.Series || !hasArguments && !in.Has(position, "<word> =") {
		return false
	}
	return !hasArguments || parse.Function(t.Text) == 0 || in.Token(position-1).Is("where", "with", "and")
}

// seriesName finds the A of "G.f.: A(x) = ..." or "G.f. A(x) satisfies ...".
func (c census) seriesName() string {
	in, isLabelled := c.in, false
	for i, t := range in.Tokens(in.Span) {
		if in.Has(i, letSeries) {
			return in.Token(i + 1).Text
		}
		if !t.Is(ordinary, exponential) || i > 1 && in.Token(i-1).Is("is", "the", "=") {
			continue
		}
		isLabelled = true
		after, _ := in.Match(i+1, "satisfies? thus? :|=|,?")
		after = afterItemNumber(in, after)
		name := in.Token(after).Text
		isDefined := in.Has(after, "<word> ( <letter> ) =|satisfies") || in.Has(after, "<word> =|satisfies")
		if isDefined && parse.Function(name) == 0 && !parse.IsSeriesLetter(name) && !parse.IsEntry(name) {
			return name
		}
	}
	for _, i := range c.called {
		if in.Token(i).Text == "A" && (isLabelled || in.Has(i, "A ( x|z") && i == afterItemNumber(in, 0)) {
			return "A"
		}
	}
	return ""
}

const letSeries scan.Pattern = "let <word> <brackets> be|is the " + ordinary + "|" + exponential

// otherSequence finds the name of the sequence, if that is not "a": the first that takes an index and cannot be anything else.
func (c census) otherSequence(names parse.Names, glosses glossary) (name scan.Token, ok bool) {
	in := c.in
	for _, i := range c.called {
		if text := in.Token(i).Text; text == "a" || text == names.Entry {
			return name, false
		}
	}
	if c.hasSeries || in.Has(0, dirichlet) || !in.Holds(in.Span, "=") {
		return name, false
	}
	for _, i := range c.called {
		t := in.Token(i)
		inside, hasBrackets := in.Inside(i + 1)
		if _, isGlossed := glosses[t.Text]; isGlossed || t.Text == names.Series || c.bare[t.Text] && t.IsLetter() ||
			parse.IsLoop(t) || parse.Function(t.Text) != 0 || t.Is("log2", "log10") || hasBrackets && in.Holds(inside, ",") {
			continue
		}
		return t, !parse.IsEntry(t.Text) || names.Entry == "" && i == 0
	}
	return name, false
}
