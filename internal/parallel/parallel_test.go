package parallel

import (
	"context"
	"errors"
	"fmt"
	"testing"
)

func TestSumVisitsEachPartOnce(t *testing.T) {
	for _, n := range []uint64{0, 1, 2, 1000} {
		var parts []uint64
		for i := range n {
			parts = append(parts, i+1)
		}
		got, err := Sum(t.Context(), "squares", parts, func(i uint64) uint64 { return i * i })
		if want := n * (n + 1) * (2*n + 1) / 6; got != want || err != nil {
			t.Errorf("n = %d: got %d, %v, want %d", n, got, err, want)
		}
	}
}

func TestForReturnsTheLowestFailure(t *testing.T) {
	for range 200 {
		err := For(t.Context(), 100, func(i int) error {
			if i >= 37 {
				return fmt.Errorf("job %d", i)
			}
			return nil
		})
		if err == nil || err.Error() != "job 37" {
			t.Fatalf("got %v, want job 37", err)
		}
	}
}

func TestForStartsNothingOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := For(ctx, 10, func(int) error { return errors.New("a job ran") })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestForRaisesAPanicInTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != 0 {
			t.Errorf("recovered %v, want the panic of job 0", cause)
		}
	}()
	_ = For(t.Context(), 10, func(i int) error { panic(i) })
}
