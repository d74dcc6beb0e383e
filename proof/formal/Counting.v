(** * The rules of counting, and the number of permutations *)

From Coq Require Import FinFun Lia.
From OpenChess Require Export Sums.

Implicit Types P Q : list nat -> Prop.

Lemma counts_ext P Q k k' : counts P k -> k = k' -> (forall p, P p <-> Q p) -> counts Q k'.
Proof.
  intros (all & distinct & members & size) <- same. exists all.
  split; [exact distinct|]. split; [|exact size]. intros p. now rewrite members.
Qed.

(** A property has only one count. *)
Lemma counts_unique P k k' : counts P k -> counts P k' -> k = k'.
Proof.
  intros (one & distinct & members & <-) (other & distinct' & members' & <-).
  f_equal. apply Permutation_length, NoDup_Permutation; try assumption.
  intros p. now rewrite members, members'.
Qed.

Lemma counts_none P : (forall p, ~ P p) -> counts P 0.
Proof. intros none. exists []. split; [constructor|]. split; [|reflexivity]. firstorder. Qed.

Lemma counts_image (f : list nat -> list nat) P k :
  Injective f -> counts P k -> counts (fun p => exists q, f q = p /\ P q) k.
Proof.
  intros injective (all & distinct & members & size). exists (map f all).
  split; [now apply Injective_map_NoDup|]. split; [|now rewrite map_length].
  intros p. rewrite in_map_iff. now setoid_rewrite members.
Qed.

Lemma counts_or P Q j k :
  counts P j -> counts Q k -> (forall p, P p -> ~ Q p) -> counts (fun p => P p \/ Q p) (j + k).
Proof.
  intros (one & distinct & members & size) (other & distinct' & members' & size') apart.
  exists (one ++ other). split; [|split].
  - assert (outside : forall p, In p one -> ~ In p other) by firstorder.
    clear members size. induction distinct as [|first rest fresh _ IH]; [exact distinct'|]. constructor.
    + rewrite in_app_iff. specialize (outside first (in_eq _ _)). tauto.
    + apply IH. intros p member. now apply outside, in_cons.
  - intros p. now rewrite in_app_iff, members, members'.
  - rewrite app_length. lia.
Qed.

Lemma counts_union n (P : nat -> list nat -> Prop) (size : nat -> Z) :
  (forall i, i < n -> counts (P i) (size i)) ->
  (forall i j p, i < n -> j < n -> P i p -> P j p -> i = j) ->
  counts (fun p => exists i, i < n /\ P i p) (sum n size).
Proof.
  induction n as [|n IH]; intros each apart; [apply counts_none; intros p (i & ? & _); lia|].
  eapply counts_ext; [apply counts_or; [apply IH|apply (each n)|]|reflexivity|].
  - auto.
  - intros i j p ? ?. apply apart; lia.
  - lia.
  - intros p (i & range & earlier) last. specialize (apart i n p ltac:(lia) ltac:(lia) earlier last). lia.
  - intros p. split.
    + intros [(i & range & holds)|holds]; [exists i|exists n]; auto.
    + intros (i & range & holds). destruct (Nat.eq_dec i n) as [->|]; [now right|].
      left. exists i. split; [lia|exact holds].
Qed.

Lemma counts_without P Q j k :
  counts P j -> counts (fun p => P p /\ Q p) k -> counts (fun p => P p /\ ~ Q p) (j - k).
Proof.
  intros whole both. pose proof whole as (all & distinct & members & _). pose proof both as (part & _ & in_part & _).
  pose (decide := fun p => in_dec (list_eq_dec Nat.eq_dec) p part).
  pose (rest := filter (fun p => if decide p then false else true) all).
  assert (others : counts (fun p => P p /\ ~ Q p) (Z.of_nat (length rest))).
  { exists rest. split; [now apply NoDup_filter|]. split; [|reflexivity].
    intros p. unfold rest. rewrite filter_In, members.
    destruct (decide p) as [inside|inside]; rewrite in_part in inside; intuition congruence. }
  apply (counts_ext _ _ _ _ others); [|reflexivity].
  enough (j = k + Z.of_nat (length rest))%Z by lia. apply (counts_unique P); [exact whole|].
  eapply counts_ext; [apply (counts_or _ _ _ _ both others); tauto|reflexivity|].
  intros p. destruct (decide p) as [inside|inside]; rewrite in_part in inside; tauto.
Qed.

(** By the first element: each of the n choices leaves a list of n - 1 to permute. *)
Lemma counts_permutations n :
  forall values, length values = n -> NoDup values -> counts (fun p => Permutation p values) (factorial n).
Proof.
  induction n as [|n IH]; intros values size distinct.
  { destruct values; [|easy]. exists [[]]. split; [repeat constructor; easy|]. split; [|reflexivity].
    intros p. split; [now intros [<-|[]]|]. intros none. left. symmetry. now apply Permutation_nil. }
  pose (starts := fun i p => exists q, nth i values 0 :: q = p /\ Permutation p values).
  eapply counts_ext; [apply (counts_union (S n) starts (fun _ => factorial n))| |].
  - intros i range. destruct (nth_split values 0 (n := i)) as (before & after & parts & _); [lia|].
    unfold starts. remember (nth i values 0) as first eqn:first_is. clear first_is starts. subst values.
    eapply counts_ext; [eapply (counts_image (cons first)); [|apply (IH (before ++ after))]|reflexivity|].
    + intros q q'. congruence.
    + rewrite app_length in *. simpl in size. lia.
    + now apply NoDup_remove_1 in distinct.
    + intros p. split; intros (q & <- & rearranged); exists q; split; try reflexivity.
      * now apply Permutation_cons_app.
      * now apply Permutation_cons_app_inv in rearranged.
  - intros i j p ? ? (q & <- & _) (q' & same & _). apply (proj1 (NoDup_nth values 0) distinct); [lia..|congruence].
  - rewrite sum_constant, factorial_S. lia.
  - intros p. split; [now intros (i & _ & q & _ & rearranged)|]. intros rearranged.
    destruct p as [|first q]; [apply Permutation_length in rearranged; simpl in rearranged; lia|].
    destruct (In_nth values first 0) as (i & range & <-); [apply (Permutation_in _ rearranged), in_eq|].
    exists i. split; [lia|]. now exists q.
Qed.
