// Package panics turns panics into errors: those of a user's code, and those with which our own gives up.
package panics

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// Catch calls f, and turns a panic into an error that says where it happened.
func Catch(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the check panicked: %v, %s", cause, placeOfPanic())
		}
	}()
	return f()
}

// placeOfPanic names the innermost function outside the runtime. The deferred function that
// recovered must call it, while the stack is still that of the panic.
func placeOfPanic() string {
	const ownFrames = 3 // runtime.Callers, this function and its caller
	var callers [32]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(ownFrames, callers[:])])
	for {
		frame, more := frames.Next()
		inRuntime := strings.HasPrefix(frame.Function, "runtime.") || strings.HasPrefix(frame.Function, "internal/")
		if !inRuntime || !more {
			return fmt.Sprintf("in %s at %s:%d", path.Base(frame.Function), path.Base(frame.File), frame.Line)
		}
	}
}
