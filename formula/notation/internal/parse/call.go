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
	t := p.Take()
	own := func(kind expr.Kind) *expr.Node {
		return p.applied(t, func(args []*expr.Node) *expr.Node { return expr.New(kind, t.At, counted(t, args, 1)...) })
	}
	other := func(kind expr.Kind) *expr.Node {
		return p.applied(t, func(args []*expr.Node) *expr.Node { return expr.Named(kind, t.At, t.Text, args...) })
	}
	switch name, hasArguments := t.Text, p.Sees("(|[|_"); {
	case name == p.Names.Sequence && p.InSeries && p.Sees("( q|x )"):
		scan.Failf(t.At, "%s is a sequence, and so has no value at the variable of a series", name)
	case name == p.Names.Series:
		return own(expr.Series)
	case name == p.Names.Sequence || name == p.Names.Entry:
		if !p.Sees("(|[|^") {
			scan.Failf(t.At, "%s needs an index here, as in %[1]s(n)", name)
		}
		return own(expr.Term)
	case p.Names.Functions[name]:
		return other(expr.Apply)
	case p.Names.Variables[name] && (t.IsLetter() || !hasArguments || Function(name) == 0):
		return variable(t)
	case t.Is("pi") && p.Reads(piTimes, t.At, "%s is the number Pi, and does not count primes", p.Quote(t.At)):
		return expr.Named(expr.Variable, t.At, "Pi")
	case IsEntry(name) && !hasArguments:
		scan.Fail(t.At, expr.OtherEntry(name))
	case IsEntry(name):
		return other(expr.Cited)
	case Function(name) != 0:
		return p.builtIn(t)
	case !p.Sees("^? <numeral>? '? (|["):
		scan.Failf(t.At, "%q is not understood", expr.Excerpt(name, 20))
	}
	return other(expr.Apply)
}

func (p *Parser) builtIn(name scan.Token) *expr.Node {
	var subscript []*expr.Node // the base of log_2 or log[2], or the power of sigma_3
	function := Function(name.Text)
	switch isSubscripted := function.Row().Form == expr.Subscripted; {
	case isSubscripted && p.Accept("_"):
		subscript = append(subscript, p.operand())
	case isSubscripted && p.Sees("[") && p.Sees("<brackets> ("):
		subscript = append(subscript, p.Whole(p.Brackets(), p.Expression))
	case function == expr.Order && !p.InSeries:
		scan.Failf(name.At, "an asymptotic formula cannot be tested on terms")
	case name.Is("int") && p.Reads(truncation, name.At, "int rounds towards 0"):
		function = expr.Truncate
	}
	return p.applied(name, func(args []*expr.Node) *expr.Node {
		switch {
		case name.Is("pow") && len(args) == 3:
			scan.Failf(name.At, "pow takes no modulus here; write pow(b, e), and use --mod")
		case !function.Takes(len(args)):
			scan.Failf(name.At, miscounted, name.Text, len(args))
		case name.Is("phi") && p.InSeries && args[0].Find(IsSeriesVariable) != nil: // the totient takes no series
			return expr.Named(expr.Apply, name.At, name.Text, args...)
		case name.Is("tau", "phi", "pi", "omega", "stirling1", "bernoulli", "eta"): // other writers mean other functions
			p.Assume(name.At, fmt.Sprintf("%s is the manual's %v function", name.Text, function))
		}
		return p.Call(function, name.At, append(args, subscript...)...)
	})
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
	p.Spend(len(formula))
	ours := New(scan.NewStream(formula, scan.Formula(formula)))
	ours.Names = Names{Sequence: "a", Variables: set{"u": true, "v": true, "κ": true, "k": true, "x": true}}
	return ours.Expression().Rewrite(func(n *expr.Node) *expr.Node {
		if i := strings.Index("uv", n.Name); n.Kind == expr.Variable && i >= 0 {
			p.Spend(args[i].Size())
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
	for ; p.Accept("'"); derivatives++ {
		p.deeper()
	}
	var exponent *expr.Node
	if after, ok := p.Match(p.From, "^ {? <numeral> }?"); ok && (p.Has(after, "(") || name.Text != p.Names.Series) {
		p.Take()
		exponent = p.atom()
		if meaning := p.Quote(name.At) + " is a power of the function's value"; Function(name.Text) != 0 {
			p.Assume(name.At, meaning)
		} else {
			p.Guess(name.At, meaning, fmt.Sprintf("write the exponent last, as in %s(n)^2", name.Text))
		}
	}
	args := p.arguments(name)
	tree := build(args)
	if derivatives > 0 && (len(args) != 1 || args[0].Kind != expr.Variable) {
		scan.Failf(name.At, "a derivative is understood only at the variable itself, as in A'(x)")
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
	case p.Sees("(|[|{") && Function(name.Text) == expr.Hypergeom:
		return p.lists(p.Brackets())
	case p.Sees("(|[|{"):
		return p.Expressions()
	case name.Text == p.Names.Series:
		return []*expr.Node{expr.Named(expr.Variable, name.At, "x")}
	case name.IsLetter() || !p.Sees("of|<word>|<numeral>|<brackets>"):
		scan.Failf(name.At, "%s needs an argument here, as in %[1]s(n)", name.Text)
	case p.Accept("of"):
		return []*expr.Node{p.Expression()}
	}
	tree := p.factor()
	for t := p.Peek(); !t.Spaced && t.IsLetter(); t = p.Peek() {
		if name.Is("sqrt") && p.Reads(shortRoot, name.At, "the root in %s ends before %s", p.Quote(name.At), t.Text) {
			break
		}
		p.deeper()
		tree = expr.New(expr.Multiply, t.At, tree, p.factor())
	}
	return []*expr.Node{tree}
}

const miscounted = "%s is not understood with %d arguments"

// counted returns the arguments, after making sure of their number.
func counted(name scan.Token, args []*expr.Node, want int) []*expr.Node {
	if len(args) != want {
		scan.Failf(name.At, miscounted, name.Text, len(args))
	}
	return args
}
