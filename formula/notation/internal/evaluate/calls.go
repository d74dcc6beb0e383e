package evaluate

import (
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// errNotWhole matches the failure of a function that takes integers and was given something else.
var errNotWhole = fmt.Errorf("an argument is no integer: %w", exact.ErrUndefined)

func (e *Evaluator) integer(x exact.Number, what string) *big.Int {
	if !x.IsInt() {
		e.Failf(errNotWhole, "%s must be an integer, and is %s", what, Brief(x))
	}
	return x.Num()
}

// small returns an argument that sets the length of a computation.
func (e *Evaluator) small(x exact.Number, what string) int64 {
	const mostBits = 40
	if e.integer(x, what).BitLen() > mostBits {
		e.Fail(limit.Errorf("%s is too large", what))
	}
	return x.Num().Int64()
}

// natural is [Evaluator.small] for an argument that must be at least the given number.
func (e *Evaluator) natural(x exact.Number, least int64, function string) int64 {
	n := e.small(x, "the argument of "+function)
	if n < least {
		e.Failf(exact.ErrUndefined, "%s has no value at %d", function, n)
	}
	return n
}

// Brief returns a number for a message, without writing out one that is very long.
func Brief(x exact.Number) string {
	const mostBits = 20_000
	if x.Bits() > mostBits {
		return "a number of thousands of digits"
	}
	return expr.Excerpt(x.String(), 60)
}

func truth(holds bool) exact.Number {
	if holds {
		return exact.Int(1)
	}
	return exact.Number{}
}

// call returns the value of a built-in function.
func (e *Evaluator) call(tree *expr.Node) Value {
	switch tree.Name {
	case "and":
		return number(truth(e.Holds(tree.Args[0]) && e.Holds(tree.Args[1])))
	case "or":
		for _, arg := range tree.Args {
			if e.Holds(arg) {
				return number(truth(true))
			}
		}
		return number(truth(false))
	case "between":
		x, last := e.Number(tree.Args[0]), tree.Args[2]
		return number(truth(e.Cmp(x, e.Number(tree.Args[1])) >= 0 && (last.Is(expr.Infinity) || e.Cmp(x, e.Number(last)) <= 0)))
	case "zeta":
		e.at = tree.At
		e.Failf(exact.ErrUndecided, "zeta is computed only in a Dirichlet g.f.")
	case "hypergeom", "besseli", "besselj", "derivative", "integral", "reversion", "truncated", "order", "lambertw":
		return e.special(tree)
	case "sqrt", "exp", "log", "sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "coth", "sech", "csch",
		"arcsin", "arctan", "arcsinh", "arctanh":
		value := e.elementary(tree, tree.Name, e.Value(tree.Args[0]))
		if len(tree.Args) == 2 { // the base of a logarithm
			return e.divide(value, number(e.Log(e.Number(tree.Args[1]))))
		}
		return value
	}
	args := make([]exact.Number, len(tree.Args))
	for i, arg := range tree.Args {
		args[i] = e.Number(arg)
	}
	e.at = tree.At
	if len(args) == 0 {
		return number(e.constant(tree.Name))
	}
	if result, ok := e.arithmetic(tree.Name, args); ok {
		return number(result)
	}
	if result, ok := e.counting(tree, args); ok {
		return number(result)
	}
	return number(e.numberTheory(tree.Name, args))
}

func (e *Evaluator) constant(name string) exact.Number {
	switch name {
	case "pi":
		return exact.Pi()
	case "e":
		return e.Exp(exact.Int(1))
	}
	e.Failf(exact.ErrUndecided, "%s is no number", name)
	return exact.Number{}
}

// Compare reports whether x and y stand in a relation such as "<=".
func (e *Evaluator) Compare(relation string, x, y exact.Number) bool {
	if relation == "=" {
		return e.Equal(x, y)
	}
	sign := e.Cmp(x, y)
	return sign == 0 && len(relation) == 2 || sign < 0 && relation[0] == '<' || sign > 0 && relation[0] == '>'
}

// arithmetic knows the comparisons, the roundings, and the functions that combine many numbers.
func (e *Evaluator) arithmetic(function string, args []exact.Number) (result exact.Number, ok bool) {
	x, y := args[0], args[len(args)-1]
	switch function {
	case "=", "<", "<=", ">", ">=":
		result = truth(e.Compare(function, x, y))
	case "choice": // of the k-th among the further arguments, which repeat
		result = args[1+(e.natural(x, 1, function)-1)%int64(len(args)-1)]
	case "not":
		result = truth(x.IsZero())
	case "divides":
		result = truth(y.IsZero() || !x.IsZero() && e.Mod(y, x).IsZero())
	case "mod":
		result = e.Mod(x, y)
	case "floor":
		result = e.Floor(x)
	case "ceiling":
		result = e.Ceiling(x)
	case "round":
		result = e.Floor(e.Add(x, e.half()))
	case "frac":
		result = e.Sub(x, e.Floor(x))
	case "sign":
		result = exact.Int(int64(e.Sign(x)))
	case "abs":
		result = e.Mul(x, exact.Int(int64(e.Sign(x))))
	case "re":
		result = e.Real(x)
	case "im":
		result = e.Quo(e.Sub(x, e.Real(x)), e.Sqrt(exact.Int(-1)))
	case "numerator", "denominator":
		if !x.IsRational() {
			e.Failf(exact.ErrUndecided, "only a fraction has a %s", function)
		}
		if result = exact.FromInt(x.Num()); function == "denominator" {
			result = exact.FromInt(x.Denom())
		}
	case "min", "max", "gcd", "lcm", "bitand", "bitor", "bitxor":
		result = x
		for _, next := range args[min(1, len(args)-1):] {
			result = e.combine(function, result, next)
		}
	default:
		return result, false
	}
	return result, true
}

func (e *Evaluator) half() exact.Number { return e.Quo(exact.Int(1), exact.Int(2)) }

func (e *Evaluator) combine(function string, x, y exact.Number) exact.Number {
	if function == "min" || function == "max" {
		if e.Cmp(x, y) < 0 == (function == "min") {
			return x
		}
		return y
	}
	what := "an argument of " + function
	a, b := e.integer(x, what), e.integer(y, what)
	e.Spend(x.Bits()/8 + y.Bits()/8)
	switch function {
	case "bitand":
		return exact.FromInt(new(big.Int).And(a, b))
	case "bitor":
		return exact.FromInt(new(big.Int).Or(a, b))
	case "bitxor":
		return exact.FromInt(new(big.Int).Xor(a, b))
	}
	common := e.GCD(a, b)
	if function == "gcd" || common.IsZero() {
		return common
	}
	return exact.FromInt(new(big.Int).Abs(e.Mul(x, e.Quo(y, common)).Num()))
}
