package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/proof/claim"
)

func verifyCommand(find *lookup.Finder, problems func() []claim.Problem) *cobra.Command {
	var v verifyFlags
	var all bool
	cmd := &cobra.Command{
		Use:   "verify [ID...]",
		Short: "Check the claims, and report the evidence",
		Long: `Run the claims of open-chess, or of the problems or claims named, and report the
evidence. An ID may also be a problem file, such as 'openchess init' writes. The
programs it names are run. The same seed and depth give the same evidence on
every machine.`,
		Example: `  openchess verify
  openchess verify --details
  openchess verify -o report.html
  openchess verify open-chess/lemma-2 --seed 7 --depth quick
  openchess verify mine.toml
  openchess verify queens A002894
  openchess verify --all --format json`,
		ValidArgsFunction: completeProblems,
		RunE: func(cmd *cobra.Command, names []string) (err error) {
			var chosen lookup.Choice
			switch {
			case all && len(names) > 0:
				err = errors.New("give --all or some IDs, not both")
			case all:
				chosen = lookup.Choice{Problems: problems(), IDs: []string{"--all"}}
			case len(names) == 0:
				chosen.Problems = problems()[:1]
			default:
				chosen, err = find.Claims(cmd.Context(), problems(), names)
			}
			if err != nil {
				return err
			}
			return v.run(cmd, find, chosen, func(id string, flags []string) []string {
				if id == "" {
					return slices.Concat(chosen.IDs, flags)
				}
				return slices.Concat([]string{id}, flags)
			})
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "check every problem")
	cmd.Flags().Func("timeout", "the most `TIME`, such as 30s or 5m;\nunfinished claims are inconclusive", duration(&v.timeout))
	v.add(cmd)
	return cmd
}
