package driver

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"time"
)

// A Cause is a way in which a program can fail to answer.
type Cause int

// The causes.
const (
	Crashed    Cause = iota // it ended with an error
	Silent                  // it gave no answer in time
	Overloaded              // it timed out on a batch, but not on the single questions that were tried
	Ended                   // it exited without an error, but too early
	Flooded                 // it printed too many lines, or too much without an answer
	Unreadable              // it printed a line that is not an answer
)

// A Failure is why a program did not answer the next question.
type Failure struct {
	Cause     Cause
	What      string // completes the sentence "The program ..."
	LastWords string // the last lines of its standard error
}

// Error gives the cause on its first line, and the end of the program's standard error below.
func (f *Failure) Error() string { return strings.TrimSpace("it " + f.What + "\n" + f.LastWords) }

// Timeout reports whether the program fell silent, so that asking it again would mean another wait.
func (f *Failure) Timeout() bool { return f.Cause == Silent || f.Cause == Overloaded }

func silent(timeout time.Duration) error {
	return &Failure{Cause: Silent, What: fmt.Sprintf("hangs: it was stopped after %v of silence", timeout)}
}

func flooded() error {
	return &Failure{Cause: Flooded, What: fmt.Sprintf("floods its output: over %d bytes without an answer", longestAnswer)}
}

// A tail keeps the end of a program's standard error.
type tail struct {
	mu   sync.Mutex
	text []byte
}

func (t *tail) Write(p []byte) (int, error) {
	const keptBytes = 1 << 11
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, p...)
	t.text = t.text[max(0, len(t.text)-keptBytes):]
	return len(p), nil
}

func (t *tail) lastLines() string {
	const keptLines = 10
	t.mu.Lock()
	defer t.mu.Unlock()
	lines := strings.Split(string(bytes.ToValidUTF8(bytes.TrimRight(t.text, " \r\n"), nil)), "\n")
	return strings.Join(lines[max(0, len(lines)-keptLines):], "\n")
}
