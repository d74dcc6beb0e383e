package notation

import (
	"context"
	"maps"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/prose"
)

// A Premise is a line of an OEIS entry that holds on the entry's terms. It may be proved from another, or
// another from it. The premises of one entry are for one goroutine.
type Premise struct {
	line        *expr.Line
	first, last int64                // the indices of the entry's terms
	definition  *evaluate.Definition // or nil, if the line does not give the terms
	work        int64                // that is left for proving this line
	share       int64                // the most that one claim may take of it, so that other sources get their turn
}

// NewPremise reads a line as [Check] does. It returns nil if no proof can rest on its reading.
func NewPremise(ctx context.Context, line string, terms map[int64]*big.Int, options CheckOptions) *Premise {
	read, err := prose.Read(line, prose.Options{Entry: options.Entry, Name: options.Name})
	if err != nil || len(terms) == 0 || unsure(read) != nil || evaluate.Citations(read) != nil {
		return nil
	}
	if len(read.Doubts) > 0 { // it may hold only under another reading, as !n does for derangements
		if finding, err := Check(ctx, line, terms, options); err != nil || finding.Verdict != Holds || finding.Reason != "" {
			return nil
		}
	}
	indices := slices.Collect(maps.Keys(terms))
	p := &Premise{line: read, first: slices.Min(indices), last: slices.Max(indices), work: proofWork}
	if options.Brief {
		p.work = briefWork
	}
	p.share = p.work / 8
	if d, err := evaluate.Define(ctx, p.withTerms(terms), evaluate.Options{}); err == nil {
		d.First = max(d.First, p.first)
		p.definition = d
	}
	return p
}

// withTerms returns the line with the entry's first terms as starting values, unless it is a generating function.
// They start a recurrence, and stand in before the line's range.
func (p *Premise) withTerms(terms map[int64]*big.Int) *expr.Line {
	const most = 60
	line := *p.line
	if slices.ContainsFunc(line.Statements, func(s expr.Statement) bool { return s.IsSeries }) {
		return &line
	}
	line.Statements = slices.Clone(line.Statements)
	for n := p.first; n < p.first+most && terms[n] != nil; n++ {
		value := &expr.Node{Kind: expr.Number, Value: new(big.Int).Abs(terms[n])}
		if terms[n].Sign() < 0 {
			value = expr.New(expr.Negate, 0, value)
		}
		sides := []*expr.Node{expr.New(expr.Term, 0, expr.Integer(0, n)), value}
		line.Statements = append(line.Statements, expr.Statement{Sides: sides, Relations: []expr.Function{expr.Equal}})
	}
	return &line
}

// A Derivation says whether one line follows from another.
type Derivation struct {
	Outcome Outcome
	From    *int64 // if set, it is proved only from this index on

	// If it is disproved, Left and Right are the two sides of the line at FailsAt, with the terms of the source.
	FailsAt     int64
	Left, Right string
}

// From tries to prove all that the line states of the sequence that the source gives.
// All tries for one line share its limit on work.
func (p *Premise) From(ctx context.Context, source *Premise) Derivation {
	const search = briefWork / 100 // the work that a claim is charged for its translation, which may fail
	var claims []decide.Claim
	if source.definition != nil {
		claims = p.claims(ctx, source.definition)
	}
	if claims == nil {
		return Derivation{Outcome: Unproved}
	}
	result := Derivation{Outcome: Proved}
	for _, claim := range claims {
		if p.work -= search; p.work < 0 {
			return Derivation{Outcome: Unproved}
		}
		work := min(p.work, p.share)
		meter := evaluate.NewMeter(ctx, work)
		decided := decide.Decide(ctx, claim, meter, false)
		switch p.work -= work - max(0, meter.Left()); {
		case decided.Failure != nil && source.isBeyond(decided.Failure.N):
			f := decided.Failure
			return Derivation{Outcome: Disproved, FailsAt: f.N, Left: f.Left.String(), Right: f.Right.String()}
		case decided.From == nil:
			return Derivation{Outcome: Unproved}
		case (*decided.From > decided.First || p.line.HasNegatives) && (result.From == nil || *decided.From > *result.From):
			result.From = decided.From
		}
	}
	return result
}

// isBeyond reports whether an index lies past the entry's terms. Both lines hold on those, so that
// a difference there comes from a convention, such as that terms before the first are 0.
func (p *Premise) isBeyond(n int64) bool { return n > p.last }

// claims returns what the line says of a sequence, or nil if some of it cannot be proved.
func (p *Premise) claims(ctx context.Context, source *evaluate.Definition) (claims []decide.Claim) {
	for _, s := range p.line.Statements {
		for i := 0; s.Variable != "" && i < len(s.Relations); i++ {
			claim, err := p.claim(ctx, source, s, i)
			if err != nil {
				return nil
			}
			claims = append(claims, claim)
		}
	}
	return claims
}

// claim returns what one link of a statement says.
func (p *Premise) claim(ctx context.Context, source *evaluate.Definition, s expr.Statement, i int) (decide.Claim, error) {
	if !s.IsSeries {
		claim, err := decide.Satisfies(source, p.line, s, i)
		if step, shift := evaluate.Highest(s.Variable, s.Sides...); step == 1 { // a starting value overrides the statement
			for p.startsAt(claim.First + shift) {
				claim.First++
			}
		}
		return claim, err
	}
	line := *p.line
	s.Sides, s.Relations = []*expr.Node{s.Sides[0], s.Sides[i+1]}, s.Relations[i:i+1]
	line.Statements = []expr.Statement{s}
	target, err := evaluate.Define(ctx, &line, evaluate.Options{})
	if err != nil {
		return decide.Claim{}, err
	}
	return decide.Equal(source, target), nil
}

// startsAt reports whether the line has a starting value at an index.
func (p *Premise) startsAt(n int64) bool {
	isTerm := expr.New(expr.Term, 0, expr.Integer(0, n)).Equal
	return slices.ContainsFunc(p.line.Statements, func(s expr.Statement) bool {
		return s.Variable == "" && slices.ContainsFunc(s.Sides, isTerm)
	})
}
