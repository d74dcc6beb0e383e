package main

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/typed"
	"example.com/openchess.git/formula/notation"
)

// useFormula selects the sequence that the value of --formula defines.
func (s *selection) useFormula(cmd *cobra.Command) error {
	text, err := typed.Read(s.formulaFlag)
	if err != nil {
		return err
	}
	warnIfWeak(cmd, text)
	library, err := openLibrary(cmd)
	if err != nil {
		return err
	}
	if s.formula, err = typed.Parse(cmd.Context(), text, notation.Options{Library: library, Fractions: s.fractions}); err != nil {
		return withFileHint(s.formulaFlag, withFaultsOf(library, s.explain(err)))
	}
	s.sequence = typed.Of(s.formula)
	return nil
}

// showReading says how the formula was read, if a convention decided the last of the terms that were computed,
// or one of the first.
func (s *selection) showReading(cmd *cobra.Command, from, to *big.Int) {
	const first = 20
	if s.formula == nil || s.formula.Note == nil {
		return
	}
	note := s.formula.Note(cmd.Context(), to, s.modulus)
	for i := int64(0); i < first && note == ""; i++ {
		if n := new(big.Int).Add(from, big.NewInt(i)); n.Cmp(to) < 0 {
			note = s.formula.Note(cmd.Context(), n, s.modulus)
		}
	}
	if note != "" {
		cmd.PrintErrln("openchess:", note)
	}
}

// explain adds the way out to an error of the formula.
func (s *selection) explain(err error) error {
	if errors.Is(err, notation.ErrFraction) && s.formulaFlag != "" {
		return fmt.Errorf("%w; --fractions with --mod M gives a fraction's residue", err)
	}
	return err
}
