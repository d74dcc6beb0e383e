package driver

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"iter"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

//go:embed python/*.py
var sources embed.FS

// These mark the lines by which a script says why it has no answer, that it is still at work, and that its reply is whole.
const complaintMark, busyMark, endMark = "!", ".", "$"

// An Argument is what a Python function is given for a line.
type Argument string

// The arguments.
const (
	Number  Argument = "number"
	Numbers Argument = "numbers" // each as an argument of its own
	List    Argument = "list"
	Rows    Argument = "rows"    // a list of n lists of n numbers
	Pickled Argument = "pickled" // the line is an [Object.Pickle]
	JSON    Argument = "json"
)

// A Function is the path of a Python file, and the name of a function in it.
type Function [2]string

// A Call says how a function is called.
type Call struct {
	Argument Argument
	Classes  []string // the Python files whose classes its arguments may hold

	// GivesObjects is set if each line that it answers is an [Object]. Otherwise it is as [AnswerText] writes it.
	GivesObjects bool
}

// Python returns a program that answers by calling the function.
func Python(f Function, call Call) *Program {
	arguments := []string{f[0], f[1], string(call.Argument), fmt.Sprint(call.GivesObjects)}
	return script("openchess_values serve", append(arguments, call.Classes...)...)
}

// States returns a program that explores the states of a Python file. python/states.py lists its questions.
func States(file string) *Program { return script("states", file) }

// script returns a program that runs our modules in turn. Their texts go into the environment, since together they
// would be too long for a command on Windows.
func script(modules string, arguments ...string) *Program {
	source := func(module string) string {
		text, _ := sources.ReadFile("python/" + module + ".py") // it is embedded
		return string(text)
	}
	python, missing := findPython()
	p := &Program{
		Command: append([]string{python, "-c", source("openchess_host"), modules}, arguments...),
		Missing: missing, Parse: Verbatim, isScript: true, habit: atOnce,
		environment: []string{"PYTHONHASHSEED=0"}, // so that a set of strings has the same order in every run
	}
	for module := range strings.FieldsSeq(modules) {
		p.environment = append(p.environment, "MODULE_"+strings.ToUpper(module)+"="+source(module))
	}
	return p
}

// Verbatim takes any line for an answer.
func Verbatim(line string) (string, error) { return line, nil }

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

// Stream puts one question to a copy of a script, and yields each line of the reply. It ends after an error. The copy
// is kept for the next question only if the whole reply was taken.
func (p *Program) Stream(ctx context.Context, question string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		running, err := p.take()
		if err != nil {
			yield("", err)
			return
		}
		running.input <- question + "\n"
		for {
			switch line, err := running.next(ctx); {
			case err != nil:
				yield("", running.stop(err))
				return
			case line == endMark:
				p.giveBack(running, 0)
				return
			case line != busyMark && !yield(line, nil):
				_ = running.stop(nil)
				return
			}
		}
	}
}
