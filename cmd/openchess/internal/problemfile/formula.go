package problemfile

import (
	"context"
	"iter"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

// usualFormulaTerms is how far a formula is compared.
var usualFormulaTerms = claim.PerDepth{Quick: 30, Standard: 100, Deep: 500}

// formulaText returns the field's text or, for "@FILE", the content of that file.
func (f *File) formulaText(field *node) string {
	path, isFile := strings.CutPrefix(field.StringOr(""), "@")
	if !isFile {
		return field.Text
	}
	content, err := readText(f.input(path))
	if err != nil {
		field.Failf("cannot read the formula: %w", err)
	}
	return content
}

func (f *File) addFormula(ctx context.Context, s *sequence, field *node) {
	text := f.formulaText(field)
	formula, err := notation.ParseWith(ctx, text, notation.Options{})
	if err != nil {
		field.Failf("cannot use the formula: %w", err)
	}
	if formula.First > s.First {
		field.Failf("the formula starts at n = %d, but the sequence at n = %d; set first = %[1]d", formula.First, s.First)
	}
	s.formula, s.text, s.Digits = formula, text, formula.Digits
	counter := quickest{FormulaSequence(formula), text}
	method := claim.Method{
		Name: "formula", How: strings.TrimSuffix(formula.Title, "."), Counter: counter, Checked: f.lastTerms(s, usualFormulaTerms),
		Hooks: &claim.Hooks{Cheaply: formula.Cheaply, IsGiven: func(n int) bool { return slices.Contains(formula.Given, n) }},
	}
	if formula.Modulus != 0 {
		method.Hooks.Cheaply = nil // it would give exact terms
		method.Counter = claim.Residues(formula.Modulus, func(ctx context.Context, n *big.Int) (*big.Int, error) {
			return counter.formula.Term(ctx, "", n, formula.Modulus)
		})
	}
	f.add(s, method).Counter = counter
}

// quickest makes one counter of all the methods that a formula has.
type quickest struct {
	formula claim.Sequence
	text    string
}

// FormulaText returns the whole text of a problem file's formula, or "" if the method is no such formula.
func FormulaText(method claim.Method) string {
	counter, _ := method.Counter.(quickest)
	return counter.text
}

func (q quickest) Reach() string {
	return q.formula.Methods[len(q.formula.Methods)-1].Counter.Reach()
}

// Refuse gives the reason of the quickest method, if all of them refuse.
func (q quickest) Refuse(n *big.Int, modulus uint64) (refusal error) {
	for _, method := range q.formula.Methods {
		if refusal = method.Counter.Refuse(n, modulus); refusal == nil {
			break
		}
	}
	return refusal
}

// From uses one method until it is out of reach, and then chooses another.
func (q quickest) From(ctx context.Context, first *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		for n, one := new(big.Int).Set(first), big.NewInt(1); ; {
			method, err := q.formula.Choose("", n, modulus)
			if err != nil {
				yield(nil, err)
				return
			}
			for term, err := range method.Counter.From(ctx, new(big.Int).Set(n), modulus) {
				if !yield(term, err) || err != nil {
					return
				}
				if method.Counter.Refuse(n.Add(n, one), modulus) != nil {
					break
				}
			}
		}
	}
}

// FormulaSequence returns the sequence that a formula defines. Its name is "formula", and its title the formula's.
func FormulaSequence(f *notation.Formula) claim.Sequence {
	sequence := claim.Sequence{Name: "formula", Title: f.Title, First: f.First, Digits: f.Digits}
	for _, method := range f.Methods {
		sequence.Methods = append(sequence.Methods, claim.Method{
			Name: method.Name, How: method.How, Counter: method.Counter,
			Checked: claim.PerDepth{Quick: f.First + 12, Standard: f.First + 30, Deep: f.First + 100},
		})
	}
	return sequence
}
