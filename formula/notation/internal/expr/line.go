package expr

import (
	"math/big"
	"slices"
)

// A Line is all that the text of a formula states.
type Line struct {
	Text       string
	Sequence   string // its letter
	Statements []Statement
	Functions  map[string][]Case // those that the line defines, for nodes of kind Apply

	Modulus      *big.Int // if set, the line speaks only of residues modulo this number
	HasNegatives bool     // whether it says that it holds at negative indices too
	IsConjecture bool     // whether it is marked as a conjecture, or as empirical

	Doubts      []Doubt
	Assumptions []Assumption
}

// A Statement is a chain of equations or inequalities.
type Statement struct {
	Text      string
	At        int
	Sides     []*Node
	Relations []Function // between each side and the next: Equal, Less, AtMost, Greater or AtLeast
	When      *Node      // the condition under which it is stated, or nil

	// Variable is the index or the variable of the series. It is "" for a starting value.
	Variable string

	// Second is a further variable that runs over the natural numbers, as i in a(4n+i); or "".
	Second string

	// IsSeries is set if the sides are power series, and Exponential if a node of kind Series means an e.g.f.
	IsSeries, Exponential bool
}

// IsEquation reports whether the statement has no inequality.
func (s Statement) IsEquation() bool {
	return !slices.ContainsFunc(s.Relations, func(relation Function) bool { return relation != Equal })
}

// A Case is one equation in the definition of a function.
type Case struct {
	Parameters []Parameter
	Body       *Node
	When       *Node  // or nil
	Variable   string // that of the statement's series, if the body uses it without a parameter; or ""
}

// A Parameter matches the arguments Step*Name + Shift. If Step is 0, it has no Name and matches one number.
type Parameter struct {
	Name        string
	Step, Shift int64
}

// A Reading is a set of departures from the conventions, one bit for each. The reader says what they are.
type Reading uint

// A Doubt is a place where a line has a second reading.
type Doubt struct {
	Reading  Reading
	Standing Standing
	At       int
	Meaning  string // completes "It holds if ..."
}

// A Standing says how usual the second reading of a text is. Of two doubts together, the lesser counts.
type Standing int

// If a line is true under its second reading alone, it is refuted, not checked, or holds with a remark.
const (
	Slip     Standing = iota // refuted: the second reading is a writer's slip
	Loose                    // not checked: the second reading says less, as a congruence does
	Divided                  // holds: usage is divided, and the manual's convention gives the terms
	Disputed                 // holds: people differ so much that terms are given only where the readings agree
)

// An Assumption is a meaning that the text does not state. No line is refuted on the strength of one.
type Assumption struct {
	At      int
	Meaning string // completes "It was assumed that ..."

	// Remedy says how to write the meaning out. It is "" if the meaning is the manual's, as it is that a decimal
	// is exact. Only then may terms be computed, or a proof rest, on it.
	Remedy string
}
