(* A proof works in a scope, N <= n and lo <= k <= hi, and builds a table there. Each line of the table
   gives the value of a leaf, such as fact (2*n + 2), in terms of leaves that have no line.
   The tactic "calculate" puts these values into an equation, and leaves the rest to "field". *)

Definition scope (N n lo k hi : Z) := (N <= n /\ lo <= k <= hi)%Z.
Definition line (leaf value : Q) := leaf == value.

Lemma without_k N n (P : Prop) : (N <= n)%Z -> (forall k, scope N n 0 k 0 -> P) -> P.
Proof. intros Hn H. apply (H 0%Z). unfold scope. lia. Qed.

Lemma with_k N n lo hi (P : Z -> Prop) : (N <= n)%Z -> (forall k, scope N n lo k hi -> P k) -> forall k, (lo <= k <= hi)%Z -> P k.
Proof. intros Hn H k Hk. now apply H. Qed.

Lemma without_n (P : Prop) : (forall n k, scope 0 n 0 k 0 -> P) -> P.
Proof. intro H. now apply (H 0%Z 0%Z). Qed.

Ltac bounds := lazymatch goal with R : scope _ _ _ _ _ |- _ => clear - R; unfold scope in R; cbn [Qnum]; lia end.
Ltac same_index := first [ring | bounds].

(* The form in which the table writes an index. *)
Ltac linear n k x :=
  lazymatch eval pattern n, k in x with ?f _ _ =>
    lazymatch eval compute in (f 1 0 - f 0 0, f 0 1 - f 0 0, f 0 0)%Z with
    | (0, 0, ?c)%Z => c
    | (?a, 0, ?c)%Z => constr:((a * n + c)%Z)
    | (?a, ?b, ?c) => constr:((a * n + b * k + c)%Z)
    end
  end.

Ltac has_k x := lazymatch x with (_ + _ + _)%Z => idtac end.

