package main

import (
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

// A verification is a run of claims, as the flags of verify and refute describe it.
type verification struct {
	out         destination
	details     bool
	depth, seed string
	timeout     timeout // for the whole run, or 0
}

func (v *verification) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&v.details, "details", false, "in text, give the evidence of every claim,\nas the other formats do")
	cmd.Flags().StringVar(&v.depth, "depth", string(claim.Standard),
		"`DEPTH`: quick, standard or deep\n(which may take minutes and 2 GiB)")
	cmd.Flags().StringVar(&v.seed, "seed", "", "the `SEED` of the sampled checks, from 1\n(default: a new one, which is reported)")
	v.out.addFlags(cmd, reports.Markdown, reports.HTML, reports.JSON)
	offer(cmd, "depth", string(claim.Quick), string(claim.Standard), string(claim.Deep))
}

// A replay returns the command that repeats a claim, or the whole run if the ID is "", with the given flags.
type replay func(id string, flags []string) string

// report runs the claims of the problems, and writes the evidence. It gives all of it for the claims inFull.
func (v *verification) report(cmd *cobra.Command, problems []claim.Problem, inFull []string, command replay) (err error) {
	options := claim.Options{Seed: 1 + rand.Uint64N(999_999_999), Depth: claim.Depth(strings.ToLower(v.depth))}
	if cmd.Flags().Changed("seed") {
		if options.Seed, err = parsePositive("--seed", v.seed); err != nil {
			return err
		}
	}
	return v.out.write(cmd, func(w io.Writer, format reports.Format) (status, error) {
		ctx, cancel := v.timeout.apply(cmd.Context())
		defer cancel()
		report, err := claim.Verify(ctx, options, problems...)
		if err != nil {
			return statusFailed, err
		}
		flags := []string{"--seed", strconv.FormatUint(options.Seed, 10), "--depth", string(options.Depth)}
		report.Details, report.InFull = v.details, inFull
		report.Replay = func(id string) string { return command(id, flags) }
		statuses := map[claim.Verdict]status{
			claim.Holds: statusOK, claim.Refuted: statusRefuted, claim.Inconclusive: statusInconclusive,
		}
		return statuses[report.Verdict()], report.Write(w, format)
	})
}
