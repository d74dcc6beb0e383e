package usercode

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/proof/domain"
)

// An object of any family is a value of a built-in kind, or else a [driver.Object].

// lineFor writes an object as the source reads it.
func (s Source) lineFor(object any) (string, error) {
	switch o := object.(type) {
	case int:
		return strconv.Itoa(o), nil
	case []int:
		return listLine(o), nil
	case [][]int:
		return listLine(slices.Concat(o...)), nil
	}
	switch o := object.(driver.Object); {
	case s.IsPython():
		return o.Pickle, nil
	case o.JSON == "":
		return "", errors.New("it is a program, and JSON cannot hold this object")
	default:
		return o.JSON, nil
	}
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

// onObjects returns a batch that writes each object as a line for the rule, and gets the answers from ask.
func onObjects[V any](r *Rule, ask batch[string, string]) batch[V, string] {
	return func(ctx context.Context, objects []V) ([]string, error) {
		lines, obstacle := convert(objects, nil, func(object V) (string, error) { return r.lineFor(object) })
		answers, err := ask(ctx, lines)
		return answers, cmp.Or(err, obstacle)
	}
}

// asPython prints an object as Python does.
func asPython(object any) string {
	if o, ok := object.(driver.Object); ok {
		return o.Shown
	}
	return strings.ReplaceAll(fmt.Sprint(object), " ", ", ")
}

// KindNames are the names of the built-in kinds.
var KindNames = []string{"permutations", "words", "grids", "integers"}

// Kind returns the family of all objects of a built-in kind, or nil if there is none of that name.
func (w *Workspace) Kind(name string, letters int) *Family {
	const longestList, widestGrid = 2000, 200 // that are sampled, for the sake of memory
	spec := driver.Family{Kind: name, Letters: letters}
	switch name {
	case "permutations":
		return whole(w, domain.Permutations(), spec, driver.List, longestList)
	case "words":
		return whole(w, domain.Words(letters), spec, driver.List, longestList)
	case "grids":
		return whole(w, domain.Grids(letters), spec, driver.Rows, widestGrid)
	case "integers":
		return whole(w, domain.Integers(), spec, driver.Number, math.MaxInt)
	default:
		return nil
	}
}

// A kind has what depends on the type of a built-in kind's objects.
type kind struct {
	count     func(n int) uint64
	unmarshal func(json.RawMessage) (any, error)
	decoded   func(decode *Rule) domain.Family[any]
}

func whole[V any](w *Workspace, k domain.Kind[V], spec driver.Family, argument driver.Argument, largest int) *Family {
	listable := math.MaxInt - 1 // so that a loop up to it ends
	if k.Count(math.MaxInt) == 0 {
		for listable = 1; k.Count(listable+1) != 0; {
			listable++
		}
	}
	unmarshal := func(data json.RawMessage) (any, error) {
		var object V
		err := json.Unmarshal(data, &object)
		return object, err
	}
	decoded := func(decode *Rule) domain.Family[any] {
		return domain.DecodedBy(k, decode.Name, reading(onObjects[V](decode, decode.Program.Ask), unlessNone))
	}
	return &Family{
		Family: k.AnyFamily(), Call: driver.Call{Argument: argument}, MostListed: listable, MostSampled: largest,
		space: w, spec: spec, kind: &kind{k.Count, unmarshal, decoded},
	}
}

// unlessNone reads an object, or nil for None.
func unlessNone(answer string) (*any, error) {
	o, err := object(answer)
	if o.IsNone {
		return nil, err
	}
	return new(any(o)), err
}
