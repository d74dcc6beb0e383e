// Package driver puts questions to a user's program, one a line, and reads a line for each.
//
// The program may answer each line at once, or read all its input first. Timing never changes an answer: it decides
// only how many copies are started, and when the program counts as hung.
//
// A user's Python functions are served by the scripts in the folder python, which are such programs too. Those that
// reply to a question with many lines are read by [Program.Stream].
package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/parallel"
)

// A Program is a command that answers questions. Its methods return the answers that came, with an error if some are
// missing or the program ended badly. The error is a [*Failure] if the program is at fault.
type Program struct {
	Command []string      // never given to a shell
	Missing error         // if set, why it cannot be started
	Folder  string        // where it runs; the current one if empty
	Timeout time.Duration // for each answer, and for the program to end after its input
	IfSlow  string        // completes "If it is only slow, ..."

	// Parse returns the answer on a line. Its error completes "It answered X, ...".
	Parse func(line string) (string, error)

	isScript    bool // it is our own, and gives each answer at once
	environment []string

	longestBatch atomic.Int64 // the most questions in a batch once it has been overloaded; 0 for no limit

	strayLine atomic.Pointer[error] // the failure of a kept copy that printed too many lines

	mu       sync.Mutex
	idle     []*process
	firstRun time.Duration // how long the first batch took, start included; 0 until then
	habit    habit
}

// A habit is when a program answers.
type habit int

const (
	unknown  habit = iota
	atOnce         // it answers each line at once, so it is kept alive
	atTheEnd       // it answers when its input ends, so it is started for each batch
)

// Ask shares the questions among copies of the program, one for each core. Copies that
// answer before their input ends are kept for the next call, until [Program.Close].
func (p *Program) Ask(ctx context.Context, questions []string) ([]string, error) {
	batches := slices.Collect(slices.Chunk(questions, p.batchLength(len(questions))))
	answered, failed := make([][]string, len(batches)), make([]bool, len(batches))
	err := parallel.For(ctx, len(batches), func(i int) (err error) {
		answered[i], err = p.askInPieces(ctx, batches[i])
		failed[i] = err != nil
		return err
	})
	answers := make([]string, 0, len(questions))
	for i := range batches {
		answers = append(answers, answered[i]...)
		if failed[i] || len(answered[i]) < len(batches[i]) {
			break
		}
	}
	return answers, err
}

// batchLength returns how many questions go in a batch. A program that stays alive gets several batches for each
// core, so that the cores finish together. Any other gets one for each core, since every batch costs a start.
func (p *Program) batchLength(questions int) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	batches := runtime.GOMAXPROCS(0)
	if p.habit == atOnce {
		batches *= 4
	}
	return max(1, (questions+batches-1)/batches)
}

// askInPieces asks the questions, and switches to shorter batches if the program is overloaded. A program that
// answers only at the end is silent for a whole batch, so it can time out even though each answer is quick.
func (p *Program) askInPieces(ctx context.Context, questions []string) (answers []string, err error) {
	for len(answers) < len(questions) && err == nil {
		batch := questions[len(answers):]
		if longest := int(p.longestBatch.Load()); longest != 0 {
			batch = batch[:min(len(batch), longest)]
		}
		var more []string
		more, err = p.askAny(ctx, batch)
		more, err = p.narrow(ctx, batch, more, err)
		if answers = append(answers, more...); HasCause(err, Overloaded) {
			p.longestBatch.Store(int64(max(1, len(batch)/8)))
			err = nil
		}
	}
	return answers, err
}

// askAny asks an idle copy, or else a new one, and learns the program's habit.
func (p *Program) askAny(ctx context.Context, questions []string) ([]string, error) {
	running, err := p.take()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	answers, err := running.ask(ctx, questions, running.patience == 0 && !p.isScript)
	p.giveBack(running, time.Since(began))
	return answers, err
}

