package prose

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// A reader cuts a line into clauses.
type reader struct {
	in      *scan.Stream
	math    *parse.Parser
	names   parse.Names
	options Options
	line    *expr.Line
	asides  int // how many parentheses round clauses are open
}

// A pause is what separates two clauses.
type pause int

const (
	noPause pause = iota
	comma
	semicolon
	fullStop
)

// A clause is a statement, a definition or a condition, before conditions have found what they belong to.
type clause struct {
	expr.Statement
	before    pause
	defines   string // the function or constant that it defines, or ""
	condition *expr.Node
	keyword   bool // whether the condition has a word such as "for" before it
	leads     bool // whether the condition belongs to the statement after it
	otherwise bool // whether the clause is that word
	continues bool // whether it is a further case that shares the left side of the statement before
}

func (r *reader) clauses() (clauses []clause) {
	for {
		before := r.pause(len(clauses) > 0)
		if r.in.AtEnd() {
			return clauses
		}
		start := r.in.Peek()
		if r.isLabel() {
			r.in.Failf(start.At, "the words before the colon are not understood, and may change what the formula says")
		}
		if r.line.Modulus == nil && len(clauses) > 0 && r.in.Sees("mod <numeral> )") && r.asides > 0 {
			r.line.Modulus = r.modulus()
			continue
		}
		c := r.clause(clauses)
		c.before, c.At, c.Text = before, start.At, r.in.Since(start.At)
		clauses = append(clauses, c)
		if c.Sides != nil && !r.endsClause() {
			r.in.Unexpected(r.in.Peek())
		}
	}
}

// isLabel reports whether unknown words and a colon come next, as in "First differences:".
func (r *reader) isLabel() bool {
	for i, t := range r.in.Outermost(r.in.Span) {
		isProse := t.Kind == scan.Word && len(t.Text) > 2 && !startsPrimePowers(t) || t.Is("of", "the", "thus")
		if !isProse {
			return t.Is(":") && i > r.in.From
		}
	}
	return false
}

// endsClause reports whether a statement may end before the next token.
func (r *reader) endsClause() bool {
	t := r.in.Peek()
	return t.Kind >= scan.Keyword || t.NewLine || t.Is(",", ";", ".", "..", ":", ")") || r.math.OpensAside() ||
		r.startsPrimePowerCase()
}

// pause takes the punctuation and the connectives between two clauses, and the parentheses round an aside.
func (r *reader) pause(followsClause bool) (longest pause) {
	for in := r.in; ; {
		t := in.Peek()
		if t.NewLine && !in.Last().Is(",", ":", "with", "where", "and") {
			longest = max(longest, semicolon)
		}
		switch {
		case in.Sees(letSeries):
			return longest
		case t.Is(".", "..", "example"): // an example says nothing of the range of what it shows
			longest = fullStop
		case t.Is(";"):
			longest = max(longest, semicolon)
		case r.math.OpensAside() && !r.isFactor():
			r.asides++
		case t.Is(")") && r.asides > 0:
			r.asides--
			longest = max(longest, comma)
		case t.Is("or") && followsClause:
			r.math.Guess(t.At, `"or" gives another formula that holds too`, "write a semicolon")
			longest = max(longest, comma)
		case t.Is(",", ":", "and", "or", "then"), t.Kind == scan.Prose && lists(connectives, t.Text),
			t.Is("=") && !followsClause, in.Sees("satisfies the|thus") && !r.names.HasSeries:
			longest = max(longest, comma)
		default:
			return longest
		}
		in.Take()
	}
}

// isFactor reports whether the parenthesis that comes next is part of an expression, as in (n > 0)*a(n-1).
func (r *reader) isFactor() bool { return r.in.Sees("<brackets> *|/|^|+|-|=") }

