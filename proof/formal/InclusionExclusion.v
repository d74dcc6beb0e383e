(** * Counting the closed positions: step 9 *)

From Coq Require Import Lia.
From OpenChess Require Export WallSets.

Lemma overlap_sizes_add_up n :
  1 <= n -> sum n (fun i => sum n (fun j => overlap_size n (S i) (S j))) = (overlaps n + 1)%Z.
Proof.
  intros positive. unfold overlaps. destruct n as [|m]; [lia|].
  assert (peel : forall f, sum (S m) f = (sum m f + f m)%Z) by reflexivity.
  assert (size : forall i j, overlap_size (S m) (S i) (S j) =
    if S i + S j <=? S m then factorial (S m - S i - S j) else if S i + S j =? S m + S m then 1%Z else 0%Z) by reflexivity.
  rewrite peel. symmetry. rewrite peel, Nat.sub_diag, <- Z.add_assoc. symmetry. f_equal.
  - (* For k < n, only the l up to n - k count. *)
    apply sum_ext. intros i range. rewrite (sum_cut (S m - S i)); [apply sum_ext|lia|]; intros j j_range; rewrite size.
    + destruct (Nat.leb_spec (S i + S j) (S m)); [reflexivity|lia].
    + destruct (Nat.leb_spec (S i + S j) (S m)), (Nat.eqb_spec (S i + S j) (S m + S m)); lia.
  - (* For k = n, only l = n. *)
    rewrite peel, (sum_cut 0); [|lia|intros j j_range]; rewrite size.
    + rewrite Nat.eqb_refl. destruct (Nat.leb_spec (S m + S m) (S m)); [lia|reflexivity].
    + destruct (Nat.leb_spec (S m + S j) (S m)), (Nat.eqb_spec (S m + S j) (S m + S m)); lia.
Qed.

Section Walled.
  Variable n : nat.
  Hypothesis positive : 1 <= n.

  Definition lower (p : list nat) : Prop := exists i, i < n /\ A (S i) p.
  Definition upper (p : list nat) : Prop := exists i, i < n /\ B n (S i) p.

  Lemma one_lower i j p : i < n -> j < n -> A (S i) p -> A (S j) p -> i = j.
  Proof. intros. apply eq_add_S, (disjoint n _ _ p); [lia..|tauto]. Qed.

  Lemma one_upper i j p : i < n -> j < n -> B n (S i) p -> B n (S j) p -> i = j.
  Proof. intros. apply eq_add_S, (disjoint n _ _ p); [lia..|tauto]. Qed.

  (** The union of disjoint kinds, among the lists that have P. *)
  Lemma counts_kinds (P : list nat -> Prop) (kind : nat -> list nat -> Prop) size :
    (forall i j p, i < n -> j < n -> kind i p -> kind j p -> i = j) ->
    (forall i, i < n -> counts (fun p => P p /\ kind i p) (size i)) ->
    counts (fun p => P p /\ exists i, i < n /\ kind i p) (sum n size).
  Proof.
    intros apart each. eapply counts_ext; [apply (counts_union n _ size each)|reflexivity|clear; firstorder].
    intros i j p ? ? [_ ?] [_ ?]. now apply (apart i j p).
  Qed.

  Lemma counts_lower : counts (fun p => position n p /\ lower p) (left_factorial n).
  Proof.
    rewrite <- falling_factorials. apply counts_kinds; [exact one_lower|]. intros i range. now apply wall_count.
  Qed.

  Lemma counts_upper : counts (fun p => position n p /\ upper p) (left_factorial n).
  Proof.
    rewrite <- falling_factorials. apply counts_kinds; [exact one_upper|]. intros i range. now apply wall_count.
  Qed.

  Lemma counts_both : counts (fun p => (position n p /\ upper p) /\ lower p) (overlaps n + 1).
  Proof.
    rewrite <- overlap_sizes_add_up by exact positive. apply counts_kinds; [exact one_lower|]. intros i range.
    apply (counts_ext (fun p => (position n p /\ A (S i) p) /\ upper p) _ _ _) with (2 := eq_refl); [|tauto].
    apply counts_kinds; [exact one_upper|]. intros j j_range.
    eapply counts_ext; [apply (overlap n (S i) (S j)); lia|reflexivity|tauto].
  Qed.

  Lemma wall_is_lower_or_upper p : has_wall n p <-> lower p \/ upper p.
  Proof.
    rewrite two_kinds. split.
    - intros ([|i] & range & [wall|wall]); try lia; [left|right]; exists i; (split; [lia|exact wall]).
    - intros [(i & range & wall)|(i & range & wall)]; exists (S i); (split; [lia|tauto]).
  Qed.

  (** Step 9. The lower walls, and the upper ones that come without a lower. *)
  Theorem inclusion_exclusion :
    counts (fun p => position n p /\ closed n p) (2 * left_factorial n - 1 - overlaps n).
  Proof.
    pose proof (counts_without _ _ _ _ counts_upper counts_both) as upper_only.
    eapply counts_ext; [apply (counts_or _ _ _ _ counts_lower upper_only); tauto|lia|].
    intros p. pose proof (lemma_1 n p) as closes. pose proof (lemma_2 n p positive) as walled.
    rewrite wall_is_lower_or_upper in closes, walled.
    destruct counts_lower as (all & _ & members & _).
    destruct (in_dec (list_eq_dec Nat.eq_dec) p all) as [inside|inside]; rewrite members in inside; tauto.
  Qed.
End Walled.
