package loot_test

import (
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func TestAWishIsGrantedWithinLimits(t *testing.T) {
	for _, c := range []struct {
		text string
		luck int
		dice []int
		want item.Item
	}{
		{"lit magic lamp", 0, []int{7, 1}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 1007, Lit: true}},
		{"lamp", 0, []int{59, 7, 1}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 1007}},
		{"lantern", 0, []int{7, 1}, &lamp.Lamp{Kind: lamp.Lantern, Fuel: 1007}},
		{"Book of the Dead", 0, []int{1}, &spellbook.Book{Kind: "blank paper"}},
		{"spellbook", 0, []int{0, 1}, &spellbook.Book{Kind: "dig"}},
		{"novel", 0, []int{1, 0}, &spellbook.Book{Kind: "novel", State: item.State{Name: "The Colour of Magic"}}},
		{"greased novel named Mine", 0, []int{1, 0}, &spellbook.Book{Kind: "novel", State: item.State{Name: "Mine", Greased: true}}},
		{"scroll of mail", 0, nil, &scroll.Scroll{Kind: "mail", Origin: scroll.Stale}},
		{"magic marker (0:20)", 0, []int{10}, &marker.Marker{Kind: marker.Kind, Charges: 20}},
		{"magic marker (0:99)", 0, []int{10}, &marker.Marker{Kind: marker.Kind, Charges: 40}},
		{"uncursed scroll of fire", 0, []int{0, 0}, &scroll.Scroll{Kind: "fire"}},
		{"uncursed scroll of fire", -1, []int{1}, &scroll.Scroll{Kind: "fire", State: item.State{Beatitude: item.Cursed}}},
		{"scroll of fire", -1, []int{0, 1}, &scroll.Scroll{Kind: "fire", State: item.State{Beatitude: item.Blessed}}},
	} {
		s := sceneOf(rules.NetHack500(), item.Wizard)
		s.Hero.Luck = c.luck
		script(t, s, c.dice...)
		if got := must(loot.Grant(s, must(name.ParseWish(s, c.text)))); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.text, got, c.want)
		}
	}
}

func TestAGreedyWishIsLessLikelyToComeTrue(t *testing.T) {
	for count, sixths := range map[int]int64{1: 6, 2: 4, 5: 1, 6: 0} {
		s := sceneOf(rules.NetHack500(), item.Wizard)
		wish := name.Wish{Class: item.Scroll, Kind: "fire", Count: count}
		wantChance(t, chances(t, s, func() int { return must(loot.Grant(s, wish)).Common().Quantity() }), count, sixths, 6)
	}
}
