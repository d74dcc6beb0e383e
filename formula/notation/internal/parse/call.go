package parse

import (
	"fmt"
	"strings"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// named reads a variable, or a function with its arguments. A function that is not built in becomes a
// node of kind Apply or Cited, whether or not the line defines it.
func (p *Parser) named() *expr.Node {
	if tree := p.calculus(); tree != nil {
		return tree
	}
	t := p.in.Take()
	own := func(kind expr.Kind) *expr.Node {
		return p.applied(t, func(args []*expr.Node) *expr.Node { return expr.New(kind, t.At, p.count(t, args, 1, 1)...) })
	}
	other := func(kind expr.Kind) *expr.Node {
		return p.applied(t, func(args []*expr.Node) *expr.Node { return expr.Named(kind, t.At, t.Text, args...) })
	}
	switch name, hasArguments := t.Text, p.in.Sees("(|[|_"); {
	case name == p.names.Sequence && p.InSeries && p.in.Sees("( q|x )"):
		p.in.Failf(t.At, "%s is a sequence, and so has no value at the variable of a series", name)
	case name == p.names.Series:
		return own(expr.Series)
	case name == p.names.Sequence || name == p.names.Entry:
		if !p.in.Sees("(|[|^") {
			p.in.Failf(t.At, "%s needs an index here, as in %[1]s(n)", name)
		}
		return own(expr.Term)
	case p.names.Functions[name]:
		return other(expr.Apply)
	case p.names.Variables[name] && (t.IsLetter() || !hasArguments || Function(name) == 0):
		return variable(t)
	case t.Is("pi") && p.Reads(piTimes, t.At, "%s is the number Pi, and does not count primes", p.in.Quote(t.At)):
		return expr.Named(expr.Variable, t.At, "Pi")
	case IsEntry(name) && !hasArguments:
		p.in.Fail(t.At, expr.OtherEntry(name))
	case IsEntry(name):
		return other(expr.Cited)
	case Function(name) != 0 || t.Is("log2", "log10"):
		return p.builtIn(t)
	case !p.in.Sees("^? <numeral>? '? (|["):
		p.in.Failf(t.At, "%q is not understood", expr.Excerpt(name, 20))
	}
	return other(expr.Apply)
}

func (p *Parser) builtIn(name scan.Token) *expr.Node {
	function, subscript := p.subscripted(name)
	switch {
	case function == expr.Order && !p.InSeries:
		p.in.Failf(name.At, "an asymptotic formula cannot be tested on terms")
	case name.Is("int") && p.Reads(truncation, name.At, "int rounds towards 0"):
		function = expr.Truncate
	}
	return p.applied(name, func(args []*expr.Node) *expr.Node {
		args = p.count(name, args, function.Row().Least, function.Row().Most)
		if name.Is("phi") && p.InSeries && args[0].Find(IsSeriesVariable) != nil { // the totient takes no series
			return expr.Named(expr.Apply, name.At, name.Text, args...)
		}
		if name.Is("tau", "phi", "pi", "omega", "stirling1", "bernoulli", "eta") { // other writers mean other functions
			p.Assume(name.At, fmt.Sprintf("%s is the manual's %v function", name.Text, function))
		}
		return p.Call(function, name.At, append(args, subscript...)...)
	})
}

// subscripted returns a function with the base of log_2, log2 or log[2], or the power of sigma_3, if there is one.
func (p *Parser) subscripted(name scan.Token) (function expr.Function, subscript []*expr.Node) {
	switch function = Function(name.Text); {
	case name.Is("log2"):
		return expr.Log, []*expr.Node{expr.Integer(name.At, 2)}
	case name.Is("log10"):
		return expr.Log, []*expr.Node{expr.Integer(name.At, 10)}
	case function.Row().Form != expr.Subscripted:
	case p.in.Accept("_"):
		return function, []*expr.Node{p.operand()}
	case p.in.Sees("[") && p.in.Sees("<brackets> ("):
		return function, []*expr.Node{p.whole(p.in.Brackets(), p.Expression)}
	}
	return function, nil
}

// Call returns the call of a built-in function, or its definition at the arguments if the table gives one.
func (p *Parser) Call(function expr.Function, at int, args ...*expr.Node) *expr.Node {
	if function == expr.Binomial && args[1].Kind != expr.Number &&
		p.Reads(symmetricBinomial, at, "binomial(-1,-1) is 1, as in Maple and Mathematica") {
		function = expr.SymmetricBinomial
	}
	if definition := function.Row().Definition; definition != "" {
		return p.Instantiate(definition, at, args...)
	}
	return function.Of(at, args...)
}

// Instantiate returns a formula of ours with the arguments in place of u and v. All its own nodes get one place in the text.
func (p *Parser) Instantiate(formula string, at int, args ...*expr.Node) *expr.Node {
	p.in.Spend(len(formula))
	names := Names{Variables: map[string]bool{"u": true, "v": true, "κ": true}}
	tree := New(scan.NewStream(formula, scan.Formula(formula)), names, &Notes{}).Expression()
	return tree.Rewrite(func(n *expr.Node) *expr.Node {
		if i := strings.Index("uv", n.Name); n.Kind == expr.Variable && i >= 0 {
			p.in.Spend(args[i].Size())
			return args[i]
		}
		placed := *n
		placed.At = at
		return &placed
	})
}

// applied reads what follows the name of a function, as in f(x), f'(x), f^2(x) or sin x.
func (p *Parser) applied(name scan.Token, build func(args []*expr.Node) *expr.Node) *expr.Node {
	defer p.leave(p.nesting)
	derivatives := 0
	for ; p.in.Accept("'"); derivatives++ {
		p.deeper()
	}
	var exponent *expr.Node
	if after, ok := p.in.Match(p.in.From, "^ {? <numeral> }?"); ok && (p.in.Has(after, "(") || name.Text != p.names.Series) {
		p.in.Take()
		exponent = p.atom()
		if meaning := p.in.Quote(name.At) + " is a power of the function's value"; Function(name.Text) != 0 {
			p.Assume(name.At, meaning)
		} else {
			p.Guess(name.At, meaning, fmt.Sprintf("write the exponent last, as in %s(n)^2", name.Text))
		}
	}
	args := p.arguments(name)
	tree := build(args)
	if derivatives > 0 && (len(args) != 1 || args[0].Kind != expr.Variable) {
		p.in.Failf(name.At, "a derivative is understood only at the variable itself, as in A'(x)")
	}
	for range derivatives {
		tree = expr.Derivative.Of(name.At, tree)
	}
	if exponent != nil {
		return expr.New(expr.Power, name.At, tree, exponent)
	}
	return tree
}

func (p *Parser) arguments(name scan.Token) []*expr.Node {
	switch {
	case p.in.Sees("(|[|{") && Function(name.Text) == expr.Hypergeom:
		return p.lists(p.in.Brackets())
	case p.in.Sees("(|[|{"):
		return p.Expressions()
	case name.Text == p.names.Series:
		return []*expr.Node{expr.Named(expr.Variable, name.At, "x")}
	case name.IsLetter() || !p.in.Sees("of|<word>|<numeral>|<brackets>"):
		p.in.Failf(name.At, "%s needs an argument here, as in %[1]s(n)", name.Text)
	case p.in.Accept("of"):
		return []*expr.Node{p.Expression()}
	}
	tree := p.factor()
	for t := p.in.Peek(); !t.Spaced && t.IsLetter(); t = p.in.Peek() {
		if name.Is("sqrt") && p.Reads(shortRoot, name.At, "the root in %s ends before %s", p.in.Quote(name.At), t.Text) {
			break
		}
		p.deeper()
		tree = expr.New(expr.Multiply, t.At, tree, p.factor())
	}
	return []*expr.Node{tree}
}

// count returns the arguments, after making sure of their number.
func (p *Parser) count(name scan.Token, args []*expr.Node, least, most int) []*expr.Node {
	if len(args) < least || len(args) > most {
		p.in.Failf(name.At, "%s is not understood with %d arguments", name.Text, len(args))
	}
	return args
}
