package driver

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/driver/pythontest"
)

// TestMain lets the test binary stand in for a user's program.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "echo" {
		echo(os.Args[2], os.Args[3])
		return
	}
	pythontest.Main(m)
}

// echo answers each line with itself and its process's number. At the line "13" it has the fault.
func echo(habit, fault string) {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush() //nolint:errcheck // a lost answer fails the test
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch isFaulty := lines.Text() == "13"; {
		case fault == "slow":
			time.Sleep(40 * time.Millisecond)
		case isFaulty && fault == "crash":
			fmt.Fprintln(os.Stderr, "last words")
			os.Exit(1)
		case isFaulty && fault == "hang":
			time.Sleep(time.Hour)
		case isFaulty && fault == "end":
			return
		case isFaulty && fault == "extra":
			_, _ = out.WriteString("0 0\n")
		case isFaulty && fault == "chatter":
			_, _ = out.WriteString("hello\n")
		}
		_, _ = fmt.Fprintf(out, "\r\n %s %d\r\n", lines.Text(), os.Getpid())
		if habit == "prompt" {
			_ = out.Flush()
		}
	}
}

func echoing(t *testing.T, habit, fault string) *Program {
	p := &Program{
		Command: []string{os.Args[0], "echo", habit, fault}, Timeout: time.Minute,
		environment: []string{"GORACE=atexit_sleep_ms=0"},
		Parse: func(line string) (string, error) {
			if line == "hello" {
				return "", errors.New("which is chatter")
			}
			return line, nil
		},
	}
	t.Cleanup(p.Close)
	return p
}

func numbered(count int) (questions []string) {
	for i := range count {
		questions = append(questions, strconv.Itoa(i))
	}
	return questions
}

func echoes(answers, questions []string) bool {
	return slices.EqualFunc(answers, questions, func(a, q string) bool { return strings.HasPrefix(a, q+" ") })
}

func TestEitherHabitGetsEveryAnswerInOrder(t *testing.T) {
	for name, want := range map[string]habit{"prompt": atOnce, "buffered": atTheEnd} {
		p := echoing(t, name, "none")
		if want == atOnce {
			p.firstRun = time.Minute // so that a busy machine is not taken for a program that waits
		}
		for _, count := range []int{1, 3, 20_000, 7} {
			if answers, err := p.Ask(t.Context(), numbered(count)); err != nil || !echoes(answers, numbered(count)) {
				t.Fatalf("%s: got %d of %d answers, and %v", name, len(answers), count, err)
			}
		}
		first, _ := p.Ask(t.Context(), numbered(1))
		second, _ := p.Ask(t.Context(), numbered(1))
		if isKept := slices.Equal(first, second); p.habit != want || isKept != (want == atOnce) {
			t.Errorf("%s: the habit is %d, and the answers %q and %q", name, p.habit, first, second)
		}
	}
}

func TestAFailureIsTracedToItsQuestion(t *testing.T) {
	for fault, cause := range map[string]Cause{"crash": Crashed, "hang": Silent, "end": Ended, "chatter": Garbled} {
		for _, habit := range []string{"prompt", "buffered"} {
			if fault == "hang" && testing.Short() {
				continue
			}
			t.Run(fault+" "+habit, func(t *testing.T) {
				t.Parallel()
				p := echoing(t, habit, fault)
				if fault == "hang" {
					p.Timeout = time.Second
				}
				answers, err := p.Ask(t.Context(), numbered(30))
				if !HasCause(err, cause) || !echoes(answers, numbered(13)) ||
					fault == "crash" && !strings.HasSuffix(err.Error(), "\nlast words") {
					t.Errorf("got %d answers, and %v", len(answers), err)
				}
			})
		}
	}
}

func TestALineTooManySpoilsItsWholeBatch(t *testing.T) {
	answers, err := echoing(t, "prompt", "extra").AskAfresh(t.Context(), numbered(30))
	if !HasCause(err, Garbled) || len(answers) > 0 {
		t.Errorf("got %q and %v", answers, err)
	}
}

func TestASlowBatchIsNoHang(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for seconds")
	}
	t.Parallel()
	p := echoing(t, "buffered", "slow")
	p.Timeout = time.Second
	if answers, err := p.askInPieces(t.Context(), numbered(30)); err != nil || !echoes(answers, numbered(30)) {
		t.Errorf("got %d answers, and %v", len(answers), err)
	}
}
