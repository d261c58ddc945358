package shared_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item/rules"
)

func TestAKindIsFoundFromItsFirstDepthToItsLast(t *testing.T) {
	row := &rules.Row{Frequency: 5, MinDepth: 2, MaxDepth: 9}
	for depth, want := range map[int]int{-1: 0, shared.AnyDepth: 5, 1: 0, 2: 5, 9: 5, 10: 0} {
		if got := shared.FrequencyAt(row, depth); got != want {
			t.Errorf("the frequency at depth %d is %d, want %d", depth, got, want)
		}
	}
}
