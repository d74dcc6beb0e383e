package oeis

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

var (
	opensJSON = text.Pattern(`(?s)^[\s\[]*\{.*(?:"number"\s*:\s*"?\d.*"data"\s*:\s*"|"data"\s*:\s*".*"number"\s*:\s*"?\d)`)
	// remark matches a comment, or a code fence of Markdown, on a line of its own.
	remark = text.Pattern("(?m)^[ \t]*(?://|#|```).*")
)

func isJSON(head string) bool {
	return strings.Contains(head, `"data"`) && opensJSON().MatchString(remark().ReplaceAllString(head, ""))
}

// A jsonParser reads what the OEIS's search gives with fmt=json: a list of entries, alone or as the field "results".
type jsonParser struct {
	text.JSON
	entries []*fields
}

func readJSON(input io.Reader) (_ []*fields, err error) {
	p := &jsonParser{JSON: text.NewJSON(input)}
	for err == nil && p.More() {
		err = p.value(&fields{}, "", 0)
	}
	if err == nil {
		if _, err = p.Token(); errors.Is(err, io.EOF) {
			return p.entries, nil
		}
	}
	return nil, fmt.Errorf("line %d: the JSON is broken or cut short: %w", p.Line(), err)
}

// value reads the value of a key in an object. The items of a list are all values of its key.
func (p *jsonParser) value(object *fields, key string, depth int) error {
	const deepest = 20
	token, err := p.Token()
	if err != nil {
		return err
	}
	bracket, opens := token.(json.Delim)
	if !opens {
		object.setJSON(key, text.Line{Number: p.Line(), Text: strings.TrimSpace(fmt.Sprint(token))}, token == nil)
		return nil
	}
	if depth > deepest {
		return errors.New("it is nested too deep")
	}
	start := p.InputOffset()
	if bracket == '{' {
		object = &fields{line: p.Line()}
	}
	for p.More() {
		if bracket == '{' {
			if token, err = p.Token(); err != nil {
				return err
			}
			key = fmt.Sprint(token)
		}
		if err := p.value(object, key, depth+1); err != nil {
			return err
		}
	}
	if _, err = p.Token(); bracket == '{' && object.id != "" {
		object.bytes = int(p.InputOffset() - start)
		p.entries = append(p.entries, object)
	}
	return err
}

func (f *fields) setJSON(key string, line text.Line, isNull bool) {
	if key == "number" && !isNull {
		f.id = fmt.Sprintf("A%06s", line.Text)
	}
	field := f.byTag(map[string]byte{"data": 'S', "name": 'N', "offset": 'O', "formula": 'F', "keyword": 'K'}[key])
	if field == nil || isNull {
		return
	}
	if key == "name" || key == "formula" { // each needs a number of its own, even if the JSON is all on one line
		f.lastLine = max(line.Number, f.lastLine+1)
		line.Number = f.lastLine
	}
	*field = append(*field, line)
}
