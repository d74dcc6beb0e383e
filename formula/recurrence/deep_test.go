//go:build deep

package recurrence_test

import "testing"

func TestDeepGuessIsNotFooled(t *testing.T) { mustNotBeFooled(t, 70, 57, 44) }

func TestDeepAGuessFromResiduesIsNotFooled(t *testing.T) { mustNotBeFooledByResidues(t, 60, 40, 20) }

func TestDeepGuessDoesNotExplainAWrongTerm(t *testing.T) { mustNotExplainAWrongTerm(t, 1) }

func TestDeepEveryGuessedFormulaReadsBackAsTheTerms(t *testing.T) { mustReadBack(t, 150) }

func TestDeepTwiceAsManyCountsAsStatesSettleAllLaterOnes(t *testing.T) { mustSettleWalks(t, 300) }

// The range is long enough to go from exact terms to stepping in words.
func TestDeepRangesAreThePlainSteps(t *testing.T) { mustBeThePlainSteps(t, 6000, 5003) }

func TestDeepGuessReachesLargeShapes(t *testing.T) {
	mustContinue(t, 0, drawnRecurrence(14, 21, 360), 355)
}
