package claim

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"testing"
)

// squares has three methods; the search is wrong at the given n.
func squares(wrongAt int) Sequence {
	search := func(_ context.Context, n int) (uint64, error) {
		if n == wrongAt {
			return 0, nil
		}
		return uint64(n * n), nil
	}
	oddSums := func(context.Context) iter.Seq2[*big.Int, error] {
		return func(yield func(*big.Int, error) bool) {
			for sum, odd := int64(4), int64(5); yield(big.NewInt(sum), nil); odd += 2 {
				sum += odd
			}
		}
	}
	product := func(_ context.Context, n *big.Int) (*big.Int, error) { return new(big.Int).Mul(n, n), nil }
	return Sequence{
		Name: "squares", OEIS: "A000290", Title: "n * n", First: 2,
		Published: "# Credit\n\n2 4\n3 9\n6 36\n9 81\n10 100\n12 144\n",
		Methods: []Method{
			{Name: "search", How: "counts", Checked: Always(4), Counter: Search(5, search)},
			{Name: "sums", How: "adds", Checked: Always(5), Counter: Incremental(2, 10, oddSums)},
			{Name: "product", How: "multiplies", Checked: Always(7), Counter: ClosedForm(nil, product)},
		},
	}
}

func collect(ctx context.Context, s Sequence, method string, from, to int64, modulus uint64) string {
	var got []string
	for term, err := range s.Terms(ctx, method, big.NewInt(from), big.NewInt(to), modulus) {
		if err != nil {
			got = append(got, fmt.Sprintf("%v (limit %v)", err, errors.Is(err, ErrLimit)))
		} else {
			got = append(got, term.String())
		}
	}
	return fmt.Sprint(got)
}

func TestTerms(t *testing.T) {
	for _, c := range []struct {
		method   string
		from, to int64
		modulus  uint64
		want     string
	}{
		{"", 2, 4, 0, "[4 9 16]"},
		{"SEARCH", 3, 5, 0, "[9 0 25]"},
		{"sums", 9, 10, 7, "[4 2]"},
		{"sums", 2, 2, 1, "[0]"},
		{"", 4, 3, 0, "[]"},
		{"", 1, 3, 0, "[squares starts at n = 2 (limit false)]"},
		{"search", 2, 6, 0, "[squares, method search: it reaches only n <= 5 (limit true)]"},
		{"guess", 2, 3, 0, `[squares has no method "guess"; it has search, sums, product (limit false)]`},
	} {
		if got := collect(t.Context(), squares(4), c.method, c.from, c.to, c.modulus); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestTheDefaultIsTheQuickestThatReaches(t *testing.T) {
	s := squares(0)
	if reach := s.Methods[2].Counter.Reach(); reach != "any n" {
		t.Errorf("the reach is %q", reach)
	}
	s.Methods = []Method{s.Methods[1], s.Methods[0]}
	for n, want := range map[int64]string{
		5: "search <nil>", 6: "sums <nil>", 11: " squares, method search: it reaches only n <= 5",
	} {
		if method, err := s.Choose("", big.NewInt(n), 0); fmt.Sprint(method.Name, " ", err) != want {
			t.Errorf("n = %d: got %s, %v", n, method.Name, err)
		}
	}
	if term, err := s.Term(t.Context(), "", big.NewInt(6), 0); err != nil || term.Int64() != 36 {
		t.Errorf("got %v, %v", term, err)
	}
	if _, err := s.Term(t.Context(), "", nil, 0); err == nil {
		t.Error("a nil index: no error")
	}
}

func TestTermsEndInAnErrorRatherThanEarly(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, method := range []string{"search", "sums"} {
		if got := collect(cancelled, squares(0), method, 4, 5, 0); got != "[context canceled (limit false)]" {
			t.Errorf("%s: got %s", method, got)
		}
	}
	s := squares(0)
	s.Methods[2].Counter = Incremental(2, 9, func(context.Context) iter.Seq2[*big.Int, error] {
		return func(yield func(*big.Int, error) bool) { yield(big.NewInt(4), nil) }
	})
	if got := collect(t.Context(), s, "", 2, 3, 0); got != "[4 squares, method product: no term at n = 3 (limit false)]" {
		t.Errorf("got %s", got)
	}
}

func TestAgreementCountsOnlyWhatWasCompared(t *testing.T) {
	// Index 7 has one source, and 9, 10 and 12 are published but not computed.
	if got := summarise(run(t, Agreement{Sequence: squares(0)})); got != "holds, 5 cases, {true 2 6}, <nil>" {
		t.Errorf("got %s", got)
	}
	want := "refuted, 3 cases, {true 2 4}, n = 4: search gives 0, sums gives 16, product gives 16"
	if got := summarise(run(t, Agreement{Sequence: squares(4)})); got != want {
		t.Errorf("got %s", got)
	}
	misprinted := squares(0)
	misprinted.Published = "7 48\n"
	got := run(t, Agreement{Sequence: misprinted}).Counterexample
	if got == nil || got.Reason != "product gives 49, published gives 48" {
		t.Errorf("got %v", got)
	}
}

// A stepper is wrong wherever it starts but at 2, and its steps are right.
type stepper struct{ Counter }

func (s stepper) From(ctx context.Context, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return s.Counter.From(ctx, big.NewInt(2*n.Int64()-2), modulus)
}

func TestAgreementStartsAMethodAnewAtEachIndex(t *testing.T) {
	s := squares(0)
	s.Methods[2].Counter = stepper{s.Methods[2].Counter}
	if got := run(t, Agreement{Sequence: s}).Counterexample; got == nil || got.Case != "n = 3" {
		t.Errorf("got %v", got)
	}
}

func TestAgreementOnTheFirstTermAlone(t *testing.T) {
	s := squares(0)
	s.Methods[0].Checked = Always(s.First)
	if got := summarise(run(t, Agreement{Sequence: s, Methods: []string{"search"}})); got != "holds, 1 cases, {true 2 2}, <nil>" {
		t.Errorf("got %s", got)
	}
}

func TestAgreementIsInconclusiveWithoutTwoSources(t *testing.T) {
	changed := func(change func(*Sequence)) Agreement {
		s := squares(0)
		change(&s)
		return Agreement{Sequence: s}
	}
	for obstacle, check := range map[string]Agreement{
		"no case ran":         changed(func(s *Sequence) { s.Methods, s.Published = s.Methods[:1], "" }),
		"computed no term":    changed(func(s *Sequence) { s.Methods[0].Checked = Always(1) }),
		"reaches only n <= 5": changed(func(s *Sequence) { s.Methods[0].Checked = Always(6) }),
		"no published term":   changed(func(s *Sequence) { s.Published = "99 9801" }),
		"starts at n = 2":     changed(func(s *Sequence) { s.First = 1 }),
		"no Counter":          changed(func(s *Sequence) { s.Methods[0].Counter = nil }),
		"cannot check itself": {Sequence: squares(0), Methods: []string{"sums", "Sums"}},
		"has no method":       {Sequence: squares(0), Methods: []string{"sums", "guess"}},
	} {
		wantInconclusive(t, obstacle, run(t, check), obstacle)
	}
	for _, published := range []string{"2 four", "two 4", "1 1", "2 4\n2 4"} {
		wantInconclusive(t, published, run(t, changed(func(s *Sequence) { s.Published = published })), "bad line")
	}
}
