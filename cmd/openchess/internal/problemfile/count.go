package problemfile

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"sync"

	"example.com/openchess.git/internal/growth"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

// A count is a sequence's sum of a rule over a family.
type count struct {
	family family
	rule   *runner // nil if each object counts once
	first  int

	mu     sync.Mutex
	listed map[int]uint64 // how many objects each size had that was counted
}

// countedFamily returns the family of a sequence's count, and whether the count names that and no rule.
func (f *File) countedFamily(entry *node) (found family, isNamed bool, err error) {
	field, over := entry.field("count"), entry.field("over")
	if _, isNamed = f.namedFamily(field); !isNamed {
		found, err = f.countable(over, field)
		return found, false, err
	}
	if over != nil {
		return nil, true, over.errorf("count names the family %s, so over has no use", field.text)
	}
	found, err = f.countable(field, field)
	return found, true, err
}

// usualFirst returns the first index of a sequence that does not give one.
func (f *File) usualFirst(entry *node) int {
	if entry.field("count") != nil {
		if found, _, err := f.countedFamily(entry); err == nil {
			return found.scope().From
		}
	}
	if found, err := f.family(nil, entry); err == nil {
		return found.scope().From
	}
	return 1
}

func (f *File) readCount(entry *node) (*count, error) {
	found, isNamed, err := f.countedFamily(entry)
	if err != nil {
		return nil, err
	}
	c := &count{family: found, listed: map[int]uint64{}}
	if !isNamed {
		c.rule, err = f.runnerFor(entry.field("count"), found.traits().call)
	}
	return c, err
}

// countMethod returns the method for the keys count and over of a sequence that starts at the index first.
func (f *File) countMethod(entry *node, first int) (claim.Method, error) {
	c, err := f.readCount(entry)
	if err != nil {
		return claim.Method{}, err
	}
	scope, reach := c.family.scope(), c.family.traits().reach
	if c.first = first; first < 0 || first > reach {
		field := entry.field("count")
		return claim.Method{}, field.errorf("count reaches only n = 0..%d, but the sequence starts at n = %d", reach, first)
	}
	method := claim.Method{
		Name: "count", How: "the number of objects of size n in " + scope.Name,
		Checked: atMost(scope.To, claim.Always(reach)), Counter: claim.UpTo(reach, c.term),
	}
	if c.rule != nil {
		method.How = fmt.Sprintf("the sum of the rule %s over all %s of size n", c.rule.name, f.plural(c.family))
	}
	if scope.Budget != (claim.PerDepth{}) {
		method.Hooks = &claim.Hooks{Affords: c.affords}
	}
	return method, nil
}

func (c *count) term(ctx context.Context, n int) (*big.Int, error) {
	if c.family.traits().spec.Kind == "" {
		if err := c.refuseHopeless(ctx, n); err != nil {
			return nil, err
		}
	}
	return c.sum(ctx, n)
}

func (c *count) sum(ctx context.Context, n int) (*big.Int, error) {
	sum, listed, err := c.family.sum(ctx, c.rule, n)
	if err == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.listed[n] = listed
	}
	return sum, err
}

// growthBefore returns the record of the sizes before n, as far as they were counted, and the first that was not.
func (c *count) growthBefore(n int) (record growth.Record, next int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for next = c.first; next < n; next++ {
		listed, isKnown := c.listed[next]
		if !isKnown {
			break
		}
		record.Add(listed)
	}
	return record, next
}

func (c *count) affords(ctx context.Context, depth claim.Depth, n int) bool {
	if depth == claim.Deep && c.family.traits().isReachSet {
		return true
	}
	record, _ := c.growthBefore(n)
	scope := c.family.scope()
	return record.Affords(scope.Budget.At(depth)) && (n == c.first || scope.Affords(ctx, depth, n))
}

// refuseHopeless returns an error if a user's function would have to list far more objects than the limit, as judged
// by the first sizes. A file that sets the reach of count has that size tried.
func (c *count) refuseHopeless(ctx context.Context, n int) error {
	const probed, margin = 6000, 10
	record, next := c.growthBefore(n)
	for ; next < n && record.Affords(probed); record, next = c.growthBefore(n) {
		if _, err := c.sum(ctx, next); err != nil {
			return err
		}
	}
	if expected := record.Expects(n - next + 1); expected > margin*growth.MostListed && !c.family.traits().isReachSet {
		return limit.Errorf("by its first sizes, the family %s has about 10^%.0f objects of size %d, and at most %d can be listed",
			c.family.scope().Name, math.Log10(expected), n, growth.MostListed)
	}
	return nil
}

// countedWords returns the number of letters and a rule over all words, if the sequence is the sum of such a rule.
// Otherwise it returns 0 letters. The sequence's count must have been read without error.
func (f *File) countedWords(entry *node) (letters int, rule domain.Rule[[]int]) {
	if entry.field("count") == nil {
		return 0, rule
	}
	c, _ := f.readCount(entry)
	words, ok := c.family.(*typedFamily[[]int])
	if !ok || words.own.spec.Kind != "words" {
		return 0, rule
	}
	rule = words.rule(c.rule)
	for _, filter := range slices.Backward(words.own.filters) {
		rule = rule.Within(words.rule(filter))
	}
	return words.own.spec.Letters, rule
}
