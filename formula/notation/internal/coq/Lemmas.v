Unset Lia Cache.
Ltac Zify.zify_post_hook ::= Z.div_mod_to_equations.

(* Factorials, binomials and powers. *)

Lemma inject_nonzero (x : Z) : x <> 0%Z -> ~ x == 0.
Proof. unfold Qeq; simpl; lia. Qed.

Lemma fact_nonzero x : ~ fact x == 0.
Proof.
  apply inject_nonzero.
  assert (forall t m, Z.of_nat t <= Z.max m 0 -> falling m t <> 0)%Z as H; [|apply H; lia].
  induction t; intros m Hm; cbn [falling]; [lia|]. apply Z.neq_mul_0; split; [|apply IHt]; lia.
Qed.

Lemma fact_step x : (0 < x)%Z -> fact x == x * fact (x - 1).
Proof.
  intro. unfold fact. replace (Z.to_nat x) with (S (Z.to_nat (x - 1))) by lia.
  cbn [falling]. now rewrite inject_Z_mult.
Qed.

Lemma rfact_natural x : (0 <= x)%Z -> rfact x == / fact x.
Proof. unfold rfact. destruct (Z.ltb_spec x 0); [lia|easy]. Qed.

Lemma rfact_negative x : (x < 0)%Z -> rfact x == 0.
Proof. unfold rfact. destruct (Z.ltb_spec x 0); [easy|lia]. Qed.

(* This holds at every integer, and so a certificate has no poles. *)
Lemma rfact_step x : rfact (x - 1) == x * rfact x.
Proof.
  destruct (Z.lt_trichotomy x 0) as [H|[->|H]]; [|easy|].
  - rewrite !rfact_negative by lia. ring.
  - rewrite !rfact_natural, (fact_step x) by lia. field. split; [apply fact_nonzero|apply inject_nonzero; lia].
Qed.

Lemma rfact_falling t : forall x, rfact (x - Z.of_nat t) == falling x t * rfact x.
Proof.
  induction t; intro x; cbn [falling].
  - rewrite Z.sub_0_r. ring.
  - replace (x - Z.of_nat (S t))%Z with (x - 1 - Z.of_nat t)%Z by lia.
    rewrite IHt, rfact_step, inject_Z_mult. ring.
Qed.

Lemma binom_zero a b : (b < 0)%Z -> binom a b == 0.
Proof. intro. unfold binom. rewrite rfact_negative by easy. ring. Qed.

Lemma binom_natural a b : (0 <= a)%Z -> binom a b == fact a * rfact b * rfact (a - b).
Proof.
  intro. destruct (Z_lt_le_dec b 0); [rewrite binom_zero, (rfact_negative b) by lia; ring|].
  unfold binom. replace (a - b)%Z with (a - Z.of_nat (Z.to_nat b))%Z by lia.
  rewrite rfact_falling, (rfact_natural a) by lia. field. apply fact_nonzero.
Qed.

Lemma falling_last t : forall x, (falling x (S t) = falling x t * (x - Z.of_nat t))%Z.
Proof.
  induction t; intro x; [cbn [falling]; lia|].
  change (x * falling (x - 1) (S t) = x * falling (x - 1) t * (x - Z.of_nat (S t)))%Z. rewrite IHt. lia.
Qed.

Lemma binom_reflected a b : (0 <= b)%Z -> binom a b == (-1) ^ b * binom (b - a - 1) b.
Proof.
  intro. unfold binom. rewrite Qmult_assoc. apply Qmult_comp; [|easy].
  change (-1) with (inject_Z (-1)). rewrite <- Zpower_Qpower, <- inject_Z_mult by easy. apply inject_Z_injective.
  rewrite <- (Z2Nat.id b) at 2 3 by easy. induction (Z.to_nat b) as [|t IH]; [easy|].
  rewrite falling_last, IH, Nat2Z.inj_succ, Z.pow_succ_r by lia. cbn [falling].
  replace (Z.succ (Z.of_nat t) - a - 1 - 1)%Z with (Z.of_nat t - a - 1)%Z by lia. lia.
Qed.

(* These two names hide a power and a reciprocal from the tactic field. *)
Definition power (z : Q) (x : Z) := z ^ x.
Definition reciprocal (x : Q) := / x.

Lemma power_nonzero z x : Qeq_bool z 0 = false -> ~ power z x == 0.
Proof. intro H. now apply Qpower_not_0, Qeq_bool_neq. Qed.

Lemma binom_negative a b : (a < 0 <= b)%Z -> binom a b == power (-1) b * fact (b - a - 1) * rfact b * rfact (b - a - 1 - b).
Proof. intro. unfold power. rewrite binom_reflected, binom_natural by lia. ring. Qed.

