package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

// KindProof is the kind of a [Proof].
const KindProof Kind = "proof"

// ErrUnproved matches, under errors.Is, the error of a [Proof] that found neither a proof nor a counterexample.
var ErrUnproved = errors.New("not proved")

// A Proof decides a statement for every n. Package identity makes such checks.
type Proof struct {
	// Of says in a few words what is proved, such as "formula = states". It is empty if that is the whole claim.
	Of string

	// Optional lets the claim rest on its other checks if no proof is found.
	Optional bool

	// Prove returns the argument in sentences, which say what checked it. Otherwise it returns a
	// [*Refutation] with its Case, an error that wraps [ErrUnproved], or any other obstacle.
	Prove func(ctx context.Context) (argument []string, err error)
}

// An attempt is what a [Proof] came to.
type attempt struct {
	of       string
	isProved bool
	argument []string // or else why there is none
}

func (c Proof) run(ctx context.Context, _ Options, record *record) error {
	evidence := record.begin(KindProof, cmp.Or(c.Of, "the claim"))
	evidence.attempt = &attempt{of: c.Of}
	if c.Prove == nil {
		return needs("Proof.Prove", false)
	}
	var argument []string
	err := judge(ctx, func() (err error) {
		argument, err = c.Prove(ctx)
		return err
	})
	if isVerdict(err) {
		evidence.Cases = 1
	}
	switch {
	case err == nil:
		evidence.attempt.isProved, evidence.attempt.argument = true, argument
	case errors.Is(err, ErrUnproved) && c.Optional:
		evidence.attempt.argument = []string{fmt.Sprintf("It is %v.", err)}
		return nil
	}
	return err
}

func (a *attempt) lines() []string {
	headline := "No proof for every n"
	if a.isProved {
		headline = "Proved for every n"
	}
	if a.of != "" {
		headline += ": " + a.of
	}
	return append([]string{headline + "."}, a.argument...)
}

// withProofs adds what was proved to the parts of a row's extent. A proof of the whole claim replaces them.
func (r Result) withProofs(parts []string) []string {
	parts = slices.Clone(parts)
	for _, e := range r.Evidence {
		if e.attempt == nil || !e.attempt.isProved {
			continue
		}
		if e.attempt.of == "" {
			return []string{"every n"}
		}
		parts = slices.Insert(parts, 0, "every n for "+e.attempt.of)
	}
	return parts
}
