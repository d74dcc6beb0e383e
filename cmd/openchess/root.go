package main

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/proof/catalog"
)

// version is set by the Makefile. Without it, the Go toolchain's record is used.
var version string

func rootCommand() *cobra.Command {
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
	addGroup(root, "From a definition to its counts:", initCommand(), verifyCommand(catalog.Problems), tableCommand())
	addGroup(root, "From counts to a far term:", guessCommand(), checkCommand(), proveCommand(), answerCommand())
	addGroup(root, "The puzzle and the catalog:", listCommand(), explainCommand(), refuteCommand())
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

// explainFlagError adds a pointer to --help to a flag error. A negative number is parsed as an unknown flag, so it
// gets a message of its own.
func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && text.IsDigits(unknown.GetSpecifiedName()) {
		return fmt.Errorf("cannot use %s: the number must not be negative", text.Quote("-"+unknown.GetSpecifiedShortnames()))
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && strings.ContainsAny(unknown.GetSpecifiedShortnames(), " (=") {
		return fmt.Errorf("%w; put -- before an argument that starts with -", err)
	}
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

// atMostOne accepts no argument, or one.
func atMostOne(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > 1 {
			return fmt.Errorf("%s got %d arguments, but takes one %s", cmd.Name(), len(args), what)
		}
		return nil
	}
}
