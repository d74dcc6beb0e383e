package claim

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/reports"
)

// ErrLimit matches, under errors.Is, the error for a term that is beyond a method's reach.
var ErrLimit = limit.Err

// A Sequence is a sequence of integers with the methods that compute it.
type Sequence struct {
	Name  string
	OEIS  string // such as "A000170"; empty if there is no entry
	Title string // what a(n) is
	First int    // the first index

	// Digits, if set, is about how many digits the term at n has. Set it where terms grow
	// so fast that a table within reach could still be too large to write.
	Digits func(n float64) float64

	// Methods are listed in order, from the plainest to the quickest.
	Methods []Method

	// Published is the text of a b-file: lines "n a(n)", and credit on lines that start with "#". Its terms serve
	// only as expected values, and are never returned as results.
	Published string

	// Publication, if set, stands in for Published, with terms that were read already.
	Publication *Publication

	// Default, if set, is the term that is meant when a user names none.
	Default *Request

	// Table, if set, makes a table with more columns than n and the term. If terms is not nil,
	// the table must show those terms, from the index from on, instead of computing its own.
	Table func(ctx context.Context, from, to *big.Int, modulus uint64, terms iter.Seq2[*big.Int, error]) (reports.Sheet, error)

	// Column, if set, is the key of the column that holds this sequence in such a table.
	Column string

	// Lookalikes are other sequences that people compute by mistake for this one.
	Lookalikes []Lookalike
}

// A Request names one term: its index, and its modulus or 0 for the exact value.
type Request struct {
	N       *big.Int
	Modulus uint64
}

// A Lookalike is a sequence that is easily mistaken for another.
type Lookalike struct {
	Name string // completes "The terms are ..."
	Term func(ctx context.Context, n *big.Int, modulus uint64) (*big.Int, error)
}

// A Method is one way to compute a sequence.
type Method struct {
	Name    string
	How     string   // its reasoning, in a phrase
	Checked PerDepth // the last index at which an [Agreement] runs it
	Counter Counter

	// IsDefinition makes a report say how far this method, which vouches for the others, was compared.
	IsDefinition bool

	Hooks *Hooks // or nil
}

// Hooks tell an [Agreement] more about a method whose cost, or reliability, is not known beforehand. Each may be nil.
type Hooks struct {
	// Affords stops the method before the first n for which it is false. It is asked after the terms before n.
	Affords func(ctx context.Context, depth Depth, n int) bool

	// Cheaply yields the exact terms from n on, and then an [ErrLimit] once a small, fixed
	// amount of work is spent. It recomputes the published terms beyond Checked.
	Cheaply func(ctx context.Context, n int) iter.Seq2[*big.Int, error]

	// IsGiven reports whether the term at n is a starting value of a formula. Some other term must be compared.
	IsGiven func(n int) bool

	// Confirm returns an error if the method, asked anew, does not stand by a term that another source contradicts.
	Confirm func(ctx context.Context, n int, term *big.Int) error
}

// HooksOrNone returns the method's hooks, which are all nil if it has none.
func (m Method) HooksOrNone() Hooks {
	if m.Hooks == nil {
		return Hooks{}
	}
	return *m.Hooks
}

// Choose returns the named method or, if the name is empty, the quickest that reaches
// index n. It fails, without computing anything, if that term is out of reach.
func (s Sequence) Choose(name string, n *big.Int, modulus uint64) (Method, error) {
	if n == nil || n.Cmp(big.NewInt(int64(s.First))) < 0 {
		return Method{}, fmt.Errorf("%s starts at n = %d", s.Name, s.First)
	}
	var names []string
	var refusal error
	for _, method := range slices.Backward(s.Methods) {
		names = append(names, method.Name)
		if name != "" && !strings.EqualFold(name, method.Name) {
			continue
		}
		if method.Counter == nil {
			return Method{}, fmt.Errorf("%s, method %s: it has no Counter", s.Name, method.Name)
		}
		err := method.Counter.Refuse(n, modulus)
		if err == nil || name != "" && errors.Is(err, limit.ErrNeedless) {
			return method, nil
		}
		if refusal == nil {
			refusal = limit.Errorf("%s, method %s: %v", s.Name, method.Name, err)
		}
	}
	if refusal != nil {
		return Method{}, refusal
	}
	slices.Reverse(names)
	return Method{}, fmt.Errorf("%s has no method %q; it has %s", s.Name, name, strings.Join(names, ", "))
}

// Terms yields the terms from..to, by the method that [Sequence.Choose] gives for the
// last of them. The caller must neither keep nor change a term.
func (s Sequence) Terms(ctx context.Context, method string, from, to *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		chosen, err := s.Choose(method, to, modulus)
		if err == nil {
			_, err = s.Choose(chosen.Name, from, modulus)
		}
		if err != nil {
			yield(nil, err)
			return
		}
		if from.Cmp(to) > 0 {
			return
		}
		n, one := new(big.Int).Set(from), big.NewInt(1)
		var terms iter.Seq2[*big.Int, error]
		if counter, ok := chosen.Counter.(rangeCounter); ok {
			terms = counter.Range(ctx, from, to, modulus)
		} else {
			terms = chosen.Counter.From(ctx, from, modulus)
		}
		for term, err := range terms {
			if !yield(term, err) || err != nil || n.Cmp(to) == 0 {
				return
			}
			n.Add(n, one)
		}
		yield(nil, fmt.Errorf("%s, method %s: no term at n = %v", s.Name, chosen.Name, n))
	}
}

// Term returns the term at index n, by the method that [Sequence.Choose] gives.
func (s Sequence) Term(ctx context.Context, method string, n *big.Int, modulus uint64) (term *big.Int, err error) {
	for term, err = range s.Terms(ctx, method, n, n, modulus) {
		break
	}
	return term, err
}

// A Publication is some terms of a sequence by index, with their source.
type Publication struct {
	Credit string
	Terms  map[int]*big.Int
}

// PublishedTerms returns the sequence's Publication, or else reads its b-file, in which any departure from the strict
// form is an error. The caller must not change the terms.
func (s Sequence) PublishedTerms() (Publication, error) {
	if s.Publication != nil {
		return *s.Publication, nil
	}
	read := Publication{Terms: map[int]*big.Int{}}
	for line := range strings.Lines(s.Published) {
		line = strings.TrimSpace(line)
		if comment, ok := strings.CutPrefix(line, "#"); ok || line == "" {
			read.Credit += comment
			continue
		}
		index, digits, _ := strings.Cut(line, " ")
		n, err := strconv.Atoi(index)
		value, ok := new(big.Int).SetString(digits, 10)
		if err != nil || !ok || n < s.First || read.Terms[n] != nil {
			return Publication{}, fmt.Errorf("the published terms of %s have a bad line, %q", s.Name, line)
		}
		read.Terms[n] = value
	}
	read.Credit = strings.TrimSpace(read.Credit)
	return read, nil
}
