package blocks

import "slices"

// degrees bound the degree of each entry of a square matrix of polynomials, row by row.
type degrees struct {
	size    int
	entries []int
}

const zeroEntry = -1 // the degree of an entry that is zero

func zeroDegrees(size int) degrees {
	return degrees{size: size, entries: slices.Repeat([]int{zeroEntry}, size*size)}
}

func (s stepper) degrees() degrees {
	d := zeroDegrees(len(s.Rows))
	for i, row := range s.Rows {
		for _, e := range row {
			d.entries[i*d.size+e.Column] = len(e.Value.Trim()) - 1
		}
	}
	return d
}

// times bounds the degrees of a product. They may grow more slowly than the greatest degree of a
// step suggests: for a(n) = a(n-1) + n*a(n-2), by one in two steps.
func (a degrees) times(b degrees) degrees {
	product := zeroDegrees(a.size)
	for place, left := range a.entries {
		if left == zeroEntry {
			continue
		}
		row, k := product.entries[place/a.size*a.size:], place%a.size
		for column, right := range b.entries[k*a.size:][:a.size] {
			if right != zeroEntry {
				row[column] = max(row[column], left+right)
			}
		}
	}
	return product
}

// or bounds the degrees of a matrix that is either of two.
func (a degrees) or(b degrees) degrees {
	either := zeroDegrees(a.size)
	for place := range either.entries {
		either.entries[place] = max(a.entries[place], b.entries[place])
	}
	return either
}

func (a degrees) greatest() int { return slices.Max(a.entries) }

// places returns where the entries of at least the given degree are.
func (a degrees) places(least int) []int {
	var places []int
	for place, degree := range a.entries {
		if degree >= least {
			places = append(places, place)
		}
	}
	return places
}
