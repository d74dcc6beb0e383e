package problemfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"example.com/openchess.git/cmd/openchess/internal/driver"
)

// A runner gets the answers of one rule. It looks for its program only when that is first needed.
type runner struct {
	name   string
	source source
	call   driver.Call
	file   *File

	once    sync.Once
	found   *driver.Program
	missing error
}

func (r *runner) program() (*driver.Program, error) {
	r.once.Do(func() {
		program, err := r.find()
		if err != nil {
			r.missing = fmt.Errorf("%s, %w", r.file.Problem.ID, r.source.place.errorf("cannot run %v: %w", r.source, err))
			return
		}
		program.Folder, program.Timeout = r.file.folder, r.file.timeout
		r.found = program
	})
	return r.found, r.missing
}

func (r *runner) find() (*driver.Program, error) {
	if r.source.isPython() {
		if _, err := os.Stat(r.file.locate(r.source.file)); err != nil {
			return nil, fmt.Errorf("%w; paths start at the folder of the problem file", errors.Unwrap(err))
		}
		return driver.Python(r.source.python(), r.call)
	}
	name := r.source.command[0]
	advice := `give each word its own quotes, and write a program in the problem file's folder as "./name"`
	if filepath.Base(name) != name {
		name, advice = r.file.locate(name), "paths start at the folder of the problem file, and a script needs its interpreter first"
	}
	if _, err := exec.LookPath(name); err != nil {
		return nil, fmt.Errorf("%w; %s", cmp.Or(errors.Unwrap(err), err), advice)
	}
	return &driver.Program{Command: r.source.command, IsAnswer: func(line string) bool {
		_, isAnswer := driver.AnswerText(line)
		return isAnswer || r.call.GivesObjects
	}}, nil
}

func (r *runner) close() {
	if r.found != nil {
		r.found.Close()
	}
}

// A questioning returns a rule's answer to each line. If a line gets none, it returns the answers before it and an error.
type questioning[Answer any] = func(ctx context.Context, lines []string) ([]Answer, error)

// ask is a questioning whose answers must be integers.
func (r *runner) ask(ctx context.Context, lines []string) ([]*big.Int, error) {
	return integers(r.askTexts(ctx, lines))
}

// testify is to ask as testifyTexts is to askTexts.
func (r *runner) testify(ctx context.Context, lines []string) ([]*big.Int, error) {
	return integers(r.testifyTexts(ctx, lines))
}

func integers(answers []string, obstacle error) ([]*big.Int, error) {
	values := make([]*big.Int, len(answers))
	for i, answer := range answers {
		if small, err := strconv.ParseInt(answer, 10, 64); err == nil { // which is much quicker than SetString
			values[i] = big.NewInt(small)
		} else if values[i], _ = new(big.Int).SetString(answer, 10); values[i] == nil {
			return values[:i], fmt.Errorf("it returned %.60s, which is no integer", answer)
		}
	}
	return values, obstacle
}

// askTexts is a questioning that gives equal answers the same text.
func (r *runner) askTexts(ctx context.Context, lines []string) ([]string, error) {
	return r.askBy(ctx, (*driver.Program).Ask, lines)
}

// testifyTexts is like askTexts, for the checks of a claim. The harness confirms a counterexample by asking about it
// alone. So a single object goes to a new process, which has no state left from other objects, and is asked several
// times. All the answers must agree.
func (r *runner) testifyTexts(ctx context.Context, lines []string) ([]string, error) {
	const times = 12
	if len(lines) != 1 {
		return r.askTexts(ctx, lines)
	}
	answers, err := r.askBy(ctx, (*driver.Program).AskAfresh, slices.Repeat(lines, times))
	if err != nil {
		return nil, err
	}
	for _, answer := range answers {
		if answer != answers[0] {
			return nil, fmt.Errorf("it answered %v and then %v; it must give the same answer each time", answers[0], answer)
		}
	}
	return answers[:1], nil
}

// An asking is Program.Ask or Program.AskAfresh.
type asking func(*driver.Program, context.Context, []string) ([]string, error)

func (r *runner) askBy(ctx context.Context, ask asking, lines []string) ([]string, error) {
	program, err := r.program()
	if err != nil {
		return nil, err
	}
	answers, err := ask(program, ctx, lines)
	if !r.source.isPython() && !r.call.GivesObjects {
		for i, answer := range answers {
			answers[i], _ = driver.AnswerText(answer)
		}
	}
	if failure, ok := errors.AsType[*driver.Failure](err); ok {
		failure.What += advice(failure.Cause)
	}
	return answers, err
}

func advice(cause driver.Cause) string {
	switch cause {
	case driver.Silent, driver.Overloaded:
		return "; if it is only slow, lower exhaustive, sampled or terms under [sizes] in the problem file, or raise timeout"
	case driver.Unreadable:
		return ", which is no integer, nor a JSON string or list; a program may print other things only to its standard error"
	case driver.Ended:
		return " before it had answered every line"
	default:
		return ""
	}
}
