package problemfile

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/proof/domain"
)

const (
	usualLetters, mostLetters = 2, 1000

	// These bound the sizes of sampled objects, for the sake of memory.
	longestList, widestGrid = 2000, 200
)

var kindNames = []string{"permutations", "words", "grids", "integers"}

// builtIn is a [kind], with its type of value hidden.
type builtIn interface {
	Name() string
	argument() driver.Argument
	limits() limits

	whole(f *File) family
	decoded(name string, decode questioning[*driver.Object]) domain.Family[driver.Object]
}

// A kind is a built-in kind of object, with the way to write one as a line for a user's rule.
type kind[V any] struct {
	domain.Kind[V]
	spec    driver.Family
	largest int // the greatest size that can be sampled
	line    func(V) string
}

// readKind returns nil if the field, which names a kind, is nil.
func readKind(field, lettersField *node) (builtIn, error) {
	name, err := field.stringOr("")
	if err != nil {
		return nil, err
	}
	letters, err := lettersField.integerOr(usualLetters, 2, mostLetters)
	if err != nil {
		return nil, err
	}
	var found builtIn
	spec := driver.Family{Kind: strings.ToLower(name), Letters: letters, Argument: driver.List}
	switch spec.Kind {
	case "words":
		return kind[[]int]{domain.Words(letters), spec, longestList, listLine}, nil
	case "grids":
		spec.Argument = driver.Rows
		return kind[[][]int]{domain.Grids(letters), spec, widestGrid, gridLine}, nil
	case "permutations":
		found = kind[[]int]{domain.Permutations(), spec, longestList, listLine}
	case "integers":
		spec.Argument = driver.Number
		found = kind[int]{domain.Integers(), spec, math.MaxInt, strconv.Itoa}
	case "":
	default:
		return nil, field.errorf("unknown %s %s; did you mean %q? The kinds are %s, and a [families.NAME] above can define any other",
			field.key, text.Quote(name), nearest(name, kindNames), strings.Join(kindNames, ", "))
	}
	if lettersField != nil {
		return nil, lettersField.errorf("only words and grids have letters")
	}
	return found, nil
}

func listLine(numbers []int) string {
	line := make([]byte, 0, 3*len(numbers))
	for i, n := range numbers {
		if i > 0 {
			line = append(line, ' ')
		}
		line = strconv.AppendInt(line, int64(n), 10)
	}
	return string(line)
}

func gridLine(grid [][]int) string { return listLine(slices.Concat(grid...)) }

// asPython prints numbers, and lists of them, as Python does.
func asPython[V any](object V) string { return strings.ReplaceAll(fmt.Sprint(object), " ", ", ") }

func (k kind[V]) argument() driver.Argument { return k.spec.Argument }
func (k kind[V]) limits() limits            { return limits{largestListable(k.Kind), k.largest} }

func (k kind[V]) whole(f *File) family {
	return &typedFamily[V]{
		Family: k.Family(), file: f, size: k.Count,
		own:  traits{spec: k.spec, call: driver.Call{Argument: k.spec.Argument}, most: k.limits()},
		line: func(object V, _ bool) (string, error) { return k.line(object), nil },
	}
}

func (k kind[V]) decoded(name string, decode questioning[*driver.Object]) domain.Family[driver.Object] {
	return domain.DecodedBy(k.Kind, name, func(ctx context.Context, drawn []V) ([]*driver.Object, error) {
		lines := make([]string, len(drawn))
		for i, object := range drawn {
			lines[i] = k.line(object)
		}
		return decode(ctx, lines)
	})
}
