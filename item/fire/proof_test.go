package fire_test

import (
	"errors"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func TestASingleScrollIsFireproofOnlyByHouseRule(t *testing.T) {
	for _, proofing := range []bool{false, true} {
		g := trial.Watch(item.NewScene(rng.New(1)))
		g.Rules.Fire.Proofing = proofing
		stack := &scroll.Scroll{Kind: scroll.Light, State: item.State{Count: 90, Erosion: item.Erosion{Proof: true}}}
		g.Carried, g.Piles = []item.Item{stack}, map[item.Point][]item.Item{{}: {stack}}
		if err := errors.Join(fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: 50}), fire.BurnFloor(g.Scene, item.Point{})); err != nil || (stack.Count == 90) != proofing {
			t.Errorf("proofing: %t; %d are left: %v", proofing, stack.Count, err)
		}
	}
}
