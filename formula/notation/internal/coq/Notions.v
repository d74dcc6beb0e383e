From Coq Require Import ZArith QArith Qpower List Lia Lqa ZifyBool.
Import ListNotations.
Open Scope bool_scope.
Open Scope Q_scope.

(* Indices are integers, Z, and terms are fractions, Q, whose equality is written ==.
   Among integers, x / c is rounded down. Qred puts a fraction in lowest terms. *)
Coercion inject_Z : Z >-> Q.

(* falling m t is m (m-1) ... (m-t+1). The reciprocal factorial, rfact, is 0 below 0. *)
Fixpoint falling (m : Z) (t : nat) : Z :=
  match t with O => 1 | S t => m * falling (m - 1) t end.
Definition fact (m : Z) : Q := falling m (Z.to_nat m).
Definition rfact (m : Z) : Q := if (m <? 0)%Z then 0 else / fact m.
Definition binom (a b : Z) : Q := falling a (Z.to_nat b) * rfact b.

(* sum and prod run over k = lo..hi. They are 0 and 1 if hi < lo. *)
Fixpoint fold (join : Q -> Q -> Q) (empty : Q) (f : Z -> Q) (lo : Z) (t : nat) : Q :=
  match t with O => empty | S t => Qred (join (fold join empty f lo t) (f (lo + Z.of_nat t)%Z)) end.
Definition sum (lo hi : Z) (f : Z -> Q) : Q := fold Qplus 0 f lo (Z.to_nat (hi - lo + 1)).
Definition prod (lo hi : Z) (f : Z -> Q) : Q := fold Qmult 1 f lo (Z.to_nat (hi - lo + 1)).
