package driver

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Cause is a way in which a program can fail to answer.
type Cause int

// The causes.
const (
	Crashed    Cause = iota // it ended with an error
	Silent                  // it gave no answer in time
	Overloaded              // it timed out on a batch, but not on the single questions that were tried
	Ended                   // it exited without an error, but too early
	Garbled                 // it printed something other than one answer to each question
)

// A Failure is why a program did not answer the next question.
type Failure struct {
	Cause     Cause
	What      string // completes the sentence "The program ..."
	LastWords string // the last lines of its standard error
}

func failuref(cause Cause, format string, args ...any) error {
	return &Failure{Cause: cause, What: fmt.Sprintf(format, args...)}
}

// Error gives the cause on its first line, and the end of the program's standard error below.
func (f *Failure) Error() string { return strings.TrimSpace("it " + f.What + "\n" + f.LastWords) }

// Timeout reports whether the program fell silent, so that asking it again would mean another wait.
func (f *Failure) Timeout() bool { return f.Cause == Silent || f.Cause == Overloaded }

// HasCause reports whether the error is a failure with one of the causes.
func HasCause(err error, causes ...Cause) bool {
	failure, ok := errors.AsType[*Failure](err)
	return ok && slices.Contains(causes, failure.Cause)
}

// A tail keeps the end of a program's standard error. It is read only after the program has been waited for.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const keptBytes = 1 << 11
	all := append(*t, p...)
	*t = all[max(0, len(all)-keptBytes):]
	return len(p), nil
}

func (t *tail) lastLines() string {
	const keptLines = 10
	lines := strings.Split(string(bytes.ToValidUTF8(bytes.TrimRight(*t, " \r\n"), nil)), "\n")
	return strings.Join(lines[max(0, len(lines)-keptLines):], "\n")
}
