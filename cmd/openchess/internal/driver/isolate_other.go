//go:build !unix

package driver

import "os/exec"

// isolate returns a function that kills the command. On these systems it does not kill the command's children.
func isolate(cmd *exec.Cmd) func() {
	return func() { _ = cmd.Process.Kill() } // it may have ended
}
