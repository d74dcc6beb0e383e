package expr

import "slices"

// maxCoefficient bounds the numbers of an affine form, so that their products cannot overflow.
const maxCoefficient = 1_000_000_000

// Affine returns a tree as steps[0]*variables[0] + steps[1]*variables[1] + ... + shift,
// if it is written so, with integers of at most 10^9 in size.
func Affine(tree *Node, variables ...string) (steps []int64, shift int64, ok bool) {
	form := make([]int64, len(variables)+1)
	if !addAffine(form, 1, tree, variables) {
		return nil, 0, false
	}
	return form[1:], form[0], true
}

// Linear is [Affine] in one variable.
func Linear(tree *Node, variable string) (step, shift int64, ok bool) {
	var form [2]int64
	if !addAffine(form[:], 1, tree, []string{variable}) {
		return 0, 0, false
	}
	return form[1], form[0], true
}

// addAffine adds scale*tree to a form, whose constant comes first.
func addAffine(form []int64, scale int64, tree *Node, variables []string) bool {
	switch tree.Kind {
	case Number:
		if !tree.Value.IsInt64() || !isModest(tree.Value.Int64()) {
			return false
		}
		form[0] += scale * tree.Value.Int64()
		return isModest(form[0])
	case Variable:
		i := 1 + slices.Index(variables, tree.Name)
		form[i] += scale
		return i > 0 && isModest(form[i])
	case Negate:
		return addAffine(form, -scale, tree.Args[0], variables)
	case Add:
		return !slices.ContainsFunc(tree.Args, func(part *Node) bool { return !addAffine(form, scale, part, variables) })
	case Multiply:
		for i, factor := range tree.Args {
			if !factor.Has(Variable) {
				var constant [1]int64
				return addAffine(constant[:], scale, factor, nil) && addAffine(form, constant[0], tree.Args[1-i], variables)
			}
		}
	default:
	}
	return false
}

func isModest(x int64) bool { return -maxCoefficient <= x && x <= maxCoefficient }
