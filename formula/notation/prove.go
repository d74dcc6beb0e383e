package notation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/prose"
)

// proofWork bounds a proof, with the terms that it compares.
const proofWork = evaluate.MaxWork / 2

// ProveOptions narrow a claim.
type ProveOptions struct {
	From *int64 // if set, no index below it is compared
}

// Prove decides whether two formulas give the same sequence, from the first index that both define. If one is a
// recurrence without starting values, the claim is that the other satisfies it. It fails only for a text that
// states no such claim, or if ctx ends. If the cause has a place in a text, the error wraps an [*Error].
func Prove(ctx context.Context, left, right string, options ProveOptions) (*Proof, error) {
	names := [...]string{"the left formula", "the right formula"}
	var lines [2]*expr.Line
	for i, text := range [...]string{left, right} {
		var err error
		if lines[i], err = prose.Read(text, prose.Options{}); err != nil {
			return unreadable(names[i], err, left, right)
		}
	}
	if isBareRecurrence(lines[0]) && !isBareRecurrence(lines[1]) {
		slices.Reverse(lines[:])
		slices.Reverse(names[:])
	}
	given, err := defineOnce(ctx, lines[0])
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", names[0], withPlace(err))
	}
	claim, err := claimOf(ctx, given, lines[1])
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", names[1], withPlace(err))
	}
	statement := []string{"left:  " + lines[0].String(), "right: " + lines[1].String()}
	if isBareRecurrence(lines[1]) {
		statement = []string{"given: " + lines[0].String(), "claim: " + lines[1].String()}
	}
	return prove(ctx, claim, options, statement, lines[:]...)
}

// claimOf returns what a line says of a sequence: that it satisfies a recurrence, or equals another.
func claimOf(ctx context.Context, given *evaluate.Definition, line *expr.Line) (decide.Claim, error) {
	if s := line.Statements[0]; isBareRecurrence(line) {
		if len(s.Sides) > 2 {
			return decide.Claim{}, errSeveral
		}
		return decide.Satisfies(given, line, s, 0)
	}
	other, err := defineOnce(ctx, line)
	if err != nil {
		return decide.Claim{}, err
	}
	return decide.Equal(given, other), nil
}

// ProveEquation is [Prove] for one equation in n, which may end in a range such as "for n >= 1".
func ProveEquation(ctx context.Context, text string, options ProveOptions) (*Proof, error) {
	line, err := prose.Read(text, prose.Options{Identity: true})
	if err != nil {
		return unreadable("the equation", err, text)
	}
	s := line.Statements[0]
	switch {
	case slices.ContainsFunc(s.Sides, func(side *expr.Node) bool { return side.Has(expr.Term, expr.Series) }):
		err = fmt.Errorf("it speaks of a sequence %s; give a second formula to compare it with, "+
			"or write a known one by its name, as in Fibonacci(n)", line.Sequence)
	case len(line.Statements) > 1 || len(s.Sides) > 2:
		err = errSeveral
	case !s.IsEquation() || s.IsSeries || s.Second != "":
		err = errors.New("only an equation in one index can be proved")
	default:
		return prove(ctx, decide.Identity(line), options, []string{line.String()}, line)
	}
	return nil, fmt.Errorf("cannot use the equation: %w", err)
}

// unreadable returns the error of a text. A free parameter is no error of the writer's, and leaves the claim open.
func unreadable(name string, err error, texts ...string) (*Proof, error) {
	if parameter, ok := errors.AsType[expr.FreeVariable](err); ok {
		obstacle := fmt.Errorf("free parameters are out of scope; put a number in place of %s", string(parameter))
		return newProof(&decide.Proof{Obstacle: obstacle}, texts), nil
	}
	return nil, fmt.Errorf("cannot read %s: %w", name, withPlace(err))
}

func prove(
	ctx context.Context, claim decide.Claim, options ProveOptions, statement []string, lines ...*expr.Line,
) (*Proof, error) {
	if options.From != nil {
		claim.First = max(claim.First, *options.From)
	}
	decided := &decide.Proof{Claim: claim}
	for _, line := range lines {
		decided.Obstacle = cmp.Or(decided.Obstacle, unsure(line))
	}
	if decided.Obstacle == nil {
		decided = decide.Decide(ctx, claim, evaluate.NewMeter(ctx, proofWork), true)
	}
	if decided.Obstacle == nil && slices.ContainsFunc(lines, func(line *expr.Line) bool { return line.HasNegatives }) {
		decided.Obstacle = errors.New("it speaks of all integers, and a proof goes only upwards from a first index")
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return newProof(decided, statement), nil
}

// unsure says why nothing can be proved or refuted of a line, or is nil.
func unsure(line *expr.Line) error {
	if err := refuseGuess(line); err != nil {
		return err
	}
	for _, d := range line.Doubts {
		if d.Standing == expr.Disputed {
			return fmt.Errorf("people read the text in two ways; add brackets, or otherwise show whether %s", d.Meaning)
		}
	}
	if line.Modulus != nil {
		return errors.New("a formula modulo a number is out of scope")
	}
	return nil
}

// isBareRecurrence reports whether a line is one recurrence, with no starting value.
func isBareRecurrence(line *expr.Line) bool {
	s := line.Statements[0]
	return len(line.Statements) == 1 && !s.IsSeries && s.Variable != "" && evaluate.NewRule(s).IsRecurrence()
}

var errSeveral = errors.New("it states several things; prove them one at a time")

// defineOnce refuses a line that gives a term in two ways. The second would be passed over, and seem to be proved.
func defineOnce(ctx context.Context, line *expr.Line) (*evaluate.Definition, error) {
	d, err := evaluate.Define(ctx, line, evaluate.Options{Fractions: true})
	if err != nil {
		return nil, err
	}
	if len(d.Unused) > 0 {
		return nil, errSeveral
	}
	for i, r := range d.Rules {
		hides := func(later evaluate.Rule) bool {
			return later.Step == r.Step && later.Shift == r.Shift && later.From >= r.From
		}
		if r.When == nil && slices.ContainsFunc(d.Rules[i+1:], hides) {
			return nil, errSeveral
		}
	}
	return d, nil
}
