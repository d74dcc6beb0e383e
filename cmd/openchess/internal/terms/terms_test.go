package terms

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"
)

// read gives each term as n:value, for a sequence that starts at n = 5.
func read(input string) (string, *Form, error) {
	var got []string
	options := Options{First: big.NewInt(5), Names: []string{"open"}, Form: &Form{Offset: big.NewInt(5)}}
	_, err := Read(iotest.OneByteReader(strings.NewReader(input)), options, func(term Term) error {
		got = append(got, fmt.Sprintf("%v:%v", term.N, term.Value))
		return nil
	})
	return strings.Join(got, " "), options.Form, err
}

func utf16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text) // all of UTF-8 fits
	return encoded
}

func TestEveryWayToSaveTheSameTerms(t *testing.T) {
	const clean = "5 70\n6 464\n7 3498\n"
	for _, input := range []string{
		clean, "5 70\r\n6 464\r\n7 3498", "5 70\r6 464\r7 3498\r", "\uFEFF" + clean,
		utf16(unicode.LittleEndian, clean), utf16(unicode.BigEndian, "# f\r\n5\t70\r\n6\t464\r\n7\t3498"),
		"# A1, 2, 3\n\n  5   70 # five\n\t\n#\n6\t464\n07 +3498\n\n", "5\u00a070\n6\u00a0464\n7\u00a03498", "5 70\n6 464\n7 3,498",
		"5: 70\n6: 464\n7: 3498", "f(5) = 70\nf(6)=464\na(7) = 3498.", "| n | f |\n|--:|--:|\n| 5 | 70 |\n| 6 | 464 |\n| 7 | 3498 |",

		"n,f(n)\n5,70\n6,464\n7,3498\n", "Project Euler 628,\n,\nN,Open positions\n5,70\n,\n6,464\n7,\"3,498\"\n",
		"\"n\",\"a(n)\"\n\"5\",\"70\"\n\"6\",\"464\"\n\"7\",\"3498\"", "sep=;\nn;a\n5;70\n6;464,00\n7;3.498",
		"5;70;\n6;464;\n7;3 498;",
		",5,70,,\n,6,464,,\n,7,3498.0,,", "5, 70\n6, 464\n7, 3498", "a(n),n\n70,5\n464,6\n3498,7", "5\t70\n6\t464\n7\t3,498",
		"2026 results of my program\n" + clean, "Caf\xe9\n" + clean, "(my terms)\n" + clean, "Counts (n, f(n))\n" + clean,
		"Table of n, a(n) for n = 1..100, 25 Dec 2026\n" + clean, "70, 464,\n3498",
		"Euler 628\n" + clean, "Table 1: 20 values\n" + clean, "Board size Count\n5,70\n6,464\n7,3498",
		"n,n!,open\n5,120,70\n6,720,464\n7,5040,3498", "5,70,\n6,464,\n7,3498,", "k,n,a(n)\n1,5,70\n2,6,464\n3,7,3498",
		"５ ７０\n６ ４６４\n７ ３４９８", "5 70 2026-12-29\n6 464 2026-12-29\n7 3498 2026-12-29", "5 70 # \"five\"\n6 464\n7 3498",
		"Trying n=5... 70\nTrying n=6... 464\nTrying n=7... 3498",
		"count=70 x=5\ncount=464 x=6\ncount=3498 x=7", "n,a(n),note\n5,70,\"see #2, below\"\n6,464,\n7,3498,",
		"70 ways for 5 pawns\n464 ways for 6 pawns\n3498 ways for 7 pawns", "For n = 5 to 7: [70, 464, 3498] in all",

		"70, 464, 3498", "70,464,3498", "70 464 3498\n", "[70, 464, 3498]", "{70,464,3498};", "(70; 464; 3498)", "70, 464, 3498, ...",
		"Title\n\"\"\na(n)\n70\n464\n3498",
		"70\n464\n3498", "f(n)\n\"70\"\n\"464\"\n\"3,498\"", "70\n464\n3,498", "70,\n464,\n3498", "[\n 70,\n 464,\n 3498\n]",
		"[70, 464,\n 3498]", "[  70  464\n 3498]", "f = [70, 464, 3498]", `["70", "464", "3498"]`, "70\t464\t3498", "70 , 464 , 3498.",
	} {
		if got, _, err := read(input); got != "5:70 6:464 7:3498" || err != nil {
			t.Errorf("%q: got %q, %v", input, got, err)
		}
	}
}

