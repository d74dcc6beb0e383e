package main

import (
	"fmt"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/cmd/openchess/internal/text"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [FILE.toml]",
		Short: "Write a problem file to start your own theorem from",
		Long: `Write a working problem file, mine.toml unless you name another, and rules.py
beside it. If either is there already, nothing is written.`,
		Example: `  openchess init mine.toml
  openchess verify mine.toml`,
		Args: atMostOne("file"),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := "mine" + problemfile.Extension
			if len(args) > 0 {
				path = args[0]
			}
			if whole, _, _ := problemfile.Split(path); whole != path || path == "" {
				return fmt.Errorf("the name of a problem file ends in %s, and %s does not", problemfile.Extension, text.Quote(path))
			}
			rulesPath, err := problemfile.WriteStarter(path)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s and %s. Now try:\n\n    openchess verify %s\n",
				path, rulesPath, shellquote.Join(path))
			return err
		},
	}
}
