package formula

import (
	"context"
	"errors"
	"math"
	"math/big"
	"strings"
	"testing"

	"example.com/openchess.git/reports"
)

func writeTable(ctx context.Context, table Table) (string, error) {
	sheet, err := table.Sheet(ctx)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = sheet.Write(&out, reports.CSV)
	_, rows, _ := strings.Cut(out.String(), "\n")
	return sheet.Title + "\n" + rows, err
}

func TestTable(t *testing.T) {
	four, five := big.NewInt(4), big.NewInt(5)
	given := func(yield func(*big.Int, error) bool) { yield(big.NewInt(3), nil) }
	for want, table := range map[string]Table{
		"Positions of n pawns\n4,24,10,12,12\n5,120,34,50,70\n":  {From: four, To: five},
		"Positions of n pawns, modulo 9\n4,6,1,3,3\n5,3,7,5,7\n": {From: four, To: five, Modulus: 9},
		"Positions of n pawns\n4,24,10,21,3\n":                   {From: four, To: four, Open: given},
		"Positions of n pawns\n1,1,1,1,0\n":                      {From: big.NewInt(1), To: big.NewInt(1)},
	} {
		if got, err := writeTable(t.Context(), table); got != want || err != nil {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
	for name, table := range map[string]Table{
		"no range": {}, "no end": {From: four}, "from 0": {From: new(big.Int), To: four}, "backwards": {From: five, To: four},
		"too far": {From: big.NewInt(1e7), To: big.NewInt(1e7 + 1)}, "too few counts": {From: four, To: five, Open: given},
	} {
		if got, err := writeTable(t.Context(), table); err == nil {
			t.Errorf("%s: got %q", name, got)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := writeTable(cancelled, Table{From: four, To: five}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestTablePassesOnTheErrorOfItsOpenCounts(t *testing.T) {
	failure, one := errors.New("no count"), big.NewInt(1)
	failing := func(yield func(*big.Int, error) bool) { yield(nil, failure) }
	if _, err := writeTable(t.Context(), Table{From: one, To: one, Open: failing}); !errors.Is(err, failure) {
		t.Errorf("got %v, want %v", err, failure)
	}
}

func TestClosed(t *testing.T) {
	for n, want := range map[int64]string{0: "<nil>", 5: "5"} {
		row, err := Fast.Row(t.Context(), big.NewInt(n), 9)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := row.Closed(); got.String() != want || (err != nil) != (n == 0) {
			t.Errorf("n = %d: got %v, %v, want %s", n, got, err, want)
		}
	}
}

func TestDigits(t *testing.T) {
	for n, want := range map[float64]float64{0: 1, 10: 7, 100: 158, 1e6: 5_565_709} {
		if got := Digits(n); math.Floor(got) != want {
			t.Errorf("n = %v: got %v, want %v", n, got, want)
		}
	}
}