func (r *reader) clause(earlier []clause) clause {
	in, t := r.in, r.in.Peek()
	switch r.math.InSeries = false; {
	case in.Accept("else"):
		return clause{otherwise: true}
	case r.acceptForAll():
		return clause{condition: always(t.At), keyword: true}
	case !r.math.CallsIf() && in.Accept("for|if integer?"):
		return clause{condition: r.math.Condition(), keyword: true}
	case in.Accept("except"):
		return clause{condition: expr.Not.Of(t.At, r.math.Condition()), keyword: true}
	case t.Is(ordinary, exponential, logarithmic, "expansion", "satisfies") || in.Sees(letSeries) || t.Text == r.names.Series:
		return clause{Statement: r.seriesStatement(earlier)}
	case in.Accept(dirichlet):
		return clause{Statement: r.dirichletStatement()}
	case startsPrimePowers(t), startsPrimePowers(in.Token(in.From+5)) && in.Accept("a ( n ) is"):
		return clause{Statement: r.primePowerStatement()}
	case in.Accept("euler transform"):
		return clause{Statement: r.eulerTransform(t.At)}
	case r.startsPrimePowerCase():
		return r.primePowerCase()
	case r.names.Defined[t.Text] && startsDefinition(in, in.From, r.names):
		return r.definition()
	case t.Text != r.names.Sequence && in.Sees("<word> <brackets>? is the"):
		in.Failf(t.At, "this description of %s is not understood", expr.Excerpt(t.Text, 20))
	}
	if t.Text != r.names.Sequence {
		if condition := r.math.Try(func() *expr.Node { return r.bareCondition(earlier) }); condition != nil {
			return clause{condition: condition}
		}
	}
	return r.equation(earlier)
}

// bareCondition reads a condition that has no word such as "for" before it. It returns nil
// for one that could as well be a claim of its own, as Fibonacci(n) < 2^n is.
func (r *reader) bareCondition(earlier []clause) *expr.Node {
	isFirst := len(earlier) == 0
	lacksSubject := parse.IsProperty(r.in.Peek()) && !r.in.Sees("even|odd|prime prime? <letter>")
	if lacksSubject && (isFirst || earlier[len(earlier)-1].condition == nil) { // as it does not in "for n > 3, even"
		return nil
	}
	condition := r.math.Condition()
	isClaim := func(n *expr.Node) bool {
		return n.Kind == expr.Call && !n.IsCondition() && !n.Is(expr.Mod, expr.GCD, expr.Floor, expr.Infinity) ||
			n.Binds() || slices.Contains([]expr.Kind{expr.Term, expr.Series, expr.Apply, expr.Cited}, n.Kind)
	}
	isEquation := condition.Is(expr.Equal) &&
		(isFirst || condition.Args[0].Kind != expr.Variable && condition.Args[1].Kind != expr.Number)
	if isEquation || condition.Find(isClaim) != nil || len(condition.FreeVariables()) == 0 || isFirst && r.in.AtEnd() ||
		isFirst && r.options.Identity && r.in.Sees(",? for") {
		return nil
	}
	return condition
}

// acceptForAll takes "for all n", "for all m, n" or "for all n in Z", unless a relation follows.
func (r *reader) acceptForAll() bool {
	after, ok := r.in.Match(r.in.From, "for integer? <letter>")
	if second, hasSecond := r.in.Match(after, ", <letter>"); ok && hasSecond && !r.in.Token(second).Opens() {
		after = second
	}
	integers, isInZ := r.in.Match(after, "in Z")
	if ok && isInZ {
		after = integers
	}
	next := r.in.Token(after)
	if !ok || next.Kind < scan.Prose && !next.Is(",", ";", ".", ":", ")") && next.Text != r.names.Sequence {
		return false
	}
	r.line.HasNegatives = r.line.HasNegatives || isInZ || r.in.Sees("for integer")
	r.in.From = after
	return true
}

func always(at int) *expr.Node { return expr.Equal.Of(at, expr.Integer(at, 0), expr.Integer(at, 0)) }
