package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/conjecture"
	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/oeis"
	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/catalog"
)

// sequenceFlags name a sequence, and say how its terms are wanted.
type sequenceFlags struct {
	name, formula, method string
	modulus               uint64
	fractions             bool
	library               oeis.Library
}

func (s *sequenceFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.name, "seq", "open-positions", "the sequence, by name, OEIS number,\nproblem `ID` or file")
	cmd.Flags().StringVar(&s.formula, "formula", "", "the sequence, by a formula: its `TEXT`, or @FILE")
	cmd.Flags().Func("mod", "work modulo `M`, from 1 to 2^64-1", positive(&s.modulus))
	cmd.Flags().BoolVar(&s.fractions, "fractions", false, "let a term of the formula be a fraction,\nand take u/v modulo M")
	cmd.Flags().Func("oeis", "take cited entries from `DIR`, a copy of oeis/oeisdata", s.library.UseCopy)
	complete(cmd, "seq", completeSequences)
}

func (s *sequenceFlags) addMethod(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.method, "method", "", "a method's `NAME` from 'openchess list PROBLEM'\n(default: the quickest for n)")
}

var errSeqAndFormula = errors.New("give --seq or --formula, not both")

// query returns what the flags ask for. If they name no sequence, and the file that is read or written is named as the
// b-file of one in the catalog, it takes that one.
func (s *sequenceFlags) query(cmd *cobra.Command, find *lookup.Finder, path string) (q query.Query, err error) {
	byName, byFormula, id := cmd.Flags().Changed("seq"), cmd.Flags().Changed("formula"), oeis.OfBFile(path)
	switch {
	case byName && byFormula:
		err = errSeqAndFormula
	case s.fractions && (!byFormula || s.modulus == 0):
		err = errors.New("--fractions needs --formula and --mod")
	case byFormula:
		q, err = s.fromFormula(cmd, find)
	case !byName && query.InCatalog(id):
		q, err = find.Sequence(cmd.Context(), id)
	default:
		q, err = find.Sequence(cmd.Context(), s.name)
		q.IsDefault = !byName
	}
	for _, method := range q.Methods {
		if s.method == "" || strings.EqualFold(s.method, method.Name) {
			warnIfWeak(cmd, problemfile.FormulaText(method))
		}
	}
	q.Modulus, q.Method, q.BFile = s.modulus, s.method, id
	q.Warn = func(remark string) { warn(cmd, remark) }
	return q, err
}

func (s *sequenceFlags) formulaText(find *lookup.Finder) (string, error) {
	text, err := find.Text(s.formula)
	if err != nil {
		return "", fmt.Errorf("--formula: %w", err)
	}
	return text, nil
}

func (s *sequenceFlags) fromFormula(cmd *cobra.Command, find *lookup.Finder) (q query.Query, err error) {
	text, err := s.formulaText(find)
	if err != nil {
		return q, err
	}
	warnIfWeak(cmd, text)
	q.Formula, err = notation.ParseWith(cmd.Context(), text, notation.Options{Library: &s.library, Fractions: s.fractions})
	if err != nil {
		return q, s.explainUnread(q.Advise(fmt.Errorf("cannot use the formula: %w", err)))
	}
	q.Sequence = problemfile.FormulaSequence(q.Formula)
	return q, nil
}

// warnIfWeak repeats what the file of a weak guess says, since few who use it would look into it.
func warnIfWeak(cmd *cobra.Command, formula string) {
	if conjecture.IsWeak(formula) {
		warn(cmd, "this formula is only a weak guess; test it on more terms before you rely on it")
	}
}

// explainUnread adds the likely cause to the error of a formula that cannot be read.
func (s *sequenceFlags) explainUnread(err error) error {
	if faults := errors.Join(s.library.Faults()...); faults != nil {
		return fmt.Errorf("%w; %w", err, faults)
	}
	if isFile(s.formula) {
		return fmt.Errorf("%w; to read that file, write --formula @%s", err, s.formula)
	}
	return err
}

// The shell offers the names that these return, and files if none of them fits.

func completeProblems(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, problem := range catalog.Problems() {
		names = append(names, cobra.CompletionWithDesc(problem.ID, problem.Title))
	}
	return names, cobra.ShellCompDirectiveDefault
}

func completeSequences(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, problem := range catalog.Problems() {
		for _, sequence := range problem.Sequences {
			names = append(names, cobra.CompletionWithDesc(sequence.Name, sequence.Title))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
