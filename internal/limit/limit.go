// Package limit defines the error for a request that is valid but too large.
package limit

import (
	"errors"
	"fmt"
)

// Err matches, under [errors.Is], every error made by [Errorf].
var Err = errors.New("past a limit")

type refusal string

func (r refusal) Error() string { return string(r) }
func (refusal) Unwrap() error   { return Err }

// Errorf returns a refusal. Its text should name the limit and the way out.
func Errorf(format string, args ...any) error {
	return refusal(fmt.Sprintf(format, args...))
}
