package usercode

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

// A Statistic is a rule over a family.
type Statistic struct {
	Over *Family
	Rule *Rule // nil stands for the answer 1
}

// parts returns the family with its shortcut, and the rule, as the harness takes them.
func (s Statistic) parts(law driver.Law) (domain.Family[any], domain.Rule[any]) {
	if s.Rule == nil {
		return s.Over.withShortcut(law), one[any]()
	}
	return s.Over.withShortcut(law, s.Rule), ruleOf[any](s.Rule, s.Rule.Program.Ask)
}

func one[V any]() domain.Rule[V] { return domain.Statistic("one", func(V) int { return 1 }) }

// Census counts the objects by their answers.
func (s Statistic) Census() claim.Census {
	family, rule := s.parts(driver.Census)
	return family.Census(rule)
}

// sum adds up the answers of the objects of size n. It also returns how many objects were listed to find them.
func (s Statistic) sum(ctx context.Context, n int) (*big.Int, uint64, error) {
	if f := s.Over; s.Rule == nil && f.kind != nil && len(f.filters) == 0 {
		return new(big.Int).SetUint64(f.kind.count(n)), f.kind.count(n), nil
	}
	family, rule := s.parts(driver.Sum)
	return family.Sum(ctx, rule, n)
}

// OnWords returns the number of letters and a rule on all words that has the same sums. It returns 0 letters unless
// the family is cut out of the words.
func (s Statistic) OnWords() (letters int, rule domain.Rule[[]int]) {
	if s.Over.spec.Kind != "words" {
		return 0, rule
	}
	if rule = one[[]int](); s.Rule != nil {
		rule = ruleOf[[]int](s.Rule, s.Rule.Program.Ask)
	}
	for _, filter := range slices.Backward(s.Over.filters) {
		rule = rule.Within(ruleOf[[]int](filter, filter.Program.Ask))
	}
	return s.Over.spec.Letters, rule
}

// code returns the rules that define the statistic. The first two may be nil.
func (s Statistic) code() []*Rule { return append([]*Rule{s.Rule, s.Over.every}, s.Over.filters...) }

// Distinct returns an error if two of the statistics have the same definition under different names, so that
// comparing them would test nothing. It runs no code.
func Distinct(statistics []Statistic) error { return distinct(statistics, nil) }

// DistinctWhenLoaded is like [Distinct], but also knows a Python function under two names, as after "maj = inv". If a
// function cannot be loaded, it leaves that for the check to report.
func DistinctWhenLoaded(ctx context.Context, statistics []Statistic) error {
	var rules []*Rule
	for _, s := range statistics {
		rules = append(rules, s.code()...)
	}
	functions, places := inPython(rules)
	if len(functions) < 2 || len(statistics) < 2 {
		return nil
	}
	firsts, _ := driver.Collect[int](ctx, statistics[0].Over.space.worker, driver.Job{Do: driver.Compare, Rules: functions})
	aliases := map[*Rule]string{}
	for i, first := range firsts {
		aliases[rules[places[i]]] = rules[places[first]].Identity
	}
	return distinct(statistics, aliases)
}

// distinct takes a rule that has an alias for the rule with that identity.
func distinct(statistics []Statistic, aliases map[*Rule]string) error {
	isOne := func(r, s *Rule) bool {
		return r == s || r != nil && s != nil && cmp.Or(aliases[r], r.Identity) == cmp.Or(aliases[s], s.Identity)
	}
	for i, b := range statistics {
		for _, a := range statistics[:i] {
			isAlike := a.Over.spec.Kind == b.Over.spec.Kind && a.Over.spec.Letters == b.Over.spec.Letters
			switch isAlike = isAlike && slices.EqualFunc(a.code(), b.code(), isOne); {
			case isAlike && a.Over.Name != b.Over.Name:
				return fmt.Errorf("the families %s and %s have the same definition, which would test nothing", a.Over.Name, b.Over.Name)
			case isAlike && a.Rule != nil && (a.Rule.Name != b.Rule.Name || a.Rule.Identity != b.Rule.Identity):
				return fmt.Errorf("the rules %s and %s are both %v, which would test nothing", a.Rule.Name, b.Rule.Name, a.Rule.Source)
			}
		}
	}
	return nil
}
