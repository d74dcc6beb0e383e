// Package compare checks a user's terms against the methods of a sequence.
package compare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"sync"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/proof/claim"
)

// A Comparison takes terms one at a time, and keeps only what its findings need.
type Comparison struct {
	Right, Wrong int
	FirstWrong   Mistake
	Unchecked    Indices // beyond every method's reach, and not published
	Published    Indices // beyond every method's reach, and equal to the published terms
	Methods      []*Witness

	sequence  claim.Sequence
	modulus   uint64
	published func() (claim.Publication, error)
	opening   []terms.Term // the first few, for [Comparison.Diagnose]

	added       int
	waiting     []given // the terms that are not yet judged
	waitingBits int
	isShuffled  bool // whether they are out of order
}

// given is a term, and how many came before it.
type given struct {
	terms.Term
	position int
}

// A Mistake is a term that is wrong.
type Mistake struct {
	given
	True *big.Int // nil if the index is below the sequence's first

	IsPublished bool // whether True is a published term, which no method has computed
}

// New starts a comparison. With a modulus other than 0, any term congruent to the true one is right.
// The caller must call [Comparison.Close].
func New(sequence claim.Sequence, modulus uint64) *Comparison {
	c := &Comparison{sequence: sequence, modulus: modulus, published: sync.OnceValues(sequence.PublishedTerms)}
	for _, method := range sequence.Methods {
		c.Methods = append(c.Methods, &Witness{Method: method, modulus: modulus})
	}
	return c
}

// Close releases the methods.
func (c *Comparison) Close() {
	for _, witness := range c.Methods {
		witness.close()
	}
}

// Add takes a term. Methods step forwards far more quickly than they start afresh, so terms wait to be judged together
// in rising order: a few, or many if they come out of order. The findings are complete only after [Comparison.Flush].
func (c *Comparison) Add(ctx context.Context, term terms.Term) error {
	const kept, few, many, bitsPerTerm = 50, 1 << 12, 1 << 19, 1 << 10
	if c.added++; len(c.opening) < kept {
		c.opening = append(c.opening, term)
	}
	c.isShuffled = c.isShuffled || len(c.waiting) > 0 && term.N.Cmp(c.waiting[len(c.waiting)-1].N) < 0
	c.waiting, c.waitingBits = append(c.waiting, given{term, c.added}), c.waitingBits+term.Value.BitLen()
	if load := max(len(c.waiting), c.waitingBits/bitsPerTerm); load < few || c.isShuffled && load < many {
		return nil
	}
	return c.Flush(ctx)
}

// Flush judges the terms that wait.
func (c *Comparison) Flush(ctx context.Context) error {
	sorted := c.waiting
	c.waiting, c.waitingBits, c.isShuffled = nil, 0, false
	slices.SortFunc(sorted, func(a, b given) int { return a.N.Cmp(b.N) })
	for len(sorted) > 0 && sorted[0].N.Cmp(big.NewInt(int64(c.sequence.First))) < 0 {
		c.record(Mistake{given: sorted[0]})
		sorted = sorted[1:]
	}
	return c.judgeAll(ctx, sorted)
}

// judgeAll judges terms in rising order. To choose a method can cost far more than a step of it. So, as in a table,
// the one that is quickest at both ends of a dense stretch takes all of it.
func (c *Comparison) judgeAll(ctx context.Context, sorted []given) error {
	const sparsest = 16
	if len(sorted) == 0 || ctx.Err() != nil {
		return ctx.Err()
	}
	first, last := sorted[0].N, sorted[len(sorted)-1].N
	if new(big.Int).Sub(last, first).Cmp(big.NewInt(sparsest*int64(len(sorted)))) < 0 {
		quickest, err := c.sequence.Choose("", last, c.modulus)
		switch {
		case len(sorted) == 1 && (errors.Is(err, claim.ErrLimit) || len(c.Methods) == 0):
			return c.lookUp(sorted[0])
		case len(sorted) == 1 && err != nil:
			return err
		case err == nil && (len(sorted) == 1 || c.isQuickest(quickest, first)):
			for _, term := range sorted {
				if err := cmp.Or(ctx.Err(), c.judge(ctx, term, quickest)); err != nil {
					return err
				}
			}
			return nil
		}
	}
	if err := c.judgeAll(ctx, sorted[:len(sorted)/2]); err != nil {
		return err
	}
	return c.judgeAll(ctx, sorted[len(sorted)/2:])
}

func (c *Comparison) isQuickest(method claim.Method, n *big.Int) bool {
	quickest, err := c.sequence.Choose("", n, c.modulus)
	return err == nil && quickest.Name == method.Name
}

// judge checks a term with the quickest method, and with every other for which the index is small enough to be cheap.
func (c *Comparison) judge(ctx context.Context, term given, quickest claim.Method) error {
	if affords := quickest.HooksOrNone().Affords; affords != nil && !affords(ctx, claim.Deep, int(term.N.Int64())) {
		return c.lookUp(term)
	}
	var truth *big.Int
	var asked []*Witness
	for _, witness := range c.Methods {
		cheap := term.N.Cmp(big.NewInt(int64(witness.Checked.Quick))) <= 0
		if witness.Name != quickest.Name && !cheap {
			continue
		}
		value, err := witness.term(ctx, term.N, cheap)
		if err != nil {
			return err
		}
		if truth != nil && truth.Cmp(value) != 0 {
			return fmt.Errorf("the methods of %s disagree at n = %v, so the term cannot be checked; verify shows how",
				c.sequence.Name, term.N)
		}
		truth, asked = value, append(asked, witness)
	}
	if !c.matches(term.Value, truth) {
		c.record(Mistake{given: term, True: new(big.Int).Set(truth)})
		return nil
	}
	c.Right++
	for _, witness := range asked {
		witness.Vouched.add(term.N)
	}
	return nil
}

// publishedAt returns the published term at n, or its residue; or nil if there is none.
func (c *Comparison) publishedAt(n *big.Int) (*big.Int, error) {
	published, err := c.published()
	if err != nil || n.CmpAbs(big.NewInt(math.MaxInt)) > 0 || published.Terms[int(n.Int64())] == nil {
		return nil, err
	}
	return c.reduce(published.Terms[int(n.Int64())]), nil
}

// lookUp judges a term that no method reaches by the published one.
func (c *Comparison) lookUp(term given) error {
	switch truth, err := c.publishedAt(term.N); {
	case err != nil:
		return err
	case truth == nil:
		c.Unchecked.add(term.N)
	case c.matches(term.Value, truth):
		c.Right++
		c.Published.add(term.N)
	default:
		c.record(Mistake{given: term, True: truth, IsPublished: true})
	}
	return nil
}

// Total returns how many terms have been added.
func (c *Comparison) Total() int { return c.Right + c.Wrong + c.Unchecked.Count }

func (c *Comparison) record(mistake Mistake) {
	if c.Wrong++; c.Wrong == 1 || mistake.position < c.FirstWrong.position {
		c.FirstWrong = mistake
	}
}

func (c *Comparison) matches(value, truth *big.Int) bool { return c.reduce(value).Cmp(truth) == 0 }

func (c *Comparison) reduce(value *big.Int) *big.Int {
	if c.modulus == 0 {
		return value
	}
	return new(big.Int).Mod(value, new(big.Int).SetUint64(c.modulus))
}
