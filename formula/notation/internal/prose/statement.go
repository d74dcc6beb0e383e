package prose

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// withLeft returns the statement that a tree equals the first side of another.
func withLeft(left *expr.Node, s expr.Statement) expr.Statement {
	s.Sides, s.Relations = slices.Insert(s.Sides, 0, left), slices.Insert(s.Relations, 0, expr.Equal)
	return s
}

func speaksOfSequence(side *expr.Node) bool { return side.Has(expr.Term, expr.Series) }

// equation reads a statement about terms. An expression alone is a further case of the
// statement before, or at the start of a line it is a(n).
func (r *reader) equation(earlier []clause) clause {
	at := r.Peek().At
	c := clause{Statement: r.Chain()}
	hasTerm, isAlone := slices.ContainsFunc(c.Sides, speaksOfSequence), len(c.Sides) == 1
	last := len(earlier) - 1
	for last >= 0 && earlier[last].Sides == nil {
		last--
	}
	switch left := c.Sides[0]; {
	case len(c.Sides) == 2 && c.IsEquation() && left.Kind == expr.Multiply && !speaksOfSequence(left) &&
		left.Args[1].Kind == expr.Apply && r.Names.Defined[left.Args[1].Name] && (!hasTerm || isRecurrence(c, left.Args[1])):
		// As in (n+1)*b(n) = (4n-2)*b(n-1).
		c.Sides, c.defines = []*expr.Node{left.Args[1], expr.New(expr.Divide, at, c.Sides[1], left.Args[0])}, left.Args[1].Name
	case !isAlone && (hasTerm || r.options.Identity):
	case last >= 0 && last < len(earlier)-1 && isAlone:
		c.Statement, c.continues, c.defines = withLeft(earlier[last].Sides[0], c.Statement), true, earlier[last].defines
	case last < 0 && isAlone && r.options.Triangle:
		c.defines = "T"
		head := expr.Named(expr.Apply, at, c.defines, expr.Named(expr.Variable, at, "n"), expr.Named(expr.Variable, at, "k"))
		c.Statement, r.Names.Functions[c.defines] = withLeft(head, c.Statement), true
	case isAlone && !r.endsClause():
		r.Unexpected(r.Peek())
	case last < 0 && !hasTerm && (left.Mentions("n") || r.options.Identity):
		c.Statement = withLeft(expr.New(expr.Term, at, expr.Named(expr.Variable, at, "n")), c.Statement)
		if r.options.Entry != "" {
			r.Assume(at, "this expression is "+r.Names.Sequence+"(n)")
		}
	default:
		scan.Failf(at, "this is no equation for the sequence; write one as in a(n) = 2*a(n-1) + 1")
	}
	return c
}

// isRecurrence reports whether the right side of a clause uses the helper too.
func isRecurrence(c clause, helper *expr.Node) bool {
	return c.Sides[1].Find(func(n *expr.Node) bool { return n.Kind == expr.Apply && n.Name == helper.Name }) != nil
}

// definition reads "b(n) = ...", "b(1) = b(2) = 1" or "r = ...". Its last side is the value, and the others are its heads.
func (r *reader) definition() clause {
	name := r.Peek()
	r.InSeries = r.Names.HasSeries || r.Sees("<word> ( x|z|t|q )")
	c := clause{Statement: r.Chain(), defines: name.Text}
	isHead := func(side *expr.Node) bool { return side.Name == name.Text && side.Kind == c.Sides[0].Kind }
	for i, side := range c.Sides[:len(c.Sides)-1] {
		if !isHead(side) || c.Relations[i] != expr.Equal || i > 0 && len(side.FreeVariables()) > 0 {
			scan.Failf(c.Sides[i+1].At, "a definition has one right side")
		}
	}
	value := c.Sides[len(c.Sides)-1]
	if value.Kind == expr.Multiply && isHead(value.Args[0]) && parse.IsSeriesVariable(value.Args[1]) {
		scan.Failf(name.At, "%s is named here, but not defined", name.Text) // as in T = T(x)
	}
	if at := r.Peek().At; r.Accept("is") { // as in "g = 1 + x*g^3 is the g.f. of A001764"
		if r.description().of(name.Text).word == "" {
			scan.Failf(at, "this description is not understood")
		}
	}
	return c
}
