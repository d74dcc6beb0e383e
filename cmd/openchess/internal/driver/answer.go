package driver

import (
	"encoding/json"
	"errors"
	"math/big"
	"strconv"
	"strings"
)

var errNoAnswer = errors.New("which is no integer, nor a JSON string or list; " +
	"a program may print other things only to its standard error")

// AnswerText returns the one text of a program's answer, which is that of the equal answer of a Python function. The
// line is an integer, true or false in any letter case, or a JSON string or list.
func AnswerText(line string) (string, error) {
	if small, err := strconv.ParseInt(line, 10, 64); err == nil { // which is much quicker than SetString
		return strconv.FormatInt(small, 10), nil
	}
	if strings.EqualFold(line, "true") || strings.EqualFold(line, "false") {
		return valueText(strings.EqualFold(line, "true"))
	}
	if line == "null" || !json.Valid([]byte(line)) {
		return valueText(json.Number(line))
	}
	var value any
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // the line is valid
	return valueText(value)
}

func valueText(value any) (_ string, err error) {
	switch v := value.(type) {
	case nil:
		return "None", nil
	case bool:
		if v {
			return "1", nil
		}
		return "0", nil
	case json.Number:
		if integer, ok := new(big.Int).SetString(string(v), 10); ok {
			return integer.String(), nil
		}
	case string:
		return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", `\n`).Replace(v) + "'", nil
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			if items[i], err = valueText(item); err != nil {
				return "", err
			}
		}
		if len(items) == 1 {
			items[0] += ","
		}
		return "(" + strings.Join(items, ", ") + ")", nil
	}
	return "", errNoAnswer
}
