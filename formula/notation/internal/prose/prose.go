// Package prose reads a line as people write it: formulas, with the English that stands round them.
//
// The text is made plainer in passes, and is then read clause by clause, each by the grammar of package parse:
//
//	credits -> scan -> phrases -> letters -> glosses -> survey of names -> punctuation -> clauses -> conditions -> resolve
//
// No word is dropped unless it is known to leave the meaning alone; any other makes the line an error.
// A meaning that is only likely is noted as an assumption.
package prose

import (
	"errors"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// Options say how to read a line.
type Options struct {
	Entry   string       // the OEIS number of the sequence, which may stand for its letter
	Name    bool         // whether the line is the name of that entry
	Reading expr.Reading // 0 for the conventions

	// Identity allows a statement that has no term of a sequence, such as 2^n = Sum_{k=0..n} binomial(n,k).
	Identity bool

	// Triangle asks for a function of two arguments, such as T(n,k) = binomial(n,k), in place of a statement.
	Triangle bool
}

// Read reads a line whole, or fails with an [*expr.Error].
func Read(text string, options Options) (*expr.Line, error) {
	line, err := read(text, options)
	if place, ok := errors.AsType[*expr.Error](err); ok {
		place.Text = text // the scanner saw it without its credits
	}
	return line, err
}

func read(text string, options Options) (line *expr.Line, err error) {
	defer scan.Catch(&err)
	line = &expr.Line{Text: text, IsConjecture: isConjecture(text), Functions: map[string][]expr.Case{}}
	notes := &parse.Notes{Reading: options.Reading}

	in := scan.NewStream(text, scan.Formula(withoutCredits(text)))
	pass := func(rewrite func(in *scan.Stream, tokens []scan.Token) []scan.Token) { // it appends to the tokens
		in = scan.NewStream(text, rewrite(in, make([]scan.Token, 0, in.To)))
	}
	if options.Name {
		in = scan.NewStream(text, withoutTitle(in))
	}
	pass(joinPhrases)
	pass(splitLetters)
	pass(bracketSubscripts)
	glosses := glossary{}
	pass(glosses.takeFrom)
	names := survey(in, glosses, options, notes)
	pass(punctuator{names, options, notes}.punctuate)

	math := parse.New(in, names, notes)
	r := &reader{in: in, math: math, names: names, options: options, line: line}
	clauses := attachConditions(in, r.clauses())
	(&resolver{in: in, math: math, names: names, glosses: glosses, options: options, line: line}).resolve(clauses)
	line.Sequence, line.Doubts, line.Assumptions = names.Sequence, notes.Doubts, notes.Assumptions
	return line, nil
}
