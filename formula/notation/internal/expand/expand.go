// Package expand computes a formula modulo M by power series: a generating function, or a closed form
// with partition, Bell or Bernoulli numbers or with [x^m] in it.
//
// It walks the same tree as the plain evaluator, and asks that one for all that residues cannot tell: an exponent,
// a condition, the limits of a sum, and whether the first powers of a series cancel.
package expand

import (
	"context"
	"errors"
	"iter"
	"math/big"

	"example.com/openchess.git/formula/internal/power"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/internal/limit"
)

// MaxPower is the highest power of x whose coefficient is computed.
const MaxPower = 10_000_000

const maxWork = 3 * evaluate.MaxWork // for one term

// ErrPowers refuses a coefficient beyond [MaxPower].
var ErrPowers = limit.Errorf("a series is expanded only up to x^(10^7)")

// Applies reports whether a definition has a shape that [Terms] takes.
func Applies(d *evaluate.Definition) bool {
	if d.Series != nil {
		return true
	}
	if len(d.Rules) != 1 {
		return false
	}
	r := d.Rules[0]
	return r.Step == 1 && r.When == nil && r.Left.Kind == expr.Term && !r.Right.Has(expr.Term) && r.Right.Find(needsSeries) != nil
}

func needsSeries(tree *expr.Node) bool {
	return tree.Kind == expr.Coefficient || tree.Is(expr.Partitions, expr.Bell, expr.Bernoulli)
}

// An expander computes the values of trees as series. A number is a constant series.
type expander struct {
	ctx   context.Context
	exact *evaluate.Evaluator
	ring  *power.Ring
	scope

	tables   map[table]power.Series
	angle    angle // the latest
	sin, cos power.Series
}

// A scope is what the tree at hand stands in.
type scope struct {
	d         *evaluate.Definition // its Series is the one under way, if any
	root      int64                // the ring's variable is this root of that of the formula
	own       *power.Series        // what A(x) stands for
	partials  map[*expr.Node]partial
	variables []variable // the innermost last
	calls     int        // how deep in the line's own functions
}

// Terms yields the terms from an index on, modulo m > 1, and ends after its first error. A fraction u/v gives u times
// the inverse of v. It begins with the last term that will be taken, if that is known, so as to expand each series once.
func Terms(ctx context.Context, d *evaluate.Definition, from, last int64, m uint64) iter.Seq2[uint64, error] {
	return func(yield func(uint64, error) bool) {
		e := &expander{ctx: ctx, scope: scope{d: d}, tables: map[table]power.Series{}}
		e.exact = evaluate.New(d.Line, evaluate.NewMeter(ctx, maxWork))
		e.ring = power.NewRing(m, e.exact.Meter)
		defer e.ring.Free()
		if last > from {
			if _, err := e.term(last, from); err != nil {
				yield(0, err)
				return
			}
		}
		for n := from; ; n++ {
			if term, err := e.term(n, n); !yield(term, err) || err != nil {
				return
			}
		}
	}
}

// term returns a(n), for a caller that will want none before a(from).
func (e *expander) term(n, from int64) (term uint64, err error) {
	e.exact.Allow(maxWork)
	e.ring.Precision = 1
	err = e.attempt(func() {
		switch d := e.d; {
		case d.Given[n] != nil:
			term = e.residue(exact.FromRat(d.Given[n]))
		case d.Series != nil:
			term = e.lookUp(table{}, n, func(known int64) power.Series { return e.generatingFunction(from, known) })
		case n-d.Rules[0].Shift < d.Rules[0].From:
			e.unsupported("a term before its rule begins")
		default:
			e.variables = []variable{{name: d.Rules[0].Index, number: n - d.Rules[0].Shift}}
			term = e.value(d.Rules[0].Right).Coefficient(0)
		}
	})
	if errors.Is(err, power.ErrImprecise) && e.ring.Obstacle != 0 {
		err = limit.Errorf("its series divides by %d, a factor of the modulus; take a prime above its last power", e.ring.Obstacle)
	}
	return term, err
}

