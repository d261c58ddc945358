package rng_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	rand "math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
)

func ExampleNew() {
	dice := rng.New(42)
	fmt.Println(rng.Die(dice, 20), rng.Die(dice, 20), rng.Die(dice, 20))
	// Output: 15 4 6
}

// Loading a saved game does not change the next roll.
func ExampleSeeded() {
	dice := rng.New(42)
	saved, _ := json.Marshal(dice)
	fmt.Printf("saved %s, then rolled %d\n", saved, rng.Die(dice, 20))

	var loaded rng.Seeded
	if err := json.Unmarshal(saved, &loaded); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("loaded, then rolled", rng.Die(&loaded, 20))
	// Output:
	// saved {"state":"42"}, then rolled 15
	// loaded, then rolled 15
}

// The rest of a game can shuffle and roll from the same saved stream.
func ExampleSeeded_Uint64() {
	world := rand.New(rng.New(42))
	fmt.Printf("%.2f\n", world.Float64())
	// Output: 0.72
}

// Saved games and published seeds depend on these figures. They must never change.
func TestTheStreamIsPinned(t *testing.T) {
	for seed, want := range map[uint64][3]uint64{
		0:              {0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f},
		1234567:        {0x599ed017fb08fc85, 0x2c73f08458540fa5, 0x883ebce5a3f27c77},
		math.MaxUint64: {0xe4d971771b652c20, 0xe99ff867dbf682c9, 0x382ff84cb27281e9},
	} {
		dice := rng.New(seed)
		if got := [3]uint64{dice.Uint64(), dice.Uint64(), dice.Uint64()}; got != want {
			t.Errorf("seed %d gives %#x, want %#x", seed, got, want)
		}
	}

	dice := rng.New(42)
	var got []int
	for _, n := range []int{20, 1, 6, 0, 100, -3, 2, 1000, math.MaxInt32} {
		got = append(got, dice.IntN(n))
	}
	if want := []int{14, 0, 1, 0, 34, 0, 0, 868, 469021581}; !slices.Equal(got, want) {
		t.Errorf("seed 42 draws %v, want %v", got, want)
	}
}

func TestBitsThatWouldBiasADieAreRerolled(t *testing.T) {
	// From this state the next 64 bits are all 0, one value too many for a d3.
	const beforeZero = 1<<64 - 0x9e3779b97f4a7c15
	dice, next := rng.New(beforeZero), rng.New(0)
	if got, want := dice.IntN(3), next.IntN(3); got != want || *dice != *next {
		t.Errorf("drew %d and stands at %v, want %d and %v", got, dice, want, next)
	}
}

func TestSeededDiceAreFair(t *testing.T) {
	const each, chiSquareAt999 = 5000, 43.8
	var counts [20]float64
	dice := rng.New(1)
	for range each * len(counts) {
		counts[dice.IntN(len(counts))]++
	}
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += (count - each) * (count - each) / each
	}
	if chiSquare > chiSquareAt999 {
		t.Errorf("a d20 fell %v", counts)
	}
}

func TestSavedDiceGoOnWhereTheyStood(t *testing.T) {
	type game struct {
		rng.Seeded
		Turn int
	}
	rapid.Check(t, func(t *rapid.T) {
		played := game{Seeded: *rng.New(rapid.Uint64().Draw(t, "seed")), Turn: 7}
		rng.Roll(&played, rapid.IntRange(0, 9).Draw(t, "rolls"), 6)

		var (
			fromJSON, fromGob game
			file              bytes.Buffer
		)
		text, err := json.Marshal(played)
		if err := errors.Join(err, json.Unmarshal(text, &fromJSON),
			gob.NewEncoder(&file).Encode(played), gob.NewDecoder(&file).Decode(&fromGob)); err != nil {
			t.Fatal(err)
		}
		want := played.Uint64()
		for _, loaded := range []game{fromJSON, fromGob} {
			if loaded.Uint64() != want || loaded != played {
				t.Fatalf("%+v was loaded as %+v", played, loaded)
			}
		}
	})
}
