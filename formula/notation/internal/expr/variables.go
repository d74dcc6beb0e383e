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
	if n.Binds() && n.Name == variable {
		args = args[1:]
	}
	return slices.ContainsFunc(args, func(arg *Node) bool { return arg.Mentions(variable) })
}

// FreeVariables returns the first use of each variable that the tree does not bind.
func (n *Node) FreeVariables() (free []*Node) {
	var walk func(m *Node, bound []string)
	walk = func(m *Node, bound []string) {
		if m.Kind == Variable && !slices.Contains(bound, m.Name) &&
			!slices.ContainsFunc(free, func(v *Node) bool { return v.Name == m.Name }) {
			free = append(free, m)
		}
		for i, arg := range m.Args {
			if i == 0 && m.Binds() {
				walk(arg, append(bound, m.Name))
			} else {
				walk(arg, bound)
			}
		}
	}
	walk(n, nil)
	return free
}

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
		if i == 0 && n.Binds() && n.Name == variable {
			return arg
		}
		return arg.Substitute(variable, value)
	})
}
