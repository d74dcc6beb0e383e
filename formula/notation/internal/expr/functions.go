package expr

import (
	"iter"
	"slices"
	"strings"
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

// A Row holds all about a function.
type Row struct {
	Name        string
	Synonyms    string // set apart by spaces, in small letters
	Least, Most int    // arguments
	Form        Form

	// Definition, if set, is the function at u, in the notation itself. It takes the place of each call.
	Definition string
}

const many = 1 << 20

var table = [...]Row{
	Equal:    {Name: "=", Least: 2, Most: 2, Form: Infix},
	Less:     {Name: "<", Least: 2, Most: 2, Form: Infix},
	AtMost:   {Name: "<=", Least: 2, Most: 2, Form: Infix},
	Greater:  {Name: ">", Least: 2, Most: 2, Form: Infix},
	AtLeast:  {Name: ">=", Least: 2, Most: 2, Form: Infix},
	Divides:  {Name: "divides", Least: 2, Most: 2, Form: Infix},
	And:      {Name: "and", Least: 2, Most: 2, Form: Infix},
	Or:       {Name: "or", Least: 1, Most: many, Form: Infix},
	Not:      {Name: "not", Least: 1, Most: 1, Form: Unspoken},
	Between:  {Name: "between", Least: 3, Most: 3, Form: Unspoken},
	IsPrime:  {Name: "isprime", Least: 1, Most: 1},
	IsSquare: {Name: "issquare", Least: 1, Most: 1},
	IsPower:  {Name: "ispower", Least: 2, Most: 2},

	Pi:       {Name: "pi", Least: 0, Most: 0, Form: Unspoken},
	E:        {Name: "e", Least: 0, Most: 0, Form: Unspoken},
	Infinity: {Name: "infinity", Least: 0, Most: 0, Form: Unspoken},

	Mod:         {Name: "mod", Least: 2, Most: 2},
	Quotient:    {Name: "quotient", Least: 2, Most: 2},
	Floor:       {Name: "floor", Least: 1, Most: 1},
	Ceiling:     {Name: "ceiling", Synonyms: "ceil", Least: 1, Most: 1},
	Truncate:    {Name: "trunc", Synonyms: "truncate", Least: 1, Most: 1},
	Round:       {Name: "round", Least: 1, Most: 1},
	Frac:        {Name: "frac", Least: 1, Most: 1},
	Sign:        {Name: "sign", Synonyms: "sgn signum", Least: 1, Most: 1},
	Abs:         {Name: "abs", Least: 1, Most: 1},
	Re:          {Name: "re", Least: 1, Most: 1},
	Im:          {Name: "im", Least: 1, Most: 1},
	Numerator:   {Name: "numerator", Synonyms: "numer", Least: 1, Most: 1},
	Denominator: {Name: "denominator", Synonyms: "denom", Least: 1, Most: 1},
	Min:         {Name: "min", Least: 1, Most: many},
	Max:         {Name: "max", Least: 1, Most: many},
	GCD:         {Name: "gcd", Least: 1, Most: many},
	LCM:         {Name: "lcm", Least: 1, Most: many},
	BitAnd:      {Name: "bitand", Least: 2, Most: 2},
	BitOr:       {Name: "bitor", Least: 2, Most: 2},
	BitXor:      {Name: "bitxor", Least: 2, Most: 2},

	Factorial:         {Name: "factorial", Least: 1, Most: 1},
	DoubleFactorial:   {Name: "doublefactorial", Least: 1, Most: 1},
	Subfactorial:      {Name: "subfactorial", Least: 1, Most: 1},
	LeftFactorial:     {Name: "leftfactorial", Least: 1, Most: 1},
	Gamma:             {Name: "gamma", Least: 1, Most: 1},
	Binomial:          {Name: "binomial", Synonyms: "binom bin comb choose", Least: 2, Most: 2},
	SymmetricBinomial: {Name: "symmetricbinomial", Least: 2, Most: 2, Form: Unspoken},
	Pochhammer:        {Name: "pochhammer", Synonyms: "risingfactorial", Least: 2, Most: 2},
	Fibonacci:         {Name: "fibonacci", Synonyms: "fib fibo", Least: 1, Most: 1},
	Lucas:             {Name: "lucas", Synonyms: "lucasl luc", Least: 1, Most: 1},
	Pell:              {Name: "pell", Least: 1, Most: 1},
	Catalan:           {Name: "catalan", Synonyms: "cat catalannumber", Least: 1, Most: 1},
	Bell:              {Name: "bell", Synonyms: "bellb", Least: 1, Most: 1},
	Bernoulli:         {Name: "bernoulli", Synonyms: "bernfrac bernoullib", Least: 1, Most: 1},
	Harmonic:          {Name: "harmonic", Synonyms: "harmonicnumber", Least: 1, Most: 1},
	Partitions:        {Name: "partitions", Synonyms: "numbpart partitionsp", Least: 1, Most: 1},
	Stirling1:         {Name: "stirling1", Synonyms: "stirlings1", Least: 2, Most: 2},
	Stirling2:         {Name: "stirling2", Synonyms: "stirlings2", Least: 2, Most: 2},
	ChebyshevT:        {Name: "chebyshevt", Least: 2, Most: 2},
	ChebyshevU:        {Name: "chebyshevu", Least: 2, Most: 2},
	LegendreP:         {Name: "legendrep", Least: 2, Most: 2},
	Cyclotomic:        {Name: "cyclotomic", Least: 2, Most: 2},

	Prime:         {Name: "prime", Least: 1, Most: 1},
	PrimePi:       {Name: "primepi", Least: 1, Most: 1},
	Primorial:     {Name: "primorial", Least: 1, Most: 1},
	Moebius:       {Name: "moebius", Synonyms: "mobius möbius mu moebiusmu", Least: 1, Most: 1},
	Totient:       {Name: "totient", Synonyms: "eulerphi phi", Least: 1, Most: 1},
	NumDiv:        {Name: "numdiv", Synonyms: "tau", Least: 1, Most: 1},
	Sigma:         {Name: "sigma", Least: 1, Most: 1, Form: Subscripted},
	Omega:         {Name: "omega", Least: 1, Most: 1},
	BigOmega:      {Name: "bigomega", Least: 1, Most: 1},
	Rad:           {Name: "rad", Least: 1, Most: 1},
	Valuation:     {Name: "valuation", Least: 2, Most: 2},
	Kronecker:     {Name: "kronecker", Synonyms: "jacobi", Least: 2, Most: 2},
	HammingWeight: {Name: "hammingweight", Synonyms: "wt", Least: 1, Most: 1},
	Zeta:          {Name: "zeta", Least: 1, Most: 1},

	Sqrt:      {Name: "sqrt", Least: 1, Most: 1},
	Exp:       {Name: "exp", Least: 1, Most: 1},
	Log:       {Name: "log", Synonyms: "ln", Least: 1, Most: 1, Form: Subscripted},
	Sin:       {Name: "sin", Least: 1, Most: 1},
	Cos:       {Name: "cos", Least: 1, Most: 1},
	Tan:       {Name: "tan", Least: 1, Most: 1},
	Cot:       {Name: "cot", Least: 1, Most: 1},
	Sec:       {Name: "sec", Least: 1, Most: 1},
	Csc:       {Name: "csc", Synonyms: "cosec", Least: 1, Most: 1},
	Sinh:      {Name: "sinh", Least: 1, Most: 1},
	Cosh:      {Name: "cosh", Least: 1, Most: 1},
	Tanh:      {Name: "tanh", Least: 1, Most: 1},
	Coth:      {Name: "coth", Least: 1, Most: 1},
	Sech:      {Name: "sech", Least: 1, Most: 1},
	Csch:      {Name: "csch", Least: 1, Most: 1},
	Arcsin:    {Name: "arcsin", Synonyms: "asin", Least: 1, Most: 1},
	Arctan:    {Name: "arctan", Synonyms: "atan", Least: 1, Most: 1},
	Arcsinh:   {Name: "arcsinh", Synonyms: "asinh arsinh", Least: 1, Most: 1},
	Arctanh:   {Name: "arctanh", Synonyms: "atanh artanh", Least: 1, Most: 1},
	LambertW:  {Name: "lambertw", Least: 1, Most: 1},
	BesselI:   {Name: "besseli", Least: 2, Most: 2},
	BesselJ:   {Name: "besselj", Least: 2, Most: 2},
	Hypergeom: {Name: "hypergeom", Synonyms: "hypergeometric hypergeometricpfq", Least: 3, Most: 3},

	Derivative: {Name: "derivative", Least: 1, Most: 1, Form: Unspoken},
	Integral:   {Name: "integral", Least: 1, Most: 1, Form: Unspoken},
	Reversion:  {Name: "reversion", Synonyms: "serreverse", Least: 1, Most: 1},
	Order:      {Name: "order", Least: 1, Most: 1, Form: Unspoken},
	Truncated:  {Name: "truncated", Least: 1, Most: 1, Form: Unspoken},
	List:       {Name: "list", Least: 0, Most: many, Form: Unspoken},
	Choice:     {Name: "choice", Least: 2, Most: many, Form: Unspoken},

	{Name: "eta", Least: 1, Most: 1, Definition: "u^(1/24)*Sum_{κ>=0} (-1)^κ*u^(κ*(3*κ+1)/2)*(1-u^(2*κ+1))"},
	{Name: "theta2", Least: 1, Most: 1, Definition: "2*u^(1/4)*Sum_{κ>=0} u^(κ^2+κ)"},
	{Name: "theta3", Least: 1, Most: 1, Definition: "1+2*Sum_{κ>=1} u^(κ^2)"},
	{Name: "theta4", Least: 1, Most: 1, Definition: "1+2*Sum_{κ>=1} (-u)^(κ^2)"},
	{Name: "ramanujanpsi", Least: 1, Most: 1, Definition: "Sum_{κ>=0} u^(κ*(κ+1)/2)"},
	{Name: "ramanujanchi", Least: 1, Most: 1, Definition: "Product_{κ>=0} (1+u^(2*κ+1))"},
	{Name: "ramanujanf", Least: 1, Most: 1, Definition: "Product_{κ>=1} (1-(-u)^κ)"},
}

// Row returns the function's row of the table.
func (f Function) Row() *Row { return &table[f] }

func (f Function) String() string { return table[f].Name }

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
		if row := f.Row(); row.Name == word || strings.Contains(row.Synonyms, word) && slices.Contains(strings.Fields(row.Synonyms), word) {
			return f
		}
	}
	return 0
}
