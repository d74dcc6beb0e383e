package problemfile

import (
	"fmt"
	"math/big"

	"example.com/openchess.git/cmd/openchess/internal/learn"
	"example.com/openchess.git/proof/claim"
)

// counting is the counter of a sequence's count. Its refusal says how to raise the limit.
type counting struct {
	claim.Counter
	words *learn.Subject // or nil
}

func (c counting) Refuse(n *big.Int, modulus uint64) error {
	if err := c.Counter.Refuse(n, modulus); err != nil {
		return fmt.Errorf("%w, unless the problem file raises count under [sizes]", err)
	}
	return nil
}

// Words returns the rule that a method of a problem file sums over all words, or nil if it is no such method.
func Words(method claim.Method) *learn.Subject {
	counter, _ := method.Counter.(counting)
	return counter.words
}

func (f *File) subject(d *draft) *learn.Subject {
	letters, rule := f.countedWords(d.entry)
	if letters == 0 {
		return nil
	}
	return &learn.Subject{Rule: rule, Letters: letters, Shortest: d.First, Sampled: f.sizes.sampled}
}
