package prose

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// primePower is the function that a multiplicative or additive sequence is made of. No text can name it.
const primePower = "the value at a prime power"

// fromOne returns the statement that a(n) equals each of the trees, for n >= 1.
func fromOne(at int, trees ...*expr.Node) expr.Statement {
	n := expr.Named(expr.Variable, at, "n")
	return expr.Statement{
		Sides:     slices.Insert(trees, 0, expr.New(expr.Term, at, n)),
		Relations: slices.Repeat([]expr.Function{expr.Equal}, len(trees)),
		When:      expr.AtLeast.Of(at, n, expr.Integer(at, 1)),
	}
}

// dirichletStatement reads what follows "Dirichlet g.f.".
func (r *reader) dirichletStatement() expr.Statement {
	r.Accept(":|=|is")
	at, s := r.Peek().At, r.Chain()
	for i, side := range s.Sides {
		if side.Mentions("n") || !side.Mentions("s") || !s.IsEquation() {
			scan.Failf(at, "a Dirichlet g.f. is a function of s alone")
		}
		s.Sides[i] = expr.Named(expr.Dirichlet, at, "s", side, expr.Named(expr.Variable, at, "n"))
	}
	return fromOne(at, s.Sides...)
}

func startsPrimePowers(t scan.Token) bool {
	return t.Is("multiplicative", "additive", "completely", "totally", "fully")
}

// primePowerStatement reads "Multiplicative with" or "Completely additive with". The cases follow as clauses.
func (r *reader) primePowerStatement() expr.Statement {
	at, isComplete := r.Peek().At, r.Accept("completely|totally|fully")
	kind, repeat, neutral := expr.DivisorProduct, expr.Power, expr.Integer(at, 1)
	if r.Sees("additive") {
		kind, repeat, neutral = expr.DivisorSum, expr.Multiply, expr.Integer(at, 0)
	}
	r.Expect("multiplicative|additive sequence? with|:|,")
	prime, n := expr.Named(expr.Variable, at, "p"), expr.Named(expr.Variable, at, "n")
	exponent := expr.Valuation.Of(at, n, prime)
	local := expr.Named(expr.Apply, at, primePower, prime, exponent)
	if isComplete {
		local = expr.New(repeat, at, expr.Named(expr.Apply, at, primePower, prime, expr.Integer(at, 1)), exponent)
	}
	if r.Names.Functions[primePower] = true; !r.startsPrimePowerCase() {
		scan.Failf(r.Peek().At, "the value at a prime power must follow, as in a(p^e) = e + 1")
	}
	return fromOne(at, expr.Named(kind, at, prime.Name, expr.New(expr.If, at, expr.IsPrime.Of(at, prime), local, neutral), n))
}

// startsPrimePowerCase reports whether the next tokens are as in "a(p^e) =", "a(2^e) =" or "a(p) =".
func (r *reader) startsPrimePowerCase() bool {
	after, ok := r.Match(r.From, "<word> ( p|2|3|5|7|11|13")
	return ok && r.Names.Functions[primePower] && r.Peek().Text == r.Names.Sequence &&
		(r.Has(after, ") =") || r.Has(after, "^ <letter>|<numeral> ) ="))
}

func (r *reader) primePowerCase() clause {
	at, power := r.Take().At, r.Expressions()[0]
	head := expr.Named(expr.Apply, at, primePower, power, expr.Integer(at, 1))
	if power.Kind == expr.Power {
		head.Args = slices.Clone(power.Args)
	}
	r.Expect("=")
	return clause{Statement: withLeft(head, expr.Statement{Sides: []*expr.Node{r.Expression()}}), defines: primePower}
}
