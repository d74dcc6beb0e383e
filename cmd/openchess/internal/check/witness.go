package check

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"strings"
	"time"

	"example.com/openchess.git/proof/claim"
)

// A witness computes terms with one method. It remembers where it stopped, so consecutive terms cost one step each.
type witness struct {
	claim.Method
	vouched indices // the terms that it found right

	modulus uint64
	at      big.Int // the index that next gives
	next    func() (*big.Int, error, bool)
	stop    func()

	startTime, stepTime time.Duration // what the last fresh start took, and a step over the last gap
}

// term returns the term at n, which is valid until the next call. The method must reach n. With afresh, it restarts
// the method at n, so that the value does not depend on stepping code that methods may share.
func (w *witness) term(ctx context.Context, n *big.Int, afresh bool) (*big.Int, error) {
	if afresh || w.next == nil || !w.stepTo(n) {
		w.close()
		began := time.Now()
		defer func() { w.startTime = time.Since(began) }()
		w.next, w.stop = iter.Pull2(w.Counter.From(ctx, n, w.modulus))
	}
	w.at.Add(n, big.NewInt(1))
	value, err, ok := w.next()
	if !ok {
		return nil, fmt.Errorf("the method %s gave no term at n = %v", w.Name, n)
	}
	return value, err
}

// stepTo advances to index n by computing the terms before it, and reports whether it got there. Whether that beats a
// fresh start depends on the method, so it is timed: stepping is given up when it takes longer than the last start
// did. The term is the same either way.
func (w *witness) stepTo(n *big.Int) bool {
	if order := w.at.Cmp(n); order >= 0 {
		return order == 0
	}
	gap, _ := new(big.Int).Sub(n, &w.at).Float64()
	if gap*float64(w.stepTime) > float64(w.startTime) {
		w.stepTime -= w.stepTime / 8 // so that one slow step does not rule out steps for good
		return false
	}
	began := time.Now()
	for steps := time.Duration(1); w.at.Cmp(n) < 0; steps++ {
		if _, err, ok := w.next(); err != nil || !ok {
			return false // nobody asked for this term, so start afresh at n instead of failing
		}
		w.at.Add(&w.at, big.NewInt(1))
		spent := time.Since(began)
		if w.stepTime = spent / steps; spent > w.startTime {
			break
		}
	}
	return w.at.Cmp(n) == 0
}

func (w *witness) close() {
	if w.stop != nil {
		w.stop()
	}
}

// indices summarise some indices: their first few runs, their count and their extremes.
type indices struct {
	count     int
	runs      [][2]*big.Int
	low, high *big.Int
}

const maxRuns = 6

func (s *indices) add(n *big.Int) {
	if s.count++; s.count == 1 || n.Cmp(s.low) < 0 {
		s.low = n
	}
	if s.count == 1 || n.Cmp(s.high) > 0 {
		s.high = n
	}
	if len(s.runs) > maxRuns {
		return
	}
	if last := len(s.runs) - 1; last >= 0 && new(big.Int).Sub(n, s.runs[last][1]).Cmp(big.NewInt(1)) == 0 {
		s.runs[last][1] = n
	} else {
		s.runs = append(s.runs, [2]*big.Int{n, n})
	}
}

// String returns, say, "n = 1..4, 7", or "" if there are none.
func (s indices) String() string {
	if s.count == 0 {
		return ""
	}
	if len(s.runs) > maxRuns {
		return fmt.Sprintf("%d terms from n = %v to %v", s.count, s.low, s.high)
	}
	var runs []string
	for _, run := range s.runs {
		if run[0] == run[1] {
			runs = append(runs, run[0].String())
		} else {
			runs = append(runs, fmt.Sprintf("%v..%v", run[0], run[1]))
		}
	}
	return "n = " + strings.Join(runs, ", ")
}
