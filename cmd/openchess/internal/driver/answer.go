package driver

import (
	"encoding/json"
	"math/big"
	"strconv"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// AnswerText returns the one text of a program's answer, which is that of the equal answer of a Python function. The
// line is an integer, true or false in any letter case, or a JSON string or list. It reports false for any other.
func AnswerText(line string) (string, bool) {
	if small, err := strconv.ParseInt(line, 10, 64); err == nil { // which is much quicker than SetString
		return strconv.FormatInt(small, 10), true
	}
	switch {
	case strings.EqualFold(line, "true"):
		return "1", true
	case strings.EqualFold(line, "false"):
		return "0", true
	case text.IsDigits(strings.TrimLeft(line, "+-")):
		large, ok := new(big.Int).SetString(line, 10)
		return large.String(), ok
	case !json.Valid([]byte(line)) || line == "null":
		return "", false
	}
	var value any
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.UseNumber()
	if decoder.Decode(&value) != nil {
		return "", false
	}
	return valueText(value)
}

func valueText(value any) (string, bool) {
	switch v := value.(type) {
	case nil:
		return "None", true
	case bool:
		return AnswerText(strconv.FormatBool(v))
	case json.Number:
		integer, ok := new(big.Int).SetString(string(v), 10)
		return integer.String(), ok
	case string:
		return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", `\n`).Replace(v) + "'", true
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			var ok bool
			if items[i], ok = valueText(item); !ok {
				return "", false
			}
		}
		if len(items) == 1 {
			items[0] += ","
		}
		return "(" + strings.Join(items, ", ") + ")", true
	default:
		return "", false
	}
}
