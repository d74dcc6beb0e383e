// Mutate tests the tests: it changes one operator at a time, and lists the changes that no test notices.
//
//	mutate [-only REGEXP] [-again FILE] PACKAGES...
//
// Run it at the root of the project, on Unix. The tests are the -short ones of the same packages.
// They are compiled once, with a call in place of each operator, so a mutant costs no compilation,
// and only the tests in which it would change a value are run with it.
package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

type fate int

const (
	survived fate = iota
	killed
)

func main() {
	only := flag.String("only", "", "try only the mutants whose names match this `regexp`")
	again := flag.String("again", "", "try only the mutants that an earlier run, saved in this `file`, lists")
	flag.Parse()
	if err := run(flag.Args(), *only, *again); err != nil {
		fmt.Fprintln(os.Stderr, "mutate:", err)
		os.Exit(2)
	}
}

func run(patterns []string, only, again string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	chosen, err := choice(only, again)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears what is left

	mutants, suites, err := build(ctx, patterns, scratch)
	if err != nil {
		return err
	}
	tests, err := survey(ctx, suites)
	if err != nil {
		return err
	}
	mutants = slices.DeleteFunc(mutants, func(m mutant) bool { return !chosen(m.name) })
	fates := make([]fate, len(mutants))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, m := range mutants {
		group.Go(func() error {
			fates[i] = try(ctx, m, tests)
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	printTotals(mutants, fates)
	return nil
}

// try finds the fate of a mutant, and prints it if it survives.
func try(ctx context.Context, m mutant, tests []test) fate {
	if slices.ContainsFunc(tests, func(t test) bool { return t.kills(ctx, m) }) {
		return killed
	}
	hint := "no test changes its value"
	if slices.ContainsFunc(tests, func(t test) bool { return t.affected[m.id] }) {
		hint = "its value changes, and no test notices"
	}
	if ctx.Err() == nil {
		fmt.Printf("%s\tline %d: %s\n", m.name, m.line, hint)
	}
	return survived
}

// choice returns the filter on names that the two flags stand for.
func choice(only, again string) (func(name string) bool, error) {
	pattern, err := regexp.Compile(only)
	if err != nil || again == "" {
		return pattern.MatchString, err
	}
	listed, err := readNames(again)
	return func(name string) bool { return listed[name] && pattern.MatchString(name) }, err
}

// readNames returns what stands before the first tab of each line in a file.
func readNames(path string) (map[string]bool, error) {
	text, err := os.ReadFile(path)
	names := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		name, _, _ := strings.Cut(line, "\t")
		names[name] = true
	}
	return names, err
}

func printTotals(mutants []mutant, fates []fate) {
	totals := map[string][killed + 1]int{}
	for i, m := range mutants {
		counts := totals[m.folder]
		counts[fates[i]]++
		totals[m.folder] = counts
	}
	for _, folder := range slices.Sorted(maps.Keys(totals)) {
		counts := totals[folder]
		fmt.Printf("# %s: %d killed, %d survived\n", folder, counts[killed], counts[survived])
	}
}