Lemma power_of_zero x : x <> 0%Z -> power 0 x == 0.
Proof. apply Qpower_0. Qed.

Lemma power_of_fraction p q x : power (p # q) x == power (p # 1) x / power (Zpos q # 1) x.
Proof. unfold power. now rewrite Qmake_Qdiv, Qdiv_power. Qed.

Lemma power_split z (a n b k c x : Z) : (Qnum z <> 0 /\ x = a * n + b * k + c)%Z ->
  power z x == power z n ^ a * power z k ^ b * z ^ c.
Proof.
  intros [H ->]. unfold power. rewrite <- !Qpower_mult, (Z.mul_comm n), (Z.mul_comm k).
  rewrite !Qpower_plus; [easy| |]; unfold Qeq; simpl; lia.
Qed.

Lemma reciprocal_fact x : (0 <= x)%Z -> reciprocal (fact x) == rfact x.
Proof. intro. now rewrite rfact_natural. Qed.

Lemma reciprocal_binom a b : (0 <= b <= a)%Z -> reciprocal (binom a b) == rfact a * fact b * fact (a - b).
Proof.
  intro. unfold reciprocal. rewrite binom_natural, !rfact_natural by lia. field. repeat split; apply fact_nonzero.
Qed.

Lemma reciprocal_positive x : (0 < x)%Z -> reciprocal x == fact (x - 1) * rfact x.
Proof.
  intro. unfold reciprocal. rewrite rfact_natural, (fact_step x) by lia.
  field. split; [apply fact_nonzero|apply inject_nonzero; lia].
Qed.

Lemma reciprocal_negative x : (x < 0)%Z -> reciprocal x == - (fact (- x - 1) * rfact (- x)).
Proof.
  intro. rewrite <- reciprocal_positive by lia. unfold reciprocal. rewrite inject_Z_opp. field. apply inject_nonzero; lia.
Qed.

(* Sums and products. *)

Lemma fold_empty join empty f lo hi : (hi < lo)%Z -> fold join empty f lo (Z.to_nat (hi - lo + 1)) == empty.
Proof. intro. now replace (Z.to_nat (hi - lo + 1)) with O by lia. Qed.

Lemma fold_step join empty f lo hi : (lo <= hi)%Z ->
  fold join empty f lo (Z.to_nat (hi - lo + 1)) == join (fold join empty f lo (Z.to_nat (hi - 1 - lo + 1))) (f hi).
Proof.
  intro. replace (Z.to_nat (hi - lo + 1)) with (S (Z.to_nat (hi - 1 - lo + 1))) by lia.
  cbn [fold]. rewrite Qred_correct. now replace (lo + Z.of_nat (Z.to_nat (hi - 1 - lo + 1)))%Z with hi by lia.
Qed.

Lemma sum_empty lo hi f : (hi < lo)%Z -> sum lo hi f == 0.
Proof. apply fold_empty. Qed.

Lemma sum_step lo hi f : (lo <= hi)%Z -> sum lo hi f == sum lo (hi - 1) f + f hi.
Proof. apply fold_step. Qed.

Lemma sum_induction lo (P : Z -> Prop) :
  (forall hi, (hi < lo)%Z -> P hi) -> (forall hi, (lo <= hi)%Z -> P (hi - 1)%Z -> P hi) -> forall hi, P hi.
Proof.
  intros Hempty Hstep hi. destruct (Z_lt_le_dec hi lo) as [H|H]; [auto|]. revert hi H.
  refine (Zlt_lower_bound_ind _ _ _). intros hi IH H. apply Hstep; [easy|].
  destruct (Z.eq_dec hi lo); [apply Hempty|apply IH]; lia.
Qed.

Lemma sum_cut m lo hi f x y : (lo <= m <= hi + 1)%Z -> sum lo (m - 1) f == x -> sum m hi f == y -> sum lo hi f == x + y.
Proof.
  intros H <- <-. revert H. pattern hi. apply (sum_induction m); clear hi; intros hi Hhi.
  - intro. rewrite (sum_empty m) by easy. replace hi with (m - 1)%Z by lia. ring.
  - intros IH H. rewrite (sum_step lo), (sum_step m), IH by lia. ring.
Qed.

Lemma sum_limits lo hi lo' hi' f : (lo = lo' /\ hi = hi')%Z -> sum lo hi f == sum lo' hi' f.
Proof. now intros [-> ->]. Qed.

Lemma sum_zero lo hi f : (forall k, (lo <= k <= hi)%Z -> f k == 0) -> sum lo hi f == 0.
Proof.
  pattern hi. apply (sum_induction lo); clear hi; intros hi Hhi; [intro; now apply sum_empty|].
  intros IH H. rewrite sum_step, IH, H by (intros; try apply H; lia). easy.
Qed.

Lemma sum_part lo' hi' c term lo hi f y : (lo = lo' /\ hi = hi')%Z ->
  sum lo' hi' (fun k => f k - c * term k) == y -> sum lo hi f == c * sum lo' hi' term + y.
Proof.
  intros [-> ->] <-. pattern hi'. apply (sum_induction lo'); intros hi H.
  - rewrite !sum_empty by easy. ring.
  - intro IH. rewrite !(sum_step _ hi), IH by easy. ring.
