// Package growth decides how many sizes of a family to list, from the numbers of objects listed so far. It uses no
// clock, so every machine lists the same sizes.
package growth

import "math"

// MostListed is the most objects of one size that a function may list for a family.
const MostListed = 10_000_000

// A Record follows the numbers of objects of rising sizes. Its zero value is ready for the first.
type Record struct {
	total        float64
	last         float64 // the last number that was not 0
	ratio, speed float64 // of last to the one before, and of that ratio to the one before; 0 until known
}

// Add records the number of objects of the next size.
func (r *Record) Add(objects uint64) {
	if objects == 0 {
		return
	}
	count := float64(objects)
	if r.last != 0 {
		if r.ratio != 0 {
			r.speed = count / r.last / r.ratio
		}
		r.ratio = count / r.last
	}
	r.total, r.last = r.total+count, count
}

// Affords reports whether one more size is likely to keep the total within the budget. A budget of 0 affords all.
// The ratio of successive numbers is taken to go on rising as it did, as for graphs, but at most fourfold, since the
// first few numbers of a family are often irregular.
func (r Record) Affords(budget int) bool {
	const fastest = 4
	next := float64(r.last * max(1, r.ratio) * min(max(1, r.speed), fastest)) // the conversion forbids a fused addition
	return budget == 0 || r.total+next <= float64(budget)
}

// Expects returns about how many objects there will be so many sizes on, if the ratio stays as it has lately been.
func (r Record) Expects(steps int) float64 {
	if r.speed == 0 {
		return r.last
	}
	return r.last * math.Pow(r.ratio/math.Sqrt(r.speed), float64(steps)) // the geometric mean of the last two ratios
}

// Extend returns the entry i of a rising list of positive totals, continued as it has lately grown. It takes two
// steps at a time, since many families differ between odd and even sizes.
func Extend(totals []float64, i int) float64 {
	if i < len(totals) {
		return totals[max(i, 0)]
	}
	last := len(totals) - 1 - (i-len(totals)+1)%2 // of the parity of i
	at := func(back int) float64 { return max(1, totals[max(last-back, 0)]) }
	total, ratio := at(0), at(0)/at(2)
	speed := max(1, ratio/(at(2)/at(4)))
	for ; last < i; last += 2 {
		ratio *= speed
		total *= ratio
	}
	return total
}
