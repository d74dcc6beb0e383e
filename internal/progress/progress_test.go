package progress

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyLongWorkIsShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		ctx := Show(t.Context(), &terminal)

		short := Start(ctx, "short", 2)
		time.Sleep(patience - time.Millisecond)
		short.Done()
		time.Sleep(time.Minute)

		outer := Start(ctx, "claims", 0)
		outer.Relabel("claim 1 of 2")
		inner := Start(ctx, "counting", 4)
		inner.Add(1)
		time.Sleep(patience + time.Millisecond)
		inner.Done()
		outer.Done()
		time.Sleep(time.Minute)

		want := clearLine + "claim 1 of 2: counting, 25%, about 3s left" + clearLine
		if got := terminal.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestNoDisplayMeansNoTask(t *testing.T) {
	task := Start(t.Context(), "unseen", 1)
	task.Add(1)
	task.Done()
	if task != nil {
		t.Error("got a task without a display")
	}
}

func TestTheProgressLineMakesWayForOtherOutput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		ctx := Show(t.Context(), &terminal)
		output := Share(ctx, &terminal)

		task := Start(ctx, "counting", 0)
		time.Sleep(time.Minute)
		_, _ = io.WriteString(output, "1, 2, ")
		time.Sleep(time.Minute)
		_, _ = io.WriteString(output, "3\n")
		time.Sleep(time.Minute)
		task.Done()

		if got := terminal.String(); !strings.Contains(got, clearLine+"1, 2, 3\n"+clearLine+"counting") {
			t.Errorf("got %q", got)
		}
	})
}
