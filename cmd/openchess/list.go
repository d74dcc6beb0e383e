package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/proof/catalog"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

func listCommand(find *lookup.Finder) *cobra.Command {
	var out destination
	cmd := &cobra.Command{
		Use:   "list [PROBLEM]",
		Short: "List the problems, or one problem's claims, sequences and methods",
		Example: `  openchess list
  openchess list open-chess
  openchess list A000170
  openchess list mine.toml`,
		Args:              atMostOne("problem"),
		ValidArgsFunction: completeProblems,
		RunE: func(cmd *cobra.Command, args []string) error {
			page := overview(catalog.Problems())
			if len(args) > 0 {
				problem, err := find.Problem(cmd.Context(), args[0])
				if err != nil {
					return err
				}
				page = details(problem)
			}
			return out.write(cmd, find, page.Write)
		},
	}
	out.addFlags(cmd, reports.Markdown, reports.HTML)
	return cmd
}

// overview has one line for each problem.
func overview(problems []claim.Problem) reports.Document {
	table := reports.Table{Header: []string{"Problem", "Is about", "Claims"}}
	for _, problem := range problems {
		table.Rows = append(table.Rows, []string{problem.ID, problem.Title, fmt.Sprint(len(problem.Claims))})
	}
	return reports.Document{Title: "Problems", Blocks: []reports.Block{
		table, reports.Paragraph("'openchess list PROBLEM' gives a problem's claims and sequences, and how far each method reaches."),
	}}
}

func details(problem claim.Problem) reports.Document {
	page := reports.Document{Title: problem.ID + ": " + problem.Title, Blocks: []reports.Block{reports.Paragraph(problem.Summary)}}
	var claims reports.List
	for _, c := range problem.Claims {
		id := c.ID
		if c.KnownFalse {
			id += " (known to be false)"
		}
		claims = append(claims, id+": "+c.Statement)
	}
	page.Blocks = append(page.Blocks, reports.Section{Title: "Claims", Blocks: []reports.Block{claims}})

	var sequences []reports.Block
	for _, s := range problem.Sequences {
		var methods reports.List
		for _, method := range s.Methods {
			methods = append(methods, fmt.Sprintf("%s: %s. Reach: %s.", method.Name, method.How, method.Counter.Reach()))
		}
		sequences = append(sequences, reports.Paragraph(fmt.Sprintf("%v; from n = %d.", query.Query{Sequence: s}, s.First)), methods)
	}
	if len(sequences) > 0 {
		page.Blocks = append(page.Blocks, reports.Section{Title: "Sequences", Blocks: sequences})
	}
	return page
}
