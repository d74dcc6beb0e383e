//go:build unix

package driver

import (
	"os/exec"
	"syscall"
)

// isolate gives the command a process group, and returns a function that kills all of it.
func isolate(cmd *exec.Cmd) func() {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) } // it may have ended
}
