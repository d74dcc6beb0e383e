package problemfile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/proof/claim"
)

// A mapping is a rule that is claimed to be a bijection. Its images are compared in Python, which alone knows when two
// of the user's objects are equal.
type mapping struct {
	file       *File
	rule       *runner
	over, onto family
}

func (f *File) readBijection(entry, field *node) (claim.Check, string, error) {
	over, err := f.countable(entry.field("over"), field)
	if err != nil {
		return nil, "", err
	}
	onto, err := f.countable(entry.field("onto"), field)
	if entry.field("onto") == nil && (err != nil || onto != over) {
		err = field.errorf("bijection needs the key onto, which names the family of the images")
	}
	if err != nil {
		return nil, "", err
	}
	call := over.traits().call
	call.GivesObjects = true
	rule, err := f.oneRule(field, call)
	if err != nil {
		return nil, "", err
	}
	check := claim.Bijection{Rule: rule.name, Over: over.scope(), Onto: onto.scope(), Match: mapping{f, rule, over, onto}.match}
	return check, fmt.Sprintf("The rule %s maps %s onto %s, one to one, at each size.",
		rule.name, check.Over.Name, check.Onto.Name), nil
}

// match has Python do everything if it can. If that fails, it goes object by object, which names the one to blame.
func (m mapping) match(ctx context.Context, n int) (claim.Matching, error) {
	objects, isListable := m.over.whole(n)
	targets, areListable := m.onto.whole(n)
	if !isListable || !areListable || !m.rule.source.isPython() {
		return m.matchSlowly(ctx, n)
	}
	matching, failure := m.do(ctx, driver.Job{Family: objects, Onto: targets, Rules: []driver.Function{m.rule.source.python()}})
	if failure == nil || ctx.Err() != nil {
		return matching, failure
	}
	matching, err := m.matchSlowly(ctx, n)
	if silence, ok := errors.AsType[*driver.Failure](failure); err != nil || ok && silence.Timeout() {
		return matching, err
	}
	return matching, fmt.Errorf("the check failed once, but did not fail again; "+
		"a rule must give the same answer each time: %w", failure)
}

func (m mapping) matchSlowly(ctx context.Context, n int) (matching claim.Matching, err error) {
	objects, lines, listedObjects, err := m.over.gather(ctx, n, m.rule)
	if err != nil {
		return matching, err
	}
	targets, _, listedTargets, err := m.onto.gather(ctx, n, nil)
	if err != nil {
		return matching, err
	}
	images, err := m.images(lines)
	if err != nil {
		return matching, err
	}
	matching, err = m.do(ctx, driver.Job{Family: objects, Onto: targets, Images: images})
	matching.Listed = [2]uint64{listedObjects, listedTargets}
	return matching, err
}

// images describes the rule's lines for a job. A program prints an image as it would get an object of that family.
func (m mapping) images(lines []string) (driver.Family, error) {
	images := driver.Family{Lines: append([]string{}, lines...), Argument: m.onto.traits().call.Argument}
	if !m.rule.source.isPython() {
		if images.Argument == driver.Pickled {
			images.Argument = driver.JSON
		}
		return images, nil
	}
	images.Argument, images.Classes = driver.Pickled, slices.Concat(m.rule.call.Classes, []string{m.rule.source.file})
	for i, line := range lines {
		var image driver.Object
		if err := json.Unmarshal([]byte(line), &image); err != nil {
			return images, err
		}
		images.Lines[i] = image.Pickle
	}
	return images, nil
}

func (m mapping) do(ctx context.Context, job driver.Job) (matching claim.Matching, err error) {
	job.Do = driver.Match
	err = do(ctx, m.file.worker, job, func(reply claim.Matching) error {
		matching = reply
		return nil
	})
	if err != nil {
		return matching, fmt.Errorf("the rule %s: %w", m.rule.name, err)
	}
	return matching, nil
}
