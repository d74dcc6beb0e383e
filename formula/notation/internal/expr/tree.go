// Package expr holds formulas as trees, with the table of their functions. It knows nothing of how they are read.
package expr

import (
	"cmp"
	"math/big"
	"slices"
)

// A Kind says what a [Node] stands for, and what its fields hold.
type Kind int

// The kinds of node. A difference is a sum with a negated part.
const (
	Number   Kind = iota // Value, which is never negative
	Variable             // Name: the index, the variable of a series, or one that a node above binds
	Term                 // the sequence's own term at the index Args[0]
	Cited                // the term of the OEIS entry Name at the index Args[0]
	Add                  // Args[0] + Args[1] + ...
	Negate               // -Args[0]
	Multiply             // Args[0] * Args[1]
	Divide               // Args[0] / Args[1]
	Power                // Args[0] ^ Args[1]
	Call                 // the built-in Function at Args. A constant has none, and a condition is 1 if true, else 0
	Apply                // the function or constant Name, which the line itself defines, at Args
	Series               // the sequence's own generating function at Args[0]
	If                   // Args[1] if Args[0] is not 0, else Args[2]

	// The remaining kinds bind the variable Name in Args[0].

	Sum            // of Args[0], from Args[1] rounded up to Args[2] rounded down
	Product        // likewise
	DivisorSum     // of Args[0], over the positive divisors of Args[1]
	DivisorProduct // likewise
	Coefficient    // of Name^Args[1] in Args[0]
	Dirichlet      // the coefficient of Args[1]^-Name in the Dirichlet series Args[0]
	Solution       // the power series Name that equals Args[0]
)

// A Node is an expression. It is not changed after parsing, and trees may share it.
type Node struct {
	Kind     Kind
	At       int // where it stands in the text, in bytes
	Function Function
	Name     string
	Value    *big.Int
	Args     []*Node
}

// New returns a node of a kind that needs only its arguments.
func New(kind Kind, at int, args ...*Node) *Node { return &Node{Kind: kind, At: at, Args: args} }

// Named returns a variable, a node that binds one, or the call of a function that is not built in.
func Named(kind Kind, at int, name string, args ...*Node) *Node {
	return &Node{Kind: kind, At: at, Name: name, Args: args}
}

// Of returns the call of the function.
func (f Function) Of(at int, args ...*Node) *Node {
	return &Node{Kind: Call, At: at, Function: f, Args: args}
}

// Integer returns a number, negated if need be.
func Integer(at int, value int64) *Node {
	size := &Node{Kind: Number, At: at, Value: new(big.Int).Abs(big.NewInt(value))}
	if value < 0 {
		return New(Negate, at, size)
	}
	return size
}

// Minus returns left - right.
func Minus(left, right *Node) *Node { return New(Add, left.At, left, New(Negate, right.At, right)) }

// Both returns the conjunction of two conditions, of which nil stands for one that is always true.
func Both(first, second *Node) *Node {
	if first == nil || second == nil {
		return cmp.Or(first, second)
	}
	return And.Of(first.At, first, second)
}

// Either returns the condition that one of the given ones holds. There must be at least one.
func Either(conditions ...*Node) *Node {
	if len(conditions) == 1 {
		return conditions[0]
	}
	return Or.Of(conditions[0].At, conditions...)
}

// Conjuncts returns the conditions that "and" joins.
func Conjuncts(condition *Node) []*Node {
	if !condition.Is(And) {
		return []*Node{condition}
	}
	return append(Conjuncts(condition.Args[0]), Conjuncts(condition.Args[1])...)
}

// Binds reports whether the node gives the variable Name a meaning of its own in Args[0].
func (n *Node) Binds() bool { return n.Kind >= Sum }

// Is reports whether the node is a call of one of the built-in functions.
func (n *Node) Is(functions ...Function) bool {
	return n.Kind == Call && slices.Contains(functions, n.Function)
}

// IsCondition reports whether the node is a call that gives 1 for true and 0 for false.
func (n *Node) IsCondition() bool {
	return n.Kind == Call && n.Function.Row().Form == Infix || n.Is(Not, Between, IsPrime, IsSquare, IsPower)
}

// Equal reports whether two trees are alike in all but their places in the text.
func (n *Node) Equal(other *Node) bool {
	return n.Kind == other.Kind && n.Function == other.Function && n.Name == other.Name &&
		(n.Kind != Number || n.Value.Cmp(other.Value) == 0) && slices.EqualFunc(n.Args, other.Args, (*Node).Equal)
}

// Find returns the first node of the tree that matches, or nil.
func (n *Node) Find(matches func(*Node) bool) *Node {
	if matches(n) {
		return n
	}
	for _, arg := range n.Args {
		if found := arg.Find(matches); found != nil {
			return found
		}
	}
	return nil
}

// Has reports whether the tree holds a node of one of the kinds.
func (n *Node) Has(kinds ...Kind) bool {
	return n.Find(func(m *Node) bool { return slices.Contains(kinds, m.Kind) }) != nil
}

// Size returns the number of nodes, with a shared one counted at each use.
func (n *Node) Size() int {
	size := 1
	for _, arg := range n.Args {
		size += arg.Size()
	}
	return size
}

// Rewrite returns the tree with what change gives in place of each node, from the leaves up.
// A part in which nothing changes is shared.
func (n *Node) Rewrite(change func(*Node) *Node) *Node {
	return change(n.withArgs(func(_ int, arg *Node) *Node { return arg.Rewrite(change) }))
}

func (n *Node) withArgs(change func(i int, arg *Node) *Node) *Node {
	result := n
	for i, arg := range n.Args {
		if changed := change(i, arg); changed != arg {
			if result == n {
				result = new(*n)
				result.Args = slices.Clone(n.Args)
			}
			result.Args[i] = changed
		}
	}
	return result
}
