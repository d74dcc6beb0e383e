package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/number"
	"example.com/openchess.git/cmd/openchess/internal/problemfile"
)

// refuseProblemFile makes a command that takes no problem file as an argument say where one goes instead.
// The advice has %s in place of the file.
func refuseProblemFile(advice string, otherwise cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		for _, arg := range args {
			if _, _, isProblem := problemfile.Split(arg); isProblem {
				return fmt.Errorf("%s is a problem file; %s", number.Quote(arg), fmt.Sprintf(advice, arg))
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

// repeatRemark shows a comment that stands directly below a formula of one line. There guess says
// how far the formula can be trusted, and few who use the file would look.
func repeatRemark(cmd *cobra.Command, formula string) {
	lines := strings.SplitN(formula, "\n", 3)
	if len(lines) < 2 || strings.HasPrefix(lines[0], "#") {
		return
	}
	if remark, found := strings.CutPrefix(lines[1], "# "); found {
		cmd.PrintErrf("openchess: the formula comes with the remark %.300q\n", strings.TrimSpace(remark))
	}
}
