// Package coq writes the proof that two formulas agree as a file for Coq, which needs only its standard library.
//
// The file begins with the statement, which is printed from the formulas' trees (spell.go, print.go, defined.go).
// That is all that a reader must trust. A fixed library follows (Lemmas.v, Tactics.v), and then the proof:
//
//  1. Each sequence, partial sum and product has rules. A sum of hypergeometric terms gets its rules from
//     the certificate of package telescope (loops.go, pieces.go).
//  2. By these rules, the difference of the formulas at n, n+1, ... is a polynomial in a few of their terms.
//     A linear dependency among those polynomials is a recurrence for the difference (theorem.go).
//  3. Its first terms are 0, and so all are.
//
// Every step is an equation that Coq confirms with a table of values (table.go). This package evaluates
// each equation as Tactics.v will, and records each inequality that it needs. So what it cannot
// confirm itself is refused, and a file that it writes compiles.
package coq

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strings"

	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/panics"
)

var (
	//go:embed Notions.v
	notions string
	//go:embed Lemmas.v
	lemmas string
	//go:embed Tactics.v
	tactics string
)

// These bound a proof, so that Coq checks it within minutes.
const (
	mostPeriod = 60
	mostLines  = 1500    // in one table
	mostBytes  = 400_000 // in a proof
)

var errSize = limit.Errorf("the proof would be too long for Coq to check in a few minutes")

// Export returns a file that proves a claim, under a comment with the lines of its formulas. The claim must have been
// proved, since only the plain evaluator can tell that its sides have values: Coq gives one to 1/0.
// The error says what the export does not cover.
func Export(ctx context.Context, claim decide.Claim, asRead []string) ([]byte, error) {
	for classes := int64(1); classes <= mostPeriod; {
		x := &export{ctx: ctx, sequences: map[string]*sequence{}, loops: map[string]string{}}
		var file []byte
		refused, _ := panics.Bailout[refusal](func() { file = x.file(claim, classes, asRead) })
		more, isPeriodic := errors.AsType[period](refused.error)
		if !isPeriodic {
			return file, refused.error
		}
		classes *= int64(more)
	}
	return nil, limit.Errorf("the export does not cover periods above %d", mostPeriod)
}

// An export is one attempt at a file. Its methods, and those of its tables, give up by a panic.
type export struct {
	ctx       context.Context
	sequences map[string]*sequence
	defined   []*sequence // in the order in which the statement has them
	loops     map[string]string
	names     int
	proof     strings.Builder
}

// A refusal ends an attempt.
type refusal struct{ error }

// A period refuses an attempt whose classes of n must be split into so many more.
type period int64

func (period) Error() string { return "the formulas have a period" }

func check(err error) {
	if err != nil {
		panic(refusal{err})
	}
}

func uncovered(format string, args ...any) refusal {
	return refusal{fmt.Errorf("the export does not cover "+format, args...)}
}

// fresh returns a name that is not yet in use.
func (x *export) fresh(stem string) string {
	x.names++
	return fmt.Sprintf("%s_%d", stem, x.names)
}

// write adds a paragraph to the proof.
func (x *export) write(format string, args ...any) {
	fmt.Fprintf(&x.proof, format+"\n\n", args...)
	if x.proof.Len() > mostBytes {
		check(errSize)
	}
}

const layout = `(* Written by openchess prove, about

%[1]s

   To check it, run coqc on this file. It must end by printing "Closed under the global context".
   To see what was proved, read as far as the end of the statement. *)

%[2]s
Section Statement.
%[3]sDefinition statement :=
%[4]s  forall n : Z, (%[5]d <= n)%%Z -> %[6]s.
End Statement.

(* End of the statement. The library follows, which is the same in every such file. *)

%[7]s
%[8]s
(* The proof. *)

Section Proof.
%[3]s%[9]s
%[10]sEnd Proof.

Theorem formulas_agree : %[11]s.
Proof. exact agreement. Qed.

Print Assumptions formulas_agree.
`

func (x *export) file(claim decide.Claim, classes int64, asRead []string) []byte {
	sides := x.spellSides(claim)
	x.theorem(sides, claim.First, classes)

	var names []string
	var premises, hypotheses strings.Builder
	for _, d := range x.defined {
		names = append(names, d.name)
		for _, c := range d.clauses {
			if !c.isOptional || c.lemma != "" {
				fmt.Fprintf(&premises, "  (%s) ->\n", c.text(c.left, c.right))
				fmt.Fprintf(&hypotheses, "Hypothesis %s : %s.\n", c.hypothesis, c.text(c.left, c.right))
			}
		}
	}
	variables, theorem := "", "statement"
	if list := strings.Join(names, " "); list != "" {
		variables, theorem = "Variables "+list+" : Z -> Q.\n", "forall "+list+", statement "+list
	}
	return fmt.Appendf(nil, layout, heading(asRead), notions, variables, &premises, claim.First,
		term(sides[0])+" == "+term(sides[1]), lemmas, tactics, &hypotheses, &x.proof, theorem)
}

// heading returns lines for a comment. Inside one, Coq heeds the brackets of comments, and quotes.
func heading(lines []string) string {
	harmless := strings.NewReplacer("(*", "( * ", "*)", " * )", `"`, "'")
	return strings.Join(each(lines, func(line string) string { return "     " + harmless.Replace(expr.Excerpt(line, 1000)) }), "\n")
}
