//go:build deep

package crosscheck

import "testing"

func TestDeepEachMistakeIsRefutedSmallUnderEverySeed(t *testing.T) { refuteEachMistake(t, seeds(50)) }
