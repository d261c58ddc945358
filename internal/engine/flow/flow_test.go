package flow_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/engine/flow"
)

type state = flow.State[int, int]

func TestAListOutlastsNestedActionsAndTheGamesChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s state
		var action func(depth int)
		action = func(depth int) {
			defer s.Release(s.Mark())
			own, appends := rapid.SliceOfN(rapid.IntRange(1, 99), 0, 9).Draw(t, "list"), rapid.Bool().Draw(t, "appends")
			want := slices.Clone(own)
			lent := s.Items.Fill(func(dst []int) []int {
				if appends {
					return append(dst, own...)
				}
				return own
			})
			clear(own)
			for range rapid.IntRange(0, depth).Draw(t, "nested") {
				action(depth - 1)
			}
			if !slices.Equal(lent, want) {
				t.Fatalf("%v has become %v", want, lent)
			}
		}
		action(3)
	})
}

func TestAReleasedBufferHoldsNothingAndIsReused(t *testing.T) {
	var s state
	own := []int{1, 2, 3}
	list := func([]int) []int { return own }
	mark := s.Mark()
	first := s.Monsters.Fill(list)
	s.Release(mark)
	if !slices.Equal(first, []int{0, 0, 0}) {
		t.Errorf("it still holds %v", first)
	}
	if second := s.Monsters.Fill(list); &second[0] != &first[0] {
		t.Error("the next action got a new buffer")
	}
}

func TestACopyOfASceneIsNoPartOfItsAction(t *testing.T) {
	type scene struct{ flow.Case[int, int] }
	var original scene
	flow.Of(&original).Paused, flow.Of(&original).Depth = 1, 2
	twin := original
	if got := flow.Of(&twin); got.Paused != 0 || got.Depth != 0 {
		t.Errorf("the copy has %+v", got)
	}
	if got := flow.Of(&original); got.Paused != 1 || got.Depth != 2 {
		t.Errorf("the original has %+v", got)
	}
}
