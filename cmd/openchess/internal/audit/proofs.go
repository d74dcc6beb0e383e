package audit

import (
	"cmp"
	"context"
	"slices"

	"example.com/openchess.git/formula/notation"
)

// A step is a line that can take part in a proof. The proofs of an entry form trees, since a line is given a source
// only while it is a root, and only from another tree.
type step struct {
	*Line
	premise *notation.Premise
	source  *step
	from    *int64
}

func (s *step) root() *step {
	for s.source != nil {
		s = s.source
	}
	return s
}

// doubt orders sources: the name, then the lines that are stated as true, then the conjectures.
func (s *step) doubt() int {
	switch {
	case s.IsName:
		return 0
	case !s.isConjecture():
		return 1
	}
	return 2
}

// prove derives the lines that hold from each other. Each line first tries the sources that come before it, and if
// none will do, those after it that are no more in doubt.
func (a *auditor) prove(ctx context.Context) {
	steps := a.steps(ctx)
	var conflicts []conflict
	derive := func(target *step, sources []*step) {
		for _, source := range sources {
			if target.source != nil || source.doubt() > target.doubt() || source.root() == target {
				continue
			}
			switch d := target.premise.From(ctx, source.premise); d.Outcome {
			case notation.Proved:
				target.source, target.from = source, d.From
			case notation.Disproved:
				conflicts = append(conflicts, conflict{target, source, d})
			case notation.Unproved:
			}
		}
	}
	for i, target := range steps {
		derive(target, steps[:i])
	}
	for i, target := range steps {
		derive(target, steps[i+1:])
	}
	for _, c := range conflicts {
		c.settle(ctx, steps)
	}
	for _, s := range steps {
		if s.source != nil && s.Verdict == notation.Holds && s.source.Verdict == notation.Holds {
			s.Proof = &Proof{Source: s.source.Formula.Line, From: s.from, RestsOnConjecture: s.root().isConjecture()}
		}
	}
}

// steps returns the lines that hold as they are written, the best sources first.
func (a *auditor) steps(ctx context.Context) (steps []*step) {
	for i := range a.Lines {
		if l := &a.Lines[i]; l.Verdict == notation.Holds && l.statement != "" {
			steps = append(steps, &step{Line: l})
		}
	}
	if len(steps) < 2 {
		return nil
	}
	for _, s := range steps {
		s.premise = notation.NewPremise(ctx, s.statement, a.own, a.options(s.Line))
	}
	steps = slices.DeleteFunc(steps, func(s *step) bool { return s.premise == nil })
	slices.SortStableFunc(steps, func(x, y *step) int { return cmp.Compare(x.doubt(), y.doubt()) })
	return steps
}

// A conflict is two lines that hold on the terms, and contradict each other further out.
type conflict struct {
	target, source *step
	notation.Derivation
}

// settle refutes one of the two lines, and those of its tree that share its fault. It blames the tree that is more in
// doubt, or else the smaller, or else that of the target.
func (c conflict) settle(ctx context.Context, steps []*step) {
	if c.target.Verdict == notation.Refuted || c.source.Verdict == notation.Refuted {
		return
	}
	treeOf := func(member *step) []*step {
		return slices.DeleteFunc(slices.Clone(steps), func(s *step) bool { return s.root() != member.root() })
	}
	blamed, witness := c.target, c.source
	if cmp.Or(witness.root().doubt()-blamed.root().doubt(), len(treeOf(blamed))-len(treeOf(witness))) > 0 {
		if reverse := witness.premise.From(ctx, blamed.premise); reverse.Outcome == notation.Disproved {
			blamed, witness, c.Derivation = witness, blamed, reverse
		}
	}
	blamed.refute(witness, c.Derivation)
	for _, s := range treeOf(blamed) {
		if s.Verdict == notation.Refuted || s.root() == witness.root() {
			continue
		}
		if d := s.premise.From(ctx, witness.premise); d.Outcome == notation.Disproved {
			s.refute(witness, d)
		}
	}
}

func (s *step) refute(witness *step, d notation.Derivation) {
	s.Verdict, s.Contradicts = notation.Refuted, witness.Formula.Line
	s.Failure = &notation.Failure{Formula: s.Text, Index: "n", At: d.FailsAt, Left: d.Left, Right: d.Right}
}
