package exact

import (
	"context"
	"errors"
	"fmt"
	"testing"
)

func TestTheLimitOnDigits(t *testing.T) {
	for _, row := range []struct {
		digits         int
		fits, tooLarge string
		spelled        string
	}{
		{1000, "0x1p3000 0x1p300 *", "0x1p3000 0x1p400 *", "1000"},
		{1000, "2 3300 ^", "2 3400 ^", "1000"},
		{1000, "48w 3w dot", "53w 3w dot", "1000"},
		{5736, "2000 !", "2030 !", "5736"},
		{20_000_000, "2 9 ^", "2 1e8 ^", "20 million"},
	} {
		m := NewMeter(t.Context(), 1e9, row.digits)
		if err := m.Run(func() { calculate(m, row.fits) }); err != nil {
			t.Errorf("%s: got %v", row.fits, err)
		}
		if err := m.Run(func() { calculate(m, row.tooLarge) }); fmt.Sprint(err) != "it has more than "+row.spelled+" digits" {
			t.Errorf("%s: got %v", row.tooLarge, err)
		}
	}
}

func TestALongComputationNoticesThatItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	m := NewMeter(ctx, 1e12, 1e7)
	if err := m.Run(func() { calculate(m, "1000000 !") }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestRunPassesOnOtherPanics(t *testing.T) {
	defer func() {
		if got := recover(); got != "a bug" {
			t.Errorf("got %v", got)
		}
	}()
	t.Error(NewMeter(t.Context(), 1, 1).Run(func() { panic("a bug") }))
}
