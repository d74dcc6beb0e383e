package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/board"
	"example.com/openchess.git/cmd/openchess/internal/explain"
	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/reports"
)

func explainCommand(find *lookup.Finder) *cobra.Command {
	var out destination
	cmd := &cobra.Command{
		Use:   "explain [POSITION]",
		Short: "Draw a position with its path or its wall",
		Long: `Draw a position, and say why it is open or closed. It is read from the
arguments, or else from standard input, in any of these forms:

  2 3 1  or  [2,3,1]   the row of each column's pawn, from the bottom;
                       0-based if a 0 appears
  231                  the same, up to n = 9
  .P. P.. ..P          a grid, top row first, of dots or zeros and any one mark
  1P1/P2/2P            a FEN placement`,
		Example: `  openchess explain 2 3 1
  openchess explain 321564 -o wall.svg
  openchess explain --format json < board.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			var input io.Reader = strings.NewReader(strings.Join(args, " "))
			if len(args) == 0 || len(args) == 1 && args[0] == "-" {
				input = standardInput(find, "the position")
			}
			return out.write(cmd, find, func(w io.Writer, format reports.Format) error {
				written, err := text.ReadAll(input)
				if err != nil {
					return err
				}
				reading, err := board.Read(written)
				if err != nil && len(args) > 0 && isFile(args[0]) {
					return fmt.Errorf("%q is a file; give it on standard input, as in 'openchess explain < FILE'", args[0])
				} else if err != nil {
					return err
				}
				return explain.Write(w, format, reading)
			})
		},
	}
	out.addFlags(cmd, reports.SVG, reports.JSON)
	return cmd
}
