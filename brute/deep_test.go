//go:build deep

package brute

import "testing"

func TestDeepFrontierPastTheSizeOfAWord(t *testing.T) { wantFrontier(t, 21, "46103894894012765654") }
