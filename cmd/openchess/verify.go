package main

import (
	"slices"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"example.com/openchess.git/proof/claim"
)

type verifyOptions struct {
	verification
	all bool
}

func verifyCommand(problems func() []claim.Problem) *cobra.Command {
	var o verifyOptions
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
		RunE:              func(cmd *cobra.Command, ids []string) error { return o.run(cmd, problems(), ids) },
	}
	cmd.Flags().BoolVar(&o.all, "all", false, "check every problem")
	cmd.Flags().Var(&o.timeout, "timeout", "time limit, such as 30s or 5m;\nunfinished claims are inconclusive")
	o.addFlags(cmd)
	return cmd
}

func (o *verifyOptions) run(cmd *cobra.Command, problems []claim.Problem, ids []string) error {
	chosen, err := o.choose(cmd, problems, ids)
	if err != nil {
		return err
	}
	return o.report(cmd, chosen.problems, chosen.inFull, func(id string, flags []string) string {
		named := chosen.named
		if id != "" {
			named = []string{id}
		}
		return shellquote.Join(slices.Concat([]string{"openchess", "verify"}, named, flags)...)
	})
}
