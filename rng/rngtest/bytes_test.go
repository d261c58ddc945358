package rngtest_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
)

// A game forgets that armour can absorb more than a blow deals. The loop stands
// in for go test -fuzz, which would supply the bytes.
func ExampleFromBytes() {
	strike := func(dice rng.Source, hp int) int {
		blow, absorbed := rng.Die(dice, 8), rng.Die(dice, 3)
		return hp - (blow - absorbed)
	}

	for _, data := range [][]byte{{7, 0}, {3, 1}, {0, 2}} {
		dice := rngtest.Record(rngtest.FromBytes(data))
		if hp := strike(dice, 10); hp > 10 {
			fmt.Printf("a blow healed the hero from 10 to %d; repeat it with the script %v\n", hp, dice.Values())
		}
	}
	// Output: a blow healed the hero from 10 to 12; repeat it with the script [0 2]
}

func TestBytesKeepTheirMeaning(t *testing.T) {
	dice := rngtest.FromBytes([]byte{9, 255, 1, 2, 1, 0, 0, 7})
	for _, want := range []rngtest.Roll{
		{Sides: 6, Value: 3},
		{Sides: 1, Value: 0},
		{Sides: 256, Value: 255},
		{Sides: 257, Value: 1},
		{Sides: 65537, Value: 65536},
		{Sides: 1000, Value: 7},
	} {
		if got := dice.IntN(want.Sides); got != want.Value {
			t.Errorf("a draw of %d gave %d, want %d", want.Sides, got, want.Value)
		}
	}
}

func TestAnyBytesGiveFacesOfTheDie(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dice := rngtest.FromBytes(rapid.SliceOf(rapid.Byte()).Draw(t, "data"))
		for _, n := range rapid.SliceOf(rapid.IntMin(1)).Draw(t, "sides") {
			if face := dice.IntN(n); face < 0 || face >= n {
				t.Fatalf("a draw of %d gave %d", n, face)
			}
		}
	})
}
