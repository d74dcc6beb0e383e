package notation

import "math/big"

// A Library returns what is known of an OEIS entry such as "A000123", or false if it is not at hand.
// It may be called often, and on several goroutines at once.
type Library func(id string) (Citation, bool)

// A Citation is what a formula may use of another entry.
type Citation struct {
	Offset int64
	Terms  []*big.Int

	// IsFlattened is set if the terms are a triangle read by rows, or the digits of a constant.
	// A line that takes them for a plain sequence is never refuted.
	IsFlattened bool
}

// A CitedTerm is a term of another entry.
type CitedTerm struct {
	Entry string
	At    int64
	Value *big.Int
}

func (l Library) find(id string) Citation {
	if l != nil {
		if citation, ok := l(id); ok {
			return citation
		}
	}
	return Citation{}
}

func (l Library) terms(id string) (offset int64, terms []*big.Int) {
	citation := l.find(id)
	return citation.Offset, citation.Terms
}
