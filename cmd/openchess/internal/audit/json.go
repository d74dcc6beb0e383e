package audit

import "fmt"

// EntryJSON is an entry in the JSON of check. Other programs rely on its fields, and on those of [LineJSON].
type EntryJSON struct {
	ID     string     `json:"id,omitempty"`
	File   string     `json:"file,omitempty"`
	Line   int        `json:"line"`
	Offset *int64     `json:"offset,string,omitempty"`
	Terms  int        `json:"terms"`
	Fault  string     `json:"fault,omitempty"`
	BFile  *bFileJSON `json:"b_file,omitempty"`
}

type bFileJSON struct {
	File     string `json:"file"`
	Terms    int    `json:"terms"`
	Mismatch string `json:"mismatch,omitempty"`
}

// LineJSON is a formula in the JSON of check.
type LineJSON struct {
	Entry        string `json:"entry,omitempty"`
	File         string `json:"file,omitempty"`
	Line         int    `json:"line,omitempty"`
	IsName       bool   `json:"name,omitempty"`
	Text         string `json:"text"`
	Verdict      string `json:"verdict"`
	Tested       int    `json:"tested"`
	IsConjecture bool   `json:"conjecture,omitempty"`

	ProvedFrom int    `json:"proved_from,omitempty"`
	ProvedFor  string `json:"proved_for,omitempty"`

	FailsAt     string      `json:"fails_at,omitempty"`
	Left        string      `json:"left,omitempty"`
	Right       string      `json:"right,omitempty"`
	Repair      string      `json:"repair,omitempty"`
	LacksRange  string      `json:"lacks_range,omitempty"`
	Contradicts int         `json:"contradicts,omitempty"`
	Cited       []citedJSON `json:"cited,omitempty"`

	Reason    string   `json:"reason,omitempty"`
	Column    int      `json:"column,omitempty"`
	Untouched []string `json:"untouched,omitempty"`
}

type citedJSON struct {
	Entry string `json:"entry"`
	N     int64  `json:"n,string"`
	Value string `json:"value"`
}

// JSON returns the entry and its lines.
func (e *Entry) JSON() (data EntryJSON, lines []LineJSON) {
	data = EntryJSON{ID: e.ID, File: e.file, Line: e.Line, Offset: e.Offset, Terms: len(e.Terms)}
	if e.Fault != nil {
		data.Offset, data.Fault = nil, e.Fault.Error()
	}
	if e.bFile != nil {
		data.BFile = &bFileJSON{e.bFile.path, len(e.bFile.terms), e.mismatch}
	}
	for _, line := range e.lines {
		lines = append(lines, line.JSON(e.ID, e.file))
	}
	return data, lines
}

// JSON returns the line, which belongs to the entry with that number in that file.
func (l *Line) JSON(id, file string) LineJSON {
	data := LineJSON{
		Entry: id, File: file, Line: l.Line, IsName: l.isName, Text: l.Text, IsConjecture: l.isConjecture(),
		Verdict: l.Verdict.String(), Tested: l.Tested, Reason: l.Reason, Contradicts: l.contradicts,
	}
	if l.isProved() {
		data.ProvedFrom, data.ProvedFor = l.source.Line, rangeFrom("n", l.from)
	}
	if f := l.Failure; f != nil {
		data.FailsAt, data.Left, data.Right = fmt.Sprint(f.At), f.Left, f.Right
		data.Repair, data.LacksRange = f.Repair, rangeFrom(f.Index, f.From)
		for _, term := range f.Cited() {
			data.Cited = append(data.Cited, citedJSON{term.Entry, term.At, term.Value.String()})
		}
	}
	if l.contradicts > 0 {
		data.Reason = l.describeFailure()
	}
	if l.Place != nil {
		data.Column = l.Place.Column
	}
	for _, n := range l.Untouched() {
		data.Untouched = append(data.Untouched, fmt.Sprint(n))
	}
	return data
}
