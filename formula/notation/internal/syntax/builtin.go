package syntax

import (
	"slices"
	"strings"
)

const many = 1 << 20 // arguments

// A signature is the usual name of a built-in function, and how many arguments it takes.
type signature struct {
	name        string
	least, most int
}

// function returns the built-in function that a word surely means. Its name is empty if there is none.
func function(spelling string) signature {
	lower := strings.ToLower(spelling)
	if meaning := derived(lower); meaning != "" {
		arguments := 1 + strings.Count(meaning, "β")
		return signature{lower, min(arguments, 2), min(arguments, 2)}
	}
	switch spelling {
	case "Omega":
		return signature{"bigomega", 1, 1}
	case "O":
		return signature{"order", 1, 1}
	}
	switch lower {
	case "abs", "floor", "ceiling", "round", "frac", "sign", "sqrt", "exp", "factorial", "subfactorial", "leftfactorial",
		"numerator", "denominator", "gamma", "fibonacci", "lucas", "catalan", "bell", "bernoulli", "harmonic",
		"sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "coth", "sech", "csch",
		"arcsin", "arctan", "arcsinh", "arctanh", "lambertw", "re", "im",
		"prime", "primepi", "isprime", "issquare", "moebius", "omega", "bigomega", "rad", "hammingweight",
		"doublefactorial", "totient", "numdiv", "partitions":
		return signature{lower, 1, 1}
	case "asin", "atan", "asinh", "atanh":
		return signature{"arc" + lower[1:], 1, 1}
	case "binomial", "mod", "stirling1", "stirling2", "besseli", "besselj", "pochhammer", "valuation",
		"bitand", "bitor", "bitxor", "kronecker", "chebyshevt", "chebyshevu", "legendrep":
		return signature{lower, 2, 2}
	case "min", "max", "gcd", "lcm":
		return signature{lower, 1, many}
	case "log", "sigma", "zeta": // a second argument comes as a subscript, since systems differ on its place
		return signature{lower, 1, 1}
	case "hypergeom":
		return signature{lower, 3, 3}
	}
	for _, synonyms := range [...]string{
		"ceiling ceil", "floor int", "sign sgn signum", "log ln", "binomial binom bin comb choose", "numerator numer",
		"denominator denom", "fibonacci fib fibo", "lucas lucasl luc", "catalan cat catalannumber", "bell bellb",
		"bernoulli bernfrac bernoullib", "harmonic harmonicnumber", "stirling1 stirlings1", "stirling2 stirlings2",
		"moebius mobius möbius mu moebiusmu", "primepi pi", "kronecker jacobi", "csc cosec", "arcsinh arsinh",
		"arctanh artanh", "hypergeom hypergeometric hypergeometricpfq", "pochhammer risingfactorial",
		"totient eulerphi phi", "numdiv tau", "partitions numbpart partitionsp", "hammingweight wt",
	} {
		if words := strings.Fields(synonyms); slices.Contains(words[1:], lower) {
			return function(words[0])
		}
	}
	return signature{}
}

func isEntry(name string) bool {
	return len(name) == 7 && name[0] == 'A' && leadingDigits(name[1:]) == name[1:]
}

// likelyFunction returns what a short name most often means with so many arguments, or "".
func likelyFunction(name string, arguments int, ofSeries bool) string {
	pairs := "F fibonacci, L lucas, C catalan, H harmonic, B bernoulli, d numdiv, p partitions"
	if ofSeries {
		pairs = "W lambertw, phi theta3, psi ramanujanpsi, chi ramanujanchi, f ramanujanf"
	} else if arguments == 2 {
		pairs = "C binomial, S2 stirling2, S1 stirling1, U chebyshevu"
	}
	for pair := range strings.SplitSeq(pairs, ", ") {
		if short, long, _ := strings.Cut(pair, " "); short == name && (arguments == 1 || arguments == 2 && !ofSeries) {
			return long
		}
	}
	return ""
}

// isBuiltIn reports whether a name has a meaning, sure or likely, that the line need not define.
func isBuiltIn(name string) bool {
	return function(name).name+likelyFunction(name, 1, true)+likelyFunction(name, 1, false)+likelyFunction(name, 2, false) != ""
}

// isConstant reports whether a name stands for a number, where nothing gives it another meaning.
func isConstant(name string) bool { return constant(name, 0) != nil }

func constant(name string, at int) *Node {
	switch name {
	case "Pi", "pi", "PI":
		return call("pi", at)
	case "e", "E":
		return call("e", at)
	case "i", "I":
		return call("sqrt", at, integer(at, -1))
	case "phi", "Phi", "GoldenRatio":
		return node(Divide, at, node(Add, at, integer(at, 1), call("sqrt", at, integer(at, 5))), integer(at, 2))
	case "oo", "inf", "Inf", "infinity", "Infinity", "infty":
		return call("infinity", at)
	}
	return nil
}
