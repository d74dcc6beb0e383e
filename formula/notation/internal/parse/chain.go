package parse

import (
	"cmp"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// Chain reads expressions joined by = and inequalities, or a single one.
func (p *Parser) Chain() expr.Statement {
	s := expr.Statement{Sides: []*expr.Node{p.Expression()}}
	for p.Sees("=|==|<|<=|>|>=") || p.Sees("is") && len(s.Sides) == 1 {
		sign := p.Take()
		if p.Sees("...|..") {
			s.Sides = append(s.Sides, p.continueChain(s.Sides[len(s.Sides)-1])...)
		} else {
			s.Sides = p.addSide(s.Sides, sign)
		}
		for len(s.Relations) < len(s.Sides)-1 {
			s.Relations = append(s.Relations, cmp.Or(inequality(sign), expr.Equal))
		}
	}
	return s
}

// addSide reads the expression after a sign. A congruence becomes an equation of remainders.
func (p *Parser) addSide(sides []*expr.Node, sign scan.Token) []*expr.Node {
	first, side := sides[0], p.Expression()
	isCongruence := sign.Is("==") && len(sides) == 1
	if !isCongruence && p.SeesModulusOfLine() && first.Kind == expr.Term && len(first.FreeVariables()) == 0 {
		return append(sides, side) // a starting value, as in a(1) = 1 (mod 7)
	}
	modulus := p.modulus()
	switch {
	case modulus == nil && side.Is(expr.Mod) && len(sides) == 1 && !first.Is(expr.Mod) &&
		(isCongruence || sign.Is("=") && p.Reads(congruence, side.At, "it is only a congruence")):
		side, modulus = side.Args[0], side.Args[1]
	case modulus == nil:
		return append(sides, side)
	case !isCongruence:
		p.Guess(modulus.At, "this is a remainder, and not a congruence", "write mod(x, m) for a remainder, or use --mod")
		return append(sides, expr.Mod.Of(modulus.At, side, modulus))
	}
	return []*expr.Node{expr.Mod.Of(modulus.At, first, modulus), expr.Mod.Of(modulus.At, side, modulus)}
}

// SeesModulusOfLine reports whether all that remains is as in "(mod 7)".
func (p *Parser) SeesModulusOfLine() bool {
	after, ok := p.Match(p.From, "( mod <numeral> ) .? ;?")
	return ok && after == p.To && p.Token(p.From+2).Number.Kind == expr.Number
}
