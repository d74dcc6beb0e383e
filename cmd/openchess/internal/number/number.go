// Package number reads whole numbers as people type them: 10^8, 1e9+7, 2**61-1, 1,000,003.
package number

import (
	"fmt"
	"math/big"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
)

// Parse evaluates decimal literals joined by + - * and ^, with parentheses.
// A power groups to the right, and may be written ** or in superscript.
func Parse(typed string) (*big.Int, error) {
	value, err := notation.Integer(typed)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", text.Quote(typed), err)
	}
	return value, nil
}
