package parse

import (
	"slices"
	"strings"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// Names are the meanings of a line's words. Only by them is it known whether k(n+1) is a product,
// a term of the sequence, or the call of a function.
type Names struct {
	Sequence string // such as "a"
	Entry    string // its number in the OEIS, which may stand for it; or ""
	Series   string // its generating function, such as "A"; or ""

	HasSeries bool // whether the line speaks of a generating function, by that name or not

	Indices   set // the variables that run over the sequence's indices
	Variables set // all that may stand without arguments
	Functions set // those that the line defines
	Defined   set // those, and the constants that it defines
}

type set = map[string]bool

// IsSeriesVariable reports whether a node is a letter that power series are written in.
func IsSeriesVariable(n *expr.Node) bool { return n.Kind == expr.Variable && IsSeriesLetter(n.Name) }

// IsSeriesLetter is [IsSeriesVariable] for a name.
func IsSeriesLetter(name string) bool { return slices.Contains([]string{"x", "z", "t", "q"}, name) }

// IsLoop reports whether a word begins a sum or a product.
func IsLoop(t scan.Token) bool { return isSum(t) || t.Is("product", "prod", "mul") }

func isSum(t scan.Token) bool { return t.Is("sum", "add", "sumdiv") }

// IsEntry reports whether a word is a number of the OEIS.
func IsEntry(name string) bool {
	return len(name) == 7 && name[0] == 'A' && strings.TrimLeft(name[1:], "0123456789") == ""
}

// Function returns the built-in function that a word names when arguments follow it, or 0.
func Function(word string) expr.Function {
	switch {
	case word == "O":
		return expr.Order
	case len(word) == 1:
		return 0
	case word == "Omega":
		return expr.BigOmega
	case strings.EqualFold(word, "int"):
		return expr.Floor
	case strings.EqualFold(word, "pi"):
		return expr.PrimePi
	}
	return expr.Lookup(word)
}

// IsConstant reports whether a name stands for a number, where nothing gives it another meaning.
func IsConstant(name string) bool { return Constant(name, 0) != nil }

// Constant returns that number, or nil.
func Constant(name string, at int) *expr.Node {
	switch name {
	case "Pi", "pi", "PI":
		return expr.Pi.Of(at)
	case "e", "E":
		return expr.E.Of(at)
	case "i", "I":
		return expr.Sqrt.Of(at, expr.Integer(at, -1))
	case "phi", "Phi", "GoldenRatio":
		twice := expr.New(expr.Add, at, expr.Integer(at, 1), expr.Sqrt.Of(at, expr.Integer(at, 5)))
		return expr.New(expr.Divide, at, twice, expr.Integer(at, 2))
	case "oo", "inf", "Inf", "infinity", "Infinity", "infty":
		return expr.Infinity.Of(at)
	}
	return nil
}

func variable(t scan.Token) *expr.Node { return expr.Named(expr.Variable, t.At, t.Text) }
