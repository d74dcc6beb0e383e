package terms

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A heading is what an input says of the columns of its table.
type heading struct {
	names     []string // "" for a column that has none
	hasHeader bool     // then a column without a name is empty, or numbers the rows
	isInOrder bool     // whether the first of two columns may be taken for the index
	pairs     string   // completes "Read as ..." for those two
}

// columns say which cells of a row are read.
type columns struct {
	index, term int   // the index is -1 in a list
	others      []int // those with whole numbers that are passed over
}

// pick chooses the columns from their names and the first rows. It never guesses between two.
func (h heading) pick(sample [][]string, options Options) (columns, error) {
	if len(options.Columns) > 0 {
		return h.chosen(options.Columns)
	}
	all, whole := h.candidates(sample)
	indices := best(all, func(column int) int { return indexRank(h.names[column]) })
	terms := best(all, func(column int) int { return termRank(h.names[column], options.Names) })
	if indices == nil {
		indices = without(whole, terms)
		if isFirstOfTwo := len(whole) == 2 && h.isInOrder && slices.Contains(indices, whole[0]); isFirstOfTwo {
			indices = whole[:1]
		} else {
			indices = slices.DeleteFunc(indices, func(column int) bool { return !risesEvenly(sample, column) })
		}
	}
	if terms == nil {
		terms = without(whole, indices)
	} else if termRank(h.names[terms[0]], options.Names) > 0 {
		terms = append(terms, h.rivals(sample, terms[0], without(whole, indices, terms))...)
	}
	switch {
	case len(all) == 1 && !isIndexName(h.names[all[0]]):
		return columns{index: -1, term: all[0]}, nil
	case len(indices) == 0 || len(indices) > 1 && (!isIndexName(h.names[indices[0]]) || !areEqual(sample, indices)):
		return columns{}, errors.New("this is not a list, and no one column is plainly the index; " +
			"say where the index and the term are, as in --columns 1,2, or put a list in brackets")
	case len(terms) == 0:
		return columns{}, errors.New("there is an index, but no whole number for its term")
	case len(terms) > 1:
		return columns{}, fmt.Errorf("both %s and %s could hold the terms; choose one, as in --columns %s,%s",
			h.describe(terms[0]), h.describe(terms[1]), h.flag(indices[0]), h.flag(terms[0]))
	}
	return columns{index: indices[0], term: terms[0], others: without(whole, indices, terms)}, nil
}

// rivals returns the columns that could hold the terms although another is named for them: one that mostly agrees with
// it, as a second program's would, and a last one that has no name, as in "f(5) = 70 or 71".
func (h heading) rivals(sample [][]string, term int, others []int) []int {
	return slices.DeleteFunc(others, func(column int) bool {
		same := count(sample, func(cells []string) bool { return cells[column] == cells[term] })
		return (2*same <= len(sample) || len(sample) < 3) && (column+1 < len(h.names) || h.names[column] != "")
	})
}

func count[T any](items []T, is func(T) bool) (found int) {
	for _, item := range items {
		if is(item) {
			found++
		}
	}
	return found
}

var timing = text.Pattern(`time|elapsed|^(?:t|s|ms|secs?|seconds)$`)

// candidates returns the columns that may be read, and those of them that are mostly whole numbers and no timings.
// Where there are only two, both count as such, so that a faulty term is reported as one.
func (h heading) candidates(sample [][]string) (all, whole []int) {
	for column, name := range h.names {
		if name == "" && h.hasHeader {
			continue
		}
		wholes := count(sample, func(cells []string) bool { return isWhole(cells[column]) })
		if all = append(all, column); 2*wholes >= len(sample) && !timing().MatchString(plainName(name)) {
			whole = append(whole, column)
		}
	}
	if len(all) <= 2 {
		return all, all
	}
	return all, whole
}

