//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Each command here would run for minutes, or for ever.
func TestAnInterruptLeavesTheOldFile(t *testing.T) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // a child inherits that
		signals = append(signals, syscall.SIGHUP)
	}
	for i, args := range []string{
		"answer 10^15 --mod 2^61-1", "answer 10^7", "answer 24 --method frontier", "answer 17 --seq queens",
		"table 1..10^8 --mod 7 --format csv", "verify --depth deep", "check", "explain", "refute --timeout 1h solver hang",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "old.txt")
		if err := os.WriteFile(path, []byte("old"), 0o666); err != nil {
			t.Fatal(err)
		}
		command, rest, _ := strings.Cut(args, " ")
		cmd := exec.CommandContext(t.Context(), "openchess", append([]string{command, "-o", path}, strings.Fields(rest)...)...)
		if _, err := cmd.StdinPipe(); err != nil { // held open, so that a reader waits
			t.Fatal(err)
		}
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for files, _ := os.ReadDir(dir); len(files) < 2; files, _ = os.ReadDir(dir) {
			time.Sleep(10 * time.Millisecond) // until the new file is begun
		}
		if err := cmd.Process.Signal(signals[i%len(signals)]); err != nil {
			t.Fatal(err)
		}
		_ = cmd.Wait() // the status is checked below
		content, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(dir); cmd.ProcessState.ExitCode() != 130 || string(content) != "old" || len(files) != 1 {
			t.Errorf("%s: %v, with %q in the file and %v in its folder", args, cmd.ProcessState, content, files)
		}
	}
}

func TestAClosedPipeEndsATableQuietly(t *testing.T) {
	var complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), "openchess", "table", "1..10^8", "--mod", "7", "--format", "bfile")
	cmd.Stderr = &complaints
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(pipe).ReadString('\n')
	_ = pipe.Close()
	if err := cmd.Wait(); err == nil || line != "1 0\n" || complaints.Len() > 0 {
		t.Errorf("got %q, then %v and %q", line, err, complaints.String())
	}
}
