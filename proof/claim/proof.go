package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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

func (c Proof) run(ctx context.Context, _ Options, record *record) error {
	evidence := record.begin(KindProof, cmp.Or(c.Of, wholeClaim))
	if err := needs("Proof.Prove", c.Prove != nil); err != nil {
		return err
	}
	var argument []string
	err := judge(ctx, func() (err error) {
		argument, err = c.Prove(ctx)
		return err
	})
	if isVerdict(err) {
		evidence.Cases = 1
	}
	if err == nil {
		evidence.isProved, evidence.argument = true, argument
	} else if errors.Is(err, ErrUnproved) && c.Optional {
		evidence.argument, err = []string{fmt.Sprintf("It is %v.", err)}, nil
	}
	return err
}

// wholeClaim is what a proof is over, unless it is of a part.
const wholeClaim = "the claim"
