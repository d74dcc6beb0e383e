package audit

import "strconv"

// EntryJSON is an entry in the JSON of check. Other programs rely on its fields, and on those of [LineJSON].
type EntryJSON struct {
	ID     string     `json:"id,omitempty"`
	File   string     `json:"file,omitempty"`
	Line   int        `json:"line"`
	Offset string     `json:"offset,omitempty"`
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
	N     string `json:"n"`
	Value string `json:"value"`
}

// JSON returns the entry and its lines.
func (r Result) JSON() (EntryJSON, []LineJSON) {
	data := EntryJSON{ID: r.ID, File: r.File, Line: r.Line, Terms: len(r.Terms)}
	if r.Fault != nil {
		data.Fault = r.Fault.Error()
	} else {
		data.Offset = decimal(*r.Offset)
	}
	if r.BFile != nil {
		data.BFile = &bFileJSON{r.BFile.Path, len(r.BFile.Terms), r.Mismatch}
	}
	lines := make([]LineJSON, len(r.Lines))
	for i, line := range r.Lines {
		lines[i] = line.JSON(r.ID)
		lines[i].File = r.File
	}
	return data, lines
}

// JSON returns the line, which belongs to the entry with that number.
func (l Line) JSON(id string) LineJSON {
	data := LineJSON{
		Entry: id, Line: l.Line, IsName: l.IsName, Text: l.Text, IsConjecture: l.isConjecture(),
		Verdict: l.Verdict.String(), Tested: l.Tested, Reason: l.Reason, Contradicts: l.Contradicts,
	}
	if l.Proof != nil {
		data.ProvedFrom, data.ProvedFor = l.Proof.Source, rangeFrom("n", l.Proof.From)
	}
	if f := l.Failure; f != nil {
		data.FailsAt, data.Left, data.Right = decimal(f.At), f.Left, f.Right
		data.Repair, data.LacksRange = f.Repair, rangeFrom(f.Index, f.From)
		for _, term := range f.Cited() {
			data.Cited = append(data.Cited, citedJSON{term.Entry, decimal(term.At), term.Value.String()})
		}
	}
	if l.Contradicts > 0 {
		data.Reason = l.describeFailure()
	}
	if l.Place != nil {
		data.Column = l.Place.Column
	}
	for _, n := range l.Untouched() {
		data.Untouched = append(data.Untouched, decimal(n))
	}
	return data
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }
