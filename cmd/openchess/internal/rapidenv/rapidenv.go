// Package rapidenv hides the RAPID_* variables from rapid, which panics on a malformed one
// before main begins. The command sets every one of rapid's options itself.
//
// Import it for its effect. It runs first because Go initialises packages in the order of
// their paths, as far as their imports allow, and rapid imports all that this does.
package rapidenv

import (
	"os"
	"strings"
)

func init() {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "RAPID_") {
			_ = os.Unsetenv(name) // the name is one that is set
		}
	}
}
