package rngtest_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
)

func ExampleScript() {
	dice := rngtest.Script(5, 5)
	fmt.Println("2d6:", rng.Roll(dice, 2, 6), dice.Err())

	rng.Die(dice, 20)
	fmt.Println(dice.Err())
	// Output:
	// 2d6: 12 <nil>
	// rngtest: script ran out: roll 3, from 0 to 19, has no value
}

func TestScriptReportsItsFirstFault(t *testing.T) {
	for name, c := range map[string]struct {
		values []int
		err    error
		left   int
	}{
		"exact":               {[]int{0, 5}, nil, 0},
		"too long":            {[]int{0, 5, 9}, nil, 1},
		"too short":           {[]int{0}, rngtest.ErrRanOut, 0},
		"too high":            {[]int{6, 0}, rngtest.ErrMisfit, 0},
		"negative":            {[]int{0, -1, 2}, rngtest.ErrMisfit, 1},
		"too high, too short": {[]int{6}, rngtest.ErrMisfit, 0},
	} {
		dice := rngtest.Script(c.values...)
		for range 2 {
			if face := dice.IntN(6); face < 0 || face > 5 {
				t.Errorf("%s: a draw of 6 gave %d", name, face)
			}
		}
		if !errors.Is(dice.Err(), c.err) || dice.Left() != c.left {
			t.Errorf("%s: error %v with %d left, want %v with %d", name, dice.Err(), dice.Left(), c.err, c.left)
		}
	}
}

func TestSpentDiceGoOnAsSeedZero(t *testing.T) {
	for name, dice := range map[string]rng.Source{
		"script":        rngtest.Script(),
		"zero script":   new(rngtest.Scripted),
		"bytes":         rngtest.FromBytes(nil),
		"zero recorder": new(rngtest.Recorder),
	} {
		seeded := rng.New(0)
		for n := range 50 {
			if got, want := dice.IntN(n), seeded.IntN(n); got != want {
				t.Fatalf("%s: a draw of %d gave %d, want %d", name, n, got, want)
			}
		}
	}
}
