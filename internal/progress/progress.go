// Package progress shows, on one line of a terminal, how far long work has come.
//
// The display travels in a context, so a library call reports progress only when
// its caller asked for it, and pays next to nothing otherwise.
package progress

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	patience  = time.Second // shorter work shows nothing
	redraw    = 200 * time.Millisecond
	lineWidth = 79
	clearLine = "\r\x1b[K"
)

type display struct {
	terminal io.Writer
	ended    func(done, total uint64)

	mu    sync.Mutex
	tasks []*Task // outermost first
	timer *time.Timer
	drawn bool

	isMidLine bool // whether other output has left a line of the terminal unfinished
}

type key struct{}

// Show returns a context whose tasks are drawn on the terminal.
func Show(ctx context.Context, terminal io.Writer) context.Context {
	return context.WithValue(ctx, key{}, &display{terminal: terminal, ended: func(_, _ uint64) {}})
}

// Watch returns a context that reports how far each task had come when it ended, so that
// a test can hold the estimates to account.
func Watch(ctx context.Context, ended func(done, total uint64)) context.Context {
	return context.WithValue(ctx, key{}, &display{terminal: io.Discard, ended: ended})
}

// A Task is work of known size. The nil Task ignores every call.
type Task struct {
	display *display
	label   string
	began   time.Time
	total   uint64
	done    atomic.Uint64
}

// Start begins a task of total units; with total 0, no time is estimated.
// It returns nil unless ctx comes from [Show] or [Watch].
func Start(ctx context.Context, label string, total uint64) *Task {
	d, ok := ctx.Value(key{}).(*display)
	if !ok {
		return nil
	}
	task := &Task{display: d, label: label, began: time.Now(), total: total}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.tasks = append(d.tasks, task)
	if len(d.tasks) == 1 {
		d.timer = time.AfterFunc(patience, d.draw)
	}
	return task
}

// Add records finished units. It is safe for concurrent use.
func (t *Task) Add(units uint64) {
	if t != nil {
		t.done.Add(units)
	}
}

// Relabel changes what the task is called.
func (t *Task) Relabel(label string) {
	if t == nil {
		return
	}
	t.display.mu.Lock()
	defer t.display.mu.Unlock()
	t.label = label
}

// Done ends the task. After the last one, the line is blank again.
func (t *Task) Done() {
	if t == nil {
		return
	}
	d := t.display
	d.mu.Lock()
	defer d.mu.Unlock()
	d.ended(t.done.Load(), t.total)
	d.tasks = slices.DeleteFunc(d.tasks, func(other *Task) bool { return other == t })
	if len(d.tasks) > 0 {
		return
	}
	d.timer.Stop()
	d.erase()
}

func (d *display) erase() {
	if d.drawn {
		d.drawn = false
		_, _ = io.WriteString(d.terminal, clearLine) // a lost progress line is no failure
	}
}

// Share returns a writer to the same terminal, for which the progress line makes way.
func Share(ctx context.Context, terminal io.Writer) io.Writer {
	if d, ok := ctx.Value(key{}).(*display); ok {
		return shared{d, terminal}
	}
	return terminal
}

type shared struct {
	display *display
	output  io.Writer
}

func (s shared) Write(p []byte) (int, error) {
	s.display.mu.Lock()
	defer s.display.mu.Unlock()
	if len(p) > 0 {
		s.display.erase()
		s.display.isMidLine = p[len(p)-1] != '\n'
	}
	return s.output.Write(p)
}

func (d *display) draw() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.tasks) == 0 {
		return
	}
	if !d.isMidLine {
		d.drawn = true
		_, _ = io.WriteString(d.terminal, clearLine+d.line())
	}
	d.timer.Reset(redraw)
}

// line describes the tasks that have outlasted patience, with an estimate for the
// outermost one that allows it. A line too long to fit loses its beginning.
func (d *display) line() string {
	line, separator := "", ""
	for _, task := range d.tasks {
		elapsed := time.Since(task.began)
		if elapsed < patience {
			break
		}
		line += separator + task.label
		separator = ": "
		if done := min(task.done.Load(), task.total); done > 0 {
			share := float64(done) / float64(task.total)
			left := time.Duration(float64(elapsed) * (1 - share) / share)
			line += fmt.Sprintf(", %d%%, about %v left", int(100*share), left.Round(time.Second))
			break
		}
	}
	return line[max(0, len(line)-lineWidth):]
}
