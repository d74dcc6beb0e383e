package main

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/entry"
	"example.com/openchess.git/cmd/openchess/internal/number"
	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof"
	"example.com/openchess.git/proof/catalog"
	"example.com/openchess.git/proof/claim"
)

const defaultSequence = "open-positions"

// A selection is a sequence and a modulus, as the flags give them.
type selection struct {
	sequenceFlag, formulaFlag, modulusFlag string
	fractions                              bool

	sequence  claim.Sequence
	formula   *notation.Formula // if that gave the sequence
	isDefault bool              // whether the user named no sequence
	modulus   uint64            // formula.Exact without the flag
}

func (s *selection) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.sequenceFlag, "seq", defaultSequence, "the sequence, by name, OEIS number,\nproblem `ID` or file")
	cmd.Flags().StringVar(&s.formulaFlag, "formula", "", "the sequence, by a formula: its `TEXT`, or @FILE")
	cmd.Flags().StringVar(&s.modulusFlag, "mod", "", "work modulo `M`, from 1 to 2^64-1")
	cmd.Flags().BoolVar(&s.fractions, "fractions", false, "let a term of the formula be a fraction,\nand take u/v modulo M")
	addLibraryFlag(cmd)
	complete(cmd, "seq", completeSequences)
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Name() != "table" {
			return s.resolve(cmd, "")
		}
		return s.resolveForBFile(cmd, cmd.Flag("output").Value.String())
	}
}

// resolve turns the flags into a sequence and a modulus, so that commands need not care where the sequence came from.
// If no flag names a sequence and the catalog has one with the number oeis, it uses that one.
func (s *selection) resolve(cmd *cobra.Command, oeis string) (err error) {
	byName, byFormula := cmd.Flags().Changed("seq"), cmd.Flags().Changed("formula")
	switch {
	case byName && byFormula:
		err = errSeqAndFormula
	case s.fractions && (!byFormula || !cmd.Flags().Changed("mod")):
		err = errors.New("--fractions needs --formula and --mod")
	case byFormula:
		err = s.useFormula(cmd)
	case !byName && isKnown(oeis):
		s.sequence, err = catalog.Sequence(oeis)
	default:
		s.isDefault = !byName
		s.sequence, err = findSequence(cmd, s.sequenceFlag)
	}
	if err == nil && cmd.Flags().Changed("mod") {
		s.modulus, err = parsePositive("--mod", s.modulusFlag)
	}
	return err
}

var errSeqAndFormula = errors.New("give --seq or --formula, not both")

func isKnown(oeis string) bool {
	if oeis == "" {
		return false
	}
	_, err := catalog.Sequence(oeis)
	return err == nil
}

// resolveForBFile is resolve for a command that writes to path. If path is named like a b-file, such as b003422.txt,
// it refuses a --seq that is known to be a different sequence.
func (s *selection) resolveForBFile(cmd *cobra.Command, path string) error {
	oeis := entry.OfBFile(path)
	if err := s.resolve(cmd, oeis); err != nil || oeis == "" {
		return err
	}
	if s.isDefault {
		return errUnknownBFile(oeis)
	}
	if s.contradicts(oeis) && !cmd.Flags().Changed("formula") {
		return fmt.Errorf("%q is the name of the b-file of %s, but --seq is %s; change one of them", path, oeis, s.sequence.Name)
	}
	return nil
}

// contradicts reports whether the chosen sequence is known to differ from the one with this OEIS number.
func (s *selection) contradicts(oeis string) bool {
	return oeis != "" && oeis != s.sequence.OEIS && (s.sequence.OEIS != "" || isKnown(oeis) && isInCatalog(s.sequence))
}

func isInCatalog(sequence claim.Sequence) bool {
	known, err := catalog.Sequence(sequence.Name)
	return err == nil && known.Title == sequence.Title
}

func addMethodFlag(cmd *cobra.Command, method *string) {
	cmd.Flags().StringVar(method, "method", "", "a method's `NAME` from 'openchess list PROBLEM'\n(default: the quickest for n)")
}

// parsePositive reads the value of a flag that runs from 1 to 2^64-1.
func parsePositive(flag, written string) (uint64, error) {
	value, err := number.Parse(written)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", flag, err)
	}
	if value.Sign() <= 0 || !value.IsUint64() {
		return 0, fmt.Errorf("%s must be from 1 to 2^64-1, not %s", flag, text.Quote(written))
	}
	return value.Uint64(), nil
}

// checkReach returns an error if the method cannot reach the term. The error suggests another method, or --mod, if
// that would reach it.
func (s *selection) checkReach(method string, n *big.Int) error {
	_, refusal := s.sequence.Choose(method, n, s.modulus)
	if !errors.Is(refusal, claim.ErrLimit) {
		return refusal
	}
	if other, err := s.sequence.Choose("", n, s.modulus); err == nil {
		return fmt.Errorf("%w; use --method %s", refusal, other.Name)
	}
	if _, err := s.sequence.Choose("", n, proof.PuzzleModulus); err == nil && s.modulus == formula.Exact {
		return fmt.Errorf("%w; ask for a residue, as with --mod %d", refusal, proof.PuzzleModulus)
	}
	if _, _, isProblem := problemfile.Split(s.sequenceFlag); isProblem {
		return fmt.Errorf("%w; for far terms, run 'openchess guess --seq %s', and give answer that --formula", refusal, s.sequenceFlag)
	}
	return refusal
}
