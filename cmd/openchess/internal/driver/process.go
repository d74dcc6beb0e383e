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

	input     chan string // closing it ends the program's input, after all that was sent
	isClosed  bool
	output    chan []string // lines that are not blank; closed at the end of the program's output
	isFlooded bool          // set before output is closed
	exited    chan struct{}
	exit      error // set before exited is closed
	stderr    tail
}

func (p *Program) start() (*process, error) {
	cmd := exec.Command(p.Command[0], p.Command[1:]...)
	running := &process{
		program: p, kill: isolate(cmd),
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

// stop returns when the program is gone.
func (p *process) stop() {
	select {
	case <-p.exited:
	default:
		_ = p.kill() // it may have ended just now
	}
	p.endInput()
	<-p.exited
	for range p.output { //nolint:revive // the reader ends only when its lines are taken
	}
}

// A pace says how long to wait for each answer.
type pace struct {
	timeout time.Duration

	// patience is how long to wait for an answer before closing the program's input, in case it answers only at the
	// end of its input. With 0, the input is closed right after the last question.
	patience time.Duration
}

// ask sends the questions, and returns the answers that came. It stops the process if there was an error or its input
// was closed. Otherwise the process can be asked again.
func (p *process) ask(ctx context.Context, questions []string, pace pace) ([]string, error) {
	p.input <- strings.Join(questions, "\n") + "\n"
	if pace.patience == 0 {
		p.endInput()
	}
	answers, err := p.listen(ctx, len(questions), pace)
	if err != nil || p.isClosed {
		p.stop()
	}
	if failure, ok := errors.AsType[*Failure](err); ok {
		failure.LastWords = p.stderr.lastLines()
	}
	return answers, err
}

func (p *process) listen(ctx context.Context, wanted int, pace pace) ([]string, error) {
	silence, impatience := time.NewTimer(pace.timeout), time.NewTimer(pace.patience)
	defer silence.Stop()
	defer impatience.Stop()

	answers := make([]string, 0, wanted)
	output := p.output
	var exited chan struct{} // is watched once the output has ended
	for len(answers) < wanted || p.isClosed {
		select {
		case lines, isOpen := <-output:
			if !isOpen && p.isFlooded {
				return nil, flooded()
			}
			if !isOpen {
				output, exited = nil, p.exited
			}
			var err error
			if answers, err = p.program.accept(answers, lines, wanted); err != nil {
				return answers, err
			}
			silence.Reset(pace.timeout)
			impatience.Reset(pace.patience)
		case <-exited:
			return answers, p.ending(len(answers) == wanted)
		case <-impatience.C:
			p.endInput()
		case <-silence.C:
			return answers, silent(pace.timeout)
		case <-ctx.Done():
			return answers, ctx.Err()
		}
	}
	return answers, nil
}

// accept appends the lines to the answers, and returns an error at the first line that is not an answer.
func (p *Program) accept(answers, lines []string, wanted int) ([]string, error) {
	for _, line := range lines {
		if what, isComplaint := strings.CutPrefix(line, complaintMark); isComplaint && p.isPython {
			return answers, &Failure{Cause: Crashed, What: what}
		}
		if len(answers) == wanted { // the extra line could be any of them, so keep no answer
			what := "floods its output: it printed more lines than it read, such as " + text.Quote(line)
			return nil, &Failure{Cause: Flooded, What: what}
		}
		if !p.IsAnswer(line) {
			return answers, &Failure{Cause: Unreadable, What: "answered " + text.Quote(line)}
		}
		answers = append(answers, line)
	}
	return answers, nil
}

// ending returns an error if the program crashed, or exited before it had answered everything.
func (p *process) ending(hasAnswered bool) error {
	if p.exit != nil {
		return &Failure{Cause: Crashed, What: fmt.Sprintf("crashed (%v)", p.exit)}
	}
	if !hasAnswered {
		return &Failure{Cause: Ended, What: "gave too few lines: it ended"}
	}
	return nil
}
