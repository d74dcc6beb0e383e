\\ Writes pari.txt:  gp -q pari.gp > pari.txt
\\ A row has a function of u, or of u and v, and PARI's value at each argument or pair. A ? is no fraction.
one = [-12, -7, -2, -3/2, -1, -1/2, 0, 1/4, 1/2, 1, 2, 7/2, 9, 12];
two = [-8, -3, -3/2, -1, 0, 1/2, 1, 2, 6, 9];
show(f) = iferr(my(y = simplify(f())); if(type(y) == "t_INT" || type(y) == "t_FRAC", Str(y), "?"), e, "?");
whole(u) = if(type(u) == "t_INT", u, error());
natural(u) = if(whole(u) >= 0, u, error());
unary(name, f) = print(name, " | ", strjoin([show(() -> f(u)) | u <- one], " "));
binary2(name, f) = print(name, " | ", strjoin(concat([[show(() -> f(u, v)) | v <- two] | u <- two]), " "));
print("# PARI/GP ", strjoin(version()[1..3], "."), ", by pari.gp");
print("u | ", strjoin(one, " "));
print("u v | ", strjoin(two, " "));
unary("isprime", isprime); unary("issquare", issquare); unary("floor", floor); unary("ceiling", ceil);
unary("trunc", truncate); unary("round", round); unary("frac", frac); unary("sign", sign); unary("abs", abs);
unary("re", real); unary("im", imag); unary("numerator", numerator); unary("denominator", denominator);
unary("factorial", u -> u!); unary("gamma", u -> (u - 1)!); unary("fibonacci", fibonacci);
unary("doublefactorial", u -> natural(u + 1); prod(k = 0, (u - 1)\2, u - 2*k));
unary("subfactorial", u -> u!*sum(k = 0, u, (-1)^k/k!)); unary("leftfactorial", u -> sum(k = 0, natural(u) - 1, k!));
unary("lucas", u -> fibonacci(u - 1) + fibonacci(u + 1)); unary("pell", u -> ([2, 1; 1, 0]^whole(u))[1, 2]);
unary("catalan", u -> (2*u)!/(u!*(u + 1)!)); unary("bell", u -> sum(k = 0, natural(u), stirling(u, k, 2)));
unary("bernoulli", bernfrac); unary("harmonic", harmonic); unary("partitions", numbpart);
unary("prime", prime); unary("primepi", primepi); unary("primorial", u -> vecprod(primes(primepi(u))));
unary("moebius", moebius); unary("totient", eulerphi); unary("numdiv", numdiv); unary("sigma", sigma);
unary("omega", omega); unary("bigomega", bigomega); unary("hammingweight", hammingweight);
unary("rad", u -> vecprod(factor(abs(whole(u)) + 0/u)[, 1]));
binary2("residue", (u, v) -> u % v); binary2("mod", (u, v) -> u - v*(u \ v));
binary2("quotient", (u, v) -> u \ v); binary2("min", min); binary2("max", max);
binary2("gcd", gcd); binary2("lcm", lcm); binary2("bitand", bitand); binary2("bitor", bitor); binary2("bitxor", bitxor);
binary2("binomial", binomial); binary2("stirling1", (u, v) -> stirling(u, v, 1)); binary2("stirling2", (u, v) -> stirling(u, v, 2));
binary2("pochhammer", (u, v) -> prod(k = 0, whole(v) - 1, u + k)/prod(k = 1, -v, u - k));
binary2("chebyshevt", (u, v) -> polchebyshev(u, 1, v)); binary2("chebyshevu", (u, v) -> polchebyshev(u, 2, v));
binary2("legendrep", (u, v) -> subst(pollegendre(u), 'x, v)); binary2("cyclotomic", (u, v) -> subst(polcyclo(u), 'x, v));
binary2("valuation", valuation); binary2("kronecker", kronecker);
binary2("ispowerof", (u, v) -> whole(v); #[k | k <- [0..9], v^k == u] > 0);
quit
