package driver

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

var (
	//go:embed openchess_host.py
	hostScript string

	//go:embed serve.py
	serveScript string
)

// complaintMark starts the line by which the script says why it has no answer.
const complaintMark = "!"

// An Argument is what a Python function is given for a line of numbers.
type Argument string

// The arguments.
const (
	Number Argument = "number"
	List   Argument = "list"
	Rows   Argument = "rows" // a list of n lists of n numbers
)

// Python returns a program that answers by calling a function in a Python file. See [Script].
func Python(file, function string, argument Argument) (*Program, error) {
	return Script(serveScript, file, function, string(argument))
}

// Script returns a program that runs one of our own Python scripts, which imports what it needs from
// openchess_host.py. The caller sets its Folder and Timeout. It returns an error if Python is not on the PATH.
func Script(script string, arguments ...string) (*Program, error) {
	python, err := findPython()
	if err != nil {
		return nil, err
	}
	return &Program{
		Command:  append([]string{python, "-c", hostScript, script}, arguments...),
		IsAnswer: func(string) bool { return true },
		isPython: true, habit: atOnce,
		environment: []string{"PYTHONHASHSEED=0"}, // so that a set of strings has the same order in every run
	}, nil
}

func findPython() (string, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" { // where python3 is usually a stub that opens a shop
		slices.Reverse(names)
	}
	missing := errors.New("it needs Python 3.9 or later, but there is no python3 or python on the PATH")
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			return name, nil
		}
		if errors.Is(err, exec.ErrDot) {
			missing = fmt.Errorf("it needs Python, and %s is in a relative folder of the PATH, which is not trusted; "+
				"put the folder's absolute path there", path)
		}
	}
	return "", missing
}

// The lines by which a script says that it is still at work, and that its reply is whole.
const (
	busyMark = "."
	endMark  = "$"
)

// Stream puts one question to a copy of a [Script], and hands each line of the reply to take. The script ends its
// reply with the line "$". It may print the line "." to show that it is still at work.
func (p *Program) Stream(ctx context.Context, question string, take func(line string) error) error {
	running, _, err := p.take()
	if err != nil {
		return err
	}
	running.input <- question + "\n"
	if err := running.stream(ctx, take); err != nil {
		running.stop()
		if failure, ok := errors.AsType[*Failure](err); ok {
			failure.LastWords = running.stderr.lastLines()
		}
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, running)
	return nil
}

func (p *process) stream(ctx context.Context, take func(line string) error) error {
	silence := time.NewTimer(p.program.Timeout)
	defer silence.Stop()
	for {
		select {
		case lines, isOpen := <-p.output:
			if !isOpen && p.isFlooded {
				return flooded()
			}
			if !isOpen {
				return p.ending(false)
			}
			if isWhole, err := takeLines(lines, take); isWhole || err != nil {
				return err
			}
			silence.Reset(p.program.Timeout)
		case <-silence.C:
			return silent(p.program.Timeout)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func takeLines(lines []string, take func(line string) error) (isWhole bool, err error) {
	for _, line := range lines {
		switch what, isComplaint := strings.CutPrefix(line, complaintMark); {
		case isComplaint:
			return false, &Failure{Cause: Crashed, What: what}
		case line == endMark:
			return true, nil
		case line != busyMark:
			if err := take(line); err != nil {
				return false, err
			}
		}
	}
	return false, nil
}
