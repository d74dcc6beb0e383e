package coq

import (
	"fmt"
	"strings"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/notation/internal/expr"
)

const (
	recurrenceLemma = `Lemma %s : governs (fun n => %s) %d (%d) (fun n => difference %s).
Proof.
  intros n range. apply (without_k (%[4]d) n _ range). intros k within.
%[6]s  split; [reflexivity|split; [nonzero|calculate]].
Qed.`

	firstTermsLemma = `Lemma first_terms : forall n, (%d <= n < %d)%%Z -> difference n == 0.
Proof.
  apply without_n. intros n k within.
%s  each; calculate.
Qed.`

	classProof = `  { intros t ?. apply (vanishes (%d) _ _ _ _ %s); [lia| |lia]. intros. apply first_terms. lia. }
`

	agreementLemma = `Lemma agreement : forall n : Z, (%d <= n)%%Z -> %s == %s.
Proof using All.
  intros n range. apply difference_zero. revert n range.
  apply (by_residues %d _ (fun n => difference n == 0)); [lia|]. each.
%sQed.`
)

// theorem writes the proof that the sides agree, for each class of indices modulo the given number on its own.
func (x *export) theorem(sides [2]*expr.Node, first, classes int64) {
	left, right := x.nameLoops(sides[0]), x.nameLoops(sides[1])
	difference := expr.Minus(left, right)
	x.write("Definition difference (n : Z) : Q := (%s) - (%s).\n#[local] Hint Unfold difference : terms.", term(left), term(right))

	var proofs strings.Builder
	end := first // of the terms that no recurrence gives
	for residue := range classes {
		class, start := hyper.Linear{N: classes, C: residue}, -hyper.FloorDiv(residue-first, classes)
		l, t := x.recurrence(difference, class, start)
		name := x.fresh("recurrence")
		x.write(recurrenceLemma, name, operator(l), l.Order(), t.from, linear(class), &t.script)
		fmt.Fprintf(&proofs, classProof, start, name)
		end = max(end, class.Next(int64(t.from)+int64(l.Order())-1).C+1)
	}
	if end-first > mostLines {
		check(errSize)
	}
	t := x.tabulate(0, hyper.Linear{}, hyper.Linear{}, func(t *table) {
		for n := first; n < end; n++ {
			confirm(t.value(difference, point{n: hyper.Linear{C: n}}))
		}
	})
	x.write(firstTermsLemma, first, end, &t.script)
	x.write(agreementLemma, first, term(sides[0]), term(sides[1]), classes, &proofs)
}

// recurrence returns an operator that takes a tree to 0 on a class of indices, with the table that shows it.
func (x *export) recurrence(tree *expr.Node, class hyper.Linear, start int64) (l holonomic.Operator, t *table) {
	t = x.tabulate(start, hyper.Linear{}, hyper.Linear{}, func(t *table) {
		at := point{n: class}
		var err error
		l, err = holonomic.Dependency(x.ctx, t.value(tree, at), func() value {
			at.n = at.n.Next(1)
			return t.value(tree, at)
		})
		check(err)
		t.avoidRoots(l.Lead())
	})
	return l, t
}
