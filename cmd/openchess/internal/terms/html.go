package terms

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// htmlLines yields the text of a page. A row of a table is a line with tabs between its cells, and the main heading is
// a comment, as in Markdown.
func htmlLines(input io.Reader) iter.Seq2[text.Line, error] {
	return func(yield func(text.Line, error) bool) {
		tokens := html.NewTokenizer(text.Decode(input))
		number, isHidden := 1, false
		cells := []string{""} // the first is the text outside any cell
		for {
			kind := tokens.Next()
			newlines := bytes.Count(tokens.Raw(), []byte("\n"))
			token := tokens.Token()
			opens := kind == html.StartTagToken
			switch tag := token.Data; {
			case kind == html.TextToken && !isHidden:
				cells[len(cells)-1] += token.Data
			case kind == html.TextToken || kind == html.CommentToken:
			case tag == "style" || tag == "script" || tag == "title":
				isHidden = opens
			case opens && (tag == "td" || tag == "th"):
				cells = append(cells, "")
			case opens && tag == "sup":
				cells[len(cells)-1] += "^"
			case kind == html.ErrorToken || tag == "tr" || tag == "table" || len(cells) == 1 && slices.Contains(blocks, tag):
				if !yieldBlock(cells, number, yield) {
					return
				}
				if cells = []string{""}; opens && tag == "h1" {
					cells[0] = "# "
				}
			case slices.Contains(blocks, tag):
				cells[len(cells)-1] += " "
			}
			if number += newlines; kind == html.ErrorToken {
				break
			}
		}
		if err := tokens.Err(); !errors.Is(err, io.EOF) {
			yield(text.Line{}, err)
		}
	}
}

var blocks = []string{"caption", "p", "div", "br", "li", "pre", "h1", "h2", "h3", "h4", "h5", "h6"}

// yieldBlock yields the lines of a block that ends on line last, and reports whether to go on.
func yieldBlock(cells []string, last int, yield func(text.Line, error) bool) bool {
	lines := strings.Split(cells[0], "\n")
	for i, line := range lines {
		if !yield(text.Line{Number: last - (len(lines) - 1 - i), Text: line}, nil) {
			return false
		}
	}
	row := cells[1:]
	for i, cell := range row {
		row[i] = strings.Join(strings.Fields(cell), " ")
	}
	return yield(text.Line{Number: last, Text: strings.Join(row, "\t")}, nil)
}
