package odds_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
)

// A fight of many rounds has far too many paths to walk.
func ExampleSample() {
	rounds, err := odds.Sample(context.Background(), 42, 10_000, func(dice rng.Source) (rounds int) {
		for dragon := 100; dragon > 0; rounds++ {
			if rng.Below(dice, 2, 3) {
				dragon -= rng.Roll(dice, 2, 6)
			}
		}
		return rounds
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("rounds:", odds.EstimateMean(rounds))
	fmt.Println("over 30:", rounds.Chance(func(n int) bool { return n > 30 }))
	// Output:
	// rounds: 22.12 (22.04 to 22.2)
	// over 30: 0.0257 (0.02278 to 0.02899)
}

func d6(dice rng.Source) int { return rng.Die(dice, 6) }

func sample(t *testing.T, seed uint64, runs int, r rule) odds.Samples[int] {
	s, err := odds.Sample(t.Context(), seed, runs, r)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestSamplesAreTheGamesOfTheirSeed(t *testing.T) {
	const runs = 5000
	dice, counts := rng.New(7), map[int]int{}
	for range runs {
		counts[d6(dice)]++
	}
	s := sample(t, 7, runs, d6)
	for face, count := range counts {
		if got, _ := s.Observed().ChanceOf(face).Low.Float64(); got != float64(count)/runs {
			t.Errorf("%d has share %v, want %d in %d", face, got, count, runs)
		}
	}
}

func TestNineteenIntervalsInTwentyHoldTheTruth(t *testing.T) {
	var chances, means int
	for seed := range uint64(1000) {
		s := sample(t, seed, 200, d6)
		if e := s.Chance(func(face int) bool { return face > 4 }); e.Low <= 1.0/3 && 1.0/3 <= e.High {
			chances++
		}
		if e := odds.EstimateMean(s); e.Low <= 3.5 && 3.5 <= e.High {
			means++
		}
	}
	if min(chances, means) < 930 || max(chances, means) > 970 {
		t.Errorf("of 1000 intervals, %d hold the chance and %d the mean", chances, means)
	}
}

func TestFewSamplesClaimLittle(t *testing.T) {
	seven := func(face int) bool { return face == 7 }
	for want, got := range map[string]odds.Estimate{
		"0 (0 to 0.03699)": sample(t, 1, 100, d6).Chance(seven),
		"5 (-Inf to +Inf)": odds.EstimateMean(sample(t, 42, 1, d6)),
		"0 (0 to 1)":       odds.Samples[int]{}.Chance(seven),
		"0 (-Inf to +Inf)": odds.EstimateMean(odds.Samples[int]{}),
	} {
		if got.String() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestSampleRefusesWhatItCannotMeasure(t *testing.T) {
	calls := 0.0
	for name, c := range map[string]struct {
		runs int
		rule func(rng.Source) float64
		want error
	}{
		"no rule": {1, nil, odds.ErrInvalid},
		"no runs": {0, func(rng.Source) float64 { return 0 }, odds.ErrInvalid},
		"NaN":     {1, func(rng.Source) float64 { return math.NaN() }, odds.ErrInvalid},
		"memory":  {1, func(rng.Source) float64 { calls++; return calls }, odds.ErrNondeterministic},
		"endless": {1, func(dice rng.Source) float64 {
			for {
				dice.IntN(6)
			}
		}, odds.ErrEndless},
	} {
		if s, err := odds.Sample(t.Context(), 1, c.runs, c.rule); !errors.Is(err, c.want) || s.Runs() != 0 {
			t.Errorf("%s: got %d runs and error %v", name, s.Runs(), err)
		}
	}
}

func TestCancelledSamplingKeepsItsRuns(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for _, want := range []int{1, 0} {
		s, err := odds.Sample(ctx, 1, math.MaxInt, func(rng.Source) int { cancel(); return 0 })
		if !errors.Is(err, context.Canceled) || s.Runs() != want {
			t.Errorf("got %d runs and error %v, want %d", s.Runs(), err, want)
		}
	}
}
