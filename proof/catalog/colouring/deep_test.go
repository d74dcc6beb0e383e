//go:build deep

package colouring

import "testing"

func TestDeepTheDiagonalFilterLosesNoColouring(t *testing.T) { checkCovers(t, map[int]uint64{11: 8}) }
