(** * The puzzle

    Project Euler 628, and the words in which its answer is stated. This file and the two
    statements in Main.v are all that a reader has to trust.

    A square is (column, row). Columns count from the left and rows from the bottom,
    both from 1. *)

From Coq Require Export List Permutation ZArith.
Export ListNotations.

Notation square := (nat * nat)%type.

(** A position lists the row of each column's pawn. One pawn in every row and column
    means that the list is 1, ..., n in some order. *)
Definition position (n : nat) (p : list nat) : Prop := Permutation p (seq 1 n).

(** The row of the pawn in column c. Coq counts the places of a list from 0. *)
Definition row (p : list nat) (c : nat) : nat := nth (c - 1) p 0.

(** An empty square is on the board, and has no pawn. *)
Definition empty (n : nat) (p : list nat) '((c, r) : square) : Prop :=
  1 <= c <= n /\ 1 <= r <= n /\ row p c <> r.

(** The rook goes right or up. A longer move is several steps. *)
Definition step '((c, r) : square) (next : square) : Prop :=
  next = (c + 1, r) \/ next = (c, r + 1).

(** [legal_path n p squares last]: the squares lead from the lower left to [last], a step
    at a time, and all of them are empty. *)
Inductive legal_path (n : nat) (p : list nat) : list square -> square -> Prop :=
| begin : empty n p (1, 1) -> legal_path n p [(1, 1)] (1, 1)
| extend squares last next :
    legal_path n p squares last -> step last next -> empty n p next ->
    legal_path n p (squares ++ [next]) next.

Definition open (n : nat) (p : list nat) : Prop := exists squares, legal_path n p squares (n, n).

Definition closed (n : nat) (p : list nat) : Prop := ~ open n p.

(** Exactly k lists have the property P. *)
Definition counts (P : list nat -> Prop) (k : Z) : Prop :=
  exists all, NoDup all /\ (forall p, In p all <-> P p) /\ Z.of_nat (length all) = k.

(** !n = 0! + 1! + ... + (n-1)! *)
Fixpoint left_factorial (n : nat) : Z :=
  match n with
  | O => 0
  | S k => left_factorial k + Z.of_nat (fact k)
  end.
