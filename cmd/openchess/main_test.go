package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/openchess.git/cmd/openchess/internal/driver/pythontest"
)

func TestMain(m *testing.M) {
	testscript.Main(withQuickPython{m}, map[string]func(){"openchess": main, "solver": faultySolver})
}

type withQuickPython struct{ *testing.M }

func (m withQuickPython) Run() int { return pythontest.Main(m.M) }

func TestScripts(t *testing.T) { runScripts(t, false) }

// runScripts leaves out the slow lines, which have the condition [deep], unless isDeep is set.
func runScripts(t *testing.T, isDeep bool) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Condition: func(name string) (bool, error) {
			if name != "deep" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return isDeep, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus, "refuses": expectRefusal},
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			for _, name := range []string{"MUTANT", "MUTANT_LOG"} { // see internal/_mutate
				env.Setenv(name, os.Getenv(name))
			}
			return nil
		},
	})
}

// expectStatus is "status N ARGS...": it runs openchess, and requires that exit status.
func expectStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("openchess", args[1:]...)); ok {
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// expectRefusal is "refuses CAUSE ARGS...": status 2, no output, and one line that has the cause.
func expectRefusal(ts *testscript.TestScript, _ bool, args []string) {
	expectStatus(ts, false, append([]string{"2"}, args[1:]...))
	message := ts.ReadFile("stderr")
	if ts.ReadFile("stdout") != "" || strings.Count(message, "\n") != 1 || !strings.Contains(message, args[0]) {
		ts.Fatalf("want only one line, with %q", args[0])
	}
}

// faultySolver is a user's program for refute. It reads all its input first, and has the fault
// that its argument names.
func faultySolver() {
	var lines []string
	for scanner := bufio.NewScanner(os.Stdin); scanner.Scan(); {
		lines = append(lines, scanner.Text())
	}
	fault := os.Args[1]
	switch fault {
	case "crash":
		fmt.Fprintln(os.Stderr, "Traceback\nIndexError")
		os.Exit(1)
	case "hang":
		time.Sleep(time.Hour)
	case "few":
		lines = lines[:3]
	case "words":
		fmt.Println("True")
	}
	for fault == "flood" || fault == "endless-line" {
		fmt.Print(map[string]string{"flood": "open\n", "endless-line": "open "}[fault])
	}
	var answers strings.Builder
	for _, line := range lines {
		answers.WriteString(map[bool]string{true: "Open\r\n", false: "closed\n\n"}[solve(line, fault)])
	}
	fmt.Print(answers.String())
}

func solve(line, fault string) (open bool) {
	var rows []int
	for word := range strings.FieldsSeq(line) {
		row, _ := strconv.Atoi(word)
		rows = append(rows, row)
	}
	n := len(rows)
	for k := 1; k < n && fault == "indecomposable"; k++ {
		if slices.Max(rows[:k]) == k {
			return false
		}
	}
	isWall := func(part []int) bool {
		for i, row := range part {
			if row != part[0]-i {
				return false
			}
		}
		return fault != "ignores-"+strconv.Itoa(len(part))
	}
	return !isWall(rows[:rows[0]]) && !isWall(rows[slices.Index(rows, n):])
}
