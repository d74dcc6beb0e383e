(** * A decision procedure, to hold the Go code against the definition *)

From Coq Require Import Bool Lia.
From OpenChess Require Export Crossing.

Definition openb (n : nat) (p : list nat) : bool := negb (has_wallb n p).

Theorem openb_correct n p : 1 <= n -> position n p -> (openb n p = true <-> open n p).
Proof.
  intros positive is_position. unfold openb.
  now rewrite open_iff_no_wall, <- has_wallb_spec, negb_true_iff, not_true_iff_false.
Qed.

Definition positionb (p : list nat) : bool :=
  (1 <=? length p) && forallb (fun r => existsb (Nat.eqb r) p) (seq 1 (length p)).

Lemma positionb_sound p : positionb p = true -> 1 <= length p /\ position (length p) p.
Proof.
  unfold positionb. rewrite andb_true_iff, Nat.leb_le, forallb_forall. intros [positive every_row].
  split; [exact positive|]. apply Permutation_sym, NoDup_Permutation_bis; [apply seq_NoDup|now rewrite seq_length|].
  intros r member. apply every_row, existsb_exists in member as (r' & member & same).
  apply Nat.eqb_eq in same. now subst.
Qed.

(** A verdict is a list of rows, and whether some program calls it open. *)
Definition verdict : Type := list nat * bool.

Definition is_right '((p, says_open) : verdict) : Prop :=
  position (length p) p /\ (says_open = true <-> open (length p) p).

Definition misjudged : list verdict -> list verdict :=
  filter (fun '(p, says_open) => negb (positionb p && eqb says_open (openb (length p) p))).

Theorem none_misjudged verdicts : misjudged verdicts = [] -> forall v, In v verdicts -> is_right v.
Proof.
  intros none [p says_open] member.
  destruct (positionb p && eqb says_open (openb (length p) p)) eqn:test.
  - apply andb_true_iff in test as [[positive is_position]%positionb_sound ->%eqb_prop].
    split; [exact is_position|now apply openb_correct].
  - enough (listed : In (p, says_open) (misjudged verdicts)) by now rewrite none in listed.
    apply filter_In. now rewrite test.
Qed.
