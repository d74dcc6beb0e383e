package fingerprint

import (
	"fmt"
	"math/big"
	"testing"
)

type shape struct {
	next   *shape
	number *big.Int
	lists  [][]uint8
	names  map[string]bool
	reals  [2]float64
	root   complex128
	inner  fmt.Stringer
}

func (shape) String() string { return "a shape" }

func TestFingerprintsSeeContentsAlone(t *testing.T) {
	shapes := func() []shape {
		loop := &shape{}
		loop.next = loop
		return []shape{
			{}, {next: &shape{}}, *loop, {number: big.NewInt(1)}, {number: big.NewInt(-1)}, {inner: shape{}},
			{lists: [][]uint8{{1}, {2}}}, {lists: [][]uint8{{1, 2}, {}}}, {lists: [][]uint8{{2}, {1}}},
			{names: map[string]bool{"a": true, "b": false}}, {names: map[string]bool{"a": false, "b": true}},
			{reals: [2]float64{1, 0}}, {reals: [2]float64{0, 1}}, {root: 1}, {root: 1i},
		}
	}
	for i, a := range shapes() {
		for j, b := range shapes() {
			if same := Of(a) == Of(b); same != (i == j) {
				t.Errorf("shapes %d and %d: the same is %v", i, j, same)
			}
		}
	}
}
