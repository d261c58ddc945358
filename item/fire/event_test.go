package fire_test

import (
	"errors"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func TestColdAndLightningInAPack(t *testing.T) {
	potion, wand := item.Gear{Class: item.Potion}, item.Gear{Class: item.Wand}
	ring := item.Gear{Class: item.Ring, Traits: item.Traits{item.Enchantable}}
	for name, c := range map[string]struct {
		rules  *rules.Ruleset
		strike rules.Strike
		gear   item.Gear
		is     item.Conditions
		draws  []int // the first is for how many stacks are exposed
		lost   notice.ID
		hp     int
	}{
		"a potion shatters":        {rules.NetHack500(), rules.StrikeCold, potion, nil, []int{0, 3, 0}, ids.ColdShatters, 4},
		"resisting cold is no use": {rules.NetHack500(), rules.StrikeCold, potion, item.Conditions{item.ColdResistant}, []int{0, 3, 0}, ids.ColdShatters, 4},
		"oil does not freeze":      {rules.NetHack500(), rules.StrikeCold, *item.FreshOil(), nil, []int{0}, "", 0},
		"3.6.7 drops the harm":     {rules.NetHack367(), rules.StrikeCold, potion, nil, []int{0}, ids.ColdShatters, 0},
		"a wand explodes":          {rules.NetHack500(), rules.StrikeShock, wand, nil, []int{0, 9, 0}, ids.ShockExplodes, 10},
		"resisting shock helps":    {rules.NetHack500(), rules.StrikeShock, wand, item.Conditions{item.ShockResistant}, []int{0, 9, 0}, ids.ShockExplodes, 0},
		"a ring is spared":         {rules.NetHack500(), rules.StrikeShock, ring, nil, []int{0, 1}, "", 0},
		"a ring crumbles":          {rules.NetHack500(), rules.StrikeShock, ring, nil, []int{0, 0, 0}, ids.ShockCrumbles, 0},
		"a shockproof wand":        {rules.NetHack500(), rules.StrikeShock, item.Gear{Class: item.Wand, Traits: item.Traits{item.Shockproof}}, nil, []int{0}, "", 0},
		"any other strike":         {rules.NetHack500(), rules.StrikeCancel, wand, nil, nil, "", 0},
	} {
		t.Run(name, func(t *testing.T) {
			g := trial.New(t, c.rules, c.draws...)
			g.Level = []item.Monster{{Ref: 1, Is: c.is, Pack: []item.Item{&c.gear}}}
			err := fire.HitPack(g.Scene, &event.Belongings{Notice: item.Notice{Who: g.Level[0].Who()}, Strike: c.strike, Strength: 10})
			hp := 0
			for _, wound := range trial.All[*event.Damage](g) {
				hp += wound.HP
			}
			if err != nil || c.gear.Gone != (c.lost != "") || c.gear.Gone && !g.Sent(c.lost) || hp != c.hp {
				t.Errorf("the events are %v, with %d of damage; error: %v", g.IDs(), hp, err)
			}
		})
	}
}

func TestEventsThatCannotBeCarriedOutAreRefused(t *testing.T) {
	g := trial.New(t, rules.NetHack500())
	stranger := &event.Belongings{Notice: item.Notice{Who: item.Who{Monster: true}}, Strike: rules.StrikeCold}
	for name, c := range map[string]struct{ got, want error }{
		"a nil explosion":         {fire.Explode(g.Scene, nil), item.ErrInvalid},
		"an explosion of nothing": {fire.Explode(g.Scene, &event.Explode{}), item.ErrInvalid},
		"a negative strength":     {fire.Explode(g.Scene, &event.Explode{Type: event.ColdDamage, Damage: -1}), item.ErrInvalid},
		"nil belongings":          {fire.HitPack(g.Scene, nil), item.ErrInvalid},
		"a monster not listed":    {fire.HitPack(g.Scene, stranger), item.ErrInvalid},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s gives %v, want %v", name, c.got, c.want)
		}
	}
	g.Expect(t)
}
