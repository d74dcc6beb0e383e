package main

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/proof/catalog"
)

// version is set by the Makefile. Without it, the Go toolchain's record is used.
var version string

func rootCommand(find *lookup.Finder) *cobra.Command {
	root := &cobra.Command{
		Use:   "openchess",
		Short: "Take a counting claim from its definition to its 10^12-th term",
		Long: `openchess takes a counting claim from its definition to its 10^12-th term.
It gives evidence at each step, for your own problem or for Project Euler 628.

Exit status: 0 all as expected, 1 refuted or wrong, 2 bad input or a limit,
3 inconclusive, 130 interrupted.`,
		Example: `  openchess answer            # the puzzle: f(10^8) mod 1008691207
  openchess verify            # the evidence for its theorem
  openchess init mine.toml    # a problem of your own, to start from`,
		Version:       buildVersion(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	cobra.EnableCommandSorting = false
	root.SetFlagErrorFunc(explainFlagError)
	addGroup(root, "From a definition to its counts:", initCommand(), verifyCommand(find, catalog.Problems), tableCommand(find))
	addGroup(root, "From counts to a far term:", guessCommand(find), checkCommand(find), proveCommand(find), answerCommand(find))
	addGroup(root, "The puzzle and the catalog:", listCommand(find), explainCommand(find), refuteCommand(find))
	root.InitDefaultHelpCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "help" {
			cmd.Args = namesACommand
		}
	}
	return root
}

// addGroup adds commands that the help lists under one title.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
	}
	root.AddCommand(commands...)
}

// namesACommand makes "help" fail for an unknown command. By default, cobra would exit with 0.
func namesACommand(help *cobra.Command, args []string) error {
	if _, rest, err := help.Root().Find(args); err != nil || len(rest) > 0 {
		return fmt.Errorf("there is no command %q; see 'openchess help'", strings.Join(args, " "))
	}
	return nil
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
