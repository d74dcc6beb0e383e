(** * Sums of factorials: steps 10 and 11 *)

From Coq Require Import Lia.
From OpenChess Require Export Puzzle.
Local Open Scope Z_scope.

(** term 0 + ... + term (n-1) *)
Fixpoint sum (n : nat) (term : nat -> Z) : Z :=
  match n with
  | O => 0
  | S k => sum k term + term k
  end.

Definition factorial (n : nat) : Z := Z.of_nat (fact n).

Lemma factorial_S n : factorial (S n) = (Z.of_nat n + 1) * factorial n.
Proof. unfold factorial. cbn [fact]. lia. Qed.

Lemma sum_ext n f g : (forall i, (i < n)%nat -> f i = g i) -> sum n f = sum n g.
Proof. induction n as [|n IH]; intros same; simpl; [reflexivity|]. rewrite IH, same; auto. Qed.

Lemma sum_constant n k : sum n (fun _ => k) = Z.of_nat n * k.
Proof. induction n as [|n IH]; cbn [sum]; lia. Qed.

Lemma sum_cut m n f : (m <= n)%nat -> (forall i, (m <= i < n)%nat -> f i = 0) -> sum n f = sum m f.
Proof.
  induction 1 as [|n order IH]; intros zero; [reflexivity|]. simpl.
  rewrite IH, (zero n); [lia..|]. intros i range. apply zero. lia.
Qed.

Lemma sum_first n f : sum (S n) f = f O + sum n (fun i => f (S i)).
Proof. induction n as [|n IH]; simpl in *; lia. Qed.

Lemma sum_backwards n f : sum n (fun i => f (n - S i)%nat) = sum n f.
Proof.
  induction n as [|n IH]; [reflexivity|]. rewrite sum_first. simpl. rewrite IH, Nat.sub_0_r. lia.
Qed.

Lemma falling_factorials n : sum n (fun i => factorial (n - S i)) = left_factorial n.
Proof. rewrite (sum_backwards n factorial). induction n as [|n IH]; simpl; [|rewrite IH]; reflexivity. Qed.

(** S: the sum of (n-k-l)! over k, l >= 1 with k + l <= n. Here k = i + 1 and l = j + 1. *)
Definition overlaps (n : nat) : Z :=
  sum n (fun i => sum (n - S i) (fun j => factorial (n - S i - S j))).

Lemma overlaps_by_rows n : overlaps n = sum n left_factorial.
Proof. rewrite <- (sum_backwards n left_factorial). apply sum_ext. intros i _. apply falling_factorials. Qed.

Lemma weighted_step n weight :
  sum n (fun t => (weight + 1 - Z.of_nat t) * factorial t)
  = sum n (fun t => (weight - Z.of_nat t) * factorial t) + left_factorial n.
Proof. induction n as [|n IH]; simpl; [reflexivity|]. fold (factorial n). lia. Qed.

(** Step 10. *)
Theorem double_sum n :
  overlaps n = sum (n - 1) (fun t => (Z.of_nat (n - 1) - Z.of_nat t) * factorial t).
Proof.
  rewrite overlaps_by_rows. destruct n as [|n]; [reflexivity|]. replace (S n - 1)%nat with n by lia.
  induction n as [|n IH]; [reflexivity|].
  replace (Z.of_nat (S n)) with (Z.of_nat n + 1) by lia. rewrite weighted_step. cbn [sum] in *. lia.
Qed.

Lemma telescope n weight :
  sum n (fun t => (weight - Z.of_nat t) * factorial t) = weight * left_factorial n - factorial n + 1
  /\ sum n (fun t => Z.of_nat t * factorial t) = factorial n - 1.
Proof.
  induction n as [|n IH]; cbn [sum left_factorial]; [change (factorial 0) with 1; lia|].
  rewrite factorial_S. fold (factorial n). lia.
Qed.

(** Step 11. *)
Theorem telescoping n :
  (1 <= n)%nat ->
  sum (n - 1) (fun t => Z.of_nat t * factorial t) = factorial (n - 1) - 1
  /\ overlaps n = (Z.of_nat n - 1) * left_factorial n - factorial n + 1.
Proof.
  intros positive. rewrite double_sum. destruct n as [|n]; [lia|]. replace (S n - 1)%nat with n by lia.
  destruct (telescope n (Z.of_nat n)) as [-> ->].
  rewrite factorial_S. cbn [left_factorial]. fold (factorial n). lia.
Qed.
