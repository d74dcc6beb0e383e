// Command openchess computes and verifies the count of Project Euler 628, and related counts.
//
// Run "openchess help" for the commands; docs/commands.md is their manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/lookup"
	_ "example.com/openchess.git/cmd/openchess/internal/rapidenv"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/reports"
)

// A status is an exit status. A command that has already printed its result returns one as its error, to exit with
// that status and no further message.
type status int

const (
	statusRefuted      status = 1
	statusFailed       status = 2
	statusInconclusive status = 3
	statusInterrupted  status = 130
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// exitWith returns what a command ends with after it has printed a verdict. Any verdict but those two is inconclusive.
func exitWith[Verdict comparable](verdict, good, bad Verdict) error {
	switch verdict {
	case good:
		return nil
	case bad:
		return statusRefuted
	}
	return statusInconclusive
}

// grace is how long an interrupted command has to stop before the process exits anyway. Some work cannot be
// cancelled, such as one multiplication of huge numbers or a read from a terminal.
const grace = 400 * time.Millisecond

// partlyDone is the error of interrupted work that can say how far it got.
type partlyDone interface {
	error
	Finished() string
}

func main() { os.Exit(int(run())) }

func run() status {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb" {
		ctx = progress.Show(ctx, os.Stderr)
	}

	var find lookup.Finder
	defer find.Close()
	root := rootCommand(&find)
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		// Catching signals starts two threads, which costs a tenth of the time of a quick answer. Without -o, answer
		// has no file to clean up, so it starts catching them only after a delay.
		if cmd.Name() == "answer" && !cmd.Flags().Changed("output") {
			time.AfterFunc(20*time.Millisecond, func() { catchSignals(cancel) })
		} else {
			catchSignals(cancel)
		}
	}
	err := root.ExecuteContext(ctx)
	if ctx.Err() != nil && err != nil {
		status := interrupted()
		if partial, ok := errors.AsType[partlyDone](err); ok {
			fmt.Fprintln(os.Stderr, "openchess: interrupted;", partial.Finished())
		}
		return status
	}
	if s, ok := errors.AsType[status](err); ok || err == nil {
		return s
	}
	printError(err)
	return statusFailed
}

// printError gives the cause in one line. If a user's program failed, its own error output follows.
func printError(err error) {
	cause, lastWords := err.Error(), ""
	if failure, ok := errors.AsType[*driver.Failure](err); ok && strings.HasSuffix(cause, failure.LastWords) {
		cause, lastWords = strings.TrimSuffix(cause, failure.LastWords), failure.LastWords
	}
	fmt.Fprintln(os.Stderr, "openchess:", strings.Join(strings.Fields(cause), " "))
	if lastWords != "" {
		listing := reports.Document{Blocks: []reports.Block{reports.Listing(lastWords)}}
		_ = listing.Write(os.Stderr, reports.Text) // there is nowhere left to report a failure
	}
}

// warn prints a remark beside the result.
func warn(cmd *cobra.Command, remark string) {
	_, _ = fmt.Fprintln(progress.Share(cmd.Context(), cmd.ErrOrStderr()), "openchess:", remark) // as in printError
}

// catchSignals makes an interrupt, or the closing of the terminal, cancel the command, and end the process once the
// grace period is over.
func catchSignals(cancel func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // under nohup, the command is meant to outlive its terminal
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		cancel()
		time.Sleep(grace)
		os.Exit(int(interrupted()))
	}()
}

func interrupted() status {
	if isTerminal(os.Stderr) {
		fmt.Fprintln(os.Stderr) // end the line that shows ^C or the progress
	}
	return statusInterrupted
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
