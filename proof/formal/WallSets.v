(** * The sizes of the sets A_k and B_l: steps 1 and 6 to 8 *)

From Coq Require Import Lia.
From OpenChess Require Export Crossing Counting.

Lemma nth_falling low k i : i < k -> nth i (rev (seq low k)) 0 = low + (k - S i).
Proof. intros range. rewrite rev_nth, seq_nth; rewrite ?seq_length; lia. Qed.

Lemma is_falling low part :
  part = rev (seq low (length part)) <-> forall i, i < length part -> nth i part 0 = low + (length part - S i).
Proof.
  split.
  - intros same i range. rewrite <- nth_falling, <- same; auto.
  - intros values. apply (nth_ext _ _ 0 0); [now rewrite rev_length, seq_length|].
    intros i range. now rewrite nth_falling, values.
Qed.

Lemma A_is_a_prefix front rest : A (length front) (front ++ rest) <-> front = rev (seq 1 (length front)).
Proof.
  rewrite is_falling. unfold A, row. split.
  - intros wall i range. specialize (wall (S i)). replace (S i - 1) with i in wall by lia.
    rewrite app_nth1 in wall; lia.
  - intros values c range. rewrite app_nth1, values; lia.
Qed.

Lemma B_is_a_suffix n rest back :
  n = length rest + length back ->
  B n (length back) (rest ++ back) <-> back = rev (seq (S (length rest)) (length back)).
Proof.
  intros ->. rewrite is_falling. unfold B, row. split.
  - intros wall i range. specialize (wall (S (length rest + i))).
    replace (S (length rest + i) - 1) with (length rest + i) in wall by lia. rewrite app_nth2_plus in wall. lia.
  - intros values c range. rewrite app_nth2, values; lia.
Qed.

Lemma split_at k m (p : list nat) : length p = k + m -> exists a b, p = a ++ b /\ length a = k /\ length b = m.
Proof.
  intros size. exists (firstn k p), (skipn k p). rewrite firstn_skipn, firstn_length, skipn_length.
  repeat split; lia.
Qed.

Lemma walls_fix_the_ends front middle back k m l :
  length front = k -> length middle = m -> length back = l ->
  A k (front ++ middle ++ back) /\ B (k + m + l) l (front ++ middle ++ back)
  <-> front = rev (seq 1 k) /\ back = rev (seq (S (k + m)) l).
Proof.
  intros <- <- <-. rewrite A_is_a_prefix, app_assoc, B_is_a_suffix; now rewrite app_length.
Qed.

Lemma middle_is_free k m l middle :
  position (k + m + l) (rev (seq 1 k) ++ middle ++ rev (seq (S (k + m)) l)) <-> Permutation middle (seq (S k) m).
Proof.
  unfold position. rewrite <- !Permutation_rev, !seq_app, <- app_assoc. split.
  - intros same. now apply Permutation_app_inv_l, Permutation_app_inv_r in same.
  - now intros ->.
Qed.

(** Two walls that do not meet leave the columns between them free. A wall of length 0 is no condition. *)
Lemma between_walls n k l :
  k + l <= n -> counts (fun p => position n p /\ A k p /\ B n l p) (factorial (n - k - l)).
Proof.
  intros apart. remember (n - k - l) as m. replace n with (k + m + l) by lia. clear.
  pose (frame := fun middle => rev (seq 1 k) ++ middle ++ rev (seq (S (k + m)) l)).
  eapply counts_ext; [eapply (counts_image frame); [|apply (counts_permutations m (seq (S k) m))]|reflexivity|].
  - intros q q' same. now apply app_inv_head, app_inv_tail in same.
  - apply seq_length.
  - apply seq_NoDup.
  - intros p. split.
    + intros (middle & <- & rearranged). split; [now apply middle_is_free|].
      apply Permutation_length in rearranged. rewrite seq_length in rearranged.
      apply walls_fix_the_ends; rewrite ?rev_length, ?seq_length; auto.
    + intros [is_position walls].
      destruct (split_at k (m + l) p) as (front & rest & -> & ? & size); [apply position_length in is_position; lia|].
      destruct (split_at m l rest size) as (middle & back & -> & ? & ?).
      apply walls_fix_the_ends in walls as [-> ->]; try assumption.
      exists middle. split; [reflexivity|]. now apply middle_is_free in is_position.
Qed.

Lemma A_0 p : A 0 p. Proof. intros c range. lia. Qed.
Lemma B_0 n p : B n 0 p. Proof. intros c range. lia. Qed.

(** Step 1. *)
Theorem positions n : counts (position n) (factorial n).
Proof. apply counts_permutations; [apply seq_length|apply seq_NoDup]. Qed.

(** Step 6. *)
Theorem wall_count n k :
  k <= n ->
  counts (fun p => position n p /\ A k p) (factorial (n - k))
  /\ counts (fun p => position n p /\ B n k p) (factorial (n - k)).
Proof.
  intros range. split.
  - eapply counts_ext; [apply (between_walls n k 0); lia|f_equal; lia|]. intros p. pose proof (B_0 n p). tauto.
  - eapply counts_ext; [apply (between_walls n 0 k); lia|f_equal; lia|]. intros p. pose proof (A_0 p). tauto.
Qed.

(** Step 7. The first column fixes the k of an A_k, and the last that of a B_k. *)
Theorem disjoint n k l p :
  1 <= k <= n -> 1 <= l <= n -> (A k p /\ A l p) \/ (B n k p /\ B n l p) -> k = l.
Proof.
  intros ? ? [[one other]|[one other]].
  - specialize (one 1). specialize (other 1). lia.
  - specialize (one n). specialize (other n). lia.
Qed.

Definition overlap_size (n k l : nat) : Z :=
  if k + l <=? n then factorial (n - k - l) else if k + l =? n + n then 1%Z else 0%Z.

(** Step 8. Walls that share a column lie on one anti-diagonal, the main one. *)
Theorem overlap n k l :
  1 <= k <= n -> 1 <= l <= n -> counts (fun p => position n p /\ A k p /\ B n l p) (overlap_size n k l).
Proof.
  intros ? ?. unfold overlap_size.
  destruct (Nat.leb_spec (k + l) n); [now apply between_walls|]. destruct (Nat.eqb_spec (k + l) (n + n)).
  - eapply counts_ext; [apply (proj1 (wall_count n k ltac:(lia)))|now replace (n - k) with 0 by lia|].
    intros p. enough (A k p -> B n l p) by tauto. intros wall c range. specialize (wall c). lia.
  - apply counts_none. intros p (_ & lower & upper). specialize (lower k). specialize (upper k). lia.
Qed.
