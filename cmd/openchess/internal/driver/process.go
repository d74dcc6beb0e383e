package driver

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// longestAnswer bounds the bytes from one answer to the next. It leaves room for a number of a million digits.
const longestAnswer = 1 << 21

// A process is one running copy of a program. Only one goroutine asks it at a time.
type process struct {
	program *Program
	kill    func() // with its children; only the first call counts, since its number may be given out again
	timeout time.Duration

	// patience, if set, is how long to wait for an answer before ending the program's input, in case it answers only then.
	patience time.Duration

	input    chan string // closing it ends the program's input, after all that was sent
	isClosed bool
	wasKept  bool // after an earlier batch, whose answers are in use
	stdout   splitter
	unread   []string // lines that were taken from stdout
	stderr   tail
	ending   error // a failure that says how it ended; set before stdout's lines are closed
}

func (p *Program) start() (*process, error) {
	if p.Missing != nil {
		return nil, p.Missing
	}
	cmd := exec.Command(p.Command[0], p.Command[1:]...)
	running := &process{program: p, kill: sync.OnceFunc(isolate(cmd)), timeout: p.Timeout, input: make(chan string, 1)}
	running.stdout = splitter{lines: make(chan []string, 1), stop: running.kill}
	cmd.Dir, cmd.Env = p.Folder, append(cmd.Environ(), p.environment...)
	cmd.Stdout, cmd.Stderr = &running.stdout, &running.stderr
	cmd.WaitDelay = time.Second // a child of the program may hold its output open
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("cannot run %s: %w", text.Quote(p.Command[0]), cmp.Or(errors.Unwrap(err), err))
	}
	go func() {
		for questions := range running.input {
			_, _ = io.WriteString(stdin, questions) // a program that stops reading will fail to answer
		}
		_ = stdin.Close()
	}()
	go func() { running.finish(cmd.Wait()) }()
	return running, nil
}

// finish records how the program ended, and kills any children that it left running.
func (p *process) finish(exit error) {
	p.kill()
	switch {
	case p.stdout.sinceLine > longestAnswer:
		p.ending = failuref(Garbled, "floods its output: over %d bytes without an answer", longestAnswer)
	case exit != nil && !errors.Is(exit, exec.ErrWaitDelay): // its last line may be cut short, and is no answer
		p.ending = failuref(Crashed, "crashed (%v)", exit)
	default:
		p.stdout.pass(len(p.stdout.pending))
		p.ending = failuref(Ended, "gave too few lines: it ended before it had answered every line of its input")
	}
	close(p.stdout.lines)
}

// A splitter cuts a program's output into lines. It leaves out blank ones, and the spaces and byte-order marks around
// the others.
type splitter struct {
	lines     chan []string
	stop      func() // is called if the program floods its output
	pending   []byte // the start of a line
	sinceLine int    // bytes
}

func (s *splitter) Write(output []byte) (int, error) {
	s.pending, s.sinceLine = append(s.pending, output...), s.sinceLine+len(output)
	if s.pass(bytes.LastIndexByte(s.pending, '\n') + 1); s.sinceLine > longestAnswer {
		s.stop()
		return 0, io.ErrShortWrite
	}
	return len(output), nil
}

// pass sends the lines in so many of the pending bytes.
func (s *splitter) pass(length int) {
	var lines []string
	for line := range strings.Lines(string(s.pending[:length])) {
		if line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")); line != "" {
			lines = append(lines, line)
		}
	}
	if s.pending = append(s.pending[:0], s.pending[length:]...); len(lines) > 0 {
		s.sinceLine = 0
		s.lines <- lines
	}
}

func (p *process) endInput() {
	if !p.isClosed {
		p.isClosed = true
		close(p.input)
	}
}

// stop returns when the program is gone. If the error is a failure, it adds the program's last words to it.
func (p *process) stop(err error) error {
	p.kill()
	p.endInput()
	for range p.stdout.lines { //nolint:revive // they are closed when the program is gone
	}
	if failure, ok := errors.AsType[*Failure](err); ok {
		failure.LastWords = p.stderr.lastLines()
	}
	return err
}

// next returns the next line that the program prints. A program that has exited without an error has [Ended].
func (p *process) next(ctx context.Context) (string, error) {
	if len(p.unread) == 0 {
		if err := p.await(ctx); err != nil {
			return "", err
		}
	}
	line := p.unread[0]
	p.unread = p.unread[1:]
	if what, isComplaint := strings.CutPrefix(line, complaintMark); isComplaint && p.program.isScript {
		return "", failuref(Crashed, "%s", what)
	}
	return line, nil
}

// await waits until there are unread lines.
func (p *process) await(ctx context.Context) error {
	silence := time.After(p.timeout)
	var impatience <-chan time.Time
	if p.patience != 0 {
		impatience = time.After(p.patience)
	}
	for {
		select {
		case p.unread = <-p.stdout.lines:
			if p.unread == nil {
				return p.ending
			}
			return nil
		case <-impatience:
			p.endInput()
		case <-silence:
			return failuref(Silent, "hangs: it was stopped after %v of silence; if it is only slow, %s", p.timeout, p.program.IfSlow)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// ask sends the questions, and returns the answers that came. It stops the process if there was an error or its input
// was ended. Otherwise the process can be asked again.
func (p *process) ask(ctx context.Context, questions []string, areLast bool) ([]string, error) {
	if p.input <- strings.Join(questions, "\n") + "\n"; areLast {
		p.endInput()
	}
	return p.collect(ctx, len(questions))
}

// collect reads so many answers and, if the input was ended, waits for the program to end.
func (p *process) collect(ctx context.Context, count int) ([]string, error) {
	answers := make([]string, 0, count)
	for len(answers) < count || p.isClosed || len(p.unread) > 0 {
		line, err := p.next(ctx)
		switch isWhole := len(answers) == count; {
		case isWhole && HasCause(err, Ended):
			return answers, p.stop(nil)
		case err != nil:
			return answers, p.stop(err)
		case isWhole: // the extra line could be any of them, so keep no answer
			err := p.stop(failuref(Garbled, "floods its output: it printed more lines than it read, such as %s", text.Quote(line)))
			if p.wasKept {
				p.program.strayLine.Store(&err)
			}
			return nil, err
		}
		answer, err := p.program.Parse(line)
		if err != nil {
			return answers, p.stop(failuref(Garbled, "answered %s, %v", text.Quote(line), err))
		}
		answers = append(answers, answer)
	}
	return answers, nil
}