// chosen finds the columns that the user gave, by their names or their positions.
func (h heading) chosen(given []string) (columns, error) {
	found := []int{-1}
	for _, name := range given {
		column := indexOfName(h.names, name)
		if position, err := strconv.Atoi(name); err == nil && column < 0 && position <= len(h.names) {
			column = position - 1
		}
		if column < 0 {
			flags := make([]string, len(h.names))
			for i := range flags {
				flags[i] = h.flag(i)
			}
			return columns{}, fmt.Errorf("--columns: there is no column %q, only %s", name, quote(strings.Join(flags, ", ")))
		}
		found = append(found, column)
	}
	c := columns{index: found[len(found)-2], term: found[len(found)-1]}
	if c.index == c.term {
		return c, errors.New("--columns gives one column for both the index and the term")
	}
	return c, nil
}

// best returns the columns of the least rank that is not negative.
func best(all []int, rank func(column int) int) (found []int) {
	for _, column := range all {
		switch r := rank(column); {
		case r < 0:
		case found == nil || r < rank(found[0]):
			found = []int{column}
		case r == rank(found[0]):
			found = append(found, column)
		}
	}
	return found
}

func without(all []int, some ...[]int) []int {
	taken := slices.Concat(some...)
	return slices.DeleteFunc(slices.Clone(all), func(column int) bool { return slices.Contains(taken, column) })
}

func areEqual(sample [][]string, columns []int) bool {
	return !slices.ContainsFunc(sample, func(cells []string) bool {
		return slices.ContainsFunc(columns, func(column int) bool { return cells[column] != cells[columns[0]] })
	})
}

// risesEvenly reports whether a column rises in equal steps over the first rows. With only two, the step must be 1.
func risesEvenly(sample [][]string, column int) bool {
	step := big.NewInt(1)
	rows := sample[:min(4, len(sample))]
	for i := 1; i < len(rows); i++ {
		before, errBefore := parseIndex(rows[i-1][column])
		n, err := parseIndex(rows[i][column])
		if cmp.Or(errBefore, err) != nil {
			return false
		}
		if n.Sub(n, before); i == 1 && len(rows) > 2 {
			step = n
		}
		if n.Sign() <= 0 || n.Cmp(step) != 0 {
			return false
		}
	}
	return len(rows) > 1
}

// layout returns the words that complete "Read as ...", for a table with indices.
func (h heading) layout(c columns) string {
	if width := len(compact(h.names)); c.index < c.term && (len(h.names) == 2 || h.hasHeader && width == 2) {
		return h.pairs
	}
	return fmt.Sprintf("a table, with the index in %s and the term in %s", h.describe(c.index), h.describe(c.term))
}

func (h heading) describe(column int) string {
	if h.names[column] == "" {
		return fmt.Sprintf("column %d", column+1)
	}
	return "the column " + quote(h.names[column])
}

// flag returns how to give a column to --columns.
func (h heading) flag(column int) string {
	if name := h.names[column]; name != "" && lastWord(name) == name && indexOfName(h.names, name) == column {
		return name
	}
	return strconv.Itoa(column + 1)
}

func plainName(name string) string {
	name = strings.ToLower(strings.Trim(name, spaces+markup))
	if name == "!n" { // as our own tables label it
		return "left_factorial"
	}
	return name
}

func indexOfName(names []string, wanted string) int {
	return slices.IndexFunc(names, func(name string) bool { return name != "" && plainName(name) == plainName(wanted) })
}

// indexRank says how surely a name is that of the index: 0 is the surest, and -1 not at all.
func indexRank(name string) int {
	return slices.Index([]string{"n", "size", "index", "k", "i"}, plainName(name))
}

func isIndexName(name string) bool { return indexRank(name) >= 0 }

var (
	sureTerm   = text.Pattern(`^(?:[af]\(n\)|term)$`)
	likelyTerm = text.Pattern(`^(?:[af](?:\([kin]\)|\[[kin]\]|_?\{?[kin]\}?)?(?: ?\(?mod .*)?|[af]\(n\) .*|` +
		`terms|counts?|values?|results?|answer|residue|ways|solutions|open)$`)
)

// termRank is like indexRank, for the term. The names of the sequence itself are the surest.
func termRank(name string, own []string) int {
	return slices.Index([]bool{
		indexOfName(own, name) >= 0, sureTerm().MatchString(plainName(name)), likelyTerm().MatchString(plainName(name)),
	}, true)
}