// attempt calls compute, and leaves the scope and the precision as they were.
func (e *expander) attempt(compute func()) error {
	outer, precision := e.scope, e.ring.Precision
	err := e.exact.Meter.Run(compute)
	e.scope, e.ring.Precision = outer, precision
	return err
}

func (e *expander) unsupported(what string) {
	e.exact.Fail(limit.Errorf("%s is not computed modulo M", what))
}

func (e *expander) generatingFunction(from, known int64) power.Series {
	s := e.expand(e.d, known)
	if e.d.Exponential {
		return e.ring.Laplace(s.From(from))
	}
	if late := e.d.Series.Find(e.startsLate); late != nil && e.ring.HasDivided && !e.d.Fractions && known > seen {
		e.exact.Fail(limit.Errorf("it divides, and its first terms cannot show whether %v leaves a fraction; "+
			"--fractions gives the residue in any case", expr.Excerpt(late.String(), 40)))
	}
	return s
}

// seen is how many terms the caller is taken to have searched for a fraction.
const seen = 32

// startsLate reports whether a tree is a power of x, or a loop, that has no part in the first terms.
func (e *expander) startsLate(tree *expr.Node) bool {
	if tree.Kind != expr.Sum && tree.Kind != expr.Product && (tree.Kind != expr.Power || tree.Args[0].Kind != expr.Variable) {
		return false
	}
	return tree.Args[1].Find(func(part *expr.Node) bool {
		if part.Has(expr.Variable) {
			return false
		}
		n, err := evaluate.Rational(e.ctx, part)
		return err == nil && n.Cmp(big.NewRat(seen, 1)) >= 0
	}) != nil
}

// expand returns a generating function below x^known, or as far as it can be known. As the plain evaluator does,
// it turns to a root of x for eta(x) or cos(sqrt(x)), and tries again with more precision where powers cancel.
func (e *expander) expand(d *evaluate.Definition, known int64) (s power.Series) {
	const tries = 6
	roots, spare := []int64{1, 2, 24}, int64(3)
	for try := 1; ; try++ {
		before := s.Known
		err := e.attempt(func() { s = e.expandAt(d, roots[0], known+spare) })
		switch {
		case errors.Is(err, series.ErrFractional) && len(roots) > 1:
			roots = roots[1:]
		case errors.Is(err, power.ErrImprecise) && try < tries && e.ring.Obstacle == 0:
			spare = 4*spare + 16
		case err != nil:
			e.exact.Fail(evaluate.WithEtaHint(d.Series, err))
		case s.Known >= known || try > 1 && s.Known == before || try >= tries || e.ring.Obstacle != 0 && s.Known < known/2:
			return s.Truncate(known)
		default:
			spare += min(known-s.Known, known+256)
		}
	}
}

func (e *expander) expandAt(d *evaluate.Definition, root, precision int64) power.Series {
	e.d, e.root, e.ring.Precision = d, root, root*precision
	e.partials = map[*expr.Node]partial{}
	x := e.ring.X(root)
	x.Known = 1 << 48 // for any precision
	e.variables = append(e.variables, variable{name: d.Variable, number: root, series: &x})
	if !d.Series.Has(expr.Series) {
		s, ok := e.value(d.Series).Contract(root)
		if !ok {
			e.exact.Fail(series.ErrFractional)
		}
		return s
	}
	if root != 1 {
		e.unsupported("an equation with a root of the variable")
	}
	return e.solve(d.Beginning(e.exact, startLength), func(a power.Series) power.Series {
		e.own = &a
		return e.value(d.Series)
	})
}

// residue returns an exact number modulo M.
func (e *expander) residue(x exact.Number) uint64 {
	if !x.IsRational() {
		e.unsupported("a number that is no fraction")
	}
	return e.ring.Fraction(x.Num(), x.Denom())
}