func TestSignsGapsAndLongTerms(t *testing.T) {
	long := strings.Repeat("12345", 20_000)
	if got, _, err := read("−1 −49\n10 -2\n3 " + long); got != "-1:-49 10:-2 3:"+long || err != nil {
		t.Errorf("got %.40s, %v", got, err)
	}
}

func TestATitleOrADateIsSkipped(t *testing.T) {
	for _, title := range []string{
		"Results", "Results, 2026", "Project Euler 628", "Written in 1899", "Table 1: open positions", "Enter n: 3", "seed: 7",
		"Counts for n = 5 to 7", "n = 5..7", "Open positions, 5 <= n <= 7", "Sizes 5-7:", "Terms mod 1,000,003", "By size",
		"2026-12-25", "25.12.2026", "12/25/2026 10:30", "25 December 2026", "Run 3, December 25, 2026", "First 3 terms",
		"Problem 628", "problem 628", "Catalan numbers, n >= 0", "Powers of 2", "8 queens problem", "Trees with at most 3 leaves",
	} {
		for _, terms := range []string{"5 70\n6 464\n7 3498", "70, 464, 3498", "70\n464\n3498", "n,a(n)\n5,70\n6,464\n7,3498"} {
			if got, _, err := read(title + "\n" + terms); got != "5:70 6:464 7:3498" || err != nil {
				t.Errorf("%q above %q: got %q, %v", title, terms, got, err)
			}
		}
	}
}

func TestAWordyFirstTermIsNoTitle(t *testing.T) {
	for _, first := range []string{
		"about 0", "About 12", "approx. 12", "roughly -3", "at least 12", "more than 12", "The first term is 12", "value 12",
		"starting with 1", "12 or so", "1 (by convention)", "about 12 ways", "etwa 12", "trivially 1",
	} {
		for _, bare := range []string{"70, 464, 3498", "70\n464\n3498"} {
			if got, _, err := read(first + "\n" + bare); err == nil || !strings.Contains(err.Error(), "line 1 may stand for terms") {
				t.Errorf("%q above %q: got %q, %v", first, bare, got, err)
			}
		}
		for _, others := range []string{"[70, 464, 3498]", "a(n)\n70\n464\n3498", "5 70\n6 464\n7 3498"} {
			if got, _, err := read(first + "\n" + others); got != "5:70 6:464 7:3498" || err != nil {
				t.Errorf("%q above %q: got %q, %v", first, others, got, err)
			}
		}
	}
}

// These are longer than what is looked at to choose the run, and than a piece of a line.
func TestLongInputs(t *testing.T) {
	const count = 3*maxFields + 7
	for _, form := range [][3]string{
		{"", "%[2]d ", ""}, {"", "%[2]d,", ""}, {"a = [", "%[2]d, ", "]"}, {"{", "%d: %d, ", "}"}, {"[\n", "(%d, %d),\n", "]"},
		{strings.Repeat("Run 1\n", 100), "%d %d\n", ""}, {"n,a(n)\n", "%d,%d\n", ""},
	} {
		input, want := form[0], ""
		for n := 5; n < count; n++ {
			input, want = input+fmt.Sprintf(form[1], n, 7*n), want+fmt.Sprintf(" %d:%d", n, 7*n)
		}
		if got, _, err := read(input + form[2]); got != want[1:] || err != nil {
			t.Errorf("%q: got %.40q, %v", form[1], got, err)
		}
	}
}

func TestTermsAsProgramsPrintThem(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/printed.txtar")
	if err != nil || len(archive.Files) == 0 {
		t.Fatalf("found no forms: %v", err)
	}
	for _, file := range archive.Files {
		printed := strings.ReplaceAll(string(file.Data), "ESC", "\x1b")
		for _, input := range []string{printed, "\uFEFF" + strings.ReplaceAll(printed, "\n", "\r\n")} {
			if got, _, err := read(input); got != "5:70 6:464 7:3498" || err != nil {
				t.Errorf("%s: got %q, %v, from %q", file.Name, got, err, input)
			}
		}
	}
}

