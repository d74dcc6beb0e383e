package main

import (
	"strings"
	"testing"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"100000000":           {"10^8", "10**8", "1e8", "1E+08", "100_000_000", "10⁸", " 10 ^ 8\n", "0.1e9", "+1_0000_0000", "1×10^8"},
		"1008691207":          {"1,008,691,207", "1 008 691 207", "1\u2009008\u00a0691\u202f207", "1'008'691'207"},
		"2305843009213693951": {"2^61-1", "2**61 − 1", "(2^61)-1"},
		"1000000007":          {"1e9+7", "10^9 + 7"},
		"20000000":            {"2*10^7", "2e7"},
		"512":                 {"2^3^2"},
		"10":                  {"010", "100e-1", "100e−1", "20-5-5", "2*(3+2)"},
		"-4":                  {"-2^2"},
		"1":                   {"1^9^9", "0^0"},
	} {
		for _, text := range texts {
			if got, err := parseNumber(text); err != nil || got.String() != want {
				t.Errorf("%q: got %v, %v, want %s", text, got, err, want)
			}
		}
	}
}

func TestABadNumberIsRefusedWithTheCause(t *testing.T) {
	for cause, texts := range map[string][]string{
		"ends too soon":   {"", "2^", "(1", "1+"},
		"out of place":    {"abc", "0x10", "1e", "5!", "1)", "2^-1", "1,", "１"},
		"decimal point":   {"1.5", "1.000", "1."},
		"groups of three": {"1,5", "1,0000", "1234,567", "1,000 000", "0,500", "1 0"},
		"not a whole":     {"1e-1", "1.55e1", "2^(0-1)"},
		"million digits":  {"9^9^9", "1e9999999", "10^999999*10^999999", "1e" + strings.Repeat("9", 400), strings.Repeat("9", 2e6)},
		"nested":          {strings.Repeat("(", 1e5)},
	} {
		for _, text := range texts {
			if got, err := parseNumber(text); err == nil || !strings.Contains(err.Error(), cause) || len(err.Error()) > 200 {
				t.Errorf("%.20q: got %v, %.300v, want %s", text, got, err, cause)
			}
		}
	}
}

func TestAMillionDigitsAreRead(t *testing.T) {
	nines, err := parseNumber(strings.Repeat("9", 1_000_000))
	if power, powerErr := parseNumber("10^10^6 - 1"); err != nil || powerErr != nil || nines.Cmp(power) != 0 {
		t.Errorf("they differ, or %v, or %v", err, powerErr)
	}
}

func FuzzNumber(f *testing.F) {
	for _, seed := range []string{"2^61-1", "1,000.5e3*(2+3)", "10⁸"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, err := parseNumber(text)
		if err != nil || value.BitLen() > 10_000 {
			return
		}
		if again, err := parseNumber(value.String()); err != nil || again.Cmp(value) != 0 {
			t.Errorf("%q is %v, which reads back as %v, %v", text, value, again, err)
		}
	})
}
