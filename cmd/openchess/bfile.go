package main

import (
	"fmt"
	"path/filepath"
	"strings"
)

// oeisNumber returns "A003422" for a file that is named as the OEIS names that entry's b-file,
// b003422.txt. For any other it returns "".
func oeisNumber(path string) string {
	name := strings.ToLower(filepath.Base(path))
	if isBFile, _ := filepath.Match("b[0-9][0-9][0-9][0-9][0-9][0-9].txt", name); !isBFile { // the pattern is valid
		return ""
	}
	return "A" + strings.TrimSuffix(name[1:], ".txt")
}

// errUnknownBFile is the error for a file that is named as the b-file of a sequence that is not in the catalog. Its
// name says that it does not hold the default sequence.
func errUnknownBFile(oeis string) error {
	return fmt.Errorf("the file is named as the b-file of %s, which is not in the catalog; "+
		"say which sequence it is with --seq or --formula", oeis)
}
