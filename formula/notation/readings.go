package notation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"sync"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/prose"
	"example.com/openchess.git/internal/limit"
)

// A term is given only if it follows from what was written. So a text whose reading rests on a guess gives none;
// one that people read in different ways gives those on which the readings agree; and where a convention of the
// manual decides, a note says so.

// refuseGuess returns an error if the reading of a line rests on a guess.
func refuseGuess(line *expr.Line) error {
	for _, assumption := range line.Assumptions {
		if assumption.Remedy != "" {
			cause := fmt.Errorf("it would have to be assumed that %s; %s", assumption.Meaning, assumption.Remedy)
			return placed(&expr.Error{Text: line.Text, At: assumption.At, Cause: cause})
		}
	}
	return nil
}

// otherReadings returns the line as it is under each of its doubts of some standings, and under all of them together.
func otherReadings(line *expr.Line, standings ...expr.Standing) (lines []*expr.Line) {
	var readings []expr.Reading
	var all expr.Reading
	for _, doubt := range line.Doubts {
		if slices.Contains(standings, doubt.Standing) {
			readings, all = append(readings, doubt.Reading), all|doubt.Reading
		}
	}
	if len(readings) > 1 {
		readings = append(readings, all)
	}
	for _, reading := range readings {
		if other, err := prose.Read(line.Text, prose.Options{Reading: reading}); err == nil {
			lines = append(lines, other)
		}
	}
	return lines
}

// defineSurely is [define] for a line as it was read from a text.
func defineSurely(ctx context.Context, line *expr.Line, options Options) (*Formula, error) {
	if err := refuseGuess(line); err != nil {
		return nil, err
	}
	f, err := define(ctx, line, options)
	if err != nil {
		return nil, err
	}
	for _, other := range otherReadings(line, expr.Disputed) {
		g, err := define(ctx, other, options)
		if err != nil {
			continue // that reading gives no terms
		}
		for i, method := range f.Methods {
			f.Methods[i].Counter = guarded{Counter: method.Counter, guard: rival{line, other, g}.agreed}
		}
	}
	f.Note = withConventions(f.Note, line, options)
	return f, nil
}

// A rival is another reading that is as usual as the manual's.
type rival struct {
	ours, theirs *expr.Line
	formula      *Formula // theirs
}

// counter returns the rival's quickest that reaches n, or the refusal of its plainest.
func (r rival) counter(n *big.Int, modulus uint64) (counter Counter, err error) {
	for _, method := range slices.Backward(r.formula.Methods) {
		if err = method.Counter.Refuse(n, modulus); err == nil {
			return method.Counter, nil
		}
	}
	return nil, err
}

// terms yields the rival's from n on. Where it has no integer, it yields nil. It ends only with a limit or with ctx.
func (r rival) terms(ctx context.Context, from *big.Int, modulus uint64) stream {
	return func(yield func(*big.Int, error) bool) {
		for n := new(big.Int).Set(from); ; {
			counter, err := r.counter(n, modulus)
			if err != nil {
				yield(nil, err)
				return
			}
			for term, err := range counter.From(ctx, new(big.Int).Set(n), modulus) {
				if err != nil && !errors.Is(err, limit.Err) && ctx.Err() == nil {
					term, err = nil, nil
				}
				if !yield(term, err) || err != nil {
					return
				}
				if n.Add(n, big.NewInt(1)); counter.Refuse(n, modulus) != nil {
					break
				}
			}
		}
	}
}

// agreed yields the terms of a line as long as the rival does not give others.
func (r rival) agreed(ctx context.Context, from *big.Int, modulus uint64, terms stream) stream {
	return func(yield func(*big.Int, error) bool) {
		next, stop := iter.Pull2(r.terms(ctx, from, modulus))
		defer stop()
		for term, err := range terms {
			if err == nil {
				other, otherErr, _ := next()
				if otherErr != nil || other != nil && other.Cmp(term) != 0 {
					term, err = nil, cmp.Or(ctx.Err(), r.dispute())
				}
			}
			if !yield(term, err) || err != nil {
				return
			}
		}
	}
}

func (r rival) dispute() error {
	return fmt.Errorf("people read this formula in two ways, which differ here; write either '%s' or '%s'",
		shown(r.ours), shown(r.theirs))
}

func shown(line *expr.Line) string { return expr.Excerpt(line.String(), 1000) }

type note = func(ctx context.Context, n *big.Int, modulus uint64) string

// withConventions returns a note that shows the line's reading if another one would change the term,
// and else is the given note, which may be nil.
func withConventions(otherwise note, line *expr.Line, options Options) note {
	others := sync.OnceValue(func() []*expr.Line { return otherReadings(line, expr.Slip, expr.Divided) })
	return func(ctx context.Context, n *big.Int, modulus uint64) string {
		if slices.ContainsFunc(others(), func(other *expr.Line) bool { return differ(ctx, line, other, options, n) }) {
			return "Read as " + shown(line)
		}
		if otherwise == nil {
			return ""
		}
		return otherwise(ctx, n, modulus)
	}
}

// differ reports whether two readings differ at n or, if that term is costly, at some of their early terms.
func differ(ctx context.Context, line, other *expr.Line, options Options, n *big.Int) bool {
	const work, firstEarly, lastEarly = 5_000_000, 4, 12
	settings := evaluate.Options{Library: termsIn(options.Library), Fractions: options.Fractions}
	ours, err := evaluate.Define(ctx, line, settings)
	theirs, otherErr := evaluate.Define(ctx, other, settings)
	if err != nil || otherErr != nil {
		return false
	}
	differAt := func(n *big.Int) (differs, isKnown bool) {
		term, err := firstOf(ours.TermsWithin(ctx, n, work))
		if err != nil {
			return false, false
		}
		otherTerm, err := firstOf(theirs.TermsWithin(ctx, n, 2*work))
		return err != nil || otherTerm.Cmp(term) != 0, true
	}
	differs, isKnown := differAt(n)
	for early := ours.First + firstEarly; !isKnown && !differs && early <= ours.First+lastEarly; early++ {
		differs, _ = differAt(big.NewInt(early))
	}
	return differs
}
