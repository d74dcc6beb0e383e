package evaluate

import (
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// valueAt returns a function at fractions, or "?" if that is no fraction.
func valueAt(t *testing.T, function expr.Function, args ...string) string {
	e := New(&expr.Line{}, exact.NewMeter(t.Context(), MaxWork, MaxDigits))
	call := function.Of(0)
	for _, arg := range args {
		x, _ := new(big.Rat).SetString(arg)
		e.variables = append(e.variables, binding{arg, number(exact.FromRat(x))})
		call.Args = append(call.Args, expr.Named(expr.Variable, 0, arg))
	}
	var value exact.Number
	if e.Run("", Value{}, func() { value = e.Number(call) }) != nil || !value.IsRational() {
		return "?"
	}
	return value.String()
}

// departs reports whether the manual departs from PARI at these arguments.
func departs(function expr.Function, args []string) bool {
	isFraction := strings.Contains(args[len(args)-1], "/")
	switch function {
	case expr.Totient: // PARI has 2 at 0
		return args[0] == "0"
	case expr.Stirling1, expr.Stirling2: // 0 left of the triangle, so that a sum may run past it
		return strings.HasPrefix(args[1], "-") && !isFraction
	case expr.LCM: // never negative
		return isFraction && args[0] != args[1]
	case expr.Binomial: // binomial(x, k) = binomial(x, x-k)
		return isFraction
	default:
		return false
	}
}

func TestEachFunctionHasPARIsValues(t *testing.T) {
	data, err := os.ReadFile("testdata/pari.txt")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]string{}
	for row := range strings.Lines(string(data)) {
		name, values, _ := strings.Cut(row, " | ")
		rows[name] = strings.Fields(values)
	}
	for function := range expr.Functions() {
		row, recorded := function.Row(), rows[function.String()]
		if recorded == nil && (row.Unary != nil || row.Binary != nil) {
			t.Errorf("%s has no recorded values", function)
		}
		for i, want := range recorded {
			args := []string{rows["u"][i%len(rows["u"])]}
			if grid := rows["u v"]; len(recorded) > len(rows["u"]) {
				args = []string{grid[i/len(grid)], grid[i%len(grid)]}
			}
			got := valueAt(t, function, args...)
			if got != want && !departs(function, args) {
				t.Errorf("%s%s is %s, and in PARI %s", function, args, got, want)
			}
			hasWholeArguments := !slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, "/") })
			if strings.Contains(got, "/") && (row.Yields >= expr.Integers || row.Yields == expr.Closed && hasWholeArguments) {
				t.Errorf("%s%s is %s, against its row", function, args, got)
			}
		}
	}
}

func TestStirlingNumbersNearTheDiagonal(t *testing.T) {
	for _, row := range [][2]string{
		{"Stirling2(2^n, 2^n-1)", "binomial(2^n, 2)"},
		{"Stirling2(1000n, 1000n-2)", "binomial(1000n, 3)*(3000n-5)/4"},
		{"Stirling1(1000n, 1000n-3)", "-binomial(1000n, 2)*binomial(1000n, 4)"},
	} {
		if got, want := listed(t, define(t, row[0]), 1, 39), listed(t, define(t, row[1]), 1, 39); got != want {
			t.Errorf("%s\n\tgives %s\n\twant  %s", row[0], got, want)
		}
	}
}
