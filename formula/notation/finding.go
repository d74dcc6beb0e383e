package notation

import (
	"errors"
	"fmt"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// A Verdict says whether a line is true of the given terms.
type Verdict int

// The verdicts. A line holds only if all of it was understood and tested.
const (
	NotChecked Verdict = iota
	Holds
	Refuted
)

func (v Verdict) String() string { return [...]string{"not checked", "holds", "refuted"}[v] }

// A Cause says why a line was not checked. It is 0 for a line that was.
type Cause int

// With the first two causes, the line could not be read. With the others, it could not be tested.
const (
	Unreadable  Cause = iota + 1 // it is not wholly understood
	OtherEntry                   // it leans on another entry of the OEIS
	NoTerms                      // a formula in it speaks of none of the given terms
	Undecided                    // somewhere it has no value, or none that can be computed exactly
	TooMuchWork                  // it passes a limit
)

// A Finding is the result of [Check].
type Finding struct {
	Verdict Verdict
	Tested  int      // at how many indices
	Failure *Failure // if the line is refuted
	Cause   Cause    // if it is not checked

	// Reason says in a phrase why the line is not checked. If it holds, it is a remark, or "".
	Reason string

	IsConjecture bool // whether the line is marked as a conjecture, or as empirical
	IsFormula    bool // whether it was read as a formula, which the name of an entry need not be

	// Place is where reading or testing stopped, or nil.
	Place *Error

	untouched list[int64]
}

// Untouched returns the indices of the given terms that no test used, rising.
func (f Finding) Untouched() []int64 { return f.untouched.all() }

// A list is a slice that leaves its struct comparable.
type list[T any] struct{ items *[]T }

func listOf[T any](items []T) list[T] {
	if len(items) == 0 {
		return list[T]{}
	}
	return list[T]{&items}
}

func (l list[T]) all() []T {
	if l.items == nil {
		return nil
	}
	return *l.items
}

// A Failure is the first index at which a line is false.
type Failure struct {
	Formula string // the part of the line that fails
	Index   string // its variable, such as "n"
	At      int64

	// Left and Right are the values of its sides. For "a(n) = ..." and for a generating
	// function, Left is the given term.
	Left, Right string
	GivesTerm   bool // whether Left is the given term

	// Repair, if not "", is a simple change that makes the line true, such as "holds from n = 4".
	Repair string

	// From is set if the repair is only a later start, and is the index from which the line holds.
	From *int64

	cited list[CitedTerm]
}

// Cited returns the first few terms of other entries that the test used. The fault may be theirs.
func (f Failure) Cited() []CitedTerm { return f.cited.all() }

// An Error is a cause with its place in the text of a formula.
type Error struct {
	Line, Column int // they count from 1
	Cause        error
	message      string
}

func placed(err *expr.Error) *Error {
	line, column := err.Position()
	return &Error{Line: line, Column: column, Cause: err.Cause, message: err.Error()}
}

// withPlace returns an error as an [*Error], if it has a place in the text.
func withPlace(err error) error {
	if place, ok := errors.AsType[*expr.Error](err); ok {
		return placed(place)
	}
	return err
}

// Error gives the cause and the place, and quotes the text there.
func (e *Error) Error() string {
	if e.message == "" {
		return fmt.Sprintf("%v (at line %d, column %d)", e.Cause, e.Line, e.Column)
	}
	return e.message
}

func (e *Error) Unwrap() error { return e.Cause }
