package audit

import (
	"cmp"
	"context"
	"slices"

	"example.com/openchess.git/formula/notation"
)

// root returns the line at which a chain of proofs begins. The proofs of an entry form trees, since a line is given a
// source only while it is a root, and only from another tree.
func (l *Line) root() *Line {
	for l.source != nil {
		l = l.source
	}
	return l
}

func (l *Line) isProved() bool {
	return l.source != nil && l.Verdict == notation.Holds && l.source.Verdict == notation.Holds
}

// doubt orders sources: the name, then the lines that are stated as true, then the conjectures.
func (l *Line) doubt() int {
	switch {
	case l.isName:
		return 0
	case !l.isConjecture():
		return 1
	}
	return 2
}

// prove derives the lines that hold from each other. Each line first tries the sources that come before it, and if
// none will do, those after it that are no more in doubt.
func (e *Entry) prove(ctx context.Context) {
	lines := e.premises(ctx)
	var conflicts []conflict
	derive := func(target *Line, sources []*Line) {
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
	for i, target := range lines {
		derive(target, lines[:i])
	}
	for i, target := range lines {
		derive(target, lines[i+1:])
	}
	for _, c := range conflicts {
		c.settle(ctx, lines)
	}
}

// premises returns the lines that can take part in a proof, the best sources first. They hold as they are written.
func (e *Entry) premises(ctx context.Context) []*Line {
	lines := slices.DeleteFunc(slices.Clone(e.lines), func(l *Line) bool { return l.Verdict != notation.Holds || l.statement == "" })
	if len(lines) < 2 {
		return nil
	}
	for _, l := range lines {
		l.premise = notation.NewPremise(ctx, l.statement, e.own, e.options(l))
	}
	lines = slices.DeleteFunc(lines, func(l *Line) bool { return l.premise == nil })
	slices.SortStableFunc(lines, func(x, y *Line) int { return cmp.Compare(x.doubt(), y.doubt()) })
	return lines
}

// A conflict is two lines that hold on the terms, and contradict each other further out.
type conflict struct {
	target, source *Line
	notation.Derivation
}

// settle refutes one of the two lines, and those of its tree that share its fault. It blames the tree that is more in
// doubt, or else the smaller, or else that of the target.
func (c conflict) settle(ctx context.Context, lines []*Line) {
	if c.target.Verdict == notation.Refuted || c.source.Verdict == notation.Refuted {
		return
	}
	treeOf := func(member *Line) []*Line {
		return slices.DeleteFunc(slices.Clone(lines), func(l *Line) bool { return l.root() != member.root() })
	}
	blamed, witness := c.target, c.source
	if cmp.Or(witness.root().doubt()-blamed.root().doubt(), len(treeOf(blamed))-len(treeOf(witness))) > 0 {
		if reverse := witness.premise.From(ctx, blamed.premise); reverse.Outcome == notation.Disproved {
			blamed, witness, c.Derivation = witness, blamed, reverse
		}
	}
	blamed.refute(witness, c.Derivation)
	for _, l := range treeOf(blamed) {
		if l.Verdict == notation.Refuted || l.root() == witness.root() {
			continue
		}
		if d := l.premise.From(ctx, witness.premise); d.Outcome == notation.Disproved {
			l.refute(witness, d)
		}
	}
}

func (l *Line) refute(witness *Line, d notation.Derivation) {
	l.Verdict, l.contradicts = notation.Refuted, witness.Line
	l.Failure = &notation.Failure{Formula: l.Text, Index: "n", At: d.FailsAt, Left: d.Left, Right: d.Right}
}
