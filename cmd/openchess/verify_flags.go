package main

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

// verifyFlags describe a run of claims, for verify and refute.
type verifyFlags struct {
	out     destination
	details bool
	depth   string
	seed    uint64
	timeout time.Duration // for the whole run, or 0
}

func (v *verifyFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&v.details, "details", false, "in text, give the evidence of every claim,\nas the other formats do")
	cmd.Flags().StringVar(&v.depth, "depth", string(claim.Standard),
		"`DEPTH`: quick, standard or deep\n(which may take minutes and 2 GiB)")
	cmd.Flags().Func("seed", "the `SEED` of the sampled checks, from 1\n(default: a new one, which is reported)", positive(&v.seed))
	v.out.addFlags(cmd, reports.Markdown, reports.HTML, reports.JSON)
	depths := []string{string(claim.Quick), string(claim.Standard), string(claim.Deep)}
	complete(cmd, "depth", cobra.FixedCompletions(depths, cobra.ShellCompDirectiveNoFileComp))
}

// A replay returns the arguments that repeat a claim, or the whole run if the ID is "", with the given flags.
type replay func(id string, flags []string) []string

// run checks the claims, and writes the evidence.
func (v *verifyFlags) run(cmd *cobra.Command, find *lookup.Finder, chosen lookup.Choice, arguments replay) error {
	options := claim.Options{Seed: cmp.Or(v.seed, 1+rand.Uint64N(999_999_999)), Depth: claim.Depth(strings.ToLower(v.depth))}
	flags := []string{"--seed", strconv.FormatUint(options.Seed, 10), "--depth", string(options.Depth)}
	return v.out.write(cmd, find, func(w io.Writer, format reports.Format) error {
		ctx := cmd.Context()
		if v.timeout > 0 {
			var cancel func()
			ctx, cancel = context.WithTimeout(ctx, v.timeout)
			defer cancel()
		}
		report, err := claim.Verify(ctx, options, chosen.Problems...)
		if err != nil {
			return err
		}
		report.Details, report.InFull = v.details, chosen.InFull
		report.Replay = func(id string) string {
			return "openchess " + cmd.Name() + " " + shellquote.Join(arguments(id, flags)...)
		}
		return cmp.Or(report.Write(w, format), exitWith(report.Verdict(), claim.Holds, claim.Refuted))
	})
}
