package parse

import (
	"math/big"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// A Chain is expressions joined by = and inequalities.
type Chain struct {
	Sides     []*expr.Node
	Relations []expr.Function

	// Modulus is set if the text ends with a starting value and a modulus, as in a(1) = 1 (mod 7).
	Modulus *big.Int
}

// Chain reads one, which may be a single expression.
func (p *Parser) Chain() Chain {
	c := Chain{Sides: []*expr.Node{p.Expression()}}
	for p.in.Sees("=|==|<|<=|>|>=") || p.in.Sees("is") && len(c.Sides) == 1 {
		sign, relation := p.in.Take(), expr.Equal
		if inequality(sign) != 0 {
			relation = inequality(sign)
		}
		if p.in.Sees("...|..") {
			c.Sides = append(c.Sides, p.continueChain(c.Sides[len(c.Sides)-1])...)
		} else {
			p.addSide(&c, sign)
		}
		for len(c.Relations) < len(c.Sides)-1 {
			c.Relations = append(c.Relations, relation)
		}
	}
	return c
}

// addSide reads the expression after a sign. A congruence becomes an equation of remainders.
func (p *Parser) addSide(c *Chain, sign scan.Token) {
	side, isFirst := p.Expression(), len(c.Sides) == 1
	modulus, isCongruence := p.modulus(), sign.Is("==") && isFirst
	switch {
	case modulus == nil && side.Is(expr.Mod) && isFirst && !c.Sides[0].Is(expr.Mod) &&
		(isCongruence || sign.Is("=") && p.Reads(congruence, side.At, "it is only a congruence")):
		side, modulus, isCongruence = side.Args[0], side.Args[1], true
	case modulus == nil || isCongruence:
	case modulus.Kind == expr.Number && c.Sides[0].Kind == expr.Term && len(c.Sides[0].FreeVariables()) == 0 && p.endsText():
		c.Modulus, modulus = modulus.Value, nil
	default:
		p.Guess(modulus.At, "this is a remainder, and not a congruence", "write mod(x, m) for a remainder, or use --mod")
	}
	if modulus != nil {
		side = expr.Mod.Of(modulus.At, side, modulus)
	}
	if modulus != nil && isCongruence {
		c.Sides[0] = expr.Mod.Of(modulus.At, c.Sides[0], modulus)
	}
	c.Sides = append(c.Sides, side)
}

func (p *Parser) endsText() bool {
	after, _ := p.in.Match(p.in.From, ".? ;?")
	return after == p.in.To
}
