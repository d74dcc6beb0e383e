package driver

import (
	"context"
	"errors"
	"strings"
	"time"
)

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
