package power

import "example.com/openchess.git/internal/modular"

// A Sum adds up many series, each in the time of its own length. The zero value is empty.
type Sum struct {
	total     Series // its coefficients are the sum's own
	isStarted bool
}

// Include adds factor*s to the sum.
func (r *Ring) Include(sum *Sum, s Series, factor uint64) {
	t := &sum.total
	if !sum.isStarted {
		*sum = Sum{Series{Low: s.Low, Known: s.Known, IsMonic: s.IsMonic && factor == 1}, true}
	} else if s.Low <= t.Low {
		t.IsMonic = s.Low < t.Low && s.IsMonic && factor == 1
	}
	known := min(t.Known, s.Known, min(t.Low, s.Low)+r.Precision)
	if *t, s = t.Truncate(known), s.Truncate(known); len(s.c) == 0 {
		return
	}
	if len(t.c) == 0 {
		t.Low = s.Low
	}
	low := min(t.Low, s.Low)
	step := max(1, gcd(gcd(max(t.Low, s.Low)-low, t.Step()), s.Step()))
	r.meter.Spend(60 + 3*int64(len(s.c)))
	if low < t.Low || t.Step() > step {
		r.meter.Spend((t.Low - low + t.degree()) / step)
		c := make([]uint64, (t.Low-low+t.degree())/step+1)
		r.addMultiple(c[(t.Low-low)/step:], int(t.Step()/step), t.c, 1)
		t.c = c
	}
	first, stride := int((s.Low-low)/step), int(s.Step()/step)
	if missing := first + (len(s.c)-1)*stride + 1 - len(t.c); missing > 0 {
		r.meter.Spend(int64(missing))
		t.c = append(t.c, make([]uint64, missing)...)
	}
	t.Low, t.step = low, step
	r.addMultiple(t.c[first:], stride, s.c, factor)
}

// Total returns the sum, which must then be left alone.
func (r *Ring) Total(sum *Sum) Series {
	if !sum.isStarted {
		return r.Polynomial(0, 0)
	}
	return sum.total
}

// Add returns a + b.
func (r *Ring) Add(a, b Series) Series { return r.combine(a, b, 1) }

// Sub returns a - b.
func (r *Ring) Sub(a, b Series) Series { return r.combine(a, b, r.m-1) }

func (r *Ring) combine(a, b Series, factor uint64) Series {
	var sum Sum
	r.Include(&sum, a, 1)
	r.Include(&sum, b, factor)
	return sum.total
}

// addMultiple adds factor*src[i] to dst[i*stride].
func (r *Ring) addMultiple(dst []uint64, stride int, src []uint64, factor uint64) {
	switch m := r.m; factor {
	case 1:
		for i, c := range src {
			dst[i*stride] = modular.Add(dst[i*stride], c, m)
		}
	case m - 1:
		for i, c := range src {
			dst[i*stride] = modular.Sub(dst[i*stride], c, m)
		}
	default:
		for i, c := range src {
			dst[i*stride] = modular.Add(dst[i*stride], r.divisor.Mul(factor, c), m)
		}
	}
}
