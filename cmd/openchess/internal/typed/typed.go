// Package typed turns a formula that a user typed into a sequence like any other.
package typed

import (
	"context"
	"fmt"
	"os"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

// Read returns the formula that --formula gives: the flag's value or, for @FILE, the content of that file.
func Read(flag string) (string, error) {
	path, isFile := strings.CutPrefix(flag, "@")
	if !isFile {
		return flag, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("--formula: %w", err)
	}
	defer func() { _ = file.Close() }() // it was only read
	formula, err := text.ReadAll(file)
	if err != nil {
		return "", fmt.Errorf("--formula: %w", err)
	}
	return formula, nil
}

// Sequence returns the sequence that a formula defines. Its name is "formula", and its title the text.
func Sequence(ctx context.Context, formula string) (claim.Sequence, error) {
	f, err := Parse(ctx, formula, notation.Options{})
	if err != nil {
		return claim.Sequence{}, err
	}
	return Of(f), nil
}

// Parse reads a formula.
func Parse(ctx context.Context, formula string, options notation.Options) (*notation.Formula, error) {
	f, err := notation.ParseWith(ctx, formula, options)
	if err != nil {
		return nil, fmt.Errorf("cannot use the formula: %w", err)
	}
	return f, nil
}

// Of is [Sequence] for a formula that has been read.
func Of(f *notation.Formula) claim.Sequence {
	sequence := claim.Sequence{Name: "formula", Title: f.Title, First: f.First, Digits: f.Digits}
	for _, method := range f.Methods {
		sequence.Methods = append(sequence.Methods, claim.Method{
			Name: method.Name, How: method.How, Counter: method.Counter,
			Checked: claim.PerDepth{Quick: f.First + 12, Standard: f.First + 30, Deep: f.First + 100},
		})
	}
	return sequence
}
