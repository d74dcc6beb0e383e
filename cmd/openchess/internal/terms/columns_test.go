package terms

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
)

func readColumns(input, columns string) (string, error) {
	var got []string
	options := Options{First: big.NewInt(5), Columns: strings.Split(columns, ",")}
	_, err := Read(strings.NewReader(input), options, func(term Term) error {
		got = append(got, fmt.Sprintf("%v:%v", term.N, term.Value))
		return nil
	})
	return strings.Join(got, " "), err
}

func TestADoubtfulColumnIsLeftToTheUser(t *testing.T) {
	for input, columns := range map[string]string{
		"n got want\n5 70 71\n6 464 464":                                      "n,got",
		"n mine count\n5 70 70\n6 464 464\n7 1 2\n":                           "n,mine",
		"n;GOT;want\n5;70;70\n6;464;464":                                      "N,got",
		"want,got,size\n1,70,5\n1,464,6":                                      "size,2",
		"note,n,x,y\nslow,5,70,1\n,6,464,1":                                   "2,3",
		"pawns ways calls\n5 70 1\n6 464 2":                                   "pawns,ways",
		"5 120 70\n6 720 464":                                                 "1,3",
		"0,5,70\n1,6,464":                                                     "2,3",
		"70 0 1\n464 0 1":                                                     "1",
		"[(5, 120, 70), (6, 720, 464)]":                                       "1,3",
		"n=5 got=70 want=1\nn=6 got=464 want=1":                               "n,got",
		"n=5: got 70, expected 1\nn=6: got 464, expected 1":                   "n,2",
		`[{"n": 5, "x": 70, "y": 1}, {"y": 1, "x": 464, "n": 6}]`:             "n,x",
		`{"rows": [[5, 1, 70], [6, 1, 464]]}`:                                 "1,3",
		"<table><tr><th>n<th>x<th>y<tr><td>5<td>70<td>1<tr><td>6<td>464<td>1": "n,x",
	} {
		if got, _, err := read(input); err == nil || !strings.Contains(err.Error(), "--columns") {
			t.Errorf("%q: got %q, %v, want a refusal that names --columns", input, got, err)
		}
		if got, err := readColumns(input, columns); !strings.HasPrefix(got, "5:70 6:464") || err != nil {
			t.Errorf("%q with %s: got %q, %v", input, columns, got, err)
		}
	}
}

func TestASecondIndexIsNeverDropped(t *testing.T) {
	byRows, byColumns := "n,k,a(n)\n", "n,k,a(n)\n"
	for i := range 200 {
		byRows += fmt.Sprintf("%d,%d,1\n", min(i, 198), i/199)
		byColumns += fmt.Sprintf("%d,%d,1\n", i%100, i/100)
	}
	for _, input := range []string{"n,k,a(n)\n4,0,12\n4,1,12\n5,0,70", "n=4 k=0 count=1\nn=4 k=1 count=1", byRows, byColumns} {
		if _, _, err := read(input); err == nil || !strings.Contains(err.Error(), "comes again") {
			t.Errorf("%.40q: got %v", input, err)
		}
		if _, err := readColumns(input, "n,3"); err != nil {
			t.Errorf("%.40q with --columns: got %v", input, err)
		}
	}
}

func TestColumnsThatAreNotThere(t *testing.T) {
	for input, columns := range map[string]string{
		"n got want\n5 70 70": "n,mine", "5 70\n6 464": "1,3", "5 70": "0,1", "5,70": "2,2", "[70, 464]": "1,2", `{"5": 70}`: "1,2",
	} {
		if got, err := readColumns(input, columns); err == nil || !strings.Contains(err.Error(), "--columns") {
			t.Errorf("%q with %s: got %q, %v", input, columns, got, err)
		}
	}
}

func TestTheAccountSaysHowTheInputWasRead(t *testing.T) {
	for input, want := range map[string]string{
		"70, 464, 3498":                   "a bare list from n = 5",
		"My terms\n5 70\n6 464":           "an index and a term on each line. Skipped as text: line 1.",
		"[(5, 70), (6, 464)]":             "pairs of an index and a term",
		"a(n),n\n70,5":                    `the index in the column "n" and the term in the column "a(n)"`,
		`{"runs": 3, "terms": [70, 464]}`: `Skipped fields: "runs"`,
	} {
		account, err := Read(strings.NewReader(input), Options{First: big.NewInt(5)}, func(Term) error { return nil })
		if !strings.Contains(account.String(), want) || err != nil {
			t.Errorf("%q: got %q, %v, want %q", input, account, err, want)
		}
	}
}

func TestATableOfOursStatesItsModulus(t *testing.T) {
	for input, want := range map[string]uint64{
		"a(n) = 2*a(n-1), a(0) = 1, modulo 7\n\nn  a(n)\n───────\n0     1\n1     2": 7,
		"# Powers, modulo 7\n\n| n | a(n) |\n|--|--|\n| 0 | 1 |":                    7,
		"<html><h1>2^n + 0, modulo 7</h1><table><tr><td>0<td>1</table>":             7,
		`{"schema": 1, "modulus": "7", "rows": [{"n": "0", "term": "1"}]}`:          7,
		`{"schema": 1, "modulus": null, "rows": [{"n": "0", "term": "1"}]}`:         0,
		"0 1\n# the next run is, modulo 7":                                          0,
	} {
		account, err := Read(strings.NewReader(input), Options{First: new(big.Int)}, func(Term) error { return nil })
		if account.Modulus != want || err != nil {
			t.Errorf("%q: got %d, %v", input, account.Modulus, err)
		}
	}
}
