package diagrams

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"testing"
	"time"

	"example.com/openchess.git/proof/claim"
)

// The expected values in this file come from a separate program of this project, not from print.

func TestTerms(t *testing.T) {
	for _, test := range []struct {
		method string
		men    int64
		want   string
	}{
		{"formula", 4, "596046608"},
		{"formula", 28, "5464198544593317198627837646166400000"},
		{"formula", 31, "17106805250051670245972880000000000"},
		{"search", 30, "229697507894591517525690145200000000"},
		{"search", 32, "493078249504641296616120000000000"},
	} {
		got, err := Problem().Sequences[0].Term(t.Context(), test.method, big.NewInt(test.men), 0)
		if err != nil || got.String() != test.want {
			t.Errorf("%+v: got %v, %v", test, got, err)
		}
	}
}

func TestTheExactTermsAddUp(t *testing.T) {
	sum := new(big.Int)
	for term, err := range Problem().Sequences[0].Terms(t.Context(), "", big.NewInt(2), big.NewInt(mostExact), 0) {
		if err != nil {
			t.Fatal(err)
		}
		sum.Add(sum, term)
	}
	if want := "667971117625054444471219979015102020"; sum.String() != want {
		t.Errorf("got %v, want %s", sum, want)
	}
}

func TestCensusOfASmallBoard(t *testing.T) {
	tallies, err := censusByAutomaton(t.Context(), board{files: 4, ranks: 6, pieces: 4}, 2)
	var sum tally
	for _, each := range tallies {
		sum = tally{sum.classes + each.classes, sum.weight + each.weight}
	}
	if want := (tally{115870, 17446164}); err != nil || len(tallies) != 400 || sum != want {
		t.Errorf("%d quadruplets have %v (%v); want 400 with %v", len(tallies), sum, err, want)
	}
}

func TestALowerCeilingIsRefuted(t *testing.T) {
	if refutation, _ := errors.AsType[*claim.Refutation](totalIsBelow(t.Context(), 1, 5)); refutation == nil {
		t.Error("the sum for 5 captures passes as below 10^37")
	}
}

// Each fault shows only in the last case that its check reaches at the quick depth.
func TestPlantedFaultsAreRefuted(t *testing.T) {
	oneMore := func(ctx context.Context, b board, men int) (*big.Int, error) {
		count, err := exactByFormula(ctx, b, men)
		if men == 3 && err == nil {
			count.Add(count, big.NewInt(1))
		}
		return count, err
	}
	losing := func(ranks, men int) census {
		return func(ctx context.Context, b board, fewestMen int) (map[quadruplet]tally, error) {
			tallies, err := censusByAutomaton(ctx, b, fewestMen)
			if b.ranks == ranks {
				for _, q := range b.quadruplets(men) {
					delete(tallies, q)
				}
			}
			return tallies, err
		}
	}
	for id, check := range map[string]claim.Check{
		"exact":      exactCounts(oneMore, board{files: 3, ranks: 3}, claim.PerDepth{Quick: 3}),
		"chessboard": onTheChessboard(losing(8, 29)),
		"small":      onSmallBoards(losing(6, 2)),
	} {
		claim.Test(t, claim.Claim{ID: id, KnownFalse: true, Checks: []claim.Check{check}})
	}
}

func TestTheTotalHasEveryTermThatItShould(t *testing.T) {
	want := new(big.Int)
	for _, ends := range [][2]int64{{2, mostExact}, {31, 32}} {
		for term, err := range Problem().Sequences[0].Terms(t.Context(), "", big.NewInt(ends[0]), big.NewInt(ends[1]), 0) {
			if err != nil {
				t.Fatal(err)
			}
			want.Add(want, term)
		}
	}
	if err := totalIsBelow(t.Context(), 0, 1); err == nil || !strings.HasSuffix(err.Error(), " "+want.String()) {
		t.Errorf("got %v, want the sum %v", err, want)
	}
}

func TestSearchRefusesTheTermsBetweenItsEnds(t *testing.T) {
	for _, men := range []int64{mostTried + 1, fewestListed - 1, 33} {
		if _, err := Problem().Sequences[0].Choose("search", big.NewInt(men), 0); !errors.Is(err, claim.ErrLimit) {
			t.Errorf("n = %d: got %v", men, err)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, men := range []int{mostTried, fewestListed} {
		_, refusal := Problem().Sequences[0].Choose("search", big.NewInt(int64(men)), 0)
		if _, err := termBySearch(stopped, men); refusal != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("n = %d is not begun: got %v and %v", men, refusal, err)
		}
	}
	if _, err := termBySearch(t.Context(), mostTried+1); !errors.Is(err, claim.ErrLimit) {
		t.Errorf("within a run of terms: got %v", err)
	}
}

func TestCensusesStopWithTheirContext(t *testing.T) {
	for _, take := range []census{censusByLists, censusByAutomaton} {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		if _, err := take(ctx, chessboard(), 24); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		cancel()
	}
}
