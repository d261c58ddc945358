package scroll_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
)

func TestEventsCarryAGamesOwnTypeOfGear(t *testing.T) {
	type mail struct{ item.Gear }
	own := &mail{item.Gear{Class: item.Armor, State: item.State{Slot: item.Suit}}}
	g := trial.New(t, rules.NetHack367())
	g.Carried = []item.Item{own}
	read(t, g, &scroll.Scroll{Kind: scroll.EnchantArmor, State: item.State{Known: item.Knowledge{Look: true}}})
	if change := trial.Only[*event.Change](t, g); change.Item != own || own.Plus != 1 {
		t.Errorf("the change is to %#v, and the mail is %+d", change.Item, own.Plus)
	}
}

func TestAWieldedLampIsNoWeaponToEnchant(t *testing.T) {
	play(t, rules.NetHack500(), scroll.EnchantWeapon, []tale{{
		name: "blessed", power: item.Blessed, draws: []int{2}, want: "scroll.feeling/hands-twitch; call",
		setup: carrying(&lamp.Lamp{Kind: "oil lamp", State: item.State{Slot: item.Wielded}}),
	}})
}

func TestEnchantingIsSafeUpToPlusThree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.SampledFrom(games).Draw(t, "rules")
		gear := itemtest.Item(r, item.Armor, item.Weapon).Draw(t, "gear").(*item.Gear)
		plus := rapid.IntRange(-7, 3).Draw(t, "plus")
		stack := &scroll.Scroll{Kind: scroll.EnchantArmor}
		stack.Beatitude = rapid.SampledFrom([]item.Beatitude{item.Uncursed, item.Blessed}).Draw(t, "power")
		gear.Plus, gear.Slot = plus, item.Suit
		if gear.Class == item.Weapon {
			stack.Kind, gear.Slot = scroll.EnchantWeapon, item.Wielded
		}
		g := trial.Watch(item.NewScene(itemtest.Dice(t)))
		g.Rules, g.Carried = r, []item.Item{gear}
		read(t, g, stack)
		if gear.Gone || gear.Plus < plus || gear.Beatitude == item.Cursed && !r.Quirks.Has(quirk.EnchantedStaysCursed) {
			t.Fatalf("at %+d it became %+v", plus, *gear)
		}
	})
}
