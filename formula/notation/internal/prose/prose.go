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

// A reader is a parser that knows the English too.
type reader struct {
	*parse.Parser
	options Options
	glosses map[string]gloss // the names that the line explains in words
	asides  int              // how many parentheses round clauses are open

	constants []constant
	used      map[string]bool // the constants and functions that another clause needs
}

// Read reads a line whole, or fails with an [*expr.Error].
func Read(text string, options Options) (line *expr.Line, err error) {
	err = scan.Catch(text, func() {
		parser := parse.New(scan.NewStream(text, scan.Formula(withoutCredits(text))))
		r := &reader{Parser: parser, options: options, glosses: map[string]gloss{}, used: map[string]bool{}}
		r.Reading = options.Reading
		r.Line = expr.Line{Text: text, IsConjecture: isConjecture(text), Functions: map[string][]expr.Case{}}
		if options.Name {
			r.Rewrite(r.withoutTitle)
		}
		r.Rewrite(r.joinPhrases)
		r.Rewrite(r.splitLetters)
		r.Rewrite(r.bracketSubscripts)
		r.Rewrite(r.takeGlosses)
		r.survey()
		r.Rewrite(r.punctuate)
		r.resolve(attachConditions(r.clauses()))
		line = new(r.Line)
	})
	return line, err
}