Lemma at_index (f : Z -> Q) x' x v : x = x' -> f x' == v -> f x == v.
Proof. now intros ->. Qed.
Lemma at_indices (f : Z -> Z -> Q) x' y' x y v : x = x' -> y = y' -> f x' y' == v -> f x y == v.
Proof. now intros -> ->. Qed.
Lemma index_value (a n b k c x : Z) : x = (a * n + b * k + c)%Z -> x == (a # 1) * n + (b # 1) * k + (c # 1).
Proof. intros ->. now rewrite !inject_Z_plus, !inject_Z_mult. Qed.
Lemma in_plus a b x y : a == x -> b == y -> a + b == x + y. Proof. now intros -> ->. Qed.
Lemma in_minus a b x y : a == x -> b == y -> a - b == x - y. Proof. now intros -> ->. Qed.
Lemma in_times a b x y : a == x -> b == y -> a * b == x * y. Proof. now intros -> ->. Qed.
Lemma in_over a b x y : a == x -> / b == y -> a / b == x * y. Proof. now intros <- <-. Qed.
Lemma in_opp a x : a == x -> - a == - x. Proof. now intros ->. Qed.
Lemma in_inv a x : a == x -> / a == / x. Proof. now intros ->. Qed.
Lemma in_power a c x : a == x -> a ^ c == x ^ c. Proof. now intros ->. Qed.
Lemma in_negative_power a p x : / a == x -> a ^ Zneg p == x ^ Zpos p. Proof. intros <-. now rewrite Qinv_power. Qed.
Lemma in_poly cs a x : a == x -> poly cs a == poly cs x.
Proof. intro E. induction cs; cbn [poly]; [easy|]. now rewrite IHcs, E. Qed.
Lemma in_base z a x v : a == z -> power z x == v -> a ^ x == v. Proof. now intros ->. Qed.
Lemma in_then (c : bool) a b x : c = true -> a == x -> (if c then a else b) == x. Proof. now intros ->. Qed.
Lemma in_else (c : bool) a b x : c = false -> b == x -> (if c then a else b) == x. Proof. now intros ->. Qed.
Lemma inv_times a b x y : / a == x -> / b == y -> / (a * b) == x * y. Proof. intros <- <-. apply Qinv_mult_distr. Qed.
Lemma inv_over a b x y : / a == x -> b == y -> / (a / b) == x * y.
Proof. intros <- <-. unfold Qdiv. now rewrite Qinv_mult_distr, Qinv_involutive. Qed.
Lemma inv_inv a x : a == x -> / / a == x. Proof. intros <-. apply Qinv_involutive. Qed.
Lemma inv_opp a x : / a == x -> / - a == - x. Proof. intros <-. now destruct a as [[] ?]. Qed.
Lemma inv_power a c x : (/ a) ^ c == x -> / a ^ c == x. Proof. intros <-. now rewrite Qinv_power. Qed.
Lemma inv_leaf x a v : a == x -> reciprocal x == v -> / a == v. Proof. now intros ->. Qed.
Lemma sum_last lo hi f x y : (lo <= hi)%Z -> sum lo (hi - 1) f == x -> f hi == y -> sum lo hi f == x + y.
Proof. intros H <- <-. now apply sum_step. Qed.

Ltac look_up := lazymatch goal with |- ?leaf == _ =>
  lazymatch goal with H : line leaf _ |- _ => exact H | _ => apply Qeq_refl end
  end.

(* The integer that a sum of products of indices is. *)
Ltac integer e := lazymatch e with
  | inject_Z ?x => x
  | ?c # 1 => c
  | ?a + ?b => let a := integer a in let b := integer b in constr:((a + b)%Z)
  | ?a - ?b => let a := integer a in let b := integer b in constr:((a - b)%Z)
  | ?a * ?b => let a := integer a in let b := integer b in constr:((a * b)%Z)
  | - ?a => let a := integer a in constr:((- a)%Z)
  end.

Ltac linear_value n k x :=
  lazymatch linear n k x with
  | (?a * n + ?b * k + ?c)%Z => apply (index_value a n b k c)
  | (?a * n + ?c)%Z => apply (index_value a n 0 k c)
  | ?c => apply (index_value 0 n 0 k c)
  end; same_index.

(* The coefficients of an integer that is a polynomial in n. *)
Ltac integer_coefficients n x := lazymatch x with
  | n => constr:([0; 1]%Z)
  | (?a + ?b)%Z => let p := integer_coefficients n a in let q := integer_coefficients n b in constr:(poly_add p q)
  | (?a * ?b)%Z => let p := integer_coefficients n a in let q := integer_coefficients n b in constr:(poly_mul p q)
  | (?a - ?b)%Z => integer_coefficients n (a + -1 * b)%Z
  | (- ?a)%Z => integer_coefficients n (-1 * a)%Z
  | _ => lazymatch isZcst x with true => constr:([x]) end
  end.

(* The quotient or remainder of a polynomial, by a number that divides all its coefficients but the constant. *)
Ltac divide_polynomial n e :=
  let divide lemma x c :=
    let p := integer_coefficients n x in
    lazymatch eval vm_compute in (map (fun a => a / c) p, hd 0 p mod c)%Z with (?q, ?r) =>
      apply (lemma q r n); [cbv [integer_poly]; ring|bounds]
    end in
  lazymatch e with (?x / ?c)%Z => divide poly_quotient x c | (?x mod ?c)%Z => divide poly_remainder x c end.

(* "expand" solves e == ?value, by walking down e to its leaves. *)
Ltac expand n k := lazymatch goal with |- ?e == _ => lazymatch e with
  | _ # _ => apply Qeq_refl
  | inject_Z n => apply Qeq_refl
  | inject_Z k => apply Qeq_refl
  | _ + _ => simple eapply in_plus; expand n k
  | _ - _ => simple eapply in_minus; expand n k
  | _ * _ => simple eapply in_times; expand n k
  | _ / _ => simple eapply in_over; expand n k
  | - _ => simple eapply in_opp; expand n k
  | / ?a => invert n k a
  | poly _ (inject_Z n) => apply Qeq_refl
  | poly ?cs _ => simple eapply (in_poly cs); expand n k
  | if _ then _ else _ => first [eapply in_then; [bounds|] | eapply in_else; [bounds|]]; expand n k
  | reciprocal _ => look_up
  | ?a ^ ?x =>
      let x' := linear n k x in
      eapply (at_index (Qpower a) x'); [same_index|];
      lazymatch x' with
      | (_ + _)%Z => let z := eval vm_compute in (Qred a) in eapply (in_base z); [vm_compute; reflexivity|look_up]
      | Zneg _ => simple eapply in_negative_power; expand n k
      | _ => simple eapply in_power; expand n k
      end
  | inject_Z ?x => first [divide_polynomial n x | linear_value n k x]
  | binom ?x ?y =>
      let x' := linear n k x in let y' := linear n k y in
      eapply (at_indices binom x' y'); [same_index|same_index|look_up]
  | sum ?lo ?hi _ =>
      lazymatch linear n k (hi - lo)%Z with
      | Zneg _ => apply sum_empty; bounds
      | _ => eapply sum_last; [bounds|expand n k|cbv beta; expand n k]
      end
  | ?f ?x => let x' := linear n k x in eapply (at_index f x'); [same_index|look_up]
  end end

(* A reciprocal with k in it is a leaf. Any other is left to "field". *)
with invert n k e := lazymatch e with
  | _ * _ => simple eapply inv_times; expand n k
  | _ / _ => simple eapply inv_over; expand n k
  | - _ => simple eapply inv_opp; expand n k
  | / _ => simple eapply inv_inv; expand n k
  | ?a ^ ?x =>
      lazymatch linear n k x with
      | (_ + _)%Z => simple eapply in_inv
      | _ => simple eapply inv_power
      end; expand n k
  | _ => first [invert_leaf n k e | simple eapply in_inv; expand n k]
  end

with invert_leaf n k e := lazymatch e with
  | fact ?x =>
      let x' := linear n k x in has_k x';
      eapply (inv_leaf (fact x')); [eapply (at_index fact x'); [same_index|apply Qeq_refl]|look_up]
  | binom ?x ?y =>
      let x' := linear n k x in let y' := linear n k y in first [has_k x' | has_k y'];
      eapply (inv_leaf (binom x' y')); [eapply (at_indices binom x' y'); [same_index|same_index|apply Qeq_refl]|look_up]
  | _ =>
      let x := integer e in let x' := linear n k x in has_k x';
      eapply (inv_leaf (inject_Z x')); [unfold Qeq; cbn [Qnum Qden Qplus Qminus Qmult Qopp inject_Z Pos.mul]; bounds|look_up]
  end.

(* The coefficients of a polynomial in n, by powers of n - N. *)
Ltac coefficients N n e := lazymatch e with
  | inject_Z n => constr:([N; 1%Z])
  | inject_Z _ => constr:(@nil Z)
  | ?c # 1 => constr:([c])
  | ?a + ?b => let p := coefficients N n a in let q := coefficients N n b in constr:(poly_add p q)
  | ?a * ?b => let p := coefficients N n a in let q := coefficients N n b in constr:(poly_mul p q)
  | ?a - ?b => coefficients N n (a + -1 * b)
  | - ?a => coefficients N n (-1 * a)
  | ?a ^ ?c => let p := coefficients N n a in constr:(Z.iter c (poly_mul p) [1%Z])
  end.

Ltac nonzero := cbv [poly last]; lazymatch goal with
  | |- ~ fact _ == 0 => apply fact_nonzero
  | |- ~ power _ _ == 0 => now apply power_nonzero
  | R : scope ?N ?n _ _ _ |- ~ ?e == 0 =>
      let p := coefficients N n e in
      lazymatch eval vm_compute in p with ?c :: ?cs =>
        apply (poly_nonzero c cs (n + - N));
        [bounds | cbv [poly]; rewrite inject_Z_plus, inject_Z_opp; change (inject_Z N) with (N # 1); ring | now vm_compute]
      end
  end.

Create HintDb terms.

Ltac put_values := lazymatch goal with R : scope _ ?n _ ?k _ |- _ =>
  cbv [ends operate]; autounfold with terms; cbv beta; eapply Qeq_trans; [expand n k|]
  end.

Ltac algebra := cbv [poly]; field; repeat apply conj; nonzero.

Lemma difference_zero x y : x - y == 0 -> x == y.
Proof. lra. Qed.

Ltac calculate := apply difference_zero; put_values; algebra.

Lemma solve_for leaf value above below l r : l == r -> ~ above == 0 ->
  below * (l - r) == above * (leaf - value) -> line leaf value.
Proof. intros -> H E. apply (Qmult_inj_l _ _ above); [easy|lra]. Qed.

(* Two ways to add a line to the table: by solving an equation in which the leaf has the coefficient
   above/below, and, for a number, by computing it. *)
Ltac derive leaf value equation above below :=
  assert (line leaf value) by (eapply (solve_for _ _ above below); [apply equation; bounds | nonzero | put_values; algebra]).
Ltac evaluate leaf value := assert (line leaf value) by (vm_compute; reflexivity).

(* "each" splits a claim for lo <= n < hi, where these are numbers, into one for each n. *)
Ltac each := repeat lazymatch goal with
  | |- forall n, (?lo <= n < ?lo)%Z -> @?P n => exact (each_done P lo)
  | |- forall n, (?lo <= n < ?hi)%Z -> @?P n => let next := eval compute in (lo + 1)%Z in refine (each_next P lo next hi eq_refl _ _)
  end; cbv beta.
