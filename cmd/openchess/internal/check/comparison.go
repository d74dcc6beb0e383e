package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"sync"

	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/claim"
)

// A comparison takes terms one at a time, and keeps only what its findings need. With a modulus, any term that is
// congruent to the true one is right.
type comparison struct {
	query.Query
	witnesses   []*witness
	publication func() (claim.Publication, error)
	task        *progress.Task

	total, right, wrong int

	firstWrong mistake
	unchecked  indices      // beyond every method's reach, and not published
	published  indices      // beyond every method's reach, and equal to the published terms
	opening    []terms.Term // the first few, for the diagnosis

	waiting     []given // the terms that are not yet judged
	waitingBits int
	isShuffled  bool // whether they are out of order
}

// given is a term, and its position among the others.
type given struct {
	terms.Term
	position int
}

// A mistake is a term that is wrong.
type mistake struct {
	given
	truth       *big.Int // nil if the index is below the sequence's first
	isPublished bool     // whether that is a published term, which no method has computed
}

// newComparison starts a comparison, which must be closed.
func newComparison(ctx context.Context, q query.Query) *comparison {
	c := &comparison{Query: q, publication: sync.OnceValues(q.PublishedTerms), task: progress.Start(ctx, "checking", 0)}
	for _, method := range q.Methods {
		c.witnesses = append(c.witnesses, &witness{Method: method, modulus: q.Modulus})
	}
	return c
}

func (c *comparison) close() {
	c.task.Done()
	for _, w := range c.witnesses {
		w.close()
	}
}

// add takes a term. Methods step forwards far more quickly than they start afresh, so terms wait to be judged together
// in rising order: a few, or many if they come out of order. The findings are complete only after flush.
func (c *comparison) add(ctx context.Context, term terms.Term) error {
	const kept, few, many, bitsPerTerm = 50, 1 << 12, 1 << 19, 1 << 10
	if c.total++; len(c.opening) < kept {
		c.opening = append(c.opening, term)
	}
	c.isShuffled = c.isShuffled || len(c.waiting) > 0 && term.N.Cmp(c.waiting[len(c.waiting)-1].N) < 0
	c.waiting, c.waitingBits = append(c.waiting, given{term, c.total}), c.waitingBits+term.Value.BitLen()
	if load := max(len(c.waiting), c.waitingBits/bitsPerTerm); load < few || c.isShuffled && load < many {
		return nil
	}
	return c.flush(ctx)
}

// flush judges the terms that wait.
func (c *comparison) flush(ctx context.Context) error {
	sorted := c.waiting
	c.waiting, c.waitingBits, c.isShuffled = nil, 0, false
	slices.SortFunc(sorted, func(a, b given) int { return a.N.Cmp(b.N) })
	for len(sorted) > 0 && sorted[0].N.Cmp(big.NewInt(int64(c.First))) < 0 {
		c.record(mistake{given: sorted[0]})
		sorted = sorted[1:]
	}
	return c.judgeAll(ctx, sorted)
}

// judgeAll judges terms in rising order. To choose a method can cost far more than a step of it. So, as in a table,
// the one that is quickest at both ends of a dense stretch takes all of it.
func (c *comparison) judgeAll(ctx context.Context, sorted []given) error {
	if len(sorted) == 0 || ctx.Err() != nil {
		return ctx.Err()
	}
	if half := len(sorted) / 2; half > 0 && !c.isStretch(sorted) {
		if err := c.judgeAll(ctx, sorted[:half]); err != nil {
			return err
		}
		return c.judgeAll(ctx, sorted[half:])
	}
	quickest, err := c.Choose("", sorted[0].N, c.Modulus)
	if errors.Is(err, claim.ErrLimit) || len(c.Methods) == 0 {
		return c.lookUp(sorted[0]) // it is alone, since a stretch has a method
	}
	for i := 0; err == nil && i < len(sorted); i++ {
		err = cmp.Or(ctx.Err(), c.judge(ctx, sorted[i], quickest))
	}
	return err
}

func (c *comparison) isStretch(sorted []given) bool {
	const sparsest = 16
	first, last := sorted[0].N, sorted[len(sorted)-1].N
	if new(big.Int).Sub(last, first).Cmp(big.NewInt(sparsest*int64(len(sorted)))) >= 0 {
		return false
	}
	atLast, err := c.Choose("", last, c.Modulus)
	if err != nil {
		return false
	}
	atFirst, err := c.Choose("", first, c.Modulus)
	return err == nil && atFirst.Name == atLast.Name
}

// judge checks a term with the quickest method, and with every other for which the index is small enough to be cheap.
func (c *comparison) judge(ctx context.Context, term given, quickest claim.Method) error {
	if affords := quickest.HooksOrNone().Affords; affords != nil && !affords(ctx, claim.Deep, int(term.N.Int64())) {
		return c.lookUp(term)
	}
	if c.task != nil { // only a terminal is worth the digits
		c.task.Relabel("checking n = " + term.N.String())
	}
	var truth *big.Int
	var asked []*witness
	for _, w := range c.witnesses {
		cheap := term.N.Cmp(big.NewInt(int64(w.Checked.Quick))) <= 0
		if w.Name != quickest.Name && (!cheap || !c.reaches(w.Name, term.N)) {
			continue
		}
		value, err := w.term(ctx, term.N, cheap)
		if err != nil {
			return err
		}
		if truth != nil && truth.Cmp(value) != 0 {
			return fmt.Errorf("the methods of %s disagree at n = %v, so the term cannot be checked; verify shows how",
				c.Name, term.N)
		}
		truth, asked = value, append(asked, w)
	}
	if !c.matches(term.Value, truth) {
		c.record(mistake{given: term, truth: new(big.Int).Set(truth)})
		return nil
	}
	c.right++
	for _, w := range asked {
		w.vouched.add(term.N)
	}
	return nil
}

// reaches reports whether the method, or any if its name is "", can give the term at n.
func (c *comparison) reaches(method string, n *big.Int) bool {
	_, err := c.Choose(method, n, c.Modulus)
	return err == nil
}

// publishedAt returns the published term at n, or its residue; or nil if there is none.
func (c *comparison) publishedAt(n *big.Int) (*big.Int, error) {
	published, err := c.publication()
	if err != nil || n.CmpAbs(big.NewInt(math.MaxInt)) > 0 || published.Terms[int(n.Int64())] == nil {
		return nil, err
	}
	return c.reduce(published.Terms[int(n.Int64())]), nil
}

// lookUp judges a term that no method reaches by the published one.
func (c *comparison) lookUp(term given) error {
	switch truth, err := c.publishedAt(term.N); {
	case err != nil:
		return err
	case truth == nil:
		c.unchecked.add(term.N)
	case c.matches(term.Value, truth):
		c.right++
		c.published.add(term.N)
	default:
		c.record(mistake{given: term, truth: truth, isPublished: true})
	}
	return nil
}

func (c *comparison) record(m mistake) {
	if c.wrong++; c.wrong == 1 || m.position < c.firstWrong.position {
		c.firstWrong = m
	}
}

func (c *comparison) matches(value, truth *big.Int) bool { return c.reduce(value).Cmp(truth) == 0 }

func (c *comparison) reduce(value *big.Int) *big.Int {
	if c.Modulus == 0 {
		return value
	}
	return new(big.Int).Mod(value, new(big.Int).SetUint64(c.Modulus))
}
