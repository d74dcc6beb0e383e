// Package claim checks mathematical statements by search, and says exactly how far
// the evidence goes. It knows no chess.
//
// A [Claim] is a statement with its checks: [Sampled], [Exhaustive], [Steered],
// [Range], [Witness], [Agreement], [Proof], [Equinumerous], [Equidistributed], [Distribution] or [Bijection].
// [Test] runs claims under go test, and [Verify] runs the same values for a [Report].
//
// A property returns nil where it holds and [Refutef] where it fails. Any other error, a panic, a time-out, or a
// check that met too few cases makes the verdict [Inconclusive]. A counterexample refutes a claim only if it fails
// again when it is retried. A check that was skipped or not fully set up never counts as passed.
package claim

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/reports"
)

// A Claim is a statement with the checks that test it.
type Claim struct {
	ID        string // stable, of the form "problem/claim"
	Statement string
	Gist      string // a few words for the report's table; if empty, the start of Statement is used
	Topic     string // the claim's heading in a report; if empty, a default heading is used
	Note      string // for the report: why the checks support the claim, or where the claim comes from

	// KnownFalse marks a mistake. The claim is as expected only when it is refuted.
	KnownFalse bool

	// Formal names a machine-checked proof, if there is one. Nothing here runs it.
	Formal Formal

	// Precondition, if set, is asked before the checks. If it returns an error, none runs, and the claim is inconclusive.
	Precondition func(ctx context.Context) error

	// Checks run in order, until one refutes the claim.
	Checks []Check
}

// A Formal proof is a theorem of a proof assistant, with the command that checks it.
type Formal struct{ Assistant, Theorem, Command string }

// A Check is one of the types that the package comment lists.
type Check interface {
	// run writes its work into the record as it goes, so that the evidence survives a
	// panic. It returns nil, a *Refutation, or the reason for no verdict.
	run(ctx context.Context, options Options, record *record) error
}

// A Refutation is the error by which a property says that it is false.
type Refutation struct {
	Case   string // the input, filled in by the check
	Reason string
	Boards []reports.Board
}

// Refutef returns a refutation with the formatted reason.
func Refutef(format string, args ...any) *Refutation {
	return &Refutation{Reason: fmt.Sprintf(format, args...)}
}

// Showing returns the refutation with boards for the report to draw.
func (r *Refutation) Showing(boards ...reports.Board) *Refutation {
	return &Refutation{Case: r.Case, Reason: r.Reason, Boards: slices.Concat(r.Boards, boards)}
}

// Error returns the case and the reason.
func (r *Refutation) Error() string {
	if r.Case == "" {
		return r.Reason
	}
	return r.Case + ": " + r.Reason
}
