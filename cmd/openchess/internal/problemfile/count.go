package problemfile

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

// usualFirst returns the first index of a sequence that does not give one.
func (f *File) usualFirst(*node) int {
	if f.objects == nil {
		return 1
	}
	return f.sizes.from
}

// countMethod returns the method for the keys count and over of a sequence that starts at the index first.
func (f *File) countMethod(entry *node, first int) (claim.Method, error) {
	field := entry.field("count")
	if f.objects == nil {
		return claim.Method{}, needsObjects(field)
	}
	if first < 0 || first > f.sizes.count {
		return claim.Method{}, field.errorf("count reaches only n = 0..%d, but the sequence starts at n = %d", f.sizes.count, first)
	}
	r, err := f.runner(field, f.objects.traits().argument)
	if err != nil {
		return claim.Method{}, err
	}
	return claim.Method{
		Name: "count", How: fmt.Sprintf("the sum of the rule %s over all %s of size n", r.name, f.objects.Name()),
		Checked: atMost(f.sizes.exhaustive, claim.Always(f.sizes.count)),
		Counter: claim.UpTo(f.sizes.count, func(ctx context.Context, n int) (*big.Int, error) { return f.objects.sum(ctx, r, n) }),
	}, nil
}

// countedWords returns the number of letters and the rule, if the sequence counts by a rule over all words.
// Otherwise it returns 0 letters. The sequence's count must have been read without error.
func (f *File) countedWords(entry *node) (letters int, rule domain.Rule[[]int]) {
	words, ok := f.objects.(kind[[]int])
	if !ok || entry.field("count") == nil || !strings.HasPrefix(words.Name(), "words") {
		return 0, rule
	}
	r, _ := f.runner(entry.field("count"), words.own.argument)
	return int(words.Count(1)), words.rule(r.name, r.ask)
}
