package usercode

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
)

// Bijection returns the check that a rule which gives objects maps one family onto another, one to one. The images are
// compared in Python, which alone knows when two of the user's objects are equal.
func Bijection(rule *Rule, over, onto *Family) claim.Bijection {
	match := func(ctx context.Context, n int) (shortcut.Matching, error) {
		objects, isListable := over.whole(n)
		targets, areListable := onto.whole(n)
		if !isListable || !areListable || !rule.IsPython() {
			return rule.matchOneByOne(ctx, over, onto, n)
		}
		matching, failure := rule.match(ctx, driver.Job{Family: objects, Onto: targets, Rules: []driver.Function{rule.Python}})
		if failure == nil || ctx.Err() != nil {
			return matching, failure
		}
		matching, err := rule.matchOneByOne(ctx, over, onto, n)
		if err != nil || driver.HasCause(failure, driver.Silent) {
			return matching, err
		}
		return matching, fmt.Errorf("the check failed once, but did not fail again; "+
			"a rule must give the same answer each time: %w", failure)
	}
	return claim.Bijection{Rule: rule.Name, Over: over.Scope, Onto: onto.Scope, Match: match}
}

func (r *Rule) match(ctx context.Context, job driver.Job) (shortcut.Matching, error) {
	job.Do = driver.Match
	replies, err := driver.Collect[shortcut.Matching](ctx, r.space.worker, job)
	if err != nil {
		return shortcut.Matching{}, fmt.Errorf("the rule %s: %w", r.Name, err)
	}
	return replies[0], nil
}

// matchOneByOne gathers the objects, the targets and the images here, and sends them all to be compared.
func (r *Rule) matchOneByOne(ctx context.Context, over, onto *Family, n int) (matching shortcut.Matching, err error) {
	objects, listedOver, err := over.All(ctx, n)
	if err != nil {
		return matching, err
	}
	targets, listedOnto, err := onto.All(ctx, n)
	if err != nil {
		return matching, err
	}
	images, err := r.images(ctx, objects, onto.Call.Argument)
	if err != nil {
		return matching, err
	}
	matching, err = r.match(ctx, driver.Job{Family: over.written(objects), Onto: onto.written(targets), Images: images})
	matching.Listed = [2]uint64{listedOver, listedOnto}
	return matching, err
}

// images describes the rule's images for a job. A program prints an image as it would get a target, for which a Python
// function would get such an argument.
func (r *Rule) images(ctx context.Context, objects []any, argument driver.Argument) (images driver.Family, err error) {
	ask := onObjects[any](r, r.Program.Ask)
	if r.IsPython() {
		argument, images.Classes = driver.Pickled, slices.Concat(r.call.Classes, r.Python[:1])
		ask = reading(ask, func(answer string) (string, error) {
			image, err := object(answer)
			return image.Pickle, err
		})
	} else if argument == driver.Pickled {
		argument = driver.JSON
	}
	images.Argument = argument
	if images.Lines, err = ask(ctx, objects); err != nil && len(images.Lines) < len(objects) {
		err = fmt.Errorf("at %s: the rule %s: %w", asPython(objects[len(images.Lines)]), r.Name, err)
	}
	return images, err
}

// written describes objects of the family for a job.
func (f *Family) written(objects []any) driver.Family {
	lines, _ := convert(objects, nil, Source{}.lineFor) // every object has a line for Python
	return driver.Family{Lines: lines, Argument: f.Call.Argument, Classes: f.Call.Classes}
}
