package prose

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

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
		if r.AtEnd() {
			return clauses
		}
		start := r.Peek()
		if r.isLabel() {
			scan.Failf(start.At, "the words before the colon are not understood, and may change what the formula says")
		}
		c := r.clause(clauses)
		c.before, c.At, c.Text = before, start.At, r.Since(start.At)
		clauses = append(clauses, c)
		if c.Sides != nil && !r.endsClause() {
			r.Unexpected(r.Peek())
		}
	}
}

// isLabel reports whether unknown words and a colon come next, as in "First differences:".
func (r *reader) isLabel() bool {
	for i, t := range r.Outermost(r.Span) {
		isProse := t.Kind == scan.Word && len(t.Text) > 2 && !startsPrimePowers(t) || t.Is("of", "the", "thus")
		if !isProse {
			return t.Is(":") && i > r.From
		}
	}
	return false
}

// endsClause reports whether a statement may end before the next token.
func (r *reader) endsClause() bool {
	t := r.Peek()
	return t.Kind >= scan.Keyword || t.NewLine || t.Is(",", ";", ".", "..", ":", ")") || r.OpensAside() ||
		r.startsPrimePowerCase()
}

// pause takes the punctuation and the connectives between two clauses, and the parentheses round an aside.
func (r *reader) pause(followsClause bool) (longest pause) {
	for {
		t := r.Peek()
		if t.NewLine && !r.Last().Is(",", ":", "with", "where", "and") {
			longest = max(longest, semicolon)
		}
		switch {
		case r.Sees(letSeries):
			return longest
		case followsClause && r.SeesModulusOfLine():
			r.Line.Modulus, r.From = r.Token(r.From+2).Number.Value, r.To
			return longest
		case t.Is(".", "..", "example"): // an example says nothing of the range of what it shows
			longest = fullStop
		case t.Is(";"):
			longest = max(longest, semicolon)
		case r.OpensAside() && !r.Sees("<brackets> *|/|^|+|-|="): // but (n > 0)*a(n-1) has a factor
			r.asides++
		case t.Is(")") && r.asides > 0:
			r.asides--
			longest = max(longest, comma)
		case t.Is("or") && followsClause:
			r.Guess(t.At, `"or" gives another formula that holds too`, "write a semicolon")
			longest = max(longest, comma)
		case t.Is(",", ":", "and", "or", "then"), t.Kind == scan.Prose && lists(connectives, t.Text),
			t.Is("=") && !followsClause, r.Sees("satisfies the|thus") && !r.Names.HasSeries:
			longest = max(longest, comma)
		default:
			return longest
		}
		r.Take()
	}
}

func (r *reader) clause(earlier []clause) clause {
	t := r.Peek()
	switch r.InSeries = false; {
	case r.Accept("else"):
		return clause{otherwise: true}
	case r.acceptForAll():
		return clause{condition: always(t.At), keyword: true}
	case !r.CallsIf() && r.Accept("for|if integer?"):
		return clause{condition: r.Condition(), keyword: true}
	case r.Accept("except"):
		return clause{condition: expr.Not.Of(t.At, r.Condition()), keyword: true}
	case t.Is(ordinary, exponential, logarithmic, "expansion", "satisfies") || r.Sees(letSeries) || t.Text == r.Names.Series:
		return clause{Statement: r.seriesStatement(earlier)}
	case r.Accept(dirichlet):
		return clause{Statement: r.dirichletStatement()}
	case startsPrimePowers(t), startsPrimePowers(r.Token(r.From+5)) && r.Accept("a ( n ) is"):
		return clause{Statement: r.primePowerStatement()}
	case r.Accept("euler transform"):
		return clause{Statement: r.eulerTransform(t.At)}
	case r.startsPrimePowerCase():
		return r.primePowerCase()
	case r.Names.Defined[t.Text] && r.startsDefinition(r.From):
		return r.definition()
	case t.Text != r.Names.Sequence && r.Sees("<word> <brackets>? is the"):
		scan.Failf(t.At, "this description of %s is not understood", expr.Excerpt(t.Text, 20))
	}
	if t.Text != r.Names.Sequence {
		if condition := r.Try(func() *expr.Node { return r.bareCondition(earlier) }); condition != nil {
			return clause{condition: condition}
		}
	}
	return r.equation(earlier)
}

// bareCondition reads a condition that has no word such as "for" before it. It returns nil
// for one that could as well be a claim of its own, as Fibonacci(n) < 2^n is.
func (r *reader) bareCondition(earlier []clause) *expr.Node {
	isFirst := len(earlier) == 0
	lacksSubject := parse.IsProperty(r.Peek()) && !r.Sees("even|odd|prime prime? <letter>")
	if lacksSubject && (isFirst || earlier[len(earlier)-1].condition == nil) { // as it does not in "for n > 3, even"
		return nil
	}
	condition := r.Condition()
	isClaim := func(n *expr.Node) bool {
		return n.Kind == expr.Call && !n.IsCondition() && !n.Is(expr.Mod, expr.GCD, expr.Floor, expr.Infinity) ||
			n.Binds() || slices.Contains([]expr.Kind{expr.Term, expr.Series, expr.Apply, expr.Cited}, n.Kind)
	}
	isEquation := condition.Is(expr.Equal) &&
		(isFirst || condition.Args[0].Kind != expr.Variable && condition.Args[1].Kind != expr.Number)
	if isEquation || condition.Find(isClaim) != nil || len(condition.FreeVariables()) == 0 || isFirst && r.AtEnd() ||
		isFirst && r.options.Identity && r.Sees(",? for") {
		return nil
	}
	return condition
}

// acceptForAll takes "for all n", "for all m, n" or "for all n in Z", unless a relation follows.
func (r *reader) acceptForAll() bool {
	after, ok := r.Match(r.From, "for integer? <letter>")
	if second, hasSecond := r.Match(after, ", <letter>"); ok && hasSecond && !r.Token(second).Opens() {
		after = second
	}
	integers, isInZ := r.Match(after, "in Z")
	if ok && isInZ {
		after = integers
	}
	next := r.Token(after)
	if !ok || next.Kind < scan.Prose && !next.Is(",", ";", ".", ":", ")") && next.Text != r.Names.Sequence {
		return false
	}
	r.Line.HasNegatives = r.Line.HasNegatives || isInZ || r.Sees("for integer")
	r.From = after
	return true
}

func always(at int) *expr.Node { return expr.Equal.Of(at, expr.Integer(at, 0), expr.Integer(at, 0)) }
