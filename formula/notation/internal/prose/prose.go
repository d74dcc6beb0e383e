// Package prose reads a line as people write it.
package prose

import (
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/syntax"
)

// Options say how to read a line.
type Options struct {
	Entry   string       // the OEIS number of the sequence, which may stand for its letter
	Name    bool         // whether the line is the name of that entry
	Reading expr.Reading // 0 for the conventions

	// Identity allows a statement that has no term of a sequence, such as 2^n = Sum_{k=0..n} binomial(n,k).
	Identity bool

	// Triangle asks for one function of two arguments, such as T(n,k) = binomial(n,k), and no statement.
	Triangle bool
}

// Read reads a line whole, or fails with an [*expr.Error].
func Read(text string, options Options) (*expr.Line, error) {
	return syntax.Parse(text, syntax.Options{Entry: options.Entry, Name: options.Name, Reading: options.Reading})
}
