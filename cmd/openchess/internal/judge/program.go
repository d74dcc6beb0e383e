// Package judge tests a user's program, which reads positions and says open or closed.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/cmd/openchess/internal/number"
)

// A Program is run anew for each batch of positions, and its input is closed after the last.
// So it may answer as it reads, or only at the end.
type Program struct {
	Command []string      // never given to a shell
	Timeout time.Duration // for each answer, and for the program to end after the last
}

var errSilent = errors.New("the program is silent")

// Line returns a position as the program reads it.
func Line(p brute.Position) string { return strings.Trim(p.String(), "[]") }

// ask returns whether the program calls each position open.
func (p Program) ask(ctx context.Context, batch []brute.Position) ([]bool, error) {
	var input strings.Builder
	for _, position := range batch {
		input.WriteString(Line(position) + "\n")
	}
	run, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	silence := time.AfterFunc(p.Timeout, func() { stop(errSilent) })
	defer silence.Stop()

	cmd := exec.CommandContext(run, p.Command[0], p.Command[1:]...)
	answers := &answerReader{batch: batch, stop: func() { stop(nil) }, heard: func() { silence.Reset(p.Timeout) }}
	complaints := new(tail)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input.String()), answers, complaints
	cmd.WaitDelay = 200 * time.Millisecond // a child of the program may hold its pipes open
	kill := isolate(cmd)
	cmd.Cancel = kill
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("cannot run %s: %w; give each word as its own argument, with a script's "+
			"interpreter first, as in: -- python3 solution.py", number.Quote(p.Command[0]), cmp.Or(errors.Unwrap(err), err))
	}
	exit := cmd.Wait()
	_ = kill() // whatever the program left running; as a rule there is nothing
	answers.finish()

	progress := fmt.Sprintf("after answering %d of %d positions", len(answers.open), len(batch))
	if len(answers.open) < len(batch) {
		progress += fmt.Sprintf(" (next: %s)", number.Quote(Line(batch[len(answers.open)])))
	}
	for i, open := range answers.open {
		if open != batch[i].IsOpen() {
			progress += fmt.Sprintf(", having misjudged %s", number.Quote(Line(batch[i])))
			break
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case answers.err != nil:
		return nil, answers.err
	case exit != nil && errors.Is(context.Cause(run), errSilent):
		return nil, fmt.Errorf("the program hangs: it was stopped after %v of silence, %s; if it is only slow, raise --timeout",
			p.Timeout, progress)
	case exit != nil && !errors.Is(exit, exec.ErrWaitDelay):
		return nil, fmt.Errorf("the program crashed (%w) %s%s", exit, progress, complaints.lastLine())
	case len(answers.open) < len(batch):
		return nil, fmt.Errorf("the program gave too few lines: it ended %s; it must answer every line of its input%s",
			progress, complaints.lastLine())
	default:
		return answers.open, nil
	}
}
