(** * The two results

    They use only the words of Puzzle.v. *)

From Coq Require Import Lia.
From OpenChess Require Import Puzzle InclusionExclusion.

(** A position is closed exactly when it has a wall: an anti-diagonal, column + row = s,
    with a pawn on every square. *)
Theorem closed_iff_wall n p :
  1 <= n -> position n p ->
  closed n p <->
  exists s, 2 <= s <= n + n /\ forall c r, 1 <= c <= n -> 1 <= r <= n -> c + r = s -> row p c = r.
Proof. intros positive is_position. split; [now apply lemma_2|apply lemma_1]. Qed.

(** Step 12. The open positions number (n - 3) * !n + 2, in the integers. *)
Theorem theorem n :
  1 <= n -> counts (fun p => position n p /\ open n p) ((Z.of_nat n - 3) * left_factorial n + 2).
Proof.
  intros positive.
  apply (counts_ext _ _ _ _ (counts_without _ _ _ _ (positions n) (inclusion_exclusion n positive))).
  - destruct (telescoping n positive) as [_ ->]. lia.
  - intros p. pose proof (open_iff_no_wall n p positive). pose proof (lemma_1 n p). unfold closed in *. tauto.
Qed.
