package prose

import (
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// survey looks at the whole line, to learn what its names stand for.
func (r *reader) survey() {
	var called []int                   // the positions of words with arguments
	bare := map[string]bool{"n": true} // the words that somewhere stand without arguments
	names := &r.Names
	for i, t := range r.Tokens(r.Span) {
		names.HasSeries = names.HasSeries || t.Is(ordinary, exponential, logarithmic, "expansion")
		if t.Kind == scan.Word && r.Has(i+1, "(|[|_|'") {
			called = append(called, i)
		} else if t.Kind == scan.Word {
			bare[t.Text] = true
		}
	}
	bare["x"] = bare["x"] || names.HasSeries
	names.Sequence, names.Entry, names.Series = "a", r.options.Entry, r.seriesName(called)
	if t, ok := r.otherSequence(called, bare); ok && !r.options.Triangle {
		if names.Sequence = t.Text; names.Entry != "" && !r.options.Name {
			r.Assume(t.At, t.Text+" is this entry's sequence")
		}
	}
	r.Line.Sequence = names.Sequence
	for i, t := range r.Outermost(r.Span) {
		if t.Text == names.Sequence && r.Has(i+1, "( <letter> ) =") {
			names.Indices[r.Token(i+2).Text] = true
		}
	}
	r.findDefinitions(r.Span)
	for name, meaning := range r.glosses {
		names.Functions[name] = !meaning.isConstant() && (!meaning.isSeries || !bare[name])
		names.Variables[name] = !names.Functions[name]
	}
	for name := range bare {
		isTaken := name == names.Sequence || name == names.Series || names.Functions[name]
		if !isTaken && (names.Defined[name] || len([]rune(name)) == 1 || parse.IsConstant(name)) {
			names.Variables[name] = true
		}
	}
}

// startsClause reports whether a definition or a gloss may begin at a position.
func (r *reader) startsClause(position int) bool {
	before := r.Token(position - 1)
	return position == 0 || r.Token(position).NewLine || before.Is(",", ";", ".", ":", "and") ||
		before.Kind == scan.Prose && lists(connectives, before.Text)
}

// findDefinitions notes the names that stand as in "b(n) =" or "r =", also in an aside such as "(where r = 2)".
func (r *reader) findDefinitions(span scan.Span) {
	for i, t := range r.Outermost(span) {
		if inside, ok := r.Inside(i); ok && r.Token(inside.From).Kind == scan.Prose {
			r.findDefinitions(inside)
		}
		if r.startsClause(i) && r.startsDefinition(i) && (i > 0 || !r.options.Identity) {
			r.Names.Defined[t.Text] = true
			r.Names.Functions[t.Text] = r.Names.Functions[t.Text] || r.Has(i+1, "(")
		}
	}
}

// startsDefinition reports whether a name gets a meaning at a position. A built-in function does only after "where".
func (r *reader) startsDefinition(position int) bool {
	t := r.Token(position)
	hasArguments := r.Has(position, "<word> (")
	if !r.Has(position, "<word> <brackets>? =") || parse.IsLoop(t) || parse.IsEntry(t.Text) || r.Names.Indices[t.Text] ||
		t.Text == r.Names.Sequence || t.Text == r.Names.Series || !hasArguments && !r.Has(position, "<word> =") {
		return false
	}
	return !hasArguments || parse.Function(t.Text) == 0 || r.Token(position-1).Is("where", "with", "and")
}

// seriesName finds the A of "G.f.: A(x) = ..." or "G.f. A(x) satisfies ...".
func (r *reader) seriesName(called []int) string {
	isLabelled := false
	for i, t := range r.Tokens(r.Span) {
		if r.Has(i, letSeries) {
			return r.Token(i + 1).Text
		}
		if !t.Is(ordinary, exponential) || i > 1 && r.Token(i-1).Is("is", "the", "=") {
			continue
		}
		isLabelled = true
		after, _ := r.Match(i+1, "satisfies? thus? :|=|,?")
		after = r.afterItemNumber(after)
		name := r.Token(after).Text
		isDefined := r.Has(after, "<word> ( <letter> ) =|satisfies") || r.Has(after, "<word> =|satisfies")
		if isDefined && parse.Function(name) == 0 && !parse.IsSeriesLetter(name) && !parse.IsEntry(name) {
			return name
		}
	}
	for _, i := range called {
		if r.Token(i).Text == "A" && (isLabelled || r.Has(i, "A ( x|z") && i == r.afterItemNumber(0)) {
			return "A"
		}
	}
	return ""
}

const letSeries scan.Pattern = "let <word> <brackets> be|is the " + ordinary + "|" + exponential

// otherSequence finds the name of the sequence, if that is not "a": the first that takes an index and cannot be anything else.
func (r *reader) otherSequence(called []int, bare map[string]bool) (name scan.Token, ok bool) {
	for _, i := range called {
		if text := r.Token(i).Text; text == "a" || text == r.Names.Entry {
			return name, false
		}
	}
	if r.Names.HasSeries || r.Has(0, dirichlet) || !r.Holds(r.Span, "=") {
		return name, false
	}
	for _, i := range called {
		t := r.Token(i)
		inside, hasBrackets := r.Inside(i + 1)
		if _, isGlossed := r.glosses[t.Text]; isGlossed || t.Text == r.Names.Series || bare[t.Text] && t.IsLetter() ||
			parse.IsLoop(t) || parse.Function(t.Text) != 0 || hasBrackets && r.Holds(inside, ",") {
			continue
		}
		return t, !parse.IsEntry(t.Text) || r.Names.Entry == "" && i == 0
	}
	return name, false
}
