package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/cmd/openchess/internal/text"
)

// refuseProblemFile makes a command that takes no problem file as an argument say where one goes instead.
// The advice has %s in place of the file.
func refuseProblemFile(advice string, otherwise cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		for _, arg := range args {
			if _, _, isProblem := problemfile.Split(arg); isProblem {
				return fmt.Errorf("%s is a problem file; %s", text.Quote(arg), fmt.Sprintf(advice, arg))
			}
		}
		return otherwise(cmd, args)
	}
}

// withFileHint adds to an error in --formula, if the flag's text is the name of a file.
func withFileHint(flag string, err error) error {
	if err == nil {
		return nil
	}
	if info, statErr := os.Stat(flag); statErr != nil || !info.Mode().IsRegular() {
		return err
	}
	return fmt.Errorf("%w; to read that file, write --formula @%s", err, flag)
}

// weakMark is the line with which guess marks the file of a weak guess. It is part of the format, unlike the evidence.
const weakMark = "# support: weak"

// warnIfWeak warns of a weak guess, since few who use the file would look into it.
func warnIfWeak(cmd *cobra.Command, formula string) {
	for line := range strings.Lines(formula) {
		if strings.TrimSpace(line) == weakMark {
			cmd.PrintErrln("openchess: this formula is only a weak guess; test it on more terms before you rely on it")
			return
		}
	}
}
