package main

import (
	"context"
	"errors"
	"strings"
	"time"
)

// A timeout is the value of a flag: a positive duration, or 0 for none.
type timeout time.Duration

func (t *timeout) Type() string { return "TIME" }

func (t *timeout) String() string {
	if *t == 0 {
		return ""
	}
	return time.Duration(*t).String()
}

// Set takes a bare number as seconds.
func (t *timeout) Set(text string) error {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration <= 0 {
		return errors.New("give a time above 0, such as 30s or 5m")
	}
	*t = timeout(duration)
	return nil
}

func (t *timeout) apply(ctx context.Context) (context.Context, context.CancelFunc) {
	if *t == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Duration(*t))
}
