package notation

import (
	"context"
	"errors"

	"example.com/openchess.git/formula/notation/internal/coq"
	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/formula/notation/internal/handout"
	"example.com/openchess.git/reports"
)

// An Outcome says what became of a claim about every n.
type Outcome string

// The outcomes.
const (
	Proved    Outcome = "proved"       // by a certificate that was checked
	Disproved Outcome = "refuted"      // by exact values at one index
	Unproved  Outcome = "inconclusive" // neither
)

// A Proof is the result of [Prove].
type Proof struct {
	Outcome   Outcome
	Statement []string // the texts as they were read, with every bracket
	First     int64    // the first index of the claim

	// If the claim is disproved, FailsAt is the first index at which it fails, and Left and Right are the values there.
	FailsAt     int64
	Left, Right string

	// ProvedFrom, if set, is the index from which a claim that is not proved as a whole is so.
	ProvedFrom *int64

	Reason string // why it is unproved, in a phrase

	decided *decide.Proof
}

func newProof(decided *decide.Proof, statement []string) *Proof {
	p := &Proof{Outcome: Proved, Statement: statement, First: decided.First, decided: decided}
	if f := decided.Failure; f != nil {
		p.Outcome, p.ProvedFrom, p.FailsAt, p.Left, p.Right = Disproved, decided.From, f.N, f.Left.String(), f.Right.String()
	} else if decided.Obstacle != nil {
		p.Outcome, p.ProvedFrom, p.Reason = Unproved, decided.From, decided.Obstacle.Error()
	}
	return p
}

// Argument says in a few sentences why a claim is proved, and what checked that. It is nil for any other claim.
func (p *Proof) Argument() []string {
	if p.Outcome != Proved {
		return nil
	}
	return []string{handout.Argument(p.decided)}
}

// Document returns the outcome with its whole proof: the statement, each recurrence and why it holds,
// the terms that were compared, and what is trusted.
func (p *Proof) Document() reports.Document { return handout.Document(p.decided, p.Statement) }

// Coq returns a file that Coq can check with its standard library alone. It fails, with the reason, unless the
// claim is proved and the export covers its proof.
func (p *Proof) Coq(ctx context.Context) ([]byte, error) {
	if p.Outcome != Proved {
		return nil, errors.New("the claim is not proved")
	}
	return coq.Export(ctx, p.decided.Claim, p.Statement)
}
