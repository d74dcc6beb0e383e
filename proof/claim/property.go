package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/openchess.git/internal/panics"
)

// ask runs a property once. If the context has ended, it returns the context's error and ignores the property's
// answer, because the property may have cut its work short.
func ask(ctx context.Context, property func() error) error {
	err := panics.Catch(property)
	return cmp.Or(ctx.Err(), err)
}

// judge runs a property on one case. It returns a refutation only if the property fails twice
// in a row, since a failure that cannot be repeated is a fault of the check and no counterexample.
func judge(ctx context.Context, property func() error) error {
	first := ask(ctx, property)
	if !isRefutation(first) {
		return first
	}
	return cmp.Or(ask(ctx, property), notRepeated(first))
}

// reproduce is judge for a property of many cases, which has given the answer first. A refutation must come again
// so many times, and word for word, or else it might be of another case.
func reproduce(ctx context.Context, first error, times uint64, property func() error) error {
	for ; times > 0 && isRefutation(first); times-- {
		again := ask(ctx, property)
		if !isVerdict(again) {
			return again
		}
		if again == nil || again.Error() != first.Error() {
			return notRepeated(first)
		}
	}
	return first
}

// notRepeated returns the error for a case that failed once but not when retried. That error makes the verdict
// inconclusive.
func notRepeated(refutation error) error {
	return fmt.Errorf("the check failed once (%s), but did not fail again; it must give the same answer each time",
		refutation.Error())
}

// at attaches the case to a property's error, if there is one.
func at(input string, err error) error {
	if refutation, _ := errors.AsType[*Refutation](err); refutation != nil {
		return &Refutation{Case: input, Reason: refutation.Reason, Boards: refutation.Boards}
	}
	if err != nil {
		return fmt.Errorf("at %s: %w", input, err)
	}
	return nil
}

func atSize(n int, err error) error { return at(fmt.Sprintf("n = %d", n), err) }

func isRefutation(err error) bool {
	refutation, _ := errors.AsType[*Refutation](err)
	return refutation != nil
}

// isVerdict reports whether a property judged its case, one way or the other.
func isVerdict(err error) bool { return err == nil || isRefutation(err) }

// needs returns an error that names a required field, unless it is set.
func needs(field string, isSet bool) error {
	if isSet {
		return nil
	}
	return fmt.Errorf("the field %s is not set", field)
}
