package reports

import (
	"strings"

	"github.com/mitchellh/go-wordwrap"
)

// Lengths in a picture, in pixels at its natural size.
const (
	cell       = 24
	leftMargin = 22 // for row numbers
	edgeMargin = 16 // for column numbers, and for "start" and "goal"
)

const (
	ink        = "#1d2329"
	softInk    = "#505a64"
	accent     = "#1560b0"
	svgOpening = `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%d" height="%d" ` +
		`viewBox="0 0 %[1]d %[2]d" font-family="system-ui, sans-serif">` + "\n"

	// pawnShape is a pawn centred on the origin.
	pawnShape = "M-7 10h14v-2.5q-4-2.5-4.3-8h1.8v-2h-2.2a4.3 4.3 0 1 0-4.6 0h-2.2v2h1.8q-.3 5.5-4.3 8z"
)

func (b Board) size() (width, height int) {
	width, height = leftMargin+b.Columns*cell+2, b.top()+b.Rows*cell+edgeMargin
	if b.Route {
		height += edgeMargin
	}
	return width, height
}

func (b Board) top() int {
	if b.Route {
		return edgeMargin
	}
	return 2
}

func (b Board) centre(s Square) (x, y int) {
	return leftMargin + s.Column*cell - cell/2, b.top() + (b.Rows-s.Row)*cell + cell/2
}

// svg draws a valid board inside an HTML page. The page adds the caption.
func (b Board) svg(out *page) {
	width, height := b.size()
	out.printf(svgOpening, width, height)
	b.draw(out)
	out.WriteString("</svg>\n")
}

// captionedSVG draws a valid board as a file of its own, with the caption below.
func (b Board) captionedSVG(out *page) {
	const narrowest, letterWidth, lineHeight = 300, 7, 17
	width, height := b.size()
	width = max(width, narrowest)
	caption := wordwrap.WrapString(plain(b.Caption), uint((width-leftMargin)/letterWidth))
	lines := strings.Split(caption, "\n")

	out.printf(svgOpening, width+edgeMargin, height+(len(lines)+1)*lineHeight)
	out.WriteString(`<rect width="100%" height="100%" fill="#fff"/>` + "\n")
	b.draw(out)
	for i, line := range lines {
		out.printf(`<text x="%d" y="%d" font-size="12" fill="%s">%s</text>`+"\n",
			leftMargin, height+(i+1)*lineHeight, ink, escapeHTML(line))
	}
	out.WriteString("</svg>\n")
}

func (b Board) draw(out *page) {
	out.printf("<title>A board of %d x %d. %s</title>\n", b.Columns, b.Rows, escapeHTML(b.Caption))
	b.drawSquares(out)
	b.drawLabels(out)
	b.drawPath(out)

	dark := make(map[Square]bool)
	for _, s := range b.Barrier {
		dark[s] = true
		x, y := b.centre(s)
		out.printf(`<rect x="%d" y="%d" width="%d" height="%[3]d" fill="#8f1d22"/>`+"\n", x-cell/2, y-cell/2, cell)
	}
	for _, piece := range b.Pieces {
		x, y := b.centre(piece.Square)
		colour := ink
		if dark[piece.Square] {
			colour = "#fff"
		}
		if b.Matrix && piece.Mark >= '1' && piece.Mark <= '9' { // a tint for each digit lets a shape stand out from the zeros
			out.printf(`<rect x="%d" y="%d" width="%d" height="%[3]d" fill="hsl(%d,60%%,78%%)"/>`+"\n",
				x-cell/2, y-cell/2, cell, 210+140*(piece.Mark-'1'))
		}
		if piece.Mark == Pawn {
			out.printf(`<path transform="translate(%d %d)" d="%s" fill="%s"/>`+"\n", x, y, pawnShape, colour)
			continue
		}
		out.printf(`<text x="%d" y="%d" font-size="17" font-weight="700" text-anchor="middle" fill="%s">%s</text>`+"\n",
			x, y+6, colour, escapeHTML(string(piece.Mark)))
	}
}

// drawSquares draws the ground, which is checkered unless the board is a matrix. Each row is one thick dashed line,
// whose dashes are the darker squares.
func (b Board) drawSquares(out *page) {
	width, height := b.Columns*cell, b.Rows*cell
	out.printf(`<rect x="%d" y="%d" width="%d" height="%d" fill="#faf6ec" stroke="%s"/>`+"\n",
		leftMargin-1, b.top()-1, width+2, height+2, softInk)
	if b.Matrix {
		return
	}
	out.printf(`<path stroke="#e4dac2" stroke-width="%d" stroke-dasharray="%[1]d" d="`, cell)
	for row := 1; row <= b.Rows; row++ {
		_, y := b.centre(Square{1, row})
		out.printf("M%d %dH%d", leftMargin+(1-row%2)*cell, y, leftMargin+width)
	}
	out.WriteString("\"/>\n")
}

func (b Board) drawLabels(out *page) {
	bottom := b.top() + b.Rows*cell
	out.printf(`<g font-size="10" text-anchor="middle" fill="%s">`, softInk)
	for column := 1; column <= b.Columns; column++ {
		x, _ := b.centre(Square{column, 1})
		out.printf(`<text x="%d" y="%d">%d</text>`, x, bottom+12, column)
	}
	for row := 1; row <= b.Rows; row++ {
		_, y := b.centre(Square{1, row})
		out.printf(`<text x="%d" y="%d">%d</text>`, leftMargin/2, y+4, b.rowLabel(row))
	}
	if b.Route {
		startX, _ := b.centre(Square{1, 1})
		goalX, _ := b.centre(Square{b.Columns, b.Rows})
		out.printf(`<text x="%d" y="%d" font-weight="700">start</text>`, startX, bottom+24)
		out.printf(`<text x="%d" y="%d" font-weight="700">goal</text>`, goalX, b.top()-5)
	}
	out.WriteString("</g>\n")
}

func (b Board) drawPath(out *page) {
	if len(b.Path) == 0 {
		return
	}
	out.printf(`<polyline fill="none" stroke="%s" stroke-width="3" stroke-linejoin="round" points="`, accent)
	for _, s := range b.Path {
		x, y := b.centre(s)
		out.printf("%d,%d ", x, y)
	}
	out.WriteString("\"/>\n")
	x, y := b.centre(b.Path[0])
	out.printf(`<circle cx="%d" cy="%d" r="4.5" fill="#fff" stroke="%s" stroke-width="2.5"/>`+"\n", x, y, accent)
	x, y = b.centre(b.Path[len(b.Path)-1])
	out.printf(`<circle cx="%d" cy="%d" r="5.5" fill="%s"/>`+"\n", x, y, accent)
}
