package lamp_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
)

func TestAMonstersLanternIsHeardFromLessThanFiveSquares(t *testing.T) {
	for at, heard := range map[item.Point]bool{{X: 4, Y: 2}: true, {X: 4, Y: 3}: false, {Y: -5}: false} {
		g := trial.New(t, rules.NetHack500())
		holder := &item.Monster{At: at, Is: item.Conditions{item.Humanoid, item.InLine}}
		lantern := &lamp.Lamp{Kind: lamp.Lantern, Fuel: 100, Lit: true}
		if err := lantern.Snuff(g.Scene, item.HeldBy(holder), item.Splash); err != nil || g.Sent(ids.LampCracklesHeard) != heard {
			t.Errorf("at %v the events are %v, error %v", at, g.IDs(), err)
		}
	}
}
