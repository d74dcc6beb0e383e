package scan

// A spelling stands for the tokens of its meaning, which are set apart by spaces.
type spelling struct{ written, meaning string }

// signs are tried in order, so none may begin with an earlier one.
var signs = [...]spelling{
	{"**", "^"}, {"×", "*"}, {"·", "*"}, {"⋅", "*"}, {"∙", "*"}, {"∗", "*"}, {"÷", "/"}, {"∕", "/"}, {"//", "//"},
	{"−", "-"}, {"–", "-"}, {"‐", "-"}, {"‑", "-"}, {"∣", "|"}, {"’", "'"}, {"′", "'"}, {"!!", "!!"},
	{"...", "..."}, {"…", "..."}, {"⋯", "..."}, {"..", ".."},
	{":=", "="}, {"==", "=="}, {"≡", "=="}, {"<>", "!="}, {"≠", "!="}, {"≈", "~"},
	{"<=", "<="}, {"< =", "<="}, {"≤", "<="}, {"⩽", "<="}, {">=", ">="}, {"> =", ">="}, {"≥", ">="}, {"⩾", ">="},
	{"+- ", "±"}, {"-+ ", "±"}, {"->", "->"}, {"&&", "and"}, {"||", "or"}, {"$", ""}, {"math.", ""},
	{"∞", "oo"}, {"√", "sqrt"}, {"Σ", "Sum"}, {"∑", "Sum"}, {"Π", "Product"}, {"∏", "Product"},
	{"π", "Pi"}, {"Γ", "Gamma"}, {"Ω", "Omega"}, {"ω", "omega"}, {"μ", "mu"}, {"µ", "mu"}, {"φ", "phi"}, {"ϕ", "phi"},
	{"σ", "sigma"}, {"τ", "tau"}, {"ζ", "zeta"}, {"η", "eta"}, {"θ", "theta"}, {"ψ", "psi"}, {"χ", "chi"},
}

// commands are those of LaTeX, less their backslash. In a meaning, #1 and #2 stand for the arguments.
var commands = [...]spelling{
	{"frac", fraction}, {"dfrac", fraction}, {"tfrac", fraction}, {"cfrac", fraction},
	{"binom", binomial}, {"dbinom", binomial}, {"tbinom", binomial}, {"choose", "choose"},
	{"sqrt", "sqrt ( #1 )"}, {"sum", "Sum"}, {"prod", "Product"}, {"infty", "oo"},
	{"cdot", "*"}, {"times", "*"}, {"ast", "*"}, {"div", "/"}, {"bmod", "mod"}, {"mod", "mod"}, {"pmod", "( mod #1 )"},
	{"lfloor", "⌊"}, {"rfloor", "⌋"}, {"lceil", "⌈"}, {"rceil", "⌉"}, {"lvert", "|"}, {"rvert", "|"}, {"vert", "|"}, {"mid", "|"},
	{"le", "<="}, {"leq", "<="}, {"leqslant", "<="}, {"ge", ">="}, {"geq", ">="}, {"geqslant", ">="}, {"lt", "<"}, {"gt", ">"},
	{"ne", "!="}, {"neq", "!="}, {"equiv", "=="}, {"sim", "~"}, {"approx", "~"}, {"forall", "for all"},
	{"dots", "..."}, {"ldots", "..."}, {"cdots", "..."}, {"dotsb", "..."}, {"dotsc", "..."},
	{"text", "#1"}, {"textrm", "#1"}, {"mbox", "#1"}, {"mathrm", "#1"}, {"mathit", "#1"}, {"operatorname", "#1"},
	{"left", ""}, {"right", ""}, {"big", ""}, {"Big", ""}, {"bigg", ""}, {"Bigg", ""}, {"bigl", ""}, {"bigr", ""},
	{"Bigl", ""}, {"Bigr", ""}, {"biggl", ""}, {"biggr", ""}, {"limits", ""}, {"nolimits", ""},
	{"displaystyle", ""}, {"textstyle", ""}, {"quad", ""}, {"qquad", ""},
	{"sin", "sin"}, {"cos", "cos"}, {"tan", "tan"}, {"cot", "cot"}, {"sec", "sec"}, {"csc", "csc"},
	{"sinh", "sinh"}, {"cosh", "cosh"}, {"tanh", "tanh"}, {"coth", "coth"}, {"arcsin", "arcsin"}, {"arctan", "arctan"},
	{"exp", "exp"}, {"log", "log"}, {"ln", "ln"}, {"gcd", "gcd"}, {"min", "min"}, {"max", "max"},
	{"pi", "Pi"}, {"Gamma", "Gamma"}, {"Omega", "Omega"}, {"omega", "omega"}, {"mu", "mu"}, {"phi", "phi"}, {"varphi", "phi"},
	{"sigma", "sigma"}, {"tau", "tau"}, {"zeta", "zeta"}, {"eta", "eta"}, {"theta", "theta"}, {"psi", "psi"}, {"chi", "chi"},
	{"alpha", "α"}, {"beta", "β"}, {"gamma", "γ"}, {"delta", "δ"}, {"epsilon", "ε"}, {"varepsilon", "ε"}, {"lambda", "λ"},
	{"nu", "ν"}, {"xi", "ξ"}, {"rho", "ρ"}, {"ell", "l"},
}

const (
	fraction = "( ( #1 ) / ( #2 ) )"
	binomial = "binomial ( #1 , #2 )"
	root     = "( ( #2 ) ^ ( 1 / ( #1 ) ) )" // \sqrt[#1]{#2}
)

// A run of raised characters is an exponent in braces, and one of lowered characters a subscript.
const (
	raised  = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱʲᵏᵐˣ"
	lowered = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢⱼₖₘₓ"
)

// unseen are the invisible characters that only guide the layout of a text, and so cannot stand for a sign.
const unseen = "\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