func TestAnIndexIsAnyNumber(t *testing.T) {
	for _, index := range []string{
		"10^8", "10**8", "1e8", "100_000_000", "100,000,000", "10^{8}", "10⁸", "2 * 5*10^7", "10^8 + 0",
	} {
		for _, template := range []string{"f(%s) = 7", "n = %s: 7", "%s\t7", "n;a(n)\n%s;7"} {
			if got, _, err := read(fmt.Sprintf(template, index)); got != "100000000:7" || err != nil {
				t.Errorf(template+": got %q, %v", index, got, err)
			}
		}
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	for input, want := range map[string]string{
		"":                 "no terms",
		"# only\nn,a(n)\n": "no terms",
		"[]":               "no terms",
		"5\x00 \x007\x00":  "not text",
		"5 70\n6 46\\\n":   "line 2: a backslash continues",

		"5 70\n15 1.12714E+12": `line 2: "1.12714E+12" has been rounded`,
		"n;f\n15;1,12714E+12":  `line 2: "1,12714E+12" has been rounded`,
		"70, 1.1e12, 3":        "rounded",
		"5 7O\n6 464":          `line 1: "7O" is not a whole number`,
		"5 70\n6 46.4":         "line 2",
		"5,70\n7,3.498":        "line 2",
		"5 70\n6 .464":         "line 2",
		"5 70\n6 464/2":        "line 2",
		"5 70\n٦ ٤٦٤":          "line 2",
		"f(5) != 70":           "exactly",
		"f(4) = 12\nf(5) > 70": "line 2",
		"f(5) = 70!":           "exactly",
		"f(5) = 70 million":    "exactly",

		"5 70\n6,######":          "line 2",
		"5 70\n6":                 "line 2",
		"5 70\n6 464\n7 3498 1":   "line 3",
		"1 undefined\n2 0":        "line 1",
		"n,f\n5,#NUM!\n6,464":     `line 2: "#NUM!" is not`,
		"n,f\n#VALUE!,70\n6,464":  `line 2: "#VALUE!" is not`,
		"n,f\nabout 5,70\n6,464":  "line 2",
		"n,f\n5,\n6,464":          "line 2: a cell is empty",
		"n\n5\n6":                 "no whole number for its term",
		"NaN\n70\n464":            "line 1",
		"[null, 70, 464]":         "the list starts with",
		"None, 70, 464, 3498":     "the list starts with",
		"a(n)\nabout 70\n464":     "line 2",
		"n,a(n)\n5,\n6,":          "line 2: a cell is empty",
		"70\n464\nNaN":            "line 3",
		"70\n464\nand so on\n1":   "line 3 may stand for terms",
		"[70,\n 464,\n None]":     "line 3: the list ends with",
		"[70, 464, None, 1, 2]":   "None",
		"{5: 70, 6: 464, 7: nil}": "nil",
		"70, 464, 3498, ?":        "where a term should be",
		"[70, 464, 34":            "cut short",
		"[70, 464, ..., 3498, 1]": "...",
		"70,,464,3498":            "line 1",
		"70, 464, 3,498":          "may group digits or separate terms",
		"[1] 70 464\n[4] 3498":    "line 2",

		"f(1) = none\nf(2) = 0":             "may hold terms",
		"Problem 20: 5\n5 70":               "may hold terms",
		"Board 20 has 5 positions\n5 70":    "may hold terms",
		"For n = 20 I count 5 boards\n5 70": "may hold terms",
		"S 70\n6 464":                       "may hold terms",
		"Answer: 70\n464\n3498":             "may hold terms",
		"5 70\nAnswer: 464":                 "line 2",
		"5 70\n6 464\nWritten in 1899":      "line 3",
		"5 70\n6 464\nWritten in 1900":      "line 3",
		"70 ways for 5 pawns":               "--columns",
		"f(5) = f(6) = 70":                  "line 1",
		"f(5) = 70 or 71":                   "line 1",
		"f(20) = 1 and [70, 464, 3498]":     "line 1",
		"[70, 464, 3498]\nf(20) = 1":        "line 2",
		"5 70\n[70, 464, 3498]":             "line 1",
		"[70, 464, 3498]\n[70, 464, 3498]":  "not a list",
		"0 0 2\n12 70 464":                  "not a list",
		"n 5 6 7\na 70 464 3498 1":          "more terms than indices",
		"n 5 6 7 8\na 70 464 3498":          "n = 8 has no term",

		strings.Repeat(`{"x": `, 100):       "nested",
		`{"5": 70} 6`:                       "follows the JSON",
		`{"5": 70, "6 or 7": 464}`:          "6 or 7",
		`{"5": 70, "6": null}`:              `"null" is not`,
		"{\"5\": 70,\n \"6\": 464":          "line 2: the JSON is broken",
		`{"a": [70, 464], "b": [71]}`:       "a second list",
		`{"terms": [2, 12], "offset": 3}`:   "--offset 3",
		`[{"n": 5, "a": 70}, {"n": 6}]`:     "a cell is empty",
		"%S A000001 70,464\n%S A000002 1,2": "line 2: a second entry",
		"%S A000001 70,464\n\nf(9) = 1":     "line 3",
		"%S A000001 70,\n%U A000001 3498":   "no %T",
	} {
		if got, _, err := read(input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v, want %s", input, got, err, want)
		}
	}
}

func TestDeparturesFromTheStrictForm(t *testing.T) {
	for input, want := range map[string]string{
		"# credit\n5 0\n\n6 -4\n":            "",
		"\uFEFF5 70\n":                       "byte-order mark (BOM) line 1",
		utf16(unicode.BigEndian, "5 70\n"):   "UTF-16",
		"5 70\r\n6 1\r\n7 1\n8 1\r":          "not LF lines 1..2, 4",
		"5 70":                               "no final newline (LF) line 1",
		"5  70\n6\t1\n7 01\n8 -0\n9 1 \n \n": "one space between lines 1..6",
		"6 70\n7 1\n":                        "not the offset, 5 line 1",
		"5 70\n7 1\n8 1\n8 1\n":              "the one before lines 2, 4",
	} {
		_, reader, err := read(input)
		got := fmt.Sprint(reader.Departures)
		if err != nil || !strings.Contains(got, want) || len(reader.Departures) != min(1, len(want)) {
			t.Errorf("%q: got %s, %v, want %s", input, got, err, want)
		}
	}
}

func TestTheFormAlone(t *testing.T) {
	advised := strings.Repeat("1", AdvisedDigits)
	var form Form
	err := form.Check(strings.NewReader("1 -" + advised + "\n2 1" + advised + "\n3 2" + advised + "\n"))
	if err != nil || form.FirstLong != 2 || len(form.Departures) > 0 {
		t.Errorf("with long terms: got line %d, %v and %v", form.FirstLong, form.Departures, err)
	}
	if err := form.Check(iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("with a broken input: got %v", err)
	}
	if _, form, _ := read(`{"5": 70}`); !strings.Contains(fmt.Sprint(form.Departures), "the file is JSON") {
		t.Errorf("with JSON: got %v", form.Departures)
	}
}

// Whatever is read must come back the same from a strict b-file of it.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{"5 70\n6 464", "{5: 70, 6: 464}", `{"n": [5], "a": [70]}`, "<tr><td>5<td>70", "[1] 1 2\n[3] 4",
		"ll1 1l4\n[", "n;a\n\"7\";3.498\r\n", "[0, 0,\n2]", "f(3) = 2", "\xff\xfe5\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		first, _, err := read(input)
		if err != nil {
			return
		}
		if again, _, err := read(strings.NewReplacer(":", " ", " ", "\n").Replace(first)); again != first || err != nil {
			t.Errorf("%q is %s, which reads back as %s, %v", input, first, again, err)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for name, template := range map[string]string{"b-file": "%d %d\n", "function": "f(%d) = %d\n", "words": "n=%d: %d ways\n"} {
		var input strings.Builder
		for n := range 100_000 {
			fmt.Fprintf(&input, template, n, n*7919%1_000_003)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := Read(strings.NewReader(input.String()), Options{First: new(big.Int)}, func(Term) error { return nil })
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
