package main

import (
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/cmd/openchess/internal/solver"
	"example.com/openchess.git/proof/claim"
)

func refuteCommand(find *lookup.Finder) *cobra.Command {
	patience := 10 * time.Second
	var v verifyFlags
	cmd := &cobra.Command{
		Use:   "refute [flags] -- COMMAND...",
		Short: "Hunt for the smallest position that your program misjudges",
		Long: `Test a program in any language. It reads positions, one a line: the row of each
column's pawn, from 1, separated by spaces. For each it prints a line, open or
closed. It is started without a shell, and may read all its input before it
answers.

This is for the chess puzzle alone. For a problem of your own, make the program
a term of its problem file and run verify, or pipe its output to check --seq.`,
		Example: `  openchess refute -- python3 solution.py
  openchess refute --depth quick --timeout 1m -- ./slow-solver`,
		RunE: func(cmd *cobra.Command, command []string) error {
			if len(command) == 0 {
				return errors.New("give the program to test, as in 'openchess refute -- python3 solution.py'")
			}
			if _, _, isProblem := problemfile.Split(command[0]); isProblem {
				return errors.New("refute tests programs for the chess puzzle; for a problem file, use verify")
			}
			s, err := solver.New(command, patience)
			if err != nil {
				return err
			}
			defer s.Close()
			chosen := lookup.Choice{Problems: []claim.Problem{s.Problem()}}
			find.Inputs = append(find.Inputs, command...) // any word may be the path of the program
			return v.run(cmd, find, chosen, func(_ string, flags []string) []string {
				return slices.Concat(flags, []string{"--"}, command)
			})
		},
	}
	cmd.Flags().SetInterspersed(false) // later flags are the program's
	cmd.Flags().Func("timeout", "the `TIME` to wait for each answer (default 10s)", duration(&patience))
	v.add(cmd)
	return cmd
}
