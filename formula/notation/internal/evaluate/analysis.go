package evaluate

import (
	"slices"
	"strings"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// elementary knows the functions that take a number or a series.
func (e *Evaluator) elementary(tree *expr.Node, function string, v Value) Value {
	e.at = tree.At
	r, s, one := e.ring(), v.AsSeries(), number(exact.Int(1))
	switch {
	case function == "sqrt" && v.Series == nil:
		return number(e.Sqrt(v.Number))
	case function == "exp" && v.Series == nil:
		return number(e.Exp(v.Number))
	case function == "log" && v.Series == nil:
		return number(e.Log(v.Number))
	case function == "sqrt":
		return ofSeries(r.Pow(s, e.half()))
	case function == "exp":
		return ofSeries(r.Exp(s))
	case function == "log":
		return ofSeries(r.Log(s))
	case function == "sin" && v.Series == nil: // it may be exact where the cosine is not
		return number(e.Sin(v.Number))
	case function == "cos" && v.Series == nil:
		return number(e.Cos(v.Number))
	case strings.HasPrefix(function, "arc") && v.Series == nil:
		e.Failf(exact.ErrUndecided, "%s is computed only for a power series", function)
	case strings.HasPrefix(function, "arc"):
		return ofSeries(e.arc(function, s))
	}
	name, hyperbolic := strings.CutSuffix(function, "h")
	sin, cos := e.sinCos(v, hyperbolic)
	switch name {
	case "sin":
		return sin
	case "cos":
		return cos
	case "tan":
		return e.divide(sin, cos)
	case "cot":
		return e.divide(cos, sin)
	case "sec":
		return e.divide(one, cos)
	}
	return e.divide(one, sin)
}

func (e *Evaluator) sinCos(v Value, hyperbolic bool) (sin, cos Value) {
	switch {
	case v.Series != nil:
		s, c := e.ring().SinCos(*v.Series, hyperbolic)
		return ofSeries(s), ofSeries(c)
	case hyperbolic:
		up, down := e.Mul(e.Exp(v.Number), e.half()), e.Mul(e.Exp(e.Neg(v.Number)), e.half())
		return number(e.Sub(up, down)), number(e.Add(up, down))
	}
	return number(e.Sin(v.Number)), number(e.Cos(v.Number))
}

func (e *Evaluator) arc(function string, s series.Series) series.Series {
	sign, power := int64(1), exact.Int(-1)
	if function == "arcsin" || function == "arctanh" {
		sign = -1
	}
	if strings.HasPrefix(function, "arcsin") {
		power = e.Neg(e.half())
	}
	return e.ring().Arc(s, sign, power)
}

// special knows the functions whose last argument is a series.
func (e *Evaluator) special(tree *expr.Node) Value {
	v := e.Value(tree.Args[len(tree.Args)-1])
	if tree.Name == "hypergeom" {
		return e.hypergeometric(e.list(tree.Args[0]), e.list(tree.Args[1]), v)
	}
	r, s := e.ring(), v.AsSeries()
	if e.at = tree.At; v.Series == nil && e.x == nil {
		e.Failf(exact.ErrUndecided, "this is computed only for a power series")
	}
	needsWholePowers := slices.Contains([]string{"derivative", "integral", "reversion", "truncated"}, tree.Name)
	if needsWholePowers && e.x != nil && e.x.Valuation() > 1 {
		e.Failf(exact.ErrUndecided, "this is not computed where there are roots of the variable")
	}
	switch tree.Name {
	case "derivative":
		return ofSeries(r.Derivative(s))
	case "integral":
		return ofSeries(r.Integral(s))
	case "reversion":
		return ofSeries(r.Reversion(s))
	case "order":
		return ofSeries(series.Series{Known: s.Valuation()})
	case "truncated":
		return ofSeries(e.truncated(tree.Args[0]))
	case "lambertw":
		return ofSeries(r.Compose(r.FromCoefficients(func(n int64, _ []exact.Number) exact.Number {
			if n == 0 {
				return exact.Number{}
			}
			return e.Quo(e.Pow(exact.Int(-n), exact.Int(n-1)), e.factorial(tree, n))
		}), s))
	}
	// With h = x/2, I_k(x) is h^k/k! * 0F1(; k+1; h^2), and J_k(x) has -h^2 there.
	order, half := e.natural(e.Number(tree.Args[0]), 0, "the Bessel function"), r.Scale(s, e.half(), 0)
	square := ofSeries(r.Mul(half, half))
	if tree.Name == "besselj" {
		square = e.negate(square)
	}
	first := r.Scale(r.Pow(half, exact.Int(order)), e.Quo(exact.Int(1), e.span(0, order)), 0)
	return e.multiply(ofSeries(first), e.hypergeometric(nil, []exact.Number{exact.Int(order + 1)}, square))
}

// truncated returns a polynomial that was followed by "+ ...": nothing is known beyond its last power.
func (e *Evaluator) truncated(tree *expr.Node) series.Series {
	const longest = 1000
	outer := e.Precision
	e.Precision = longest
	s := e.Value(tree).AsSeries()
	if e.Precision = outer; s.Known != series.Whole {
		e.Failf(exact.ErrUndecided, "dots are understood only after a polynomial")
	}
	return s.Truncate(s.Degree() + 1)
}

func (e *Evaluator) list(tree *expr.Node) (values []exact.Number) {
	if !tree.Is(expr.List) {
		return []exact.Number{e.Number(tree)}
	}
	for _, arg := range tree.Args {
		values = append(values, e.Number(arg))
	}
	return values
}

// hypergeometric returns pFq(upper; lower; z). At a number, the sum must end by itself.
func (e *Evaluator) hypergeometric(upper, lower []exact.Number, z Value) Value {
	next := func(term exact.Number, k int64) exact.Number {
		for _, a := range upper {
			term = e.Mul(term, e.Add(a, exact.Int(k)))
		}
		for _, b := range lower {
			if !term.IsZero() {
				term = e.Quo(term, e.Add(b, exact.Int(k)))
			}
		}
		return e.Quo(term, exact.Int(k+1))
	}
	if r := e.ring(); z.Series != nil {
		return ofSeries(r.Compose(r.FromCoefficients(func(n int64, earlier []exact.Number) exact.Number {
			if n == 0 {
				return exact.Int(1)
			}
			return next(earlier[n-1], n-1)
		}), *z.Series))
	}
	ends := false
	for _, a := range upper {
		ends = ends || a.IsInt() && e.Sign(a) <= 0
	}
	if !ends {
		e.Failf(exact.ErrUndecided, "this hypergeometric sum does not end")
	}
	var sum exact.Number
	for term, k := exact.Int(1), int64(0); !term.IsZero(); term, k = e.Mul(next(term, k), z.Number), k+1 {
		sum = e.Add(sum, term)
	}
	return number(sum)
}
