package notation

import "math/big"

// A Library has the entries of the OEIS that formulas may cite.
type Library interface {
	// Cite returns what is known of an entry such as "A000123", or false if it is not at hand.
	// It may be called often, and on several goroutines at once.
	Cite(id string) (Citation, bool)
}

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

func find(l Library, id string) Citation {
	if l != nil {
		if citation, ok := l.Cite(id); ok {
			return citation
		}
	}
	return Citation{}
}

func termsIn(l Library) func(id string) (offset int64, terms []*big.Int) {
	return func(id string) (int64, []*big.Int) {
		citation := find(l, id)
		return citation.Offset, citation.Terms
	}
}
