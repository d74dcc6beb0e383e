package driver

import (
	"testing"
	"testing/synctest"
)

// mute returns a copy of the program that never answers. It is no real process, so it can wait on a fake clock.
func mute(p *Program) *process {
	running := &process{program: p, timeout: p.Timeout, input: make(chan string, 1), stdout: splitter{lines: make(chan []string)}}
	running.kill = func() { close(running.stdout.lines) }
	return running
}

func TestAnOverloadedProgramGetsShorterBatches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // the fake clock stands still while a real process runs
		p := echoing(t, "buffered", "none")
		p.idle = []*process{mute(p)}
		if answers, err := p.askInPieces(t.Context(), numbered(16)); err != nil || !echoes(answers, numbered(16)) {
			t.Errorf("got %q and %v", answers, err)
		}
		if next := p.longestBatch.Load(); next == 0 || next >= 16 {
			t.Errorf("the next batch has %d lines, want a shorter one", next)
		}
	})
}

func TestACrashIsTracedInTheSmallestBatch(t *testing.T) {
	answers, err := echoing(t, "buffered", "crash").AskAfresh(t.Context(), []string{"12", "13"})
	if !echoes(answers, []string{"12"}) || err == nil || err.Error() != "it crashed (exit status 1)\nlast words" {
		t.Errorf("got %q and %v", answers, err)
	}
}

func TestACrashThatNoLineRepeatsIsBlamedOnTheBatch(t *testing.T) {
	answers, err := echoing(t, "buffered", "none").narrow(t.Context(), numbered(3), nil, &Failure{Cause: Crashed, What: "crashed"})
	const want = "it crashed on a batch of lines, though not on any one line that was tried"
	if !echoes(answers, numbered(3)) || !HasCause(err, Crashed) || err.Error() != want {
		t.Errorf("got %q and %v", answers, err)
	}
}
