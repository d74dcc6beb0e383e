package reports_test

import (
	"log"
	"os"

	"example.com/openchess.git/reports"
)

func ExampleDocument_Write() {
	page := reports.Document{Title: "Counts", Blocks: []reports.Block{
		reports.Table{Header: []string{"n", "f(n)"}, Rows: [][]string{{"3", "2"}, {"5", "70"}}},
	}}
	if err := page.Write(os.Stdout, reports.Markdown); err != nil {
		log.Fatal(err)
	}
	// Output:
	// # Counts
	//
	// | n | f(n) |
	// |--:|-----:|
	// | 3 |    2 |
	// | 5 |   70 |
}
