(** * Walls: Lemma 1, their two kinds, and a test for them *)

From Coq Require Import Bool Lia.
From OpenChess Require Export Reach.

(** Some anti-diagonal, column + row = s, has a pawn on every square. *)
Definition has_wall (n : nat) (p : list nat) : Prop :=
  exists s, 2 <= s <= n + n /\ forall c r, 1 <= c <= n -> 1 <= r <= n -> c + r = s -> row p c = r.

(** Step 3, Lemma 1. A path would have a square on the wall. *)
Theorem lemma_1 n p : has_wall n p -> closed n p.
Proof.
  intros (s & range & full) [squares path].
  assert (meets : In s (seq 2 (n + n - 1))) by (apply in_seq; lia).
  rewrite <- (path_meets_diagonals _ _ _ path) in meets.
  apply in_map_iff in meets as ([c r] & sum & member).
  destruct (path_is_empty _ _ _ _ path _ member) as (column & rank & free).
  exact (free (full c r column rank sum)).
Qed.

(** The first k columns read k, k-1, ..., 1. *)
Definition A (k : nat) (p : list nat) : Prop := forall c, 1 <= c <= k -> row p c + c = k + 1.

(** The last k columns read n, n-1, ..., n-k+1. *)
Definition B (n k : nat) (p : list nat) : Prop :=
  forall c, n - k < c <= n -> row p c + c + k = n + n + 1.

(** Step 5. *)
Theorem two_kinds n p : has_wall n p <-> exists k, 1 <= k <= n /\ (A k p \/ B n k p).
Proof.
  split.
  - intros (s & range & full). destruct (le_lt_dec s (n + 1)).
    + exists (s - 1). split; [lia|left]. intros c column. rewrite (full c (s - c)); lia.
    + exists (n + n + 1 - s). split; [lia|right]. intros c column. rewrite (full c (s - c)); lia.
  - intros (k & range & [wall|wall]); [exists (k + 1)|exists (n + n + 1 - k)].
    all: split; [lia|]; intros c r column rank sum; specialize (wall c); lia.
Qed.

Definition fullb (n : nat) (p : list nat) (s : nat) : bool :=
  forallb (fun c => (s <=? c) || (c + n <? s) || (row p c + c =? s)) (seq 1 n).

Definition has_wallb (n : nat) (p : list nat) : bool := existsb (fullb n p) (seq 2 (n + n - 1)).

Lemma fullb_spec n p s :
  fullb n p s = true <-> forall c r, 1 <= c <= n -> 1 <= r <= n -> c + r = s -> row p c = r.
Proof.
  unfold fullb. rewrite forallb_forall.
  split; intros full c; specialize (full c).
  - rewrite in_seq, !orb_true_iff, Nat.leb_le, Nat.ltb_lt, Nat.eqb_eq in full. intros r. lia.
  - rewrite in_seq, !orb_true_iff, Nat.leb_le, Nat.ltb_lt, Nat.eqb_eq. specialize (full (s - c)). lia.
Qed.

Lemma has_wallb_spec n p : has_wallb n p = true <-> has_wall n p.
Proof.
  unfold has_wallb. rewrite existsb_exists.
  split; intros (s & range & full); exists s.
  - apply in_seq in range. split; [lia|]. now apply fullb_spec.
  - split; [apply in_seq; lia|]. now apply fullb_spec.
Qed.
