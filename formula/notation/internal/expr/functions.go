package expr

import (
	"iter"
	"slices"
	"strings"

	"example.com/openchess.git/formula/notation/internal/builtin"
)

// A Function is a built-in function or constant. All about it is in its row of the table below.
type Function int

// The functions that other packages speak of.
const (
	_ Function = iota

	// Conditions, which are 1 or 0.

	Equal
	Less
	AtMost
	Greater
	AtLeast
	Divides
	And
	Or
	Not
	Between // Args[1] <= Args[0] <= Args[2], which may be Infinity
	IsPrime
	IsSquare
	IsPower // whether Args[0] is Args[1]^k for some k >= 0

	// Constants.

	Pi
	E
	Infinity // a missing limit of a sum, a product or a range

	// Rounding and size.

	Mod
	Residue  // PARI's x % y, which for a fraction u/v and an integer y is u times the inverse of v
	Quotient // PARI's x \ y, which is (x - x mod y)/y
	Floor
	Ceiling
	Truncate // rounds towards 0
	Round
	Frac
	Sign
	Abs
	Re
	Im
	Numerator
	Denominator
	Min
	Max
	GCD
	LCM
	BitAnd
	BitOr
	BitXor

	// Counting, and the named sequences.

	Factorial
	DoubleFactorial
	Subfactorial
	LeftFactorial
	Gamma
	Binomial
	SymmetricBinomial // as in Maple, where binomial(-1, -1) is 1
	Pochhammer
	Fibonacci
	Lucas
	Pell
	Catalan
	Bell
	Bernoulli
	Harmonic
	Partitions
	Stirling1
	Stirling2
	ChebyshevT
	ChebyshevU
	LegendreP
	Cyclotomic

	// Primes, divisors and digits.

	Prime
	PrimePi
	Primorial
	Moebius
	Totient
	NumDiv
	Sigma
	Omega
	BigOmega
	Rad
	Valuation
	Kronecker
	HammingWeight
	Zeta

	// Functions of a number or a power series.

	Sqrt
	Exp
	Log
	Sin
	Cos
	Tan
	Cot
	Sec
	Csc
	Sinh
	Cosh
	Tanh
	Coth
	Sech
	Csch
	Arcsin
	Arctan
	Arcsinh
	Arctanh
	LambertW
	BesselI
	BesselJ
	Hypergeom

	// Operations on a power series, and parts of other forms.

	Derivative
	Integral
	Reversion
	Order     // the O(x^k) that ends a series
	Truncated // a polynomial that was followed by "+ ..."
	List      // the parameters of Hypergeom
	Choice    // the Args[0]-th of the further arguments, which repeat
)

// A Form says how a function is written.
type Form int

// The forms.
const (
	Prefix      Form = iota // by its name and its arguments in brackets
	Subscripted             // likewise, but a second argument is a subscript, since systems differ on its place
	Infix                   // between its arguments
	Unspoken                // by a construct of its own; its name is no word of the notation
)

// A Range is what is known of a function's values without computing them.
type Range int

// The ranges. From Integers on, every value is an integer.
const (
	Anything Range = iota
	Closed         // integers, if the arguments are
	Integers
	Naturals
	Positives
	Signs   // -1, 0 or 1
	Truths  // 0 or 1
	Growing // from u = 1 on, f(u) is at least 1 and at least u - 2, and never falls
)

// A Row holds all about a function.
type Row struct {
	Name      string
	Synonyms  string // set apart by spaces, in small letters
	Form      Form
	Arguments int  // how many it takes, if that is more than one and its code is not Binary
	Folds     bool // whether its Binary code is folded over one or more arguments

	// Definition, if set, is the function at u and v, in the notation itself. It takes the place of each call.
	Definition string

	// Its code has one of these forms. A function with none is a form that the evaluator knows, or a part of one.
	Unary    builtin.Unary
	Binary   builtin.Binary
	Analytic builtin.Analytic
	General  builtin.General

	Yields Range
}

// Row returns the function's row of the table.
func (f Function) Row() *Row { return &table[f] }

func (f Function) String() string { return table[f].Name }

// Takes reports whether a function with a name may be called with so many arguments, besides its subscript.
func (f Function) Takes(arguments int) bool {
	row := f.Row()
	if row.Binary != nil {
		return arguments == 2 || row.Folds && arguments > 0
	}
	return arguments == max(1, row.Arguments)
}

// Functions yields those that have a name in the notation.
func Functions() iter.Seq[Function] {
	return func(yield func(Function) bool) {
		for f := Function(1); int(f) < len(table); f++ {
			if table[f].Form <= Subscripted && !yield(f) {
				return
			}
		}
	}
}

// Lookup returns the function that a word names, whatever its letter case, or 0.
func Lookup(word string) Function {
	word = strings.ToLower(word)
	for f := range Functions() {
		row := f.Row()
		if row.Name == word || strings.Contains(row.Synonyms, word) && slices.Contains(strings.Fields(row.Synonyms), word) {
			return f
		}
	}
	return 0
}
