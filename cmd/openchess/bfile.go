package main

import (
	"fmt"

	"example.com/openchess.git/cmd/openchess/internal/entry"
)

func oeisNumber(path string) string { return entry.OfBFile(path) }

// errUnknownBFile is the error for a file that is named as the b-file of a sequence that is not in the catalog. Its
// name says that it does not hold the default sequence.
func errUnknownBFile(oeis string) error {
	return fmt.Errorf("the file is named as the b-file of %s, which is not in the catalog; "+
		"say which sequence it is with --seq or --formula", oeis)
}
