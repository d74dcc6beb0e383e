package driver

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// longestAnswer bounds the bytes from one answer to the next. It leaves room for a number of a million digits.
const longestAnswer = 1 << 21

// A process is one running copy of a program. Only one goroutine uses it at a time.
type process struct {
	program *Program
	kill    func() error
	timeout time.Duration

	// patience, if set, is how long to wait for an answer before ending the program's input, in case it answers only then.
	patience time.Duration

	input     chan string // closing it ends the program's input, after all that was sent
	isClosed  bool
	output    chan []string // lines that are not blank; closed at the end of the program's output
	unread    []string      // taken from output
	isFlooded bool          // set before output is closed
	exited    chan struct{}
	exit      error // set before exited is closed
	stderr    tail
}

func (p *Program) start() (*process, error) {
	if p.Missing != nil {
		return nil, p.Missing
	}
	cmd := exec.Command(p.Command[0], p.Command[1:]...)
	running := &process{
		program: p, kill: isolate(cmd), timeout: p.Timeout,
		input: make(chan string, 1), output: make(chan []string, 1), exited: make(chan struct{}),
	}
	cmd.Dir = p.Folder
	cmd.Env = append(cmd.Environ(), p.environment...)
	cmd.WaitDelay = 200 * time.Millisecond // a child of the program may hold its standard error open
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, programsEnd, err := os.Pipe() // Wait would close a StdoutPipe before all of it is read
	if err != nil {
		return nil, errors.Join(err, stdin.Close())
	}
	cmd.Stdout, cmd.Stderr = programsEnd, &running.stderr
	if err := cmp.Or(cmd.Start(), programsEnd.Close()); err != nil {
		_ = stdout.Close()
		return nil, fmt.Errorf("cannot run %s: %w", text.Quote(p.Command[0]), cmp.Or(errors.Unwrap(err), err))
	}
	go running.write(stdin)
	go running.read(stdout)
	go func() {
		if err := cmd.Wait(); !errors.Is(err, exec.ErrWaitDelay) {
			running.exit = err
		}
		_ = running.kill()                                      // kill any children that the program left running
		_ = stdout.SetReadDeadline(time.Now().Add(time.Second)) // a child outside its group may hold the pipe open
		close(running.exited)
	}()
	return running, nil
}

// write sends the questions. It ignores errors, because a program that stops reading will fail to answer.
func (p *process) write(stdin io.WriteCloser) {
	for text := range p.input {
		_, _ = io.WriteString(stdin, text)
	}
	_ = stdin.Close()
}

func (p *process) read(stdout *os.File) {
	defer close(p.output)
	defer stdout.Close() //nolint:errcheck // it was only read

	var pending []byte // the start of a line
	buffer, sinceAnswer := make([]byte, 1<<16), 0
	for !p.isFlooded {
		count, err := stdout.Read(buffer)
		pending, sinceAnswer = append(pending, buffer[:count]...), sinceAnswer+count
		end := bytes.LastIndexByte(pending, '\n') + 1
		if err != nil && p.endsWell() { // a crash can cut the last line short, and the start of an answer is no answer
			end = len(pending)
		}
		if lines := filledLines(string(pending[:end])); len(lines) > 0 {
			p.output <- lines
			sinceAnswer = 0
		}
		pending = append(pending[:0], pending[end:]...)
		if err != nil {
			return
		}
		p.isFlooded = sinceAnswer > longestAnswer
	}
}

// endsWell waits for the program to end, and reports whether it did so without an error.
func (p *process) endsWell() bool {
	<-p.exited
	return p.exit == nil
}

// filledLines leaves out blank lines, and the spaces and byte-order marks around the others.
func filledLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func (p *process) endInput() {
	if !p.isClosed {
		p.isClosed = true
		close(p.input)
	}
}

// stop returns when the program is gone. If the error is a failure, it adds the program's last words to it.
func (p *process) stop(err error) error {
	select {
	case <-p.exited:
	default:
		_ = p.kill() // it may have ended just now
	}
	p.endInput()
	<-p.exited
	for range p.output { //nolint:revive // the reader ends only when its lines are taken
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
	output, silence := p.output, time.After(p.timeout)
	var exited chan struct{} // is watched once the output has ended
	var impatience <-chan time.Time
	if p.patience != 0 {
		impatience = time.After(p.patience)
	}
	for {
		select {
		case p.unread = <-output:
			if len(p.unread) > 0 {
				return nil
			}
			if p.isFlooded {
				return failuref(Garbled, "floods its output: over %d bytes without an answer", longestAnswer)
			}
			output, exited = nil, p.exited
		case <-exited:
			if p.exit != nil {
				return failuref(Crashed, "crashed (%v)", p.exit)
			}
			return failuref(Ended, "gave too few lines: it ended before it had answered every line of its input")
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
	answers := make([]string, 0, len(questions))
	for len(answers) < len(questions) || p.isClosed || len(p.unread) > 0 {
		line, err := p.next(ctx)
		switch isWhole := len(answers) == len(questions); {
		case isWhole && HasCause(err, Ended):
			return answers, p.stop(nil)
		case err != nil:
			return answers, p.stop(err)
		case isWhole: // the extra line could be any of them, so keep no answer
			return nil, p.stop(failuref(Garbled, "floods its output: it printed more lines than it read, such as %s", text.Quote(line)))
		}
		answer, err := p.program.Parse(line)
		if err != nil {
			return answers, p.stop(failuref(Garbled, "answered %s, %v", text.Quote(line), err))
		}
		answers = append(answers, answer)
	}
	return answers, nil
}