// take returns an idle or new copy of the program. It has no patience for the first batch. Later, a silence of over
// twice that batch's time is taken to mean that the program is waiting for its input to end.
func (p *Program) take() (running *process, err error) {
	const margin = 200 * time.Millisecond
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		running, p.idle = p.idle[last], p.idle[:last]
	} else if running, err = p.start(); err != nil {
		return nil, err
	}
	if running.patience = 0; !p.isScript && p.firstRun != 0 && p.habit != atTheEnd {
		running.patience = min(2*p.firstRun+margin, p.Timeout/2)
	}
	return running, nil
}

// giveBack keeps a copy that is still running, and learns from a batch that took so long.
func (p *Program) giveBack(running *process, took time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case !running.isClosed:
		p.habit, p.idle, running.wasKept = atOnce, append(p.idle, running), true
	case p.firstRun == 0:
		p.firstRun = max(took, time.Millisecond)
	case p.habit == unknown && running.patience != 0:
		p.habit = atTheEnd
	}
}

// AskAfresh starts one copy of the program for these questions alone, and waits for it to end.
func (p *Program) AskAfresh(ctx context.Context, questions []string) ([]string, error) {
	answers, err := p.askNew(ctx, questions, p.Timeout)
	return p.narrow(ctx, questions, answers, err)
}

func (p *Program) askNew(ctx context.Context, questions []string, timeout time.Duration) ([]string, error) {
	running, err := p.start()
	if err != nil {
		return nil, err
	}
	running.timeout = timeout
	return running.ask(ctx, questions, true)
}

// narrow finds the question at which a program crashed or fell silent, by asking new copies about parts of the batch.
// The first unanswered question need not be that one, because earlier answers are often lost in the program's output
// buffer. It returns the answers before the question to blame.
func (p *Program) narrow(ctx context.Context, questions, answers []string, failure error) ([]string, error) {
	if p.isScript || len(questions) < 2 || len(answers) == len(questions) || !HasCause(failure, Crashed, Silent) {
		return answers, failure
	}
	askNext := func(count int, timeout time.Duration) error {
		more, err := p.askNew(ctx, questions[len(answers):len(answers)+count], timeout)
		answers = append(answers, more...)
		return err
	}
	if err := askNext(1, p.Timeout); err != nil {
		return answers, err
	}
	brief := max(p.Timeout/10, min(p.Timeout, time.Second))
	for end := len(questions); len(answers) < end && ctx.Err() == nil; { // the question to blame is before end
		half := (end - len(answers)) / 2
		if half == 0 {
			if err := askNext(1, p.Timeout); err != nil {
				return answers, err
			}
		} else if middle := len(answers) + half; askNext(half, brief) != nil {
			end = middle
		}
	}
	if batchFailure, _ := errors.AsType[*Failure](failure); batchFailure.Cause == Silent {
		batchFailure.Cause = Overloaded
	} else {
		batchFailure.What += " on a batch of lines, though not on any one line that was tried"
	}
	return answers, cmp.Or(ctx.Err(), failure)
}

// Finish ends the input of the copies that were kept alive, and returns an error if one ever printed a stray line.
// That shifts all its later answers, and may show only now. No other method may be running.
func (p *Program) Finish(ctx context.Context) error {
	if p.isScript {
		return nil
	}
	for _, running := range p.idle {
		running.endInput()
		_, _ = running.collect(ctx, 0) // no other failure spoils an answer that has come
	}
	p.idle = nil
	if stray := p.strayLine.Load(); stray != nil {
		return fmt.Errorf("the result cannot be trusted: the program %s: %w", text.Quote(strings.Join(p.Command, " ")), *stray)
	}
	return ctx.Err()
}

// Close stops the copies that were kept alive. No other method may be running.
func (p *Program) Close() {
	parallel.Each(len(p.idle), func(i int) { _ = p.idle[i].stop(nil) })
	p.idle = nil
}
