(** * What the rook can reach: step 2, and the moves that Lemma 2 is built from *)

From Coq Require Import Lia.
From OpenChess Require Export Puzzle.

Section Reach.
  Variables (n : nat) (p : list nat).

  Definition reach (c r : nat) : Prop := exists squares, legal_path n p squares (c, r).

  Lemma path_is_empty squares last :
    legal_path n p squares last -> forall s, In s squares -> empty n p s.
  Proof.
    induction 1 as [|squares last next _ IH]; intros s member.
    - now destruct member as [<-|[]].
    - apply in_app_or in member as [earlier|[<-|[]]]; auto.
  Qed.

  Lemma reach_is_empty c r : reach c r -> empty n p (c, r).
  Proof. intros [squares path]. now inversion path; subst. Qed.

  (** Each step adds 1 to column + row. *)
  Lemma path_sums squares last :
    legal_path n p squares last ->
    map (fun s => fst s + snd s) squares = seq 2 (fst last + snd last - 1) /\ 1 <= fst last.
  Proof.
    induction 1 as [|squares [c r] next _ [IH positive] move]; [now split|].
    assert (longer : fst next + snd next - 1 = S (c + r - 1))
      by (destruct move as [->| ->]; simpl in *; lia).
    rewrite map_app, IH, longer, seq_S. simpl in *.
    split; [do 2 f_equal|destruct move as [->| ->]; simpl]; lia.
  Qed.

  (** Step 2. The values of column + row along a path are 2, 3, ..., 2n: each anti-diagonal once. *)
  Theorem path_meets_diagonals squares :
    legal_path n p squares (n, n) -> map (fun s => fst s + snd s) squares = seq 2 (n + n - 1).
  Proof. intros path. exact (proj1 (path_sums _ _ path)). Qed.

  Lemma reach_step c r c' r' : reach c r -> step (c, r) (c', r') -> empty n p (c', r') -> reach c' r'.
  Proof. intros [squares path] move free. eexists. eapply extend; eauto. Qed.

  (** The rook slides right as far as no pawn stands in its row. *)
  Lemma slide c c' r :
    reach c r -> c <= c' <= n -> (forall j, c < j <= c' -> row p j <> r) -> reach c' r.
  Proof.
    intros start [order bound] clear. pose proof (reach_is_empty _ _ start) as (? & ? & _).
    induction order as [|c' order IH]; [exact start|].
    apply (reach_step c' r).
    - apply IH; [lia|]. intros j range. apply clear. lia.
    - left. f_equal. lia.
    - repeat split; try lia. apply clear. lia.
  Qed.

  (** The rook climbs as far as the pawn of its column is not in the way. *)
  Lemma climb c r r' : reach c r -> r <= r' <= n -> row p c < r \/ r' < row p c -> reach c r'.
  Proof.
    intros start [order bound] clear. pose proof (reach_is_empty _ _ start) as (? & ? & _).
    induction order as [|r' order IH]; [exact start|].
    apply (reach_step c r').
    - apply IH; lia.
    - right. f_equal. lia.
    - repeat split; lia.
  Qed.
End Reach.
