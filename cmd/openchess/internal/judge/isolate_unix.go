//go:build unix

package judge

import (
	"os/exec"
	"syscall"
)

// isolate gives the command a process group, and returns a function that kills all of it.
func isolate(cmd *exec.Cmd) func() error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
