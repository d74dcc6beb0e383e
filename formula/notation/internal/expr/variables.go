package expr

import "slices"

// StepNumber is the variable of the sums and products that were written with dots. No text can name it.
const StepNumber = "step number"

// HasDots reports whether a sum or product in the tree was written with dots.
func (n *Node) HasDots() bool {
	return n.Find(func(m *Node) bool { return m.Binds() && m.Name == StepNumber }) != nil
}

// Mentions reports whether the tree uses the variable, other than where it binds it.
func (n *Node) Mentions(variable string) bool {
	if n.Kind == Variable {
		return n.Name == variable
	}
	args := n.Args
	if n.bindsIn(0, variable) {
		args = args[1:]
	}
	return slices.ContainsFunc(args, func(arg *Node) bool { return arg.Mentions(variable) })
}

// FreeVariables returns the first use of each variable that the tree does not bind.
func (n *Node) FreeVariables() (free []*Node) {
	if n.Kind == Variable {
		return []*Node{n}
	}
	for i, arg := range n.Args {
		for _, v := range arg.FreeVariables() {
			if !n.bindsIn(i, v.Name) && !slices.ContainsFunc(free, v.Equal) {
				free = append(free, v)
			}
		}
	}
	return free
}

// bindsIn reports whether the node gives a variable a meaning of its own in its i-th argument.
func (n *Node) bindsIn(i int, variable string) bool { return i == 0 && n.Binds() && n.Name == variable }

// With returns the tree with a number in place of a variable. It returns nil for nil.
func (n *Node) With(variable string, value int64) *Node {
	if n == nil {
		return nil
	}
	return n.Substitute(variable, func(use *Node) *Node { return Integer(use.At, value) })
}

// Substitute returns the tree with what the function gives in place of each free use of a variable.
// The caller sees to it that no node of the tree binds a variable of those values.
func (n *Node) Substitute(variable string, value func(use *Node) *Node) *Node {
	if n.Kind == Variable && n.Name == variable {
		return value(n)
	}
	return n.withArgs(func(i int, arg *Node) *Node {
		if n.bindsIn(i, variable) {
			return arg
		}
		return arg.Substitute(variable, value)
	})
}
