package domain

import (
	"context"
	"fmt"

	"example.com/openchess.git/internal/fingerprint"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
)

// Bijection returns a check that the function maps the objects of each size in one family onto those of that size in
// another, one to one. It runs on all cores, and must not change its argument. Objects are equal if their contents are.
func Bijection[V, W any](name string, rule func(V) W, over Family[V], onto Family[W]) claim.Bijection {
	match := func(ctx context.Context, n int) (m shortcut.Matching, err error) {
		objects, listedOver, err := over.All(ctx, n)
		if err != nil {
			return m, err
		}
		targets, listedOnto, err := onto.All(ctx, n)
		if err != nil {
			return m, err
		}
		images, err := onAllCores(rule)(ctx, objects)
		if err != nil {
			return m, fmt.Errorf("at %s: the rule %s: %w", over.show(objects[len(images)]), name, err)
		}
		m = matching(images, targets, func(i int) string { return over.show(objects[i]) }, onto.show)
		m.Listed = [2]uint64{listedOver, listedOnto}
		return m, nil
	}
	return claim.Bijection{Rule: name, Over: over.Scope, Onto: onto.Scope, Match: match}
}

func matching[W any](images, targets []W, showObject func(i int) string, show func(W) string) shortcut.Matching {
	const examples, unmatched = 5, -1
	m := shortcut.Matching{Objects: uint64(len(images)), Targets: uint64(len(targets))}
	pair := func(i int) shortcut.Pair { return shortcut.Pair{Object: showObject(i), Image: show(images[i])} }
	preimages := map[fingerprint.Hash]int{}
	for _, target := range targets {
		preimages[fingerprint.Of(target)] = unmatched
	}
	for i, image := range images {
		key := fingerprint.Of(image)
		switch earlier, isTarget := preimages[key]; {
		case !isTarget:
			m.Outside = new(pair(i))
			return m
		case earlier != unmatched:
			m.Clash = &[2]shortcut.Pair{pair(earlier), pair(i)}
			return m
		}
		if preimages[key] = i; i < examples {
			m.Examples = append(m.Examples, pair(i))
		}
	}
	for _, target := range targets {
		if preimages[fingerprint.Of(target)] == unmatched {
			m.Missed = new(show(target))
			break
		}
	}
	return m
}
