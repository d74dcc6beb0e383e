package problemfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agext/levenshtein"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/cmd/openchess/internal/tomltree"
)

// A node is a value in the file. Its Failf ends the reading, so the functions that read return no errors.
type node = tomltree.Node

// topKeys are the keys that stand under no heading.
var topKeys = []string{"title", "objects", "letters", "timeout"}

// checkKeys refuses a table that has any other keys.
func checkKeys(table *node, known ...string) {
	for _, field := range table.Table() {
		switch key := field.Key; {
		case slices.Contains(known, key):
		case slices.Contains(topKeys, key):
			field.Failf("the key %s belongs at the top of the file, above the first [heading]", key)
		case strings.EqualFold(key, "mod") || key == "modulus":
			field.Failf(`the key %s has no place here; if a sequence's term gives residues, write modulus = "10^9+7" beside it`, key)
		default:
			field.Failf("unknown key %s; did you mean %q? The keys here are %s",
				text.Quote(key), nearest(key, known), strings.Join(known, ", "))
		}
	}
}

func nearest(word string, known []string) string {
	distance := func(other string) int {
		return levenshtein.Distance(strings.ToLower(word), strings.ToLower(other), nil)
	}
	return slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
}

// readName returns the name that a required key of the entry holds.
func readName(entry *node, key string) string {
	field := entry.Field(key)
	if field == nil {
		entry.Failf("this entry of %s needs the key %s", entry.Key, key)
	}
	return checkName(field, field.StringOr(""))
}

// checkName returns the name. It may have only letters, digits, - and _, so that it is easy to give on a command line.
func checkName(at *node, name string) string {
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	if name == "" || strings.ContainsFunc(name, isOdd) {
		at.Failf("the name %s may have only letters, digits, - and _", text.Quote(name))
	}
	return name
}

func keysOf(table *node) (keys []string) {
	for _, field := range table.Table() {
		keys = append(keys, field.Key)
	}
	return keys
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// inProse lists two names or more, as in "a, b and c".
func inProse(names []string) string {
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