Qed.

(* Operators: operate [c0; c1; ...] f n is c0 f(n) + c1 f(n+1) + ... *)

Fixpoint operate (cs : list Q) (f : Z -> Q) (n : Z) : Q :=
  match cs with [] => 0 | c :: cs => c * f n + operate cs f (n + 1) end.

Lemma operate_plus cs f g h : forall n, (forall m, (n <= m < n + Z.of_nat (length cs))%Z -> f m == g m + h m) ->
  operate cs f n == operate cs g n + operate cs h n.
Proof.
  induction cs; intros n H; cbn [operate length] in *; [easy|]. rewrite H, IHcs by (intros; try apply H; lia). ring.
Qed.

Lemma operate_zero cs f : forall n, (forall m, f m == 0) -> operate cs f n == 0.
Proof. induction cs; intros n H; cbn [operate]; [easy|]. rewrite H, IHcs by easy. ring. Qed.

Lemma telescope_core cs (F : Z -> Z -> Q) (G : Z -> Q) n A B : (A <= B + 1)%Z ->
  (forall k, (A <= k <= B)%Z -> operate cs (fun m => F m k) n == G (k + 1)%Z - G k) ->
  operate cs (fun m => sum A B (F m)) n == G (B + 1)%Z - G A.
Proof.
  pattern B. apply (sum_induction A); clear B; intros B HB.
  - intros. rewrite operate_zero by (intro; now apply sum_empty). replace (B + 1)%Z with A by lia. ring.
  - intros IH _ H. rewrite (operate_plus _ _ (fun m => sum A (B - 1) (F m)) (fun m => F m B)) by (intros; now apply sum_step).
    rewrite IH, H, Z.sub_add by (intros; try apply H; lia). ring.
Qed.

(* What is left of a sum that telescopes for k = A..B: the summands outside that core, and G at its ends. *)
Definition ends cs (F : Z -> Z -> Q) (G : Z -> Q) (lo hi : Z -> Z) (A B n : Z) :=
  operate cs (fun m => sum (lo m) (A - 1) (F m)) n + (G (B + 1)%Z - G A + operate cs (fun m => sum (B + 1) (hi m) (F m)) n).

Theorem telescope cs F G lo hi A B n : (A <= B + 1)%Z ->
  (forall m, n <= m < n + Z.of_nat (length cs) -> lo m <= A /\ B <= hi m)%Z ->
  (forall k, (A <= k <= B)%Z -> operate cs (fun m => F m k) n == G (k + 1)%Z - G k) ->
  operate cs (fun m => sum (lo m) (hi m) (F m)) n == ends cs F G lo hi A B n.
Proof.
  intros Hcore Hlimits Hstep. unfold ends. rewrite <- (telescope_core cs F G n A B) by easy.
  rewrite <- (operate_plus cs (fun m => sum A (hi m) (F m)) (fun m => sum A B (F m))).
  - apply operate_plus. intros m Hm. destruct (Hlimits m Hm). apply (sum_cut A); [lia|easy|easy].
  - intros m Hm. destruct (Hlimits m Hm). apply (sum_cut (B + 1)); [lia|apply sum_limits; lia|easy].
Qed.

(* A sequence that satisfies a recurrence, and begins with enough zeros, is zero. *)

Lemma next_zero f r : forall cs n, length cs = S r -> ~ last cs 0 == 0 -> operate cs f n == 0 ->
  (forall m, (n <= m < n + Z.of_nat r)%Z -> f m == 0) -> f (n + Z.of_nat r)%Z == 0.
Proof.
  induction r; intros [|c [|d cs]] n Hlength Hlead E H; try discriminate.
  - cbn [operate last] in *. rewrite Z.add_0_r. apply (Qmult_inj_l _ _ c); [easy|lra].
  - replace (n + Z.of_nat (S r))%Z with (n + 1 + Z.of_nat r)%Z by lia.
    apply (IHr (d :: cs)); [now injection Hlength as <-|easy| |intros; apply H; lia].
    cbn [operate] in *. rewrite (H n) in E by lia. lra.
