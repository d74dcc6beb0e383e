(** * Lemma 2: without a wall, the rook gets across

    The proof builds the path. It never speaks of a barrier of pawns, because for a rook that
    only goes right and up there need not be one. Its core is [lowest_is_reached]: in each
    column, the rook reaches the lowest row whose pawn is still to come. *)

From Coq Require Import Lia.
From OpenChess Require Export Walls.

(** A search of the numbers up to a bound, by which the proof does without excluded middle. *)
Lemma least_or_none (P : nat -> Prop) bound :
  (forall i, P i \/ ~ P i) ->
  (exists i, 1 <= i <= bound /\ P i /\ forall j, 1 <= j < i -> ~ P j) \/ (forall j, 1 <= j <= bound -> ~ P j).
Proof.
  intros decide. induction bound as [|b [(i & range & least)|none]].
  - right. lia.
  - left. exists i. split; [lia|exact least].
  - destruct (decide (S b)) as [here|not_here].
    + left. exists (S b). repeat split; [lia..|exact here|]. intros j range. apply none. lia.
    + right. intros j range. destruct (Nat.eq_dec j (S b)) as [->|]; [exact not_here|apply none; lia].
Qed.

Section Crossing.
  Variables (n : nat) (p : list nat).

  (** One pawn in each row and column: [column r] is the column of the pawn in row r. *)
  Variable column : nat -> nat.
  Hypothesis of_column : forall c, 1 <= c <= n -> 1 <= row p c <= n /\ column (row p c) = c.
  Hypothesis of_row : forall r, 1 <= r <= n -> 1 <= column r <= n /\ row p (column r) = r.
  Hypothesis no_wall : ~ has_wall n p.

  Notation reach := (reach n p).

  (** Row m is the lowest one with no pawn in columns 1..c. *)
  Definition lowest (c m : nat) : Prop :=
    1 <= m <= n /\ c < column m /\ forall r, 1 <= r < m -> column r <= c.

  Definition reached_before (c : nat) : Prop := forall j m, 1 <= j < c -> lowest j m -> reach j m.

  (** The pawns of columns t..c fall by one row each. *)
  Definition run (t c : nat) : Prop := forall j, t <= j <= c -> row p j + j = row p t + t.

  Lemma slide_in_row c c' r : reach c r -> c <= c' <= n -> column r <= c \/ c' < column r -> reach c' r.
  Proof.
    intros start range clear. apply (slide n p c c' r start range).
    intros j between <-. destruct (of_column j); lia.
  Qed.

  (** Below any free row, or in it, the rook reaches a free one. *)
  Lemma reach_below c j r :
    reached_before c -> 1 <= j < c -> 1 <= r <= n -> j < column r ->
    exists m, 1 <= m <= r /\ j < column m /\ reach j m.
  Proof.
    intros reached earlier range free.
    destruct (least_or_none (fun m => j < column m) r) as [(m & below & is_free & least)|none]; [lia| |].
    - exists m. repeat split; try lia. apply reached; [exact earlier|].
      repeat split; try lia. intros r' lower. specialize (least r'). lia.
    - specialize (none r). lia.
  Qed.

  (** A run fills all the rows between its ends. *)
  Lemma run_owns_its_rows t c r :
    1 <= t <= c -> c <= n -> run t c -> row p c <= r <= row p t -> t <= column r <= c.
  Proof.
    intros order bound falling between. pose proof (falling c) as last.
    pose (j := row p t + t - r). assert (owner : row p j = r) by (specialize (falling j); lia).
    destruct (of_column j) as [_ back]; [lia|]. rewrite owner in back. lia.
  Qed.

  (** Escape. Where a pawn stands two rows or more below the one before, the rook passes
      between them, and has the rest of the column. *)
  Lemma escape c h :
    1 <= c < n -> reached_before (S c) -> row p (S c) + 1 < row p c -> row p c <= h <= n -> reach (S c) h.
  Proof.
    intros range reached gap high. destruct (of_column (S c)) as [on_board back]; [lia|].
    destruct (reach_below (S c) c (row p (S c)) reached) as (m & below & _ & start); try lia.
    assert (under : reach c (row p c - 1)) by (apply (climb n p c m); [exact start|lia..]).
    apply (climb n p (S c) (row p c - 1)); [|lia..].
    apply (slide n p c); [exact under|lia|]. intros j between. replace j with (S c); lia.
  Qed.

  (** If the pawns after column t are all lower, they form a run or let the rook escape. *)
  Lemma run_or_escape t c h :
    1 <= t <= c -> c <= n -> reached_before c -> (forall j, t < j <= c -> row p j < row p t) ->
    row p t <= h <= n -> run t c \/ exists j, t < j <= c /\ reach j h.
  Proof.
    intros [positive order] bound reached lower high. induction order as [|c order IH].
    { left. intros j same. now replace j with t by lia. }
    destruct IH as [falling|(j & range & escaped)].
    - lia.
    - intros j m range. apply reached. lia.
    - intros j range. apply lower. lia.
    - (* The next pawn is below the run, as the run's rows are taken. *)
      pose proof (run_owns_its_rows t c (row p (S c))) as taken.
      destruct (of_column (S c)) as [_ back]; [lia|]. rewrite back in taken.
      specialize (taken ltac:(lia) ltac:(lia) falling). specialize (lower (S c)). pose proof (falling c).
      destruct (Nat.eq_dec (row p (S c) + 1) (row p c)).
      + left. intros j range. destruct (Nat.eq_dec j (S c)) as [->|]; [lia|apply falling; lia].
      + right. exists (S c). split; [lia|]. apply escape; [lia|exact reached|lia..].
    - right. exists j. split; [lia|exact escaped].
  Qed.

  (** The hard case: columns 1..c fill exactly the rows below m. *)
  Lemma over_a_full_square c m :
    1 <= c <= n -> reached_before c -> lowest c m -> (forall j, 1 <= j <= c -> row p j < m) -> reach c m.
  Proof.
    intros range reached (on_board & free & taken) under.
    assert (2 <= m) by (specialize (under c); destruct (of_column c); lia).
    destruct (of_row (m - 1)) as [t_range top]; [lia|]. pose proof (taken (m - 1)).
    remember (column (m - 1)) as t eqn:t_is.
    destruct (run_or_escape t c m) as [falling|(j & between & escaped)]; try assumption; try lia.
    - intros j between. specialize (under j). destruct (of_column j) as [_ back]; [lia|].
      destruct (Nat.eq_dec (row p j) (m - 1)) as [same|]; [rewrite same in back|]; lia.
    - destruct (Nat.eq_dec t 1) as [first|later].
      + (* A run from the first column would be a wall. *)
        destruct no_wall. exists m. split; [lia|]. intros j r j_range r_range sum.
        destruct (of_row 1); [lia|]. pose proof (taken 1). pose proof (falling (column 1)).
        specialize (falling j). lia.
      + (* Just before the run, the rook is above the pawn, and climbs over the run. *)
        destruct (of_column c) as [c_row c_back]; [lia|]. pose proof (under c). pose proof (falling c).
        destruct (reach_below c (t - 1) (row p c) reached) as (low & below & is_free & start); try lia.
        destruct (of_row low); [lia|]. pose proof (taken low). pose proof (falling (column low)).
        pose proof (run_owns_its_rows t c (row p (t - 1)) ltac:(lia) ltac:(lia) falling).
        destruct (of_column (t - 1)); [lia|]. specialize (under (t - 1)).
        apply (slide_in_row (t - 1)); [|lia..]. apply (climb n p (t - 1) low); [exact start|lia..].
    - apply (slide_in_row j); [exact escaped|lia..].
  Qed.

  Lemma lowest_step c m : 1 <= c <= n -> reached_before c -> lowest c m -> reach c m.
  Proof.
    intros range reached is_lowest. pose proof is_lowest as (on_board & free & taken).
    destruct (least_or_none (fun j => m < row p j) c) as [(j & j_range & above & _)|none]; [lia| |].
    - destruct (Nat.eq_dec j c) as [->|earlier]; [destruct (Nat.eq_dec c 1) as [->|later]|].
      + (* The first pawn is above m, so m is row 1. *)
        replace m with 1 in *.
        * exists [(1, 1)]. apply begin. simpl. lia.
        * destruct (of_row 1) as [? back]; [lia|]. specialize (taken 1).
          destruct (Nat.eq_dec (column 1) 1) as [corner|]; [rewrite corner in back|]; lia.
      + (* This column's pawn is above m, so m was the lowest free row already. *)
        apply (slide_in_row (c - 1)); [|lia..]. apply reached; [lia|]. repeat split; try lia.
        intros r lower. destruct (of_row r) as [_ back]; [lia|]. specialize (taken r).
        destruct (Nat.eq_dec (column r) c) as [here|]; [rewrite here in back|]; lia.
      + (* An earlier pawn is above m: the rook climbs to m under it. *)
        destruct (reach_below c j m reached) as (low & below & _ & start); try lia.
        apply (slide_in_row j); [|lia..]. apply (climb n p j low); [exact start|lia..].
    - apply over_a_full_square; try assumption. intros j j_range. specialize (none j).
      destruct (of_column j) as [_ back]; [lia|].
      destruct (Nat.eq_dec (row p j) m) as [same|]; [rewrite same in back|]; lia.
  Qed.

  Lemma lowest_is_reached c : c <= n -> reached_before c.
  Proof.
    induction c as [|c IH]; intros bound j m range is_lowest; [lia|].
    destruct (Nat.eq_dec j c) as [->|].
    - apply lowest_step; [lia|apply IH; lia|exact is_lowest].
    - apply IH; [lia..|exact is_lowest].
  Qed.

  (** From the pawn in the top row on, a run would be a wall. So the rook escapes to that row. *)
  Lemma crossing : 1 <= n -> open n p.
  Proof.
    intros positive. destruct (of_row n) as [t_range top]; [lia|]. remember (column n) as t eqn:t_is.
    destruct (run_or_escape t n n) as [falling|(j & between & escaped)]; try lia.
    - now apply lowest_is_reached.
    - intros j between. destruct (of_column j) as [? back]; [lia|].
      destruct (Nat.eq_dec (row p j) n) as [same|]; [rewrite same in back|]; lia.
    - destruct no_wall. exists (n + t). split; [lia|]. intros c r ? ? sum. specialize (falling c). lia.
    - apply (slide_in_row j); [exact escaped|lia..].
  Qed.
End Crossing.

Fixpoint column_of (p : list nat) (r : nat) : nat :=
  match p with
  | [] => 0
  | first :: rest => if first =? r then 1 else S (column_of rest r)
  end.

Lemma column_of_spec p r : In r p -> 1 <= column_of p r <= length p /\ row p (column_of p r) = r.
Proof.
  unfold row. induction p as [|first rest IH]; intros member; [easy|]. cbn [column_of length].
  destruct (Nat.eqb_spec first r) as [same|other]; [simpl; lia|].
  destruct member as [|member]; [easy|]. destruct (IH member) as [range back].
  replace (S (column_of rest r) - 1) with (S (column_of rest r - 1)) by lia. simpl. lia.
Qed.

Lemma position_length n p : position n p -> length p = n.
Proof. intros is_position. now rewrite (Permutation_length is_position), seq_length. Qed.

Lemma open_without_wall n p : 1 <= n -> position n p -> ~ has_wall n p -> open n p.
Proof.
  intros positive is_position no_wall. pose proof (position_length _ _ is_position) as size.
  apply (crossing n p (column_of p)); try assumption.
  - intros c range. assert (member : In (row p c) p) by (apply nth_In; lia). split.
    + apply (Permutation_in _ is_position), in_seq in member. lia.
    + destruct (column_of_spec _ _ member) as [found back].
      assert (distinct : NoDup p) by apply (Permutation_NoDup (Permutation_sym is_position)), seq_NoDup.
      apply (proj1 (NoDup_nth p 0) distinct) in back; lia.
  - intros r range. rewrite <- size. apply column_of_spec.
    apply (Permutation_in _ (Permutation_sym is_position)), in_seq. lia.
Qed.

(** Step 4, Lemma 2. *)
Theorem lemma_2 n p : 1 <= n -> position n p -> closed n p -> has_wall n p.
Proof.
  intros positive is_position is_closed. apply has_wallb_spec.
  destruct (has_wallb n p) eqn:test; [reflexivity|]. destruct is_closed.
  apply open_without_wall; try assumption. rewrite <- has_wallb_spec. congruence.
Qed.

Corollary open_iff_no_wall n p : 1 <= n -> position n p -> (open n p <-> ~ has_wall n p).
Proof.
  intros positive is_position. split; [|now apply open_without_wall].
  intros is_open wall. exact (lemma_1 _ _ wall is_open).
Qed.
