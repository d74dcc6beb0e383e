package riders

import (
	"context"
	"math/big"

	"example.com/openchess.git/proof/claim"
)

// formulasChecked is past every published term, and every search that is checked.
const formulasChecked = 200

// searchMethod counts q = 2, 3 or 4 riders on the square of side n + shift.
func searchMethod(r rider, q, shift int) claim.Method {
	reach, checked := searchSizes(q)
	return claim.Method{
		Name: "search", How: "counts the sets of cells of which none attacks another",
		Checked: checked,
		Counter: claim.UpTo(reach, func(ctx context.Context, n int) (*big.Int, error) {
			return bySearch(ctx, r, q, square(n+shift))
		}),
	}
}

func searchSizes(q int) (reach int, checked claim.PerDepth) {
	switch q {
	case 2:
		return 320, claim.PerDepth{Quick: 14, Standard: 39, Deep: 80}
	case 3:
		return 130, claim.PerDepth{Quick: 14, Standard: 33, Deep: 60}
	default:
		return 56, claim.PerDepth{Quick: 11, Standard: 19, Deep: 38}
	}
}

func diagonalsMethod(q int) claim.Method {
	return claim.Method{
		Name: "diagonals", How: "fills the diagonals of each colour, from the shortest to the longest",
		Checked: claim.Always(formulasChecked),
		Counter: claim.UpTo(100_000_000, func(ctx context.Context, n int) (*big.Int, error) {
			return bishopsByDiagonals(ctx, q, n)
		}),
	}
}

func formulaMethod(f quasipolynomial) claim.Method {
	return claim.Method{
		Name: "formula", How: "evaluates the formula of the OEIS entry",
		Checked: claim.Always(formulasChecked),
		Counter: claim.ClosedForm(nil, func(_ context.Context, n *big.Int) (*big.Int, error) { return f.at(n) }),
	}
}

// rookMethod counts q rooks on the square of side n + shift.
func rookMethod(q, shift int) claim.Method {
	return claim.Method{
		Name: "formula", How: "chooses the rows, chooses the columns, and pairs them off",
		Checked: claim.Always(formulasChecked),
		Counter: claim.ClosedForm(nil, func(_ context.Context, n *big.Int) (*big.Int, error) {
			return rooksByFormula(q, new(big.Int).Add(n, big.NewInt(int64(shift)))), nil
		}),
	}
}