Qed.

Definition governs (L : Z -> list Q) (r : nat) (N : Z) (f : Z -> Q) :=
  forall n, (N <= n)%Z -> length (L n) = S r /\ ~ last (L n) 0 == 0 /\ operate (L n) f n == 0.

Theorem vanishes start L r N f : governs L r N f -> (start <= N)%Z ->
  (forall n, (start <= n < N + Z.of_nat r)%Z -> f n == 0) -> forall n, (start <= n)%Z -> f n == 0.
Proof.
  intros HL Hstart Hfirst. refine (Zlt_lower_bound_ind _ _ _). intros n IH Hn.
  destruct (Z_lt_le_dec n (N + Z.of_nat r)); [apply Hfirst; lia|].
  destruct (HL (n - Z.of_nat r)%Z) as (Hlength & Hlead & E); [lia|].
  replace n with (n - Z.of_nat r + Z.of_nat r)%Z by lia.
  apply (next_zero f r _ _ Hlength Hlead E). intros; apply IH; lia.
Qed.

Lemma each_done (P : Z -> Prop) lo : forall n, (lo <= n < lo)%Z -> P n.
Proof. lia. Qed.

Lemma each_next (P : Z -> Prop) lo next hi : next = (lo + 1)%Z ->
  P lo -> (forall n, (next <= n < hi)%Z -> P n) -> forall n, (lo <= n < hi)%Z -> P n.
Proof. intros -> H0 H n Hn. destruct (Z.eq_dec n lo) as [->|]; [easy|apply H; lia]. Qed.

Lemma by_residues m first (P : Z -> Prop) : (0 < m)%Z ->
  (forall s, 0 <= s < m -> forall t, first <= m * t + s -> P (m * t + s))%Z -> forall n, (first <= n)%Z -> P n.
Proof. intros Hm H n. rewrite (Z.div_mod n m) by lia. apply H. now apply Z.mod_pos_bound. Qed.

(* Polynomials, by their coefficients from the constant on. *)

Fixpoint poly (cs : list Z) (x : Q) : Q := match cs with [] => 0 | c :: cs => (c # 1) + x * poly cs x end.
Fixpoint poly_add (p q : list Z) := match p, q with a :: p, b :: q => (a + b)%Z :: poly_add p q | [], r | r, [] => r end.
Fixpoint poly_mul (p q : list Z) := match p with [] => [] | a :: p => poly_add (map (Z.mul a) q) (0%Z :: poly_mul p q) end.

Lemma poly_nonzero (c : Z) cs (x : Z) y : (0 <= x)%Z -> y == poly (c :: cs) x ->
  (negb (c =? 0) && forallb (fun d => 0 <=? c * d) cs)%Z%bool = true -> ~ y == 0.
Proof.
  intros Hx -> H. apply andb_prop in H as [Hc H]. apply Bool.negb_true_iff, Z.eqb_neq in Hc.
  assert (exists v : Z, poly cs x == v /\ (0 <= c * v)%Z) as (v & E & Hv).
  { induction cs as [|d cs IH]; cbn [poly forallb] in *; [exists 0%Z; split; [easy|lia]|].
    apply andb_prop in H as [Hd H]. apply Z.leb_le in Hd. destruct (IH H) as (v & E & Hv).
    exists (d + x * v)%Z. split; [now rewrite E, inject_Z_plus, inject_Z_mult|nia]. }
  cbn [poly]. change (c # 1) with (inject_Z c). rewrite E, <- inject_Z_mult, <- inject_Z_plus.
  apply inject_nonzero. assert (0 < c * (c + x * v))%Z by nia. lia.
Qed.

Fixpoint integer_poly (cs : list Z) (x : Z) : Z := match cs with [] => 0 | c :: cs => c + x * integer_poly cs x end.

Lemma poly_quotient q r (n x c : Z) : (x = c * integer_poly q n + r)%Z -> (0 <= r < c)%Z -> (x / c)%Z == poly q n.
Proof.
  intros E H. rewrite <- (Z.div_unique_pos x c (integer_poly q n) r) by easy. clear.
  induction q as [|a q IH]; cbn [integer_poly poly]; [easy|]. now rewrite inject_Z_plus, inject_Z_mult, IH.
Qed.

Lemma poly_remainder q r (n x c : Z) : (x = c * integer_poly q n + r)%Z -> (0 <= r < c)%Z -> (x mod c)%Z == r # 1.
Proof. intros E H. now rewrite <- (Z.mod_unique_pos x c (integer_poly q n) r). Qed.
