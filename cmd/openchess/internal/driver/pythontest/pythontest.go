// Package pythontest makes Python start quickly, for tests that start it often.
package pythontest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Main runs the tests with a python3 first on the PATH that skips the wrapper of any version manager, and the search
// for installed packages. Those can take ten times as long as Python's own start. If that fails, the PATH's is used.
func Main(m *testing.M) int {
	const printWrapper = `import shlex, sys; print('#!/bin/sh\nexec', shlex.quote(sys.executable), '-S "$@"')`
	if folder, err := os.MkdirTemp("", "python"); err == nil {
		defer os.RemoveAll(folder) //nolint:errcheck // it is a temporary folder
		if wrapper, err := exec.Command("python3", "-c", printWrapper).Output(); err == nil {
			_ = os.WriteFile(filepath.Join(folder, "python3"), wrapper, 0o777)
			_ = os.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
		}
	}
	return m.Run()
}
