package usercode

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/kballard/go-shellquote"

	"example.com/openchess.git/cmd/openchess/internal/driver"
)

// A Source is where a rule's answers come from: a Python function, or else a command.
type Source struct {
	Python  driver.Function
	Command []string
}

// IsPython reports whether it is a Python function.
func (s Source) IsPython() bool { return s.Command == nil }

func (s Source) String() string {
	if s.IsPython() {
		return "the function " + s.Python[1] + " in " + s.Python[0]
	}
	return "the program " + shellquote.Join(s.Command...)
}

// A Rule is a source with one way of calling it.
type Rule struct {
	Name string
	Source
	Identity string // is equal for the same function or command, however their paths are written
	Program  *driver.Program

	call  driver.Call
	space *Workspace

	firstLine   atomic.Pointer[string] // for which a term was asked
	probe       sync.Once
	failedProbe bool
}

// Rule returns a rule, whose program may be missing. The remedy is as for [Workspace.Adopt].
func (w *Workspace) Rule(name string, source Source, call driver.Call, remedy string) *Rule {
	paths := append([]string{source.Python[0]}, source.Command...)
	for i, word := range paths {
		path, _ := filepath.EvalSymlinks(w.Path(word)) // empty if the word is no path
		paths[i] = cmp.Or(path, w.Path(word))
	}
	return &Rule{
		Name: name, Source: source, Identity: fmt.Sprintf("%q %s", paths, source.Python[1]),
		Program: w.Adopt(w.program(source, call), remedy), call: call, space: w,
	}
}

func (w *Workspace) program(source Source, call driver.Call) *driver.Program {
	const aboutPaths = "paths start at the folder of the problem file"
	if source.IsPython() {
		p := driver.Python(source.Python, call)
		if _, err := os.Stat(w.Path(source.Python[0])); err != nil {
			p.Missing = fmt.Errorf("%w; %s", errors.Unwrap(err), aboutPaths)
		}
		return p
	}
	p := &driver.Program{Command: source.Command, Parse: driver.AnswerText}
	if call.GivesObjects {
		p.Parse = driver.Verbatim
	}
	name, advice := p.Command[0], `give each word its own quotes, and write a program in the problem file's folder as "./name"`
	if filepath.Base(name) != name {
		name, advice = w.Path(name), aboutPaths+", and a script needs its interpreter first"
	}
	if _, err := exec.LookPath(name); err != nil {
		p.Missing = fmt.Errorf("%w; %s", cmp.Or(errors.Unwrap(err), err), advice)
	}
	return p
}

// inPython returns those of the rules that are Python functions, with their places. A rule may be nil.
func inPython(rules []*Rule) (functions []driver.Function, places []int) {
	for i, r := range rules {
		if r != nil && r.IsPython() {
			functions, places = append(functions, r.Python), append(places, i)
		}
	}
	return functions, places
}

// A batch returns an answer for each question. If one gets none, it returns the answers before it and an error.
type batch[Question, Answer any] = func(ctx context.Context, questions []Question) ([]Answer, error)

// convert applies f to the values before the first for which it fails. Its error comes before a later obstacle.
func convert[S, T any](values []S, obstacle error, f func(S) (T, error)) ([]T, error) {
	converted := make([]T, len(values))
	for i, value := range values {
		var err error
		if converted[i], err = f(value); err != nil {
			return converted[:i], err
		}
	}
	return converted, obstacle
}

// reading returns a batch that reads each answer of ask.
func reading[Question, Answer any](ask batch[Question, string], read func(string) (Answer, error)) batch[Question, Answer] {
	return func(ctx context.Context, questions []Question) ([]Answer, error) {
		answers, err := ask(ctx, questions)
		return convert(answers, err, read)
	}
}

func integer(answer string) (*big.Int, error) {
	if small, err := strconv.ParseInt(answer, 10, 64); err == nil { // which is much quicker than SetString
		return big.NewInt(small), nil
	}
	if large, ok := new(big.Int).SetString(answer, 10); ok {
		return large, nil
	}
	return nil, fmt.Errorf("it returned %.60s, which is no integer", answer)
}

// object reads the answer of a Python function that gives objects.
func object(answer string) (o driver.Object, err error) {
	err = json.Unmarshal([]byte(answer), &o)
	return o, err
}

// testify is the batch for the checks of a claim. The harness confirms a counterexample by asking about it alone. So
// a single line goes to a new process, which has no state left from other lines, and is asked several times. All the
// answers must agree.
func (r *Rule) testify(ctx context.Context, lines []string) ([]string, error) {
	const times = 12
	if len(lines) != 1 {
		return r.Program.Ask(ctx, lines)
	}
	answers, err := r.Program.AskAfresh(ctx, slices.Repeat(lines, times))
	if err != nil {
		return nil, err
	}
	if answers = slices.Compact(answers); len(answers) > 1 {
		return nil, fickle(answers[0], answers[1])
	}
	return answers, nil
}

func fickle(first, second any) error {
	return fmt.Errorf("it answered %v and then %v; it must give the same answer each time", first, second)
}

// Term returns the rule's answer to a line of indices.
func (r *Rule) Term(ctx context.Context, line string) (*big.Int, error) {
	return r.term(ctx, r.Program.Ask, line)
}

// term also serves a program that reads one line and ends, as a contest's solution does. That is started for each line
// and waited for, so that no stray line or late crash is put down to the next. Terms are few, so that costs little.
func (r *Rule) term(ctx context.Context, ask batch[string, string], line string) (*big.Int, error) {
	if !r.IsPython() && r.takesOneLine(ctx, line) {
		ask = r.Program.AskAfresh
	}
	terms, err := reading(ask, integer)(ctx, []string{line})
	if err != nil {
		return nil, fmt.Errorf("the rule %s: %w", r.Name, err)
	}
	return terms[0], nil
}

// takesOneLine reports whether the program fails to answer its first line twice in one run. It finds out only when
// another line comes, since a program's first batch has a run of its own anyway.
func (r *Rule) takesOneLine(ctx context.Context, line string) bool {
	if r.firstLine.CompareAndSwap(nil, &line) {
		return false
	}
	r.probe.Do(func() {
		_, err := r.Program.AskAfresh(ctx, slices.Repeat([]string{*r.firstLine.Load()}, 2))
		r.failedProbe = err != nil
	})
	return r.failedProbe
}

// Confirm asks for a term again, in several new processes, since a rule may draw its random numbers as it is loaded.
func (r *Rule) Confirm(ctx context.Context, n int, term *big.Int) error {
	const processes = 4
	for range processes {
		again, err := r.term(ctx, r.testify, strconv.Itoa(n))
		if err != nil {
			return err
		}
		if again.Cmp(term) != 0 {
			return fmt.Errorf("the rule %s: %w", r.Name, fickle(term, again))
		}
	}
	return nil
}
