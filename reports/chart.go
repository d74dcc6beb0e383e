package reports

import (
	"fmt"
	"slices"
)

// A Chart compares one or two series of counts, with a group of bars for each label.
// The first series is drawn solid and the second hollow.
type Chart struct {
	Axis   string // what the labels measure
	Labels []string
	Series []Series
}

// A Series has a count, zero or more, for each label of its chart.
type Series struct {
	Name   string
	Counts []int
}

func (c Chart) validate() error {
	if len(c.Series) > 2 {
		return fmt.Errorf("a chart has at most 2 series, not %d", len(c.Series))
	}
	for _, series := range c.Series {
		if len(c.Labels) == 0 || len(series.Counts) != len(c.Labels) || slices.Min(series.Counts) < 0 {
			return fmt.Errorf("series %q needs a count for each of %d labels", series.Name, len(c.Labels))
		}
	}
	return nil
}

// svg draws a valid chart. The bars are horizontal and labelled with their counts, so that the chart fits a phone and
// needs no scale.
func (c Chart) svg(out *page) {
	const width, left, longestBar, bar, groupGap, legend = 380, 84, 250, 13, 8, 30
	fills := []string{accent, "#fff"}
	most := 1
	for _, series := range c.Series {
		most = max(most, slices.Max(series.Counts))
	}
	text := func(x, y int, anchor, s string) {
		out.printf(`<text x="%d" y="%d" font-size="11" text-anchor="%s" fill="%s">%s</text>`+"\n",
			x, y, anchor, ink, escapeHTML(s))
	}
	rectangle := func(x, y, length int, fill string) {
		out.printf(`<rect x="%d" y="%d" width="%d" height="%d" fill="%s" stroke="%s"/>`+"\n",
			x, y, length, bar-2, fill, ink)
	}

	group := len(c.Series)*bar + groupGap
	out.printf(svgOpening, width, legend+len(c.Labels)*group)
	out.printf("<title>Counts by %s</title>\n", escapeHTML(c.Axis))
	text(left-8, bar, "end", c.Axis)
	for i, series := range c.Series {
		x := left + i*longestBar/2
		rectangle(x, 4, bar, fills[i])
		text(x+bar+5, bar, "start", series.Name)
	}
	for row, label := range c.Labels {
		top := legend + row*group
		text(left-8, top+(group-groupGap)/2+3, "end", label)
		for i, series := range c.Series {
			count := series.Counts[row]
			length := (count*longestBar + most - 1) / most // rounded up, so that no count vanishes
			rectangle(left, top+i*bar, length, fills[i])
			text(left+length+4, top+i*bar+bar-3, "start", fmt.Sprint(count))
		}
	}
	out.WriteString("</svg>\n")
}
