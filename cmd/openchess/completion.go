package main

import (
	"github.com/spf13/cobra"

	"example.com/openchess.git/proof/catalog"
)

// The shell offers the names that these return, and files if none of them fits.

func completeProblems(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, problem := range catalog.Problems() {
		names = append(names, cobra.CompletionWithDesc(problem.ID, problem.Title))
	}
	return names, cobra.ShellCompDirectiveDefault
}

func completeSequences(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, problem := range catalog.Problems() {
		for _, sequence := range problem.Sequences {
			names = append(names, cobra.CompletionWithDesc(sequence.Name, sequence.Title))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

// offer lets the shell complete a flag that has few values.
func offer(cmd *cobra.Command, flag string, values ...string) {
	complete(cmd, flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

func complete(cmd *cobra.Command, flag string, completion cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, completion); err != nil {
		panic(err) // the flag is not defined
	}
}
