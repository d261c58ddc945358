package rng_test

import (
	"fmt"
	oldrand "math/rand"
	rand "math/rand/v2"
	"testing"

	"github.com/inkwick/inkwick/rng"
)

// A generator of math/rand/v2 needs no adapter.
func ExampleSource() {
	dice := rand.New(rand.NewPCG(1, 2))
	fmt.Println(rng.Die(dice, 8))
	// Output: 1
}

func ExampleAdapt() {
	dice := rng.Adapt(oldrand.New(oldrand.NewSource(1)))
	fmt.Println(rng.Die(dice, 100))
	// Output: 82
}

func TestAGamesOwnGeneratorRollsAsItAlwaysDid(t *testing.T) {
	for name, c := range map[string]struct {
		dice rng.Source
		twin func(int) int
	}{
		"math/rand/v2": {rand.New(rand.NewPCG(1, 2)), rand.New(rand.NewPCG(1, 2)).IntN},
		"math/rand":    {rng.Adapt(oldrand.New(oldrand.NewSource(1))), oldrand.New(oldrand.NewSource(1)).Intn},
	} {
		for n := 1; n <= 100; n++ {
			if got, want := rng.Draw(c.dice, n), c.twin(n); got != want {
				t.Fatalf("%s: a draw of %d gave %d, want %d", name, n, got, want)
			}
		}
	}
}

func TestAdaptingNoGeneratorGivesNoDice(t *testing.T) {
	if dice := rng.Adapt(nil); dice != nil {
		t.Errorf("got %#v", dice)
	}
}

// stuck is a faulty Brancher that always gives the same number.
type stuck int

func (s stuck) IntN(int) int        { return int(s) }
func (s stuck) Below(k, _ int) bool { return int(s) < k }
func (s stuck) Branch([]int) int    { return int(s) }

func TestAResultOutOfRangeCountsAsTheNearestFace(t *testing.T) {
	for fault, want := range map[stuck][4]int{-5: {1, 2, 0, 0}, 999: {6, 12, 2, 3}} {
		for _, dice := range []rng.Source{fault, plain{fault}} {
			got := [4]int{
				rng.Die(dice, 6),
				rng.Roll(dice, 2, 6),
				rng.Pick(dice, []int{1, 2, 3}),
				rng.Lookup(dice, 8, func(draw int) int { return draw / 2 }),
			}
			if got != want {
				t.Errorf("%#v gave %v, want %v", dice, got, want)
			}
		}
	}
}
