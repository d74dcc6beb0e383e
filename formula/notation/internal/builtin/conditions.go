package builtin

import "example.com/openchess.git/formula/notation/internal/exact"

// IsEqual returns [x = y].
func IsEqual(m *Machine, x, y exact.Number) exact.Number { return Truth(m.Equal(x, y)) }

// IsLess returns [x < y].
func IsLess(m *Machine, x, y exact.Number) exact.Number { return Truth(m.Cmp(x, y) < 0) }

// IsAtMost returns [x <= y].
func IsAtMost(m *Machine, x, y exact.Number) exact.Number { return Truth(m.Cmp(x, y) <= 0) }

// IsGreater returns [x > y].
func IsGreater(m *Machine, x, y exact.Number) exact.Number { return IsLess(m, y, x) }

// IsAtLeast returns [x >= y].
func IsAtLeast(m *Machine, x, y exact.Number) exact.Number { return IsAtMost(m, y, x) }

// Divides returns whether y is a whole multiple of x.
func Divides(m *Machine, x, y exact.Number) exact.Number {
	return Truth(y.IsZero() || !x.IsZero() && m.Mod(y, x).IsZero())
}

// Not returns [x = 0].
func Not(m *Machine, x exact.Number) exact.Number { return IsEqual(m, x, exact.Number{}) }

// And computes its second argument only if the first is true.
func And(m *Machine, args Arguments) Value {
	return number(Truth(Not(m, args.Number(0)).IsZero() && Not(m, args.Number(1)).IsZero()))
}

// Or stops at the first argument that is true.
func Or(m *Machine, args Arguments) Value {
	for i := range args.Len() {
		if Not(m, args.Number(i)).IsZero() {
			return number(Truth(true))
		}
	}
	return Value{}
}

// Between returns whether the first argument lies from the second to the third.
func Between(m *Machine, args Arguments) Value {
	x := args.Number(0)
	return number(Truth(m.Cmp(x, args.Number(1)) >= 0 && (args.IsInfinite(2) || m.Cmp(x, args.Number(2)) <= 0)))
}

// Choice returns the k-th of the arguments after k, which repeat.
func Choice(m *Machine, args Arguments) Value {
	k := m.Natural(args.Number(0), 1, "a periodic sequence")
	return args.Value(1 + int((k-1)%int64(args.Len()-1)))
}
