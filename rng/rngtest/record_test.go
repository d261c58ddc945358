package rngtest_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
)

func ExampleRecord() {
	dice := rngtest.Record(rng.New(42))
	rng.Luck(dice, 15, 13)
	fmt.Printf("%+v\n", dice.Rolls)
	// Output: [{Sides:15 Value:11} {Sides:41 Value:6}]
}

func TestARecordingRepeatsItsRunAsAScript(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := rngtest.Record(rng.New(rapid.Uint64().Draw(t, "seed")))
		var want []rngtest.Roll
		for _, n := range rapid.SliceOf(rapid.IntMin(1)).Draw(t, "sides") {
			want = append(want, rngtest.Roll{Sides: n, Value: first.IntN(n)})
		}
		script := rngtest.Script(first.Values()...)
		second := rngtest.Record(script)
		for _, roll := range want {
			second.IntN(roll.Sides)
		}
		if !slices.Equal(first.Rolls, want) || !slices.Equal(second.Rolls, want) || script.Err() != nil {
			t.Fatalf("rolled %v, recorded %v, repeated %v (%v)", want, first.Rolls, second.Rolls, script.Err())
		}
	})
}
